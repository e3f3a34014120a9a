"""The monsters' part of a round."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.battle import attack_routines
from tenfoot_engine.game.battle.morale import check_morale, leave_behind, rout_the_turned
from tenfoot_engine.game.battle.npc_tactics import volley, work_magic
from tenfoot_engine.game.magic.casting import Casting
from tenfoot_engine.game.magic.monster_powers import use_a_power, use_unbidden_powers
from tenfoot_engine.game.magic.pending_effects import follow_through
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects
from tenfoot_engine.rules.attacks import attack, exposure
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.target_filters import barred


def monsters_act(state: State, encounter: Encounter, magic: list[Casting], party_retreating: bool) -> None:
    check_morale(state, encounter)
    busy = _open_turn(state, encounter, magic) if encounter.intricate else []  # have already acted
    front: list[Creature] = []
    charging: list[Creature] = []
    closed_from: dict[str, int] = {}  # by id: the starting distance of each that reached melee this round
    for group in encounter.groups:
        if group.gone or group.broke_in:
            continue
        if encounter.intricate:
            busy += volley(state, encounter, group, busy, party_retreating)
            if group.distance > state.book.reach:
                if attack_routines.rush(state, encounter, group):
                    charging += group.foes
                busy += _from_afar(state, encounter, group, busy, party_retreating)
        distance = group.distance
        if distance > state.book.reach:
            _close(state, encounter, group, busy)
            if group.distance > state.book.reach:
                continue
        for foe in group.foes:
            if len(front) >= encounter.abreast:
                break
            if foe.able:
                front.append(foe)
                if distance > group.distance:
                    closed_from[foe.id] = distance
    if encounter.intricate:
        ready = [foe for foe in front if foe not in busy]
        _intricate_melee(state, encounter, ready, charging, closed_from, party_retreating)
    elif front:
        _plain_melee(state, encounter, front, party_retreating)


def _open_turn(state: State, encounter: Encounter, magic: list[Casting]) -> list[Creature]:
    """Resolve automatic powers and effects, then spells. Returns the monsters that have used their action."""
    follow_through(state)
    use_unbidden_powers(state, encounter, ("once", "round"))
    attack_routines.tighten_holds(state)
    attack_routines.turn_on_their_own(state, encounter.foes_fighting())
    busy = work_magic(state, encounter, magic)
    follow_through(state)
    rout_the_turned(state, encounter)
    return busy


def _from_afar(
    state: State, encounter: Encounter, group: Group, busy: list[Creature], party_retreating: bool
) -> list[Creature]:
    """The front rank may use a power, and any monster may shoot. Returns those that acted."""
    if group.distance <= state.book.reach:
        return []
    able = [foe for foe in group.foes if foe.able and foe.figures.can_attack and foe not in busy]
    acted: list[Creature] = []
    for place, foe in enumerate(able):
        if place < encounter.abreast and use_a_power(state, encounter, foe) is not None:
            acted.append(foe)
        elif any(each.feet for each in foe.figures.sequences):
            target = _pick_target(state, encounter, foe, melee=False)
            if target is not None:
                bonus = exposure(state.book, target) if party_retreating else 0
                if attack_routines.shoot(state, encounter, foe, target, group.distance, bonus):
                    acted.append(foe)
    return acted


def _close(state: State, encounter: Encounter, group: Group, busy: list[Creature]) -> None:
    acted = set(busy)
    paces = [foe.figures.pace for foe in group.foes if foe.able and foe.figures.can_move and foe not in acted]
    if any(paces):
        if encounter.intricate:
            leave_behind(state, encounter, group)
        group.distance = max(state.book.reach, group.distance - max(paces))
        state.referee.tell(messages.GROUP_MOVED, group, group.head_count(), group.distance)
        if state.dungeons.zones and group.distance == state.book.reach:
            encounter.intricate = True
            area_effects.catch(state, state.here(), list(group.foes))


def _plain_melee(state: State, encounter: Encounter, front: list[Creature], party_retreating: bool) -> None:
    """Fast path. All monsters pick targets before any attacks, and each uses its whole routine on one target."""
    rank = state.party.exposed(encounter.abreast)
    if not rank:
        return
    referee, choices = state.referee, state.referee.stream("monster_action")
    for foe, target in [(foe, rank[choices.die(len(rank)) - 1]) for foe in front]:
        bonus = exposure(state.book, target) if party_retreating else 0
        for strike in foe.figures.routine:
            if target.able:
                attack(referee, foe, target, strike, bonus)


def _intricate_melee(
    state: State,
    encounter: Encounter,
    front: list[Creature],
    charging: list[Creature],
    closed_from: dict[str, int],
    party_retreating: bool,
) -> None:
    """Like `_simple_melee`, but handles wards, powers and alternative routines."""
    for foe, target in [(foe, _pick_target(state, encounter, foe, melee=True)) for foe in front]:
        if foe.able and foe.figures.can_attack:
            bonus = exposure(state.book, target) if party_retreating and target is not None else 0
            attack_routines.fight(state, encounter, foe, target, bonus, foe in charging, closed_from.get(foe.id, 0))
    follow_through(state)


def _pick_target(state: State, encounter: Encounter, foe: Creature, melee: bool) -> Creature | None:
    rank = state.party.exposed(encounter.abreast, "sees_unseen" in foe.figures.traits)
    rank = [each for each in rank if not (melee and barred(foe, each))]
    return state.referee.stream("monster_action").pick(rank) if rank else None
