"""Casting a spell: from memory, from a scroll, or at the temple."""

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.magic import (
    LeftToReferee,
    MagicLapsed,
    NoEffect,
    SpellCast,
    SpellDeclared,
    SpellDisrupted,
    SpellTurned,
)
from tenfoot_engine.game.magic.chain_reactions import blast_squares
from tenfoot_engine.game.magic.targeting import MagicTargets, affected_creatures, can_affect, select_targets
from tenfoot_engine.game.refusals.magic import (
    CannotCast,
    MagicBlocked,
    NotMemorised,
    NotReversible,
    Restrained,
    SilencedArea,
    SpellCoolingDown,
    UnknownMode,
    UnknownSpell,
)
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects
from tenfoot_engine.model.rules import ItemKind
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.targeting import Power, Use
from tenfoot_engine.model.verbs import Damage, flatten_verbs
from tenfoot_engine.rules.attacks import attack
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import end_fleeting_conditions
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import BARE_HANDS, Strike
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.rules.magic_items import spend_protection_charge
from tenfoot_engine.rules.referee import NEVER
from tenfoot_engine.rules.rule_events import AttackAutoHit, AttackHit, DamageDealt, SaveFailed
from tenfoot_engine.rules.use_limits import count_use, has_uses_left


class Casting:
    """A validated spell, item use or power that has not been resolved yet."""

    def __init__(self, caster: Creature, use: Use, level: int, aim: MagicTargets, spell: Spell | None = None) -> None:
        self.caster = caster
        self.use = use
        self.level = level
        self.aim = aim
        self.spell = spell
        self.reversed = False
        self.from_memory = False
        self.piece: ItemInstance | None = None  # the item it comes from
        self.item_use: Use = use  # the item's own use, which may be to cast a spell
        self.strike: Strike | None = None  # the attack that triggered it
        self.declared_at: int | None = None  # in battle, the number of events logged when it was declared


def plan_spell(
    state: State, caster: Character, spell_id: str, mode: str | None, reverse: bool, targets: tuple[str, ...]
) -> Casting:
    spell = state.book.world.spells.get(spell_id)
    if spell is None:
        raise RefusalError(UnknownSpell(spell_id))
    if reverse and spell.reversed is None:
        raise RefusalError(NotReversible(spell_id))
    if _memorised_as(state, spell, reverse) not in caster.memorised:
        raise RefusalError(NotMemorised(caster.id, spell_id))
    require_can_cast(state, caster)
    casting = aim_spell(state, caster, spell, caster.sheet.level, mode, reverse, targets)
    if is_cooling_down(state, caster, spell, casting.use):
        raise RefusalError(SpellCoolingDown(spell_id))
    casting.from_memory = True
    return casting


def is_cooling_down(state: State, caster: Creature, spell: Spell, use: Use) -> bool:
    return use.limit is not None and not has_uses_left(state.referee, caster.used or {}, spell.id, use.limit)


def aimed_at_cell(state: State, casting: Casting, cell: tuple[int, int] | None) -> Casting:
    """On a grid, an area may be centred on any cell that the caster can see in its range."""
    if cell is not None and casting.use.span:
        use, spell = casting.use, casting.spell
        feet = use.span if use.cone else use.feet or 0 if spell is None else range_of(spell, use, casting.level)
        battlefield_of(state).check_aim(state, casting.caster, cell, feet)
        casting.aim.cell = cell
    return casting


def aim_spell(
    state: State, caster: Creature, spell: Spell, level: int, mode: str | None, reverse: bool, targets: tuple[str, ...]
) -> Casting:
    uses = spell.reversed.uses if reverse and spell.reversed is not None else spell.uses
    use = next((each for each in uses if mode in (None, each.id)), None)
    if use is None:
        raise RefusalError(UnknownMode(mode or "", [each.id for each in uses]))
    aim = select_targets(state, caster, use, level, range_of(spell, use, level), targets)
    if mode is None and aim.monster_group is not None:
        use = _fitting_mode(uses, aim, caster)
    casting = Casting(caster, use, level, aim, spell)
    casting.reversed = reverse
    return casting


def _fitting_mode(uses: tuple[Use, ...], aim: MagicTargets, caster: Creature) -> Use:
    """The default mode, unless it cannot affect these foes and another single-target mode can."""
    named = [each for each in aim.creatures if aim.monster_group is not None and each in aim.monster_group.foes]
    if not any(can_affect(each, uses[0], caster) for each in named):
        for use in uses:
            foes = [each for each in named if each.can_act and can_affect(each, use, caster)]
            if foes and use.victims is not None and use.aim == "creature":
                aim.creatures = foes[:1]
                return use
    return uses[0]


def require_can_cast(state: State, caster: Creature) -> None:
    stats = caster.stats
    if area_effects.is_silenced(state):
        raise RefusalError(SilencedArea())
    if "casting" in stats.prevented:
        raise RefusalError(CannotCast(caster.id))
    if "speaking" in stats.prevented or not stats.can_move:
        raise RefusalError(Restrained(caster.id))
    if "blocks_magic" in stats.traits:
        raise RefusalError(MagicBlocked(caster.id))


def range_of(spell: Spell, use: Use, level: int) -> int:
    return spell.feet + spell.feet_per_level * level if use.feet is None else use.feet


def declare_spell(state: State, casting: Casting) -> None:
    casting.declared_at = len(state.referee.events)
    state.referee.emit(SpellDeclared(casting.caster))


