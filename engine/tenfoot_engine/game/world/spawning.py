"""Creating monsters and the treasure that they carry."""

from typing import Literal

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.dungeon_map import Chamber
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.sight import longest_view
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import NpcBand, Residents
from tenfoot_engine.model.monsters import Band
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.creatures import Creature, Foe, spawn
from tenfoot_engine.rules.dice_streams import Stream
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.monster_groups import companions, learn_spells, spoils
from tenfoot_engine.rules.npc_parties import roll_adventurers
from tenfoot_engine.rules.treasure import Haul

# Only "wandering" and "lair" add leaders and companions. "spawned" monsters carry no treasure, and "usual" ones lack
# the spells that only some of their kind have.
Setting = Literal["spawned", "usual", "room", "wandering", "lair"]


def residents_of(state: State, room: Chamber) -> list[Group]:
    """The monsters in a room. They are generated when first met or heard."""
    groups, residents = state.dungeons.residents.get(room.id), room.room.residents
    if groups is None and residents is not None:
        # Each room has its own dice stream, so its monsters do not depend on the party's route.
        stream = state.referee.stream(f"residents:{room.id}")
        groups = state.dungeons.residents[room.id] = _roll_residents(state, residents, stream)
    return groups or []


def owners_of(state: State, room: Chamber | None) -> list[Group]:
    """The monsters that own a room's treasure. Spawned monsters own none of it."""
    return [] if room is None or room.id in state.dungeons.spawned_in else residents_of(state, room)


def _roll_residents(state: State, residents: Residents, stream: Stream) -> list[Group]:
    bands, parties = residents.bands, list(residents.adventurers)
    for table_id in residents.tables:
        row = stream.row(state.book.tables[table_id].rows)
        bands += row.bands
        if row.adventurers:
            parties.append(NpcBand(row.adventurers))
    groups = spawn_groups(state, bands, stream, setting_of(residents), residents.alignment)
    for party in parties:
        groups.append(muster(state, party.party, party.count, stream, groups))
    return groups


def encounter_distance(state: State, home: Chamber | None) -> int:
    """In feet. It is limited by the length of the monsters' own room, or otherwise by how far the party can see."""
    book = state.book
    feet = state.referee.stream("encounter").total(book.rules.encounters.distance)
    if not book.options.distance_from_map:
        return feet
    squares = longest_view(state, divide_up(feet, book.square_feet)) if home is None else home.length
    return min(feet, squares * book.square_feet)


def setting_of(residents: Residents) -> Setting:
    if residents.lair:
        return "lair"
    return "usual" if residents.usual else "room"


def spawn_groups(
    state: State, bands: tuple[Band, ...], stream: Stream, setting: Setting, alignment: str | None = None
) -> list[Group]:
    """Create bands of monsters as the numbered groups of one encounter."""
    groups: list[Group] = []
    for band in bands:
        groups += _spawn_band(state, band, stream, setting, alignment)
    for number, group in enumerate(groups, 1):
        group.id = f"group-{number}"
    _number(groups)
    return groups


def muster(state: State, party_id: str, count: Dice | None, stream: Stream, beside: list[Group]) -> Group:
    """Create an NPC party, numbered after the groups in `beside`."""
    rules = state.book.rules.adventurers
    size = None if count is None else max(1, stream.total(count))
    npcs = roll_adventurers(state.referee, state.book.world.npc_parties[party_id], size, stream)
    group = group_of(state, list(npcs))
    group.adventurers, group.loot = party_id, _loot(state, list(rules.treasure))
    group.id = f"group-{len(beside) + 1}"
    _number([*beside, group])
    state.referee.tell(messages.ADVENTURERS_MUSTERED, party_id, list(npcs))
    for npc in npcs:
        state.referee.tell(messages.ADVENTURER_ROLLED, npc, npc.sheet.character_class.id, npc.sheet.level)
    return group


def bring_in(state: State, encounter: Encounter) -> None:
    """Add the monsters that are due to the encounter. Summoned ones appear beside their summoners."""
    referee = state.referee
    for arrival in [each for each in state.arrivals if each.due <= referee.round]:
        state.arrivals.remove(arrival)
        band = Band((arrival.monster,), Dice.fixed(arrival.count))
        group = _spawn_band(state, band, referee.stream("encounter"), "spawned", None)[0]
        far = encounter_distance(state, None)
        group.distance = max(state.book.reach, encounter.gap() if arrival.summoned else far)
        encounter.admit(group)
        encounter.intricate = True
        _number(encounter.groups)
        referee.tell(messages.GROUP_ARRIVED, [foe.kind for foe in group.foes], group.distance)


def group_of(state: State, foes: list[Creature]) -> Group:
    rules, first = state.book.rules, foes[0]
    morale = (first.monster.morale or rules.battle.usual_morale) if isinstance(first, Foe) else rules.adventurers.morale
    group = Group("group-1", first.name, foes, morale if state.book.options.morale else rules.battle.fearless_morale)
    group.distance = state.book.reach
    return group


def _spawn_band(state: State, band: Band, stream: Stream, setting: Setting, alignment: str | None) -> list[Group]:
    """Return a group of the band's monsters followed by their leaders, and then a group for each kind of companion."""
    book, kinds = state.book, band.monsters
    foes: list[Foe] = []
    for index in range(max(1, stream.total(band.count))):
        kind = stream.pick(list(kinds)) if len(kinds) > 1 else kinds[0]
        foes.append(spawn(state.referee, book.monsters[kind], band.hp[index % len(band.hp)] if band.hp else 0))
    monster, groups = foes[0].monster, [group_of(state, list(foes))]
    if setting != "spawned":
        _give_treasure(state, groups[0], foes, setting)
    if alignment is None and len(monster.alignments) > 1:
        alignment = state.referee.stream("alignment").pick(list(monster.alignments))
    if setting in ("wandering", "lair"):
        leaders, others = companions(state.referee, monster, len(foes), setting == "lair", stream)
        groups[0].foes += leaders
        groups += [group_of(state, each) for each in others]
    groups[0].at_lair = setting == "lair"
    for foe in groups[0].foes:
        foe.alignment = alignment or foe.alignment
        if foe.figures.intricate:
            learn_spells(state.referee, foe, even_the_rare=setting != "usual")
    return groups


def _give_treasure(state: State, group: Group, foes: list[Foe], setting: Setting) -> None:
    monster = foes[0].monster
    if carried := monster.treasure.carried:
        individual = [type_id for type_id in carried if state.book.world.treasure_types[type_id].kind == "individual"]
        group.loot = _loot(state, [type_id for type_id in carried if type_id not in individual])
        for foe in foes:
            foe.loot = _loot(state, individual)
    for mechanics in foes[0].figures.borne:
        if (extra := mechanics.spoils) is not None and extra.where in ("anywhere", setting):
            owners = foes[:1] if extra.where == "lair" else foes
            for foe in owners:
                foe.loot = foe.loot or Goods()
                foe.loot.add(spoils(state.referee, extra))


def _number(groups: list[Group]) -> None:
    foes = [foe for group in groups for foe in group.foes]
    if len(foes) > 1:
        last = max([foe.number for foe in foes])
        for foe in foes:
            if not foe.number:
                last = foe.number = last + 1


def _loot(state: State, type_ids: list[str]) -> Goods | None:
    if not type_ids:
        return None
    haul = Haul(state.referee, state.referee.stream("treasure"), state.party.level())
    for type_id in type_ids:
        haul.roll_type(type_id)
    return haul.goods
