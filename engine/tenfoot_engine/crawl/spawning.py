"""Bringing monsters into play, with what they carry."""

from tenfoot_engine.content.monsters import Band
from tenfoot_engine.crawl.meeting import Group
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.creatures import spawn
from tenfoot_engine.rules.goods import Goods
from tenfoot_engine.rules.streams import Stream
from tenfoot_engine.rules.treasure import Haul


def field(state: State, bands: tuple[Band, ...], stream: Stream) -> list[Group]:
    return [_group(state, bands[index], f"group-{index + 1}", stream) for index in range(len(bands))]


def _group(state: State, band: Band, group_id: str, stream: Stream) -> Group:
    book, kinds = state.book, band.monsters
    foes = []
    for _ in range(max(1, stream.total(band.count))):
        monster = book.monsters[kinds[stream.die(len(kinds)) - 1] if len(kinds) > 1 else kinds[0]]
        foes.append(spawn(state.referee, monster))
    monster = foes[0].monster
    morale = monster.morale or book.rules.battle.usual_morale
    group = Group(group_id, foes, morale if book.options.morale else book.rules.battle.fearless_morale)
    if carried := monster.treasure.carried:
        each = [type_id for type_id in carried if book.world.treasure_types[type_id].kind == "individual"]
        group.loot = _loot(state, [type_id for type_id in carried if type_id not in each])
        for foe in foes:
            foe.loot = _loot(state, each)
    return group


def _loot(state: State, type_ids: list[str]) -> Goods | None:
    if not type_ids:
        return None
    haul = Haul(state.referee, state.referee.stream("treasure"), state.party.level())
    for type_id in type_ids:
        haul.roll_type(type_id)
    return haul.goods
