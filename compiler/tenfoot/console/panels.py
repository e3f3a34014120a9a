"""The map, the party and the rest, as lines of text."""

from collections import Counter

from tenfoot.console.journeys import beyond
from tenfoot.diagnostics.render import cells
from tenfoot.playing.narrator import Narrator
from tenfoot_engine.content.geometry import STEPS, Direction, Square
from tenfoot_engine.content.rules import Time
from tenfoot_engine.crawl.views.records import (
    GoodsView,
    GroupView,
    MemberView,
    PlaceView,
    PlayerView,
    RefereeView,
    SquareView,
)

LEGEND = "@ party  E way out  < > stairs  + door  / open door  * treasure  & feature  ^ trap  $ secret door"
_CORNERS: list[tuple[Direction, Direction]] = [
    ("north", "east"),
    ("north", "west"),
    ("south", "east"),
    ("south", "west"),
]
_DOORS = {"door": "+", "open_door": "/", "secret_door": "$"}


def draw_map(place: PlaceView, width: int, height: int = 1000) -> list[str]:
    """As its author would draw it, or at twice the size if walls are thin. It is cropped around the party."""
    scale = 2 if place.thin_walls else 1
    squares = {(each.x * scale, each.y * scale): each for each in place.squares}
    canvas: dict[Square, str] = {}
    for (x, y), square in squares.items():
        for across, along in _CORNERS:
            corner = x + STEPS[along][0], y + STEPS[across][1]
            if across not in square.ways or along not in square.ways:
                canvas[corner] = "#"
            elif scale == 2:
                canvas.setdefault(corner, ".")
        canvas |= {beyond((x, y), direction): "#" for direction in STEPS if direction not in square.ways}
    for at, square in squares.items():
        canvas |= {
            beyond(at, direction): _DOORS.get(way, "." if scale == 2 else " ") for direction, way in square.ways.items()
        }
    canvas |= {at: _glyph(square, filled=scale == 1) for at, square in squares.items()}
    canvas[place.x * scale, place.y * scale] = "@"
    columns = _window([x for x, _ in canvas], place.x * scale, width)
    rows = _window([y for _, y in canvas], place.y * scale, height)
    return ["".join(canvas.get((x, y), " ") for x in columns).rstrip() for y in rows]


def _glyph(square: SquareView, filled: bool) -> str:
    marks = (
        (square.trap, "^"),
        (square.treasure, "*"),
        (square.features, "&"),
        (square.link, "<" if square.link_rises else ">"),
        (square.entrance, "E"),
        (filled and square.doorway, _DOORS.get(max(square.ways.values(), default="", key=_DOORS.__contains__), "+")),
    )
    return next((glyph for shown, glyph in marks if shown), ".")


