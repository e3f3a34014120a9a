"""Using a magic item: drinking a potion, reading a scroll or activating a wand."""

from tenfoot_engine.game.events.items import ItemUsed, PotionsMixed, ScrollChecked, ScrollFumbled
from tenfoot_engine.game.magic.casting import Casting, aim_spell, apply_magic, require_can_cast, resolve_spell
from tenfoot_engine.game.magic.targeting import MagicTargets, select_targets
from tenfoot_engine.game.refusals.exploring import NotEquipped
from tenfoot_engine.game.refusals.items import (
    BattleOnly,
    Inert,
    NotOnScroll,
    NotUsable,
    Resting,
    ScrollSpent,
    TargetRequired,
    UnknownUseTarget,
    WrongCaster,
)
from tenfoot_engine.game.refusals.magic import MagicBlocked, UnknownMode, UnknownTarget
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.sight import require_light
from tenfoot_engine.model.mechanics import Mechanics, ScrollUse
from tenfoot_engine.model.spells import DEFAULT_USES
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import Charm, Conditional, Inflict, Verb
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import end_condition, end_fleeting_conditions
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.rules.magic_items import can_activate, effective_use, identify, spend_charge
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.use_limits import count_use, has_uses_left


def item_uses(book: Rulebook, piece: ItemInstance) -> list[Use]:
    """The ways to use an item, including a sentient sword's powers."""
    powers = [] if piece.personality is None else [book.world.sword_powers[each] for each in piece.personality.powers]
    return [*piece.enchantment.uses, *[power.use or Use(power.id) for power in powers]]


def plan_item_use(
    state: State, user: Character, piece: ItemInstance, spell_id: str | None, mode: str | None, targets: tuple[str, ...]
) -> Casting:
    handling, uses = state.book.handling(piece), item_uses(state.book, piece)
    if handling == "read":
        require_light(state, user)
    if handling in ("worn", "wielded"):
        if not uses:
            raise RefusalError(NotUsable(piece.id, user.id))
        if not piece.worn:
            raise RefusalError(NotEquipped(piece.id))
    if piece.enchantment.spells and not any(each.id == mode for each in uses):
        casting = _plan_reading(state, user, piece, spell_id, mode, targets)
    else:
        item_use = next((each for each in uses or DEFAULT_USES if mode in (None, each.id)), None)
        if item_use is None:
            raise RefusalError(UnknownMode(mode or "", [each.id for each in uses]))
        if handling not in ("drunk", "read"):
            _require_usable(state, user, piece, item_use, targets)
        casting = _plan_activation(state, user, item_use, targets or _default_targets(state, user, item_use))
    if casting.use.touch and casting.aim.monster_group is not None and state.mode != "battle":
        raise RefusalError(BattleOnly(piece.id))
    casting.piece = piece
    return casting


def _plan_reading(
    state: State,
    reader: Character,
    scroll: ItemInstance,
    spell_id: str | None,
    mode: str | None,
    targets: tuple[str, ...],
) -> Casting:
    """A scroll is cast at the lowest level that could cast its spell."""
    book = state.book
    if not scroll.spells:
        raise RefusalError(ScrollSpent(scroll.id))
    if not can_read(state, reader, scroll):
        raise RefusalError(WrongCaster(reader.id))
    require_can_cast(state, reader)
    if spell_id is not None and spell_id not in scroll.spells:
        raise RefusalError(NotOnScroll(spell_id))
    spell = book.world.spells[spell_id or scroll.spells[0]]
    return aim_spell(
        state, reader, spell, book.spell_index.min_caster_level(spell), mode, reverse=False, targets=targets
    )


def can_read(state: State, reader: Character, scroll: ItemInstance) -> bool:
    book, scroll_use = state.book, _scroll_use(reader)
    if state.book.handling(scroll) != "read":  # anyone can use spells stored in other kinds of item
        return scroll.worn
    own = book.spell_index.traditions.get(reader.sheet.character_class.id)
    borrowed = None if scroll_use is None else scroll_use.tradition
    lists = [each.spell_list for each in book.rules.magic.traditions if each is own or each.id == borrowed]
    return bool(scroll.spells) and book.world.spells[scroll.spells[0]].spell_list in lists


def _scroll_use(reader: Character) -> ScrollUse | None:
    for mechanics in reader.sheet.mechanics:
        if mechanics.scrolls is not None and reader.sheet.level >= mechanics.scrolls.from_level:
            return mechanics.scrolls
    return None