def cast_memorised(state: State, casting: Casting) -> None:
    """Cast a memorised spell. The spell is lost even if it is disrupted."""
    caster, spell = casting.caster, casting.spell
    assert spell is not None
    disrupted = _disrupted(state, casting)
    if not disrupted and cancel_if_targets_dead(state, casting):
        return
    copy = _memorised_as(state, spell, casting.reversed)
    if copy in caster.memorised:
        index = caster.memorised.index(copy)
        caster.memorised = caster.memorised[:index] + caster.memorised[index + 1 :]
    else:  # lost to level drain since it was declared
        disrupted = True
    if not disrupted:
        if casting.use.limit is not None:
            count_use(state.referee, caster.use_counts(), spell.id, casting.use.limit)
        resolve_spell(state, casting, spell)
    elif caster.alive:
        state.referee.emit(SpellDisrupted(caster))


def cancel_if_targets_dead(state: State, casting: Casting) -> bool:
    """Cancel magic whose targets have all died since it was declared, to avoid wasting it or hitting allies."""
    idle = casting.aim.monster_group is not None and not any(each.alive for each in casting.aim.creatures)
    if idle:
        state.referee.emit(MagicLapsed(casting.caster))
    return idle


def resolve_spell(state: State, casting: Casting, spell: Spell) -> None:
    state.referee.emit(SpellCast(casting.caster, spell.id, casting.reversed, casting.use.id))
    end_fleeting_conditions(state.referee, casting.caster)
    apply_magic(state, casting)


def apply_magic(state: State, casting: Casting) -> None:
    """Apply the effects. An invalid target wastes the magic and is reported like any other failure."""
    referee, caster, use, aim = state.referee, casting.caster, casting.use, casting.aim
    cause = _cause(state, casting)
    if not use.effects:
        referee.emit(LeftToReferee(cause.name))
        return
    caster.concentrating = use.concentration or (caster.concentrating and isinstance(use, Power))
    targets = affected_creatures(state, caster, use, casting.level, aim, cause.stream)
    must_touch = use.touch and aim.monster_group is not None
    event_count = len(referee.events)
    for target in targets:
        if not must_touch or (target.alive and _roll_touch_attack(state, caster, target)):
            apply_effects(referee, use.effects, caster if _reflect_spell(state, casting, target) else target, cause)
    if aim.footprint and any(isinstance(verb, Damage) for verb in flatten_verbs(use.effects)):
        blast_squares(state, aim.footprint)
    if len(referee.events) == event_count and not (referee.pending_effects or isinstance(use, Power)):
        referee.emit(NoEffect())
    if state.encounter is not None:
        state.encounter.needs_full_rules = True
        state.encounter.mark_dead_groups()


def _reflect_spell(state: State, casting: Casting, target: Creature) -> bool:
    turned = (
        casting.spell is not None and casting.aim.monster_group is not None and "turns_spells" in target.stats.traits
    )
    if turned:
        state.referee.emit(SpellTurned(target, casting.caster))
        spend_protection_charge(state.referee, target, "turns_spells")
    return turned


def _cause(state: State, casting: Casting) -> EffectSource:
    spell, piece, use, aim = casting.spell, casting.piece, casting.use, casting.aim
    cause = EffectSource(casting.caster.kind, state.referee.stream("sorcery"), casting.caster)
    if spell is not None:
        cause.name, cause.origin, cause.range_feet = spell.id, "spell", range_of(spell, use, casting.level)
    elif piece is not None:
        cause.name, cause.range_feet = piece.kind, use.feet or 0
    kind = None
    if piece is not None and piece.magic is not None and not piece.enchantment.spells:
        kind = state.book.kind_of(piece.magic)
        if kind.handling == "drunk":
            cause.origin = "potion"
    cause.level, cause.needs_concentration, cause.strike = casting.level, use.concentration, casting.strike
    cause.square = None if aim.square is None else aim.square.index
    cause.door, cause.wall = aim.door, aim.wall
    cause.until = _expiry(state, casting, kind)
    return cause


def _expiry(state: State, casting: Casting, kind: ItemKind | None) -> int:
    """The round the effect ends. The duration comes from the use, else the item kind, else the spell."""
    referee, spell = state.referee, casting.spell
    lasts = casting.use.lasts or (None if kind is None else kind.lasts)
    if lasts is not None:
        return referee.round + referee.roll_rounds(lasts)
    if spell is None or spell.lasts is None:
        return NEVER
    for_levels = state.book.to_rounds(spell.lasts_per_level * casting.level, spell.lasts.unit)
    return referee.round + referee.roll_rounds(spell.lasts) + for_levels


def _memorised_as(state: State, spell: Spell, reverse: bool) -> tuple[str, bool]:
    """Only casters who use a spell book choose the normal or reversed form when memorising."""
    from_book = any(each.book and each.spell_list == spell.spell_list for each in state.book.rules.magic.traditions)
    return spell.id, reverse and from_book


def _disrupted(state: State, casting: Casting) -> bool:
    """Whether the caster was hit, took damage or failed a save since declaring, or can no longer cast."""
    caster = casting.caster
    if casting.declared_at is None:
        return False
    for event in state.referee.events[casting.declared_at :]:
        if isinstance(event, (AttackHit, AttackAutoHit)) and event.target is caster:
            return True
        if isinstance(event, (DamageDealt, SaveFailed)) and event.target is caster:
            return True
    hindered = "casting" in caster.stats.prevented or "speaking" in caster.stats.prevented
    return hindered or not (caster.can_act and caster.stats.can_move) or area_effects.is_silenced(state)


def _roll_touch_attack(state: State, caster: Creature, target: Creature) -> bool:
    touch = Strike(BARE_HANDS, (), caster.stats.bonus("attack") + caster.stats.bonus("melee_attack"), 0)
    return attack(state.referee, caster, target, touch, 0)
