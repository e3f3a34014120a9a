"""The party's part of a round: missiles, magic, movement and melee, in that order."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.battle import attack_routines
from tenfoot_engine.game.battle.declarations import Blow, Orders
from tenfoot_engine.game.battle.missiles import Shot, take_shot
from tenfoot_engine.game.battle.morale import rout_the_turned
from tenfoot_engine.game.magic.casting import Casting, cast, lapses, work
from tenfoot_engine.game.magic.item_use import use
from tenfoot_engine.game.magic.pending_effects import follow_through
from tenfoot_engine.game.magic.turn_undead import turn
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.attacks import attack, exposure
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import release
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import Strike
from tenfoot_engine.rules.sentient_swords import swing
from tenfoot_engine.rules.target_filters import barred


def party_acts(state: State, encounter: Encounter, orders: Orders) -> None:
    if encounter.intricate:
        attack_routines.turn_on_their_own(state, state.party.side())
    for shot in orders.shots:
        if not shot.weapon.slow:
            _shoot(state, encounter, shot, orders)
    for action in orders.magic:
        _work_magic(state, encounter, action)
    if orders.move == "close":
        _move(state, encounter, "close", orders.closing_on)
        for member, strike, group in orders.blows_on_closing:
            if group.gone or group.distance <= state.book.reach:
                orders.add_blow(member, strike, group)
    if orders.blows:
        _strike(state, encounter, orders.blows)
    if state.party.allies:
        _allies_act(state, encounter)
    if orders.move is not None and orders.move != "close":  # last, so that allies strike before they fall back
        _move(state, encounter, orders.move, None)


def slow_weapons_act(state: State, encounter: Encounter, orders: Orders) -> None:
    """Slow weapons attack after both sides have acted."""
    for shot in orders.shots:
        if shot.weapon.slow:
            _shoot(state, encounter, shot, orders)
    if orders.slow_blows:
        _strike(state, encounter, orders.slow_blows)


def _move(state: State, encounter: Encounter, move: str, closing_on: Group | None) -> None:
    if state.party.wiped() or state.party.immobile(state.book):
        return
    reach, feet = state.book.reach, state.party.pace()  # `feet` is what the gap widens by
    if closing_on is not None:
        feet = -min(feet, closing_on.distance - reach)
    elif move == "fighting_withdrawal":
        feet //= 2
    if feet and not (closing_on is not None and closing_on.gone):
        for group in encounter.groups:
            group.distance = max(reach, group.distance + feet)
        state.referee.tell(messages.PARTY_SHIFTED, move, encounter.gap() if closing_on is None else closing_on.distance)


def _shoot(state: State, encounter: Encounter, shot: Shot, orders: Orders) -> None:
    if shot.group.gone:
        standing = [group for group in encounter.groups if not group.gone]
        shot.group = min(standing, key=lambda group: group.distance, default=shot.group)
    group, figures = shot.group, shot.shooter.figures
    if shot.in_front and not shot.splash and group.distance <= state.book.reach:
        # The foe has closed since the declaration, so the shot becomes a melee attack.
        if figures.favoured is not None:
            strike = figures.wielded[figures.favoured]
            attacks = orders.slow_blows if strike.slow or shot.weapon.slow else orders.blows
            attacks.append((shot.shooter, strike, group))
    elif not group.gone and (target := group.target("sees_unseen" in figures.traits)) is not None:
        take_shot(state, encounter, shot, target, exposure(state.book, target) if group.broke_in else 0)


def _work_magic(state: State, encounter: Encounter, action: Casting | Character) -> None:
    if isinstance(action, Character):
        if action.able:
            turn(state, encounter, action)
    elif action.from_memory:
        cast(state, action)
    elif action.caster.able and not lapses(state, action):
        if action.piece is None:
            work(state, action)
        else:
            use(state, action, action.piece)
    follow_through(state)
    rout_the_turned(state, encounter)


def _strike(state: State, encounter: Encounter, attacks: list[Blow]) -> None:
    for member, strike, declared in attacks:
        group = _next_in_reach(state, encounter) if declared.gone else declared
        if group is None:
            return
        target = group.target(encounter.intricate and "sees_unseen" in member.figures.traits)
        if member.able and member.figures.can_attack and target is not None:
            if encounter.intricate or strike.piece is not None:
                _before_blow(state, member, strike, target)
            attack(state.referee, member, target, strike, exposure(state.book, target) if group.broke_in else 0)
            if not target.alive:
                group.gone = group.first_alive() is None
            if state.referee.sequels:
                follow_through(state)


def _before_blow(state: State, member: Character, strike: Strike, target: Creature) -> None:
    """Attacking a creature that a ward bars ends the ward for the whole party. Also triggers sentient swords."""
    referee, sword = state.referee, strike.piece
    if barred(target, member):
        for effect in member.effects:
            if any(each.bars for each in effect.condition.mechanics.versus):
                for other in state.party.side():
                    release(referee, other, effect.condition.id)
    if sword is not None and sword.mind is not None:
        swing(referee, member, sword, sword.mind, target.tagged((sword.mind.purpose,)))
    if sword is not None and (sword.mind is not None or sword.enchantment.on_hit):
        state.current_encounter().intricate = True


def _allies_act(state: State, encounter: Encounter) -> None:
    """Allies stay with the party and attack the first group in melee range."""
    able = [ally for ally in state.party.allies if ally.able and ally.figures.can_attack]
    for ally in able[: encounter.abreast]:
        group = _next_in_reach(state, encounter)
        target = None if group is None else group.target("sees_unseen" in ally.figures.traits)
        attack_routines.fight(state, encounter, ally, target, bonus=0, charging=False)
        follow_through(state)


def _next_in_reach(state: State, encounter: Encounter) -> Group | None:
    for group in encounter.groups:
        if not group.gone and group.distance <= state.book.reach:
            return group
    return None