def _require_usable(
    state: State, user: Character, piece: ItemInstance, item_use: Use, targets: tuple[str, ...]
) -> None:
    mode = effective_use(state.book, item_use)
    if not can_activate(state.book, user, piece):
        raise RefusalError(NotUsable(piece.id, user.id))
    if piece.charges == 0:
        raise RefusalError(Inert(piece.id))
    if not has_uses_left(state.referee, piece.used, item_use.id, item_use.limit):
        raise RefusalError(Resting(piece.id))
    if "blocks_magic" in user.stats.traits:
        raise RefusalError(MagicBlocked(user.id))
    if mode.purpose == "attack" and state.encounter is None:
        raise RefusalError(BattleOnly(piece.id))
    if not targets and mode.aim in ("creature", "group"):
        raise RefusalError(TargetRequired(piece.id))


def _default_targets(state: State, user: Character, item_use: Use) -> tuple[str, ...]:
    """Default targets, since a player cannot choose a target for an unidentified potion."""
    mode = effective_use(state.book, item_use)
    if mode.aim not in ("creature", "group"):
        return ()
    if mode.purpose != "attack":
        return (user.id,)
    foes = None if state.encounter is None else state.encounter.nearest_group()
    return () if foes is None else (foes.id,)


def _plan_activation(state: State, user: Character, item_use: Use, targets: tuple[str, ...]) -> Casting:
    book, mode = state.book, effective_use(state.book, item_use)
    if mode.aim in ("self", "friends"):
        targets = ()
    try:
        if item_use.spell is not None:
            spell = book.world.spells[item_use.spell]
            level = item_use.level or book.spell_index.min_caster_level(spell)
            casting = aim_spell(state, user, spell, level, mode.id, reverse=False, targets=targets)
        elif mode.aim in ("creature", "group") and not targets:
            casting = Casting(user, mode, level=1, aim=MagicTargets([]))
        else:
            feet = mode.span if mode.cone else mode.feet or 0
            level = mode.level or 1
            casting = Casting(user, mode, level, select_targets(state, user, mode, level, feet, targets))
    except RefusalError as refusal:
        if isinstance(reason := refusal.reasons[0], UnknownTarget):
            raise RefusalError(UnknownUseTarget(reason.target)) from None
        raise
    casting.item_use = item_use
    return casting


def resolve_item_use(state: State, casting: Casting, piece: ItemInstance) -> None:
    """Use the item. The first use identifies it."""
    referee, user, spell = state.referee, casting.caster, casting.spell
    handling = state.book.handling(piece)
    assert isinstance(user, Character)
    if piece not in user.pack.pieces:  # lost since it was declared
        return
    referee.emit(ItemUsed(user, piece, "drunk" if handling == "drunk" else "read" if handling == "read" else "worked"))
    identify(referee, user, piece)
    if spell is not None and casting.item_use.spell is None:
        piece.spells.remove(spell.id)
        if handling == "read" and _fumbles(state, user):
            referee.emit(ScrollFumbled(user, spell.id))
        else:
            resolve_spell(state, casting, spell)
        return
    if handling in ("drunk", "read"):
        user.pack.pieces.remove(piece)
        user.update_load(state.book)
    elif handling == "worked":
        spend_charge(referee, user, piece)
    if casting.item_use.limit is not None:
        count_use(referee, piece.used, casting.item_use.id, casting.item_use.limit)
    if casting.use.purpose == "attack":
        end_fleeting_conditions(referee, user)
    if not (handling == "drunk" and _mix_potions(state, user, casting.use)):
        apply_magic(state, casting)


def _fumbles(state: State, reader: Character) -> bool:
    scroll_use = _scroll_use(reader)
    if scroll_use is None:
        return False
    roll = roll_chance(scroll_use.fumble, state.referee.stream("sorcery"))
    state.referee.emit(ScrollChecked(reader, roll))
    return roll.passed


def _mix_potions(state: State, drinker: Character, potion_use: Use) -> bool:
    """Drinking a potion with a duration while another is active cancels both. Returns True if that happened."""
    referee = state.referee
    running = [each for each in drinker.effects if each.origin == "potion" and each.condition.mechanics != Mechanics()]
    if not (running and _has_duration(potion_use.effects)):
        return False
    referee.emit(PotionsMixed(drinker))
    for effect in running:
        end_condition(referee, drinker, effect)
    apply_effects(
        referee, state.book.rules.magic.mixing, drinker, EffectSource(potion_use.id, referee.stream("sorcery"))
    )
    return True


def _has_duration(effects: tuple[Verb, ...]) -> bool:
    return any(
        isinstance(verb, (Inflict, Charm)) or (isinstance(verb, Conditional) and _has_duration(verb.then))
        for verb in effects
    )
