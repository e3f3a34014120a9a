"""Evasion and pursuit, including dropping treasure or food to distract pursuers."""

from tenfoot_engine.game.battle.end import chasing_speed, end_encounter, escape, run_away, running_speed
from tenfoot_engine.game.battle.rounds import start_battle
from tenfoot_engine.game.commands import Evade
from tenfoot_engine.game.events.encounters import Caught, Distracted, DistractionRolled, Evaded, Pursued
from tenfoot_engine.game.events.items import ItemsDropped
from tenfoot_engine.game.refusals.encounters import AlreadyEvading, NothingToDrop
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.evasion import flee_for_a_day
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import add_condition
from tenfoot_engine.rules.creatures import MonsterInstance
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.rolls import roll_chance


def evade(state: State, command: Evade) -> None:
    encounter = state.current_encounter()
    if encounter.pursuit is not None:
        raise RefusalError(AlreadyEvading())
    baits = [(member, _bait(state, member, command.drop)) for member in state.party.living() if command.drop != "none"]
    if command.drop != "none" and all(bait.empty for _, bait in baits):
        raise RefusalError(NothingToDrop(command.drop))
    state.end_validation()
    for member, bait in baits:
        if not bait.empty:
            _drop_bait(state, member, bait)
    if encounter.monsters_surprised and state.in_open_country():
        escape(state, encounter)
        return
    encounter.monsters_surprised = False
    if _relentless(encounter) and encounter.stance != "friendly":
        encounter.stance = "hostile"
    if encounter.stance == "uncertain" and encounter.home is not None:
        escape(state, encounter)
        return
    if encounter.stance not in ("attacks", "hostile"):
        state.referee.emit(Evaded())
        end_encounter(state, encounter, "parted")
        return
    run_away(state, encounter)
    if state.encounter is None:
        return
    if _distracted(state, encounter, treasure=command.drop == "treasure", food=command.drop == "food"):
        escape(state, encounter)


def drop_during_pursuit(state: State, encounter: Encounter, dropped: Goods) -> None:
    """Dropped coins and food are lost. Other items stay where the pursuit began, since a quest may need them."""
    book, kept = state.book, Goods()
    food = [item.id for item in book.items_with_role(dropped, "food")]
    kept.items = {item_id: count for item_id, count in dropped.items.items() if item_id not in food}
    kept.pieces = dropped.pieces
    state.dungeons.drop_party_goods(state.here(), kept, book.value(kept))
    if _distracted(state, encounter, treasure=bool(dropped.coins or dropped.pieces), food=bool(food)):
        escape(state, encounter)
    else:
        run_pursuit_round(state, encounter)


def run_pursuit_round(state: State, encounter: Encounter) -> None:
    """Resolve one round of pursuit, or in open country one day."""
    if state.in_open_country():
        _run_pursuit_day(state, encounter)
        return
    rounds = encounter.pursuit = (encounter.pursuit or 0) + 1
    gained = running_speed(state) - chasing_speed(state, encounter)
    for group in encounter.fighting_groups():
        group.distance = max(state.book.reach, group.distance + gained)
    gap = min([group.distance for group in encounter.fighting_groups()], default=0)
    clock.advance(state, 1)
    rules = state.book.rules.encounters
    if gap <= state.book.reach:
        state.referee.emit(Caught())
        start_battle(state, encounter)
    elif gained > 0:
        escape(state, encounter)
    elif rounds < rules.pursuit_rounds:
        state.referee.emit(Pursued(gap))
    else:
        state.party.turns_rested = 0
        for member in state.party.living():
            add_condition(state.referee, member, rules.exhaustion)
        escape(state, encounter)


def _run_pursuit_day(state: State, encounter: Encounter) -> None:
    result = flee_for_a_day(state, encounter, chasing_speed(state, encounter))
    if result == "escaped":
        escape(state, encounter)
    elif result == "caught":
        for group in encounter.fighting_groups():
            group.distance = state.book.reach
        state.referee.emit(Caught())
        start_battle(state, encounter)


def _bait(state: State, member: Character, kind: str) -> Goods:
    bait = Goods()
    if kind == "treasure":
        bait.coins = dict(member.pack.coins)
    else:
        bait.items = {item.id: 1 for item in state.book.items_with_role(member.pack, "food")[:1]}
    return bait


def _drop_bait(state: State, member: Character, bait: Goods) -> None:
    for denomination, count in bait.coins.items():
        member.pack.add_coins(denomination, -count)
    for item_id, count in bait.items.items():
        member.pack.add_item(item_id, -count)
    member.update_load(state.book)
    state.referee.emit(ItemsDropped(bait, member))


def _distracted(state: State, encounter: Encounter, treasure: bool, food: bool) -> bool:
    """Whether the pursuers stop for what has been dropped. One roll stops the whole side."""
    wants_treasure = any(map(_wants_treasure, encounter.fighting_groups()))
    tempted = treasure if wants_treasure else food
    if not tempted or _relentless(encounter):
        return False
    roll = roll_chance(state.book.rules.encounters.distraction, state.referee.stream("encounter"))
    state.referee.emit(DistractionRolled(roll))
    if roll.passed:
        state.referee.emit(Distracted("treasure" if wants_treasure else "food"))
    return roll.passed


def _relentless(encounter: Encounter) -> bool:
    return any("relentless" in foe.stats.traits for foe in encounter.foes_fighting())


def _wants_treasure(group: Group) -> bool:
    """Monsters that have treasure are assumed to be intelligent enough to stop for more."""
    foe = group.foes[0]
    return not isinstance(foe, MonsterInstance) or bool(foe.monster.treasure.carried or foe.monster.treasure.lair)
