"""Resolves effects queued by the rules: verbs that change the scene, and monsters' triggered powers."""

from typing import Final, assert_never

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.encounters import Displaced, StanceChanged
from tenfoot_engine.game.events.exploring import DoorSealed, DoorUnbarred, DoorUnsealed, WanderingChecked, ZoneDispelled
from tenfoot_engine.game.events.magic import NoEffect
from tenfoot_engine.game.magic.detection import resolve_detection
from tenfoot_engine.game.magic.monster_powers import use_triggered_power
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR
from tenfoot_engine.game.state.encounter import IncomingMonsters
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.signal import StorySignal
from tenfoot_engine.game.world import area_effects
from tenfoot_engine.game.world.allies import add_ally, convert_to_ally, end_unmaintained_effects
from tenfoot_engine.game.world.spawning import add_due_arrivals
from tenfoot_engine.game.world.tunnels import dig_tunnel
from tenfoot_engine.model import verbs
from tenfoot_engine.model.dice import Chance, Duration
from tenfoot_engine.rules.conditions import add_condition, end_condition
from tenfoot_engine.rules.creatures import ActiveCondition, Creature, spawn_monster
from tenfoot_engine.rules.effect_sources import EffectSource, PendingRetaliation, PendingSceneVerb
from tenfoot_engine.rules.effects import check_immunity
from tenfoot_engine.rules.rolls import roll_chance

_MAX_CREATURES: Final = 200  # nothing more is summoned once this many are in one place
_MAX_CHAINED_EFFECTS: Final = 1_000  # pending effects resolved for one action


def resolve_pending(state: State) -> None:
    pending = state.referee.pending_effects
    resolved = 0
    while pending and resolved < _MAX_CHAINED_EFFECTS:
        resolved += 1
        effect = pending.pop(0)
        if isinstance(effect, PendingSceneVerb):
            _apply_scene_verb(state, effect.verb, effect.target, effect.cause)
        elif isinstance(effect, PendingRetaliation) and state.encounter is not None:
            use_triggered_power(state, state.encounter, effect)
    pending.clear()
    end_unmaintained_effects(state)
    if state.encounter is not None:
        state.encounter.mark_dead_groups()


def _apply_scene_verb(state: State, verb: verbs.SceneVerb, target: Creature, cause: EffectSource) -> None:
    if isinstance(verb, verbs.AttractMonster):
        _attract(state, verb)
    elif isinstance(verb, verbs.Detect):
        resolve_detection(state, cause.source or target, target, verb, cause.range_feet)
    elif isinstance(verb, verbs.Dispel):
        _dispel(state, verb, target, cause)
    elif isinstance(verb, verbs.LingerOnSquare):
        square = state.square if cause.square is None else state.dungeon_map.squares[cause.square]
        if square is not None:
            area_effects.add_zone(state, square, verb.linger, cause.until, cause)
    elif isinstance(verb, verbs.SealDoor):
        _seal(state, verb, cause)
    elif isinstance(verb, verbs.Summon):
        _summon(state, verb, cause)
    elif isinstance(verb, verbs.Charm):
        _charm(state, verb, target, cause)
    elif isinstance(verb, verbs.UnbarDoor):
        _open_door(state, cause)
    elif isinstance(verb, verbs.Dig):
        dig_tunnel(state, verb.dig, cause.wall or state.facing, cause.until)
    elif isinstance(verb, verbs.Displace):
        _displace(state, verb, target, cause)
    elif isinstance(verb, verbs.Calm):
        _calm(state, verb, target)
    elif isinstance(verb, verbs.RunScript):
        actor = target if target in state.party.members else cause.source
        state.referee.emit(StorySignal("invoked", verb.script, None, "" if actor is None else actor.id))
    else:
        assert_never(verb)


def _displace(state: State, verb: verbs.Displace, target: Creature, cause: EffectSource) -> None:
    encounter, field = state.encounter, battlefield_of(state)
    if encounter is None or (verb.displace == "swap" and cause.source is None):
        state.referee.emit(NoEffect())
        return
    state.referee.emit(Displaced(target, verb.displace))
    if verb.displace == "swap" and cause.source is not None:
        field.swap(state, encounter, cause.source, target)
    else:
        field.send_to_rear(state, encounter, target)


def _calm(state: State, verb: verbs.Calm, target: Creature) -> None:
    """Only the group that leads the encounter can settle its stance."""
    encounter = state.encounter
    if encounter is None or state.mode == "battle" or encounter.pursuit is not None:
        return
    if target in encounter.groups[0].foes and encounter.stance not in (verb.calm, "friendly"):
        encounter.stance = verb.calm
        state.referee.emit(StanceChanged(verb.calm))


def _round_after(state: State, span: Duration | None) -> int:
    return state.referee.round + (0 if span is None else state.referee.roll_rounds(span))


