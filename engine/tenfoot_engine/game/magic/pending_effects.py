"""Resolves effects queued by the rules: verbs that change the scene, and monsters' triggered powers."""

from typing import Final, assert_never

from tenfoot_engine.game import messages
from tenfoot_engine.game.magic.detection import sense
from tenfoot_engine.game.magic.monster_powers import answer_provocation
from tenfoot_engine.game.state.dungeon_map import NO_DOOR
from tenfoot_engine.game.state.encounter import Arrival
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects
from tenfoot_engine.game.world.allies import enlist, loosen_bonds, win_over
from tenfoot_engine.game.world.spawning import bring_in
from tenfoot_engine.model import verbs
from tenfoot_engine.model.dice import Chance, Duration
from tenfoot_engine.rules.conditions import attach, end
from tenfoot_engine.rules.creatures import Creature, Effect, spawn
from tenfoot_engine.rules.effect_sources import Cause, Provocation, Staging
from tenfoot_engine.rules.effects import shrugs_off
from tenfoot_engine.rules.rolls import try_chance

_MOST_AT_ONCE: Final = 200  # nothing more is summoned once this many are in one place
_LONGEST_CHAIN: Final = 1_000  # pending effects resolved for one action


def follow_through(state: State) -> None:
    pending = state.referee.sequels
    for _ in range(_LONGEST_CHAIN):
        if not pending:
            break
        effect = pending.pop(0)
        if isinstance(effect, Staging):
            _stage(state, effect.verb, effect.target, effect.cause)
        elif isinstance(effect, Provocation) and state.encounter is not None:
            answer_provocation(state, state.encounter, effect)
    pending.clear()
    loosen_bonds(state)
    if state.encounter is not None:
        state.encounter.count_the_dead()


def _stage(state: State, verb: verbs.SceneVerb, target: Creature, cause: Cause) -> None:
    if isinstance(verb, verbs.Attract):
        _attract(state, verb)
    elif isinstance(verb, verbs.Detect):
        sense(state, cause.source or target, target, verb, cause.feet)
    elif isinstance(verb, verbs.Dispel):
        _dispel(state, verb, target, cause)
    elif isinstance(verb, verbs.Linger):
        square = state.spot if cause.square is None else state.atlas.spots[cause.square]
        if square is not None:
            area_effects.lay(state, square, verb.linger, cause.until, cause)
    elif isinstance(verb, verbs.Seal):
        _seal(state, verb, cause)
    elif isinstance(verb, verbs.Summon):
        _summon(state, verb, cause)
    elif isinstance(verb, verbs.Sway):
        _sway(state, verb, target, cause)
    elif isinstance(verb, verbs.Unbar):
        _unbar(state, cause)
    else:
        assert_never(verb)


def _round_after(state: State, span: Duration | None) -> int:
    return state.referee.round + (0 if span is None else state.referee.roll_rounds(span))


def _attract(state: State, verb: verbs.Attract) -> None:
    wandering = None if state.spot is None else state.spot.level.wandering
    rows = () if wandering is None else tuple([row for row in wandering.rows if row.bands])
    if not rows:
        return
    stream = state.referee.stream("wandering")
    for _ in range(min(_MOST_AT_ONCE, stream.total(verb.tries))):
        roll = try_chance(verb.attract, stream)
        state.referee.tell(messages.WANDERING_CHECKED, roll)
        if roll.passed and len(state.arrivals) + len(state.everyone()) < _MOST_AT_ONCE:
            due = _round_after(state, verb.after)
            for band in stream.row(rows).bands:
                count = max(1, stream.total(band.count))
                state.arrivals.append(Arrival(stream.pick(list(band.monsters)), count, due, summoned=False))


