"""Creating monsters and the treasure that they carry."""

from typing import Literal

from tenfoot_engine.game.events.encounters import GroupArrived, NpcPartySpawned, NpcRolled
from tenfoot_engine.game.maps.dungeon_map import PlacedRoom
from tenfoot_engine.game.state.encounter import NO_HOME, Encounter, Group, IncomingMonsters
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.person_creatures import roll_person
from tenfoot_engine.game.world.sight import longest_view
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import KeyedNpcParty, RoomMonsters
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.creatures import Creature, MonsterInstance, spawn_monster
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.monster_groups import roll_companions, roll_extra_treasure, roll_monster_spells
from tenfoot_engine.rules.npc_parties import roll_adventurers
from tenfoot_engine.rules.treasure import TreasureRoller

# Only "wandering" and "lair" add leaders and companions. "spawned" monsters carry no treasure, and "usual" ones lack
# the spells that only some of their kind have.
SpawnContext = Literal["spawned", "usual", "room", "wandering", "lair"]


def residents_of(state: State, room: PlacedRoom) -> list[Group]:
    """The monsters in a room. They are rolled when first met or heard."""
    residents = state.dungeons.residents.get(room.id)
    if residents is None:
        return []
    home = residents.home
    if residents.groups is None and home is not None and home.definition.residents is not None:
        # Each room has its own dice stream, so its monsters do not depend on the party's route.
        stream = state.referee.stream(f"residents:{home.id}")
        residents.groups = _roll_residents(state, home.definition.residents, stream)
    return residents.groups or []


def treasure_owners(state: State, room: PlacedRoom | None) -> list[Group]:
    """The monsters that own a room's treasure. Spawned monsters own none of it."""
    residents = None if room is None else state.dungeons.residents.get(room.id)
    return [] if room is None or residents is None or residents.home is not room else residents_of(state, room)


def _roll_residents(state: State, residents: RoomMonsters, stream: DiceStream) -> list[Group]:
    bands, parties = residents.bands, list(residents.adventurers)
    for table_id in residents.tables:
        row = stream.pick_row(state.book.tables[table_id].rows)
        bands += row.bands
        if row.adventurers:
            parties.append(KeyedNpcParty(row.adventurers))
    groups = spawn_groups(state, bands, stream, spawn_context_of(residents), residents.alignment)
    for party in parties:
        groups.append(spawn_npc_group(state, party.party, party.count, stream, groups))
    for person_id in residents.people:
        if builtin_flag("moved", person_id) not in state.story.flags:
            groups.append(make_group(state, [roll_person(state, state.adventure.people[person_id])]))
            groups[-1].id = f"group-{len(groups)}"
    return groups


def encounter_distance(state: State, home: PlacedRoom | None, surprise: bool = False) -> int:
    """In feet. It is limited by the length of the monsters' own room, or otherwise by how far the party can see.

    In open country it is in yards, as are ranges and movement rates.
    """
    book, stream = state.book, state.referee.stream("encounter")
    if state.in_open_country():
        rules = state.overland().rules
        return stream.roll_total(rules.distance_if_surprised if surprise else rules.distance)
    feet = stream.roll_total(book.rules.encounters.distance)
    if not book.options.distance_from_map or state.here().outdoors:
        return feet
    squares = longest_view(state, divide_up(feet, book.square_feet)) if home is None else home.length
    return min(feet, squares * book.square_feet)


def spawn_context_of(residents: RoomMonsters) -> SpawnContext:
    if residents.lair:
        return "lair"
    return "usual" if residents.usual else "room"


def spawn_groups(
    state: State,
    bands: tuple[MonsterGroupSpec, ...],
    stream: DiceStream,
    setting: SpawnContext,
    alignment: str | None = None,
) -> list[Group]:
    """Create bands of monsters as the numbered groups of one encounter."""
    groups: list[Group] = []
    for band in bands:
        groups += _spawn_band(state, band, stream, setting, alignment)
    for number, group in enumerate(groups, 1):
        group.id = f"group-{number}"
    number_foes(groups)
    return groups