def _window(drawn: list[int], centre: int, size: int) -> range:
    first = max(min(drawn), min(centre - size // 2, max(drawn) + 1 - size))
    return range(first, min(max(drawn) + 1, first + size))


def when(rounds: int, time: Time) -> str:
    day, turn = divmod(rounds // time.rounds_in_turn, time.turns_in_day)
    return f"day {day + 1}, turn {turn + 1}"


def heading(view: PlayerView, time: Time) -> str:
    now, place = when(view.round, time), view.place
    if place is None:
        return f"{view.town.name or 'Town'}, {now}" + (f", {view.strongbox:,} gp banked" if view.strongbox else "")
    room = next((room.name for room in place.rooms if room.id == here(place).room), "Passage")
    return f"{room}, level {place.level} of {place.dungeon.name}, {now}" + ", in the dark" * (not place.lit)


def here(place: PlaceView) -> SquareView:
    return next(each for each in place.squares if (each.x, each.y) == (place.x, place.y))


def surroundings(view: PlayerView) -> list[str]:
    """What is at hand: foes if there are any, and otherwise what is on the square."""
    if view.encounter:
        return [f"{each.distance} feet{', fleeing' * each.fleeing}: {_foes(each)}" for each in view.encounter.groups]
    if view.place is None:
        return []
    square, pile = here(view.place), view.place.pile
    names = {side: _bracketed([door.name]) for side, door in square.doors.items()}
    things = [
        f"{way.replace('_', ' ')} {side}{names.get(side, '')}" for side, way in square.ways.items() if way != "open"
    ]
    things += [feature.name for feature in square.features]
    things += [
        (square.link_label and square.link_label.name) or square.link or "",
        "the way out" * square.entrance,
        "a trap" * square.trap,
    ]
    things += ["treasure" * (len(square.treasure) > bool(pile)), f"a pile ({goods(pile)})" if pile else ""]
    return [f"Here: {', '.join(filter(None, things))}."] if any(things) else []


def _foes(group: GroupView) -> str:
    return (
        ", ".join(foe.name + _bracketed([each.name.lower() for each in foe.conditions]) for foe in group.foes)
        or "unseen"
    )


def roster(view: PlayerView) -> list[str]:
    width = max(cells(member.name) for member in view.party) + 2
    return [member.name + " " * (width - cells(member.name)) + _vitals(member) for member in view.party] + [
        f"With the party: {ally.name}{_bracketed([each.name.lower() for each in ally.conditions])}"
        for ally in view.allies
    ]


def _vitals(member: MemberView) -> str:
    notes = [each.name.lower() for each in member.conditions]
    if spells := len(member.memorized_spells):
        notes.append(f"{spells} spell{'s' * (spells > 1)}")
    armour = "" if member.ac is None else f"AC {member.ac:<2} "
    return (
        f"L{member.level} {member.hp:>3}/{member.max_hp:<3} {armour}{', '.join(notes)}".rstrip()
        if member.alive
        else "dead"
    )


def sheet(member: MemberView, names: Narrator) -> list[str]:
    lines = [
        f"{member.name}: {member.class_id.replace('_', '-')} {_vitals(member)}",
        f"  {member.xp:,} XP, {_figure('THAC0', member.thac0)}speed {member.speed}, load {member.load:,}; "
        + ", ".join(f"{name.upper()} {score}" for name, score in member.scores.items()),
        f"  Has: {goods(member.inventory, names)}",
    ]
    lists = {
        "Memorised": [names.spell(each.spell_id, each.reversed) for each in member.memorized_spells],
        "Book": list(map(names.spell, member.spell_book)),
    }
    return lines + [f"  {label}: {', '.join(spells)}" for label, spells in lists.items() if spells]


def goods(held: GoodsView, names: Narrator | None = None) -> str:
    counts: Counter[str] = Counter()
    for item in held.items:
        notes = ["equipped" * item.equipped, "cursed" * item.cursed, f"{item.worth:,} gp" if item.worth else ""]
        notes += [mode.replace("_", " ") for mode in item.modes]
        counts[item.name + _bracketed(notes + (list(map(names.spell, item.spells)) if names else []))] += item.count
    things = [name if count == 1 else f"{count:,} × {name}" for name, count in counts.items()]
    return ", ".join([*things, *(f"{count:,} {name}" for name, count in held.coins.items())]) or "nothing"


def quests(view: PlayerView) -> list[str]:
    lines = []
    for quest in view.quests:
        lines.append(quest.name + _bracketed([quest.state] * (quest.state != "active")))
        lines += [
            f"  [{'x' if each.met else ' '}] {each.name}{' (optional)' * each.optional}" for each in quest.objectives
        ]
    return lines


def secrets(view: RefereeView) -> list[str]:
    flags = ", ".join(
        f"{name} = {str(value).lower() if isinstance(value, bool) else value}" for name, value in view.flags.items()
    )
    lines = [f"Flags: {flags or 'none'}", f"Triggers fired: {', '.join(view.fired) or 'none'}", *quests(view.game)]
    names = {
        foe.id: foe.name for group in (view.game.encounter.groups if view.game.encounter else ()) for foe in group.foes
    }
    lines += [
        f"{names.get(foe.id, foe.kind)}: {foe.hp}/{foe.max_hp} hp, {_figure('AC', foe.ac)}morale {foe.morale}"
        for foe in view.foes
        if foe.hp
    ]
    for item in view.items:
        notes = ["cursed" * item.cursed, "" if item.charges is None else f"{item.charges} charges", *item.spells]
        lines.append(f"{item.id}: {item.name}{_bracketed(notes)}")
    return lines


def _figure(label: str, figure: int | None) -> str:
    return "" if figure is None else f"{label} {figure}, "


def _bracketed(notes: list[str]) -> str:
    return f" ({', '.join(filter(None, notes))})" if any(notes) else ""
