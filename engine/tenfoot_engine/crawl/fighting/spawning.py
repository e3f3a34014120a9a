"""Bringing monsters into play, with what they carry."""

from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.monsters import Band
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.atlas import Chamber
from tenfoot_engine.crawl.meeting import Group
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.adventurers import roll_adventurers
from tenfoot_engine.rules.creatures import Foe, spawn
from tenfoot_engine.rules.goods import Goods
from tenfoot_engine.rules.streams import Stream
from tenfoot_engine.rules.treasure import Haul


def residents_of(state: State, chamber: Chamber) -> list[Group]:
    """They come into being when first met or heard."""
    groups, residents = state.dungeons.residents.get(chamber.id), chamber.room.residents
    if residents is None:
        return []
    if groups is None:
        # Each room has its own dice, so its numbers do not depend on the way that the party came.
        stream, bands = state.referee.stream(f"residents:{chamber.id}"), residents.bands
        for table_id in residents.tables:
            bands += stream.row(state.book.tables[table_id].rows).bands
        groups = state.dungeons.residents[chamber.id] = field(state, bands, stream)
    return groups


def field(state: State, bands: tuple[Band, ...], stream: Stream, laden: bool = True) -> list[Group]:
    groups = [_group(state, bands[index], f"group-{index + 1}", stream, laden) for index in range(len(bands))]
    _number(groups)
    return groups


def muster(state: State, party_id: str, count: Dice | None, stream: Stream) -> Group:
    rules = state.book.rules.adventurers
    size = None if count is None else max(1, stream.total(count))
    npcs = roll_adventurers(state.referee, state.book.world.npc_parties[party_id], size, stream)
    group = Group("group-1", rules.name, list(npcs), _morale(state, rules.morale))
    group.adventurers, group.loot = party_id, _loot(state, list(rules.treasure))
    _number([group])
    state.referee.tell(messages.ADVENTURERS_MUSTERED, party_id, list(npcs))
    for npc in npcs:
        state.referee.tell(messages.ADVENTURER_ROLLED, npc, npc.sheet.character_class.id, npc.sheet.level)
    return group


def _group(state: State, band: Band, group_id: str, stream: Stream, laden: bool) -> Group:
    book, kinds = state.book, band.monsters
    foes: list[Foe] = []
    for _ in range(max(1, stream.total(band.count))):
        monster = book.monsters[kinds[stream.die(len(kinds)) - 1] if len(kinds) > 1 else kinds[0]]
        foes.append(spawn(state.referee, monster))
    monster = foes[0].monster
    group = Group(group_id, monster.name, list(foes), _morale(state, monster.morale or book.rules.battle.usual_morale))
    if laden and (carried := monster.treasure.carried):
        each = [type_id for type_id in carried if book.world.treasure_types[type_id].kind == "individual"]
        group.loot = _loot(state, [type_id for type_id in carried if type_id not in each])
        for foe in foes:
            foe.loot = _loot(state, each)
    return group


def _morale(state: State, morale: int) -> int:
    return morale if state.book.options.morale else state.book.rules.battle.fearless_morale


def _number(groups: list[Group]) -> None:
    foes = [foe for group in groups for foe in group.foes]
    if len(foes) > 1:
        for place in range(len(foes)):
            foes[place].number = place + 1


def _loot(state: State, type_ids: list[str]) -> Goods | None:
    if not type_ids:
        return None
    haul = Haul(state.referee, state.referee.stream("treasure"), state.party.level())
    for type_id in type_ids:
        haul.roll_type(type_id)
    return haul.goods