def spawn_npc_group(state: State, party_id: str, count: Dice | None, stream: DiceStream, beside: list[Group]) -> Group:
    """Create an NPC party, numbered after the groups in `beside`."""
    rules = state.book.rules.adventurers
    size = None if count is None else max(1, stream.roll_total(count))
    npcs = roll_adventurers(state.referee, state.book.world.npc_parties[party_id], size, stream)
    group = make_group(state, list(npcs))
    group.npc_party, group.loot = party_id, _roll_loot(state, list(rules.treasure))
    group.id = f"group-{len(beside) + 1}"
    number_foes([*beside, group])
    state.referee.emit(NpcPartySpawned(party_id, list(npcs)))
    for npc in npcs:
        state.referee.emit(NpcRolled(npc, npc.sheet.character_class.id, npc.sheet.level))
    return group


def add_due_arrivals(state: State, encounter: Encounter) -> None:
    """Add the monsters that are due to the encounter. Summoned ones appear beside their summoners."""
    referee = state.referee
    for arrival in state.schedule.take_due(IncomingMonsters, referee.round):
        band = MonsterGroupSpec((arrival.monster,), Dice.fixed(arrival.count))
        group = _spawn_band(state, band, referee.stream("encounter"), "spawned", None)[0]
        group.home = group.home if arrival.summoned else NO_HOME
        far = encounter_distance(state, None)
        group.distance = max(state.book.reach, encounter.nearest_distance() if arrival.summoned else far)
        encounter.add_group(group)
        encounter.needs_full_rules = True
        number_foes(encounter.groups)
        referee.emit(GroupArrived([foe.kind for foe in group.foes], group.distance))


def make_group(state: State, foes: list[Creature]) -> Group:
    rules, first = state.book.rules, foes[0]
    morale = (
        (first.monster.morale or rules.battle.usual_morale)
        if isinstance(first, MonsterInstance)
        else rules.adventurers.morale
    )
    group = Group("group-1", first.name, foes, morale if state.book.options.morale else rules.battle.fearless_morale)
    group.distance = state.book.reach
    return group


def _spawn_band(
    state: State, band: MonsterGroupSpec, stream: DiceStream, setting: SpawnContext, alignment: str | None
) -> list[Group]:
    """Return a group of the band's monsters followed by their leaders, and then a group for each kind of companion."""
    book, kinds = state.book, band.monsters
    foes: list[MonsterInstance] = []
    for index in range(max(1, stream.roll_total(band.count))):
        kind = stream.pick(list(kinds)) if len(kinds) > 1 else kinds[0]
        foes.append(spawn_monster(state.referee, book.monsters[kind], band.hp[index % len(band.hp)] if band.hp else 0))
    monster, groups = foes[0].monster, [make_group(state, list(foes))]
    if setting != "spawned":
        _give_treasure(state, groups[0], foes, setting)
    if alignment is None and len(monster.alignments) > 1:
        alignment = state.referee.stream("alignment").pick(list(monster.alignments))
    if setting in ("wandering", "lair"):
        leaders, others = roll_companions(state.referee, monster, len(foes), setting == "lair", stream)
        groups[0].foes += leaders
        groups += [make_group(state, each) for each in others]
    groups[0].at_lair = setting == "lair"
    for foe in groups[0].foes:
        foe.alignment = alignment or foe.alignment
        if foe.stats.has_special_actions:
            roll_monster_spells(state.referee, foe, roll_chance_spells=setting != "usual")
    return groups


def _give_treasure(state: State, group: Group, foes: list[MonsterInstance], setting: SpawnContext) -> None:
    monster = foes[0].monster
    if carried := monster.treasure.carried:
        individual = [type_id for type_id in carried if state.book.world.treasure_types[type_id].kind == "individual"]
        group.loot = _roll_loot(state, [type_id for type_id in carried if type_id not in individual])
        for foe in foes:
            foe.loot = _roll_loot(state, individual)
    for mechanics in foes[0].stats.all_mechanics:
        if (extra := mechanics.spoils) is not None and extra.where in ("anywhere", setting):
            owners = foes[:1] if extra.where == "lair" else foes
            for foe in owners:
                foe.loot = foe.loot or Goods()
                foe.loot.add(roll_extra_treasure(state.referee, extra))


def number_foes(groups: list[Group]) -> None:
    foes = [foe for group in groups for foe in group.foes if not foe.person]
    if len(foes) > 1:
        last = max([foe.number for foe in foes])
        for foe in foes:
            if not foe.number:
                last = foe.number = last + 1


def _roll_loot(state: State, type_ids: list[str]) -> Goods | None:
    if not type_ids:
        return None
    haul = TreasureRoller(state.referee, state.referee.stream("treasure"), state.party.level())
    for type_id in type_ids:
        haul.roll_type(type_id)
    return haul.goods