def _attract(state: State, verb: verbs.AttractMonster) -> None:
    wandering = None if state.square is None else state.square.wandering
    rows = () if wandering is None else tuple([row for row in wandering.rows if row.bands])
    if not rows:
        return
    stream = state.referee.stream("wandering")
    for _ in range(min(_MAX_CREATURES, stream.roll_total(verb.tries))):
        roll = roll_chance(verb.attract, stream)
        state.referee.emit(WanderingChecked(roll))
        if roll.passed and len(state.schedule.pending(IncomingMonsters)) + len(state.all_creatures()) < _MAX_CREATURES:
            due = _round_after(state, verb.after)
            for band in stream.pick_row(rows).bands:
                count = max(1, stream.roll_total(band.count))
                state.schedule.add(IncomingMonsters(due, stream.pick(list(band.monsters)), count, summoned=False))


def _dispel(state: State, verb: verbs.Dispel, target: Creature, cause: EffectSource) -> None:
    """Dispel a creature's effects or, if aimed at a square, its area effects and the seals on adjacent doors."""
    referee, square, event_count = state.referee, cause.square, len(state.referee.events)
    if square is None:
        for effect in target.effects:
            if _is_dispelled(verb.dispel, effect, cause):
                end_condition(referee, target, effect)
        return
    lying = state.dungeons.zones.pop(square, [])
    if left := [zone for zone in lying if not _is_dispelled(verb.dispel, zone, cause)]:
        state.dungeons.zones[square] = left
    for zone in lying:
        if zone not in left:
            referee.emit(ZoneDispelled(zone.condition.id))
    for way in state.dungeon_map.squares[square].ways:
        if way.door != NO_DOOR and state.dungeons.doors[way.door].sealed_until > referee.round:
            state.dungeons.doors[way.door].sealed_until = 0
            referee.emit(DoorUnsealed())
    if len(referee.events) == event_count:
        referee.emit(NoEffect())


def _is_dispelled(odds: Chance, effect: ActiveCondition, cause: EffectSource) -> bool:
    if effect.origin != "spell":
        return False
    if effect.level <= cause.level:
        return True
    return not roll_chance(Chance(odds.needed * (effect.level - cause.level), odds.sides), cause.stream).passed


def _seal(state: State, verb: verbs.SealDoor, cause: EffectSource) -> None:
    """A door cannot be sealed if a trigger holds it open or the party is standing in it."""
    if cause.door is None:
        return
    doorway, door, here = state.dungeon_map.doorways[cause.door], state.dungeons.doors[cause.door], state.here()
    if door.open and (doorway not in state.dungeons.ajar or (here.x, here.y) in doorway.door.squares):
        state.referee.emit(NoEffect())
        return
    state.dungeons.ajar = [other for other in state.dungeons.ajar if other is not doorway]
    if door.open:
        state.signal("closed", doorway.door.id)
    door.open = door.wedged = False
    door.sealed_until, door.passable = cause.until, verb.passable
    state.referee.emit(DoorSealed())


def _open_door(state: State, cause: EffectSource) -> None:
    if cause.door is None:
        return
    doorway, door = state.dungeon_map.doorways[cause.door], state.dungeons.doors[cause.door]
    door.locked = door.wedged = False
    if not door.passable:
        door.sealed_until = 0
    if not door.open and doorway.door.gate is None:
        door.open = True
        state.dungeons.ajar.append(doorway)
        state.signal("opened", doorway.door.id)
    state.referee.emit(DoorUnbarred(door.open))


def _summon(state: State, verb: verbs.Summon, cause: EffectSource) -> None:
    referee, bodies = state.referee, state.dungeons.bodies
    count = cause.stream.roll_total(verb.count) * (cause.level if verb.for_each_level else 1)
    count = min(
        count,
        _MAX_CREATURES
        - len(state.all_creatures())
        - sum([each.count for each in state.schedule.pending(IncomingMonsters)]),
    )
    if verb.from_bodies:
        square = -1 if state.square is None else state.square.index  # there are no bodies in town
        count = min(count, bodies.get(square, 0))
        if count > 0:
            bodies[square] -= count
    if count < 1 or not verb.summon:
        referee.emit(NoEffect())
        return
    kind = cause.stream.pick(list(verb.summon))
    if not state.party.includes(cause.source):
        due = _round_after(state, verb.after)
        state.schedule.add(IncomingMonsters(due, kind, count, summoned=state.encounter is not None))
        if state.encounter is not None:
            add_due_arrivals(state, state.encounter)
        return
    for number in range(count):
        ally = spawn_monster(referee, state.book.monsters[kind])
        ally.number = number + 1 if count > 1 else 0
        add_ally(state, ally)
        add_condition(referee, ally, verb.bond or state.book.rules.magic.bond, cause.until, cause)


def _charm(state: State, verb: verbs.Charm, target: Creature, cause: EffectSource) -> None:
    referee, party = state.referee, state.party
    group = None if state.encounter is None else state.encounter.group_of(target)
    until = cause.until if verb.lasts is None else _round_after(state, verb.lasts)
    if not target.alive or check_immunity(referee, target, verb.sway):
        return
    if party.includes(cause.source) and group is not None:
        add_condition(referee, target, verb.sway, until, cause)
        convert_to_ally(state, group, target)
    elif party.includes(target) and not party.includes(cause.source):
        add_condition(referee, target, state.book.rules.magic.thrall, until, cause)
    else:
        referee.emit(NoEffect())
