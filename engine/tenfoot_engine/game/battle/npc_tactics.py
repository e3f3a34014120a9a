"""Tactics for NPCs and spellcasting monsters: heal the badly hurt, cast the strongest attack, or else shoot."""

from tenfoot_engine.game.battle.missiles import Shot, plan_shot, take_shot
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.magic.casting import (
    Casting,
    cast_memorised,
    declare_spell,
    is_cooling_down,
    range_of,
    require_can_cast,
)
from tenfoot_engine.game.magic.item_use import resolve_item_use
from tenfoot_engine.game.magic.targeting import (
    MagicTargets,
    can_affect,
    in_range,
    required_target_count,
)
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.rules.attacks import retreat_attack_bonus
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError


def declare_magic(state: State, encounter: Encounter) -> list[Casting]:
    """Choose the foes' magic for the round. Spells are declared before initiative, so they can be disrupted."""
    magic: list[Casting] = []
    if not encounter.needs_full_rules:
        return magic
    for group in encounter.groups:
        for foe in [] if group.gone or group.fled_in_round else group.foes:
            may_use_magic = foe.can_act and (bool(foe.memorised) or isinstance(foe, Character))
            if may_use_magic and (casting := _choose_magic(state, group, foe)) is not None:
                magic.append(casting)
                if casting.piece is None:
                    declare_spell(state, casting)
    return magic


def resolve_npc_magic(state: State, encounter: Encounter, magic: list[Casting]) -> list[Creature]:
    """Resolve the declared magic. Returns the casters, who have now used their action."""
    if not magic:
        return []
    fighting = encounter.foes_fighting()
    for casting in magic:
        if casting.caster not in fighting:
            continue
        if casting.piece is None:
            cast_memorised(state, casting)
        elif casting.caster.can_act:
            resolve_item_use(state, casting, casting.piece)
    return [casting.caster for casting in magic]


def shoot_npc_missiles(
    state: State, encounter: Encounter, group: Group, busy: list[Creature], party_retreating: bool
) -> list[Creature]:
    """Fire the NPCs' missiles and return the shooters. In melee, only the rear ranks can shoot."""
    field, shooters = battlefield_of(state), list[Creature]()
    npcs = [each for each in group.foes if isinstance(each, Character) and each.can_act and each.stats.can_attack]
    engaged = field.front_rank(state, group.foes) if npcs and group.distance <= state.book.reach else []
    for npc in npcs:
        shot = None if npc in busy or npc in engaged else _first_shot(state, npc, group)
        if shot is not None and (targets := field.targets(state, npc, group, shot.ranges[-1])):
            target = state.referee.stream("monster_action").pick(targets)
            bonus = retreat_attack_bonus(state.book, target) if party_retreating else 0
            take_shot(state, encounter, shot, target, bonus)
            shooters.append(npc)
    return shooters


def _first_shot(state: State, npc: Character, group: Group) -> Shot | None:
    for strike in npc.stats.weapon_strikes.values():
        item = strike.item
        if item is not None and item.weapon is not None and item.weapon.fires:
            try:
                return plan_shot(state, npc, item, strike.piece, group, ammunition_id=None)
            except RefusalError:
                continue
    return None


def _choose_magic(state: State, group: Group, npc: Creature) -> Casting | None:
    ready, level = _castable_modes(state, npc), npc.level()
    hurt = [ally for ally in group.foes if ally.alive and 2 * ally.hp < ally.max_hp]
    if hurt and (healing := _choose_healing(state, npc, ready, hurt)) is not None:
        return healing
    for spell, mode in ready:
        feet = range_of(spell, mode, level)
        can_hit = mode.purpose == "attack" and in_range(state, npc, group, feet)
        if can_hit and (aim := _choose_targets(state, group, npc, mode, level, feet)) is not None:
            return Casting(npc, mode, level, aim, spell)
    if group.distance > state.book.reach:
        for spell, mode in ready:
            if mode.purpose == "ward":
                return Casting(
                    npc, mode, level, MagicTargets(list(group.foes) if mode.aim == "friends" else [npc]), spell
                )
    return None


def _choose_healing(
    state: State, npc: Creature, ready: list[tuple[Spell, Use]], hurt: list[Creature]
) -> Casting | None:
    """A healing spell for the ally with the fewest hit points, or else a potion for the NPC itself."""
    for spell, mode in ready:
        if mode.purpose == "heal":
            return Casting(npc, mode, npc.level(), MagicTargets([min(hurt, key=lambda ally: ally.hp)]), spell)
    if npc in hurt and isinstance(npc, Character):
        for piece in npc.pack.pieces:
            uses = piece.enchantment.uses
            if uses and uses[0].purpose == "heal" and state.book.handling(piece) == "drunk":
                casting = Casting(npc, uses[0], level=1, aim=MagicTargets([npc]))
                casting.piece = piece
                return casting
    return None


def _castable_modes(state: State, npc: Creature) -> list[tuple[Spell, Use]]:
    """Every mode of every memorised spell, highest spell level first."""
    try:
        require_can_cast(state, npc)
    except RefusalError:
        return []
    spells = [state.book.world.spells[spell_id] for spell_id, _ in npc.memorised]
    spells.sort(key=lambda spell: -spell.level)
    modes = [(spell, mode) for spell in spells for mode in spell.uses if mode.effects]
    return [(spell, mode) for spell, mode in modes if not is_cooling_down(state, npc, spell, mode)]


def _choose_targets(state: State, group: Group, npc: Creature, mode: Use, level: int, feet: int) -> MagicTargets | None:
    """Returns None if the spell would affect nobody or would hit an ally."""
    field = battlefield_of(state)
    if mode.aim == "group":
        party = field.in_sight(state, npc, state.party.living_with_allies(), feet)
        if mode.span and any(each in group.foes for each in field.area(state, npc, mode, group, party, None).creatures):
            return None
        fits = any(each.can_act and can_affect(each, mode, npc) for each in party)
        return MagicTargets(party, group) if fits else None
    rank = [each for each in field.targets(state, npc, group, feet) if can_affect(each, mode, npc)]
    if mode.aim != "creature" or not rank:
        return None
    target = state.referee.stream("monster_action").pick(rank)
    return MagicTargets([target] * required_target_count(mode, level), group)
