"""The party, its surroundings and its quests, as lines of text."""

from collections import Counter
from collections.abc import Iterator

from tenfoot.language.people_text import hire_terms
from tenfoot.play.session.narrator import Narrator
from tenfoot.prose import counted, mid_sentence, title_from_id
from tenfoot.syntax.safe_text import display_width
from tenfoot_engine.game.view.records import (
    CountryView,
    GoodsView,
    GroupView,
    MemberView,
    PlaceView,
    PlayerView,
    RefereeView,
    SquareView,
)
from tenfoot_engine.model.overland import WILDERNESS, hex_label
from tenfoot_engine.model.party import Hire
from tenfoot_engine.model.rules import Rules, TimeRules


def format_time(rounds: int, time: TimeRules) -> str:
    day, turn = divmod(rounds // time.rounds_in_turn, time.turns_in_day)
    return f"day {day + 1}, turn {turn + 1}"


def heading(view: PlayerView, rules: Rules) -> str:
    now, place, coin = format_time(view.round, rules.time), view.place, rules.standard_coin
    if place is None:
        return f"{view.town.name or 'Town'}, {now}" + (f", {view.strongbox:,} {coin} banked" if view.strongbox else "")
    room = next((room.name for room in place.rooms if room.id == party_square(place).room), "Passage")
    if place.dungeon.id == WILDERNESS and view.country:
        return f"{_whereabouts(view.country) if view.country.in_open else room}, {now}"
    dark = "" if place.lit else ", in the dark"
    return f"{room}, level {place.level} of {place.dungeon.name}, {now}{dark}"


def _whereabouts(country: CountryView) -> str:
    for each in country.hexes:
        if each.here:
            return f"{title_from_id(each.terrain or '')}, hex {hex_label((each.column, each.row))}"
    return next((way.route.name for way in country.ways if way.route), "On the way")


def party_square(place: PlaceView) -> SquareView:
    return next(each for each in place.squares if (each.x, each.y) == (place.x, place.y))


def surroundings(view: PlayerView, coin: str) -> list[str]:
    """Describe the monsters in an encounter, or else what is on the party's square."""
    if view.encounter:
        unit = "yards" if view.country and view.country.in_open else "feet"
        return [_foes(group, unit) for group in view.encounter.groups]
    things = list(_on_the_square(view.place, coin)) if view.place else []
    people = [each.name + _terms(each.hire, coin) for each in view.people if not each.follows]
    lists = {"Here": list(filter(None, things)), "People": people}
    lists["Services"] = list(view.country.services) if view.country and view.place else []
    return [f"{label}: {', '.join(names)}." for label, names in lists.items() if names]


def _terms(hire: Hire | None, coin: str) -> str:
    return "" if hire is None else f" (for hire: {hire_terms(hire, coin)})"


def _on_the_square(place: PlaceView, coin: str) -> Iterator[str]:
    square = party_square(place)
    for side, way in square.ways.items():
        if way != "open":
            name = square.doors[side].name if side in square.doors else ""
            yield f"{way.replace('_', ' ')} {side}{bracketed([name])}"
    yield from (feature.name for feature in square.features)
    if square.link_label and square.link_label.name:
        yield square.link_label.name
    elif square.link:
        yield square.link
    if square.entrance:
        yield "the way out"
    if square.trap:
        yield "a trap"
    if len(square.treasure) > (1 if place.pile else 0):  # `square.treasure` includes the pile
        yield "treasure"
    if place.pile:
        yield f"a pile ({format_goods(place.pile, coin)})"


def _foes(group: GroupView, unit: str) -> str:
    names = [foe.name + bracketed([each.name.lower() for each in foe.conditions]) for foe in group.foes]
    fleeing = ", fleeing" if group.fleeing else ""
    return f"{group.distance} {unit}{fleeing}: {', '.join(names) or 'unseen'}"


def roster(view: PlayerView) -> list[str]:
    width = max(display_width(member.name) for member in view.party) + 2
    members = [member.name + " " * (width - display_width(member.name)) + _vitals(member) for member in view.party]
    allies = [ally.name + bracketed([each.name.lower() for each in ally.conditions]) for ally in view.allies]
    return members + [f"With the party: {ally}" for ally in allies]


def _vitals(member: MemberView) -> str:
    if not member.alive:
        return "dead"
    notes = [each.name.lower() for each in member.conditions]
    if member.memorized_spells:
        notes.append(counted(len(member.memorized_spells), "spell"))
    notes += ["retainer"] if member.employer else []
    armour = "" if member.ac is None else f"AC {member.ac:<2} "
    return f"L{member.level} {member.hp:>3}/{member.max_hp:<3} {armour}{', '.join(notes)}".rstrip()


def character_sheet(member: MemberView, names: Narrator) -> list[str]:
    lines = [
        f"{member.name}: {member.class_id.replace('_', '-')} {_vitals(member)}",
        f"  {member.xp:,} XP, {_format_stat('THAC0', member.thac0)}speed {member.speed}, load {member.load:,}; "
        + ", ".join(f"{name.upper()} {score}" for name, score in member.scores.items()),
        f"  Has: {format_goods(member.inventory, names.coin, names)}",
    ]
    lists = {
        "Memorised": [names.spell_name(each.spell_id, each.reversed) for each in member.memorized_spells],
        "Speaks": list(map(title_from_id, member.languages)),
        "Book": list(map(names.spell_name, member.spell_book)),
    }
    return lines + [f"  {label}: {', '.join(spells)}" for label, spells in lists.items() if spells]


def format_goods(held: GoodsView, coin: str, names: Narrator | None = None) -> str:
    counts: Counter[str] = Counter()
    for item in held.items:
        notes = [
            "equipped" if item.equipped else "",
            "cursed" if item.cursed else "",
            f"{item.worth:,} {coin}" if item.worth else "",
            *(mode.replace("_", " ") for mode in item.modes),
            *(map(names.spell_name, item.spells) if names else ()),
        ]
        counts[item.name + bracketed(notes)] += item.count
    things = [name if count == 1 else f"{count:,} × {name}" for name, count in counts.items()]
    return ", ".join([*things, *(f"{count:,} {name}" for name, count in held.coins.items())]) or "nothing"


def quest_lines(view: PlayerView) -> list[str]:
    lines = []
    for quest in view.quests:
        lines.append(quest.name if quest.state == "active" else f"{quest.name} ({quest.state})")
        for each in quest.objectives:
            lines.append(f"  [{'x' if each.met else ' '}] {each.name}{' (optional)' if each.optional else ''}")
    return lines + [f"Standing with {mid_sentence(each.name)}: {each.standing:+}" for each in view.standings]


def referee_lines(view: RefereeView) -> list[str]:
    flags = ", ".join(
        f"{name} = {str(value).lower() if isinstance(value, bool) else value}" for name, value in view.flags.items()
    )
    lines = [f"Flags: {flags or 'none'}", f"Triggers fired: {', '.join(view.fired) or 'none'}", *quest_lines(view.game)]
    groups = view.game.encounter.groups if view.game.encounter else ()
    names = {foe.id: foe.name for group in groups for foe in group.foes}
    lines += [
        f"{names.get(foe.id, foe.kind)}: {foe.hp}/{foe.max_hp} hp, {_format_stat('AC', foe.ac)}morale {foe.morale}"
        for foe in view.foes
        if foe.hp
    ]
    for item in view.items:
        charges = "" if item.charges is None else f"{item.charges} charges"
        notes = ["cursed" if item.cursed else "", charges, *item.spells]
        lines.append(f"{item.id}: {item.name}{bracketed(notes)}")
    return lines


def _format_stat(label: str, figure: int | None) -> str:
    return "" if figure is None else f"{label} {figure}, "


def bracketed(notes: list[str]) -> str:
    return f" ({', '.join(filter(None, notes))})" if any(notes) else ""