def _dispel(state: State, verb: verbs.Dispel, target: Creature, cause: Cause) -> None:
    """Dispel a creature's effects or, if aimed at a square, its area effects and the seals on adjacent doors."""
    referee, square, event_count = state.referee, cause.square, len(state.referee.events)
    if square is None:
        for effect in target.effects:
            if _gives_way(verb.dispel, effect, cause):
                end(referee, target, effect)
        return
    lying = state.dungeons.zones.pop(square, [])
    if left := [zone for zone in lying if not _gives_way(verb.dispel, zone, cause)]:
        state.dungeons.zones[square] = left
    for zone in lying:
        if zone not in left:
            referee.tell(messages.ZONE_DISPELLED, zone.condition.id)
    for way in state.atlas.spots[square].ways:
        if way.door != NO_DOOR and state.dungeons.doors[way.door].sealed_until > referee.round:
            state.dungeons.doors[way.door].sealed_until = 0
            referee.tell(messages.DOOR_UNSEALED)
    if len(referee.events) == event_count:
        referee.tell(messages.NO_EFFECT)


def _gives_way(odds: Chance, effect: Effect, cause: Cause) -> bool:
    if effect.origin != "spell":
        return False
    if effect.level <= cause.level:
        return True
    return not try_chance(Chance(odds.needed * (effect.level - cause.level), odds.sides), cause.stream).passed


def _seal(state: State, verb: verbs.Seal, cause: Cause) -> None:
    """A door cannot be sealed if a trigger holds it open or the party is standing in it."""
    if cause.door is None:
        return
    doorway, door, here = state.atlas.doorways[cause.door], state.dungeons.doors[cause.door], state.here()
    if door.open and (doorway not in state.dungeons.ajar or (here.x, here.y) in doorway.door.squares):
        state.referee.tell(messages.NO_EFFECT)
        return
    state.dungeons.ajar = [other for other in state.dungeons.ajar if other is not doorway]
    door.open = door.wedged = False
    door.sealed_until, door.passable = cause.until, verb.passable
    state.referee.tell(messages.DOOR_SEALED)


def _unbar(state: State, cause: Cause) -> None:
    if cause.door is None:
        return
    doorway, door = state.atlas.doorways[cause.door], state.dungeons.doors[cause.door]
    door.locked = door.wedged = False
    if not door.passable:
        door.sealed_until = 0
    if not door.open and doorway.door.gate is None:
        door.open = True
        state.dungeons.ajar.append(doorway)
    state.referee.tell(messages.DOOR_UNBARRED, door.open)


def _summon(state: State, verb: verbs.Summon, cause: Cause) -> None:
    referee, bodies = state.referee, state.dungeons.bodies
    count = cause.stream.total(verb.count) * (cause.level if verb.for_each_level else 1)
    count = min(count, _MOST_AT_ONCE - len(state.everyone()) - sum([each.count for each in state.arrivals]))
    if verb.from_bodies:
        square = -1 if state.spot is None else state.spot.index  # there are no bodies in town
        count = min(count, bodies.get(square, 0))
        if count > 0:
            bodies[square] -= count
    if count < 1 or not verb.summon:
        referee.tell(messages.NO_EFFECT)
        return
    kind = cause.stream.pick(list(verb.summon))
    if not state.party.has(cause.source):
        due = _round_after(state, verb.after)
        state.arrivals.append(Arrival(kind, count, due, summoned=state.encounter is not None))
        if state.encounter is not None:
            bring_in(state, state.encounter)
        return
    for number in range(count):
        ally = spawn(referee, state.book.monsters[kind])
        ally.number = number + 1 if count > 1 else 0
        enlist(state, ally)
        attach(referee, ally, verb.bond or state.book.rules.magic.bond, cause.until, cause)


def _sway(state: State, verb: verbs.Sway, target: Creature, cause: Cause) -> None:
    referee, party = state.referee, state.party
    group = None if state.encounter is None else state.encounter.group_of(target)
    until = cause.until if verb.lasts is None else _round_after(state, verb.lasts)
    if not target.alive or shrugs_off(referee, target, verb.sway):
        return
    if party.has(cause.source) and group is not None:
        attach(referee, target, verb.sway, until, cause)
        win_over(state, group, target)
    elif party.has(target) and not party.has(cause.source):
        attach(referee, target, state.book.rules.magic.thrall, until, cause)
    else:
        referee.tell(messages.NO_EFFECT)
