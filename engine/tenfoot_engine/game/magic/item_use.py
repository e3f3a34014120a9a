"""Using a magic item: drinking a potion, reading a scroll or activating a wand."""

from tenfoot_engine.game import messages, refusals
from tenfoot_engine.game.magic.casting import Casting, aim_spell, recite, require_voice, work
from tenfoot_engine.game.magic.targeting import Aim, take_aim
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.sight import require_light
from tenfoot_engine.model.mechanics import Mechanics, ScrollUse
from tenfoot_engine.model.spells import UNRULED
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import Inflict, Maybe, Sway, Verb
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import end, show_oneself
from tenfoot_engine.rules.effect_sources import Cause
from tenfoot_engine.rules.effects import resolve
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Piece
from tenfoot_engine.rules.magic_items import identify, may_work, spend_charge
from tenfoot_engine.rules.rolls import try_chance
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.use_limits import allowed, count_use


def workings(book: Rulebook, piece: Piece) -> list[Use]:
    """The ways to use an item, including a sentient sword's powers."""
    powers = [] if piece.mind is None else [book.world.sword_powers[each] for each in piece.mind.powers]
    return [*piece.enchantment.uses, *[power.use or Use(power.id) for power in powers]]


def plan_use(
    state: State, user: Character, piece: Piece, spell_id: str | None, mode: str | None, targets: tuple[str, ...]
) -> Casting:
    handling, uses = state.book.handling(piece), workings(state.book, piece)
    if handling == "read":
        require_light(state, user)
    if handling in ("worn", "wielded"):
        if not uses:
            raise RefusalError(refusals.NOT_USABLE, piece.id, user.id)
        if not piece.worn:
            raise RefusalError(refusals.NOT_EQUIPPED, piece.id)
    if piece.enchantment.spells and not any(each.id == mode for each in uses):
        casting = _plan_reading(state, user, piece, spell_id, mode, targets)
    else:
        item_use = next((each for each in uses or UNRULED if mode in (None, each.id)), None)
        if item_use is None:
            raise RefusalError(refusals.UNKNOWN_MODE, mode, [each.id for each in uses])
        if handling not in ("drunk", "read"):
            _require_workable(state, user, piece, item_use, targets)
        casting = _plan_working(state, user, item_use, targets or _usual_target(state, user, item_use))
    if casting.use.touch and casting.aim.across is not None and state.mode != "battle":
        raise RefusalError(refusals.BATTLE_ONLY, piece.id)
    casting.piece = piece
    return casting


def _plan_reading(
    state: State, reader: Character, scroll: Piece, spell_id: str | None, mode: str | None, targets: tuple[str, ...]
) -> Casting:
    """A scroll is cast at the lowest level that could cast its spell."""
    book = state.book
    if not scroll.spells:
        raise RefusalError(refusals.SCROLL_SPENT, scroll.id)
    if not can_read(state, reader, scroll):
        raise RefusalError(refusals.WRONG_CASTER, reader.id)
    require_voice(state, reader)
    if spell_id is not None and spell_id not in scroll.spells:
        raise RefusalError(refusals.NOT_ON_SCROLL, spell_id)
    spell = book.world.spells[spell_id or scroll.spells[0]]
    return aim_spell(state, reader, spell, book.lore.least_level(spell), mode, reverse=False, targets=targets)


def can_read(state: State, reader: Character, scroll: Piece) -> bool:
    book, scroll_use = state.book, _scroll_use(reader)
    if state.book.handling(scroll) != "read":  # anyone can use spells stored in other kinds of item
        return scroll.worn
    own = book.lore.traditions.get(reader.sheet.character_class.id)
    borrowed = None if scroll_use is None else scroll_use.tradition
    lists = [each.spell_list for each in book.rules.magic.traditions if each is own or each.id == borrowed]
    return bool(scroll.spells) and book.world.spells[scroll.spells[0]].spell_list in lists


def _scroll_use(reader: Character) -> ScrollUse | None:
    for mechanics in reader.sheet.mechanics:
        if mechanics.scrolls is not None and reader.sheet.level >= mechanics.scrolls.from_level:
            return mechanics.scrolls
    return None


def _require_workable(state: State, user: Character, piece: Piece, item_use: Use, targets: tuple[str, ...]) -> None:
    mode = cast_by(state.book, item_use)
    if not may_work(state.book, user, piece):
        raise RefusalError(refusals.NOT_USABLE, piece.id, user.id)
    if piece.charges == 0:
        raise RefusalError(refusals.INERT, piece.id)
    if not allowed(state.referee, piece.used, item_use.id, item_use.limit):
        raise RefusalError(refusals.RESTING, piece.id)
    if "blocks_magic" in user.figures.traits:
        raise RefusalError(refusals.MAGIC_BLOCKED, user.id)
    if mode.purpose == "attack" and state.encounter is None:
        raise RefusalError(refusals.BATTLE_ONLY, piece.id)
    if not targets and mode.aim in ("creature", "group"):
        raise RefusalError(refusals.TARGET_REQUIRED, piece.id)


def cast_by(book: Rulebook, item_use: Use) -> Use:
    """The mode an item's use resolves to. For a spell, that is the mode with the same id, or else the first."""
    if item_use.spell is None:
        return item_use
    modes = book.world.spells[item_use.spell].uses
    return next((each for each in modes if each.id == item_use.id), modes[0])


def _usual_target(state: State, user: Character, item_use: Use) -> tuple[str, ...]:
    """Default targets, since a player cannot choose a target for an unidentified potion."""
    mode = cast_by(state.book, item_use)
    if mode.aim not in ("creature", "group"):
        return ()
    if mode.purpose != "attack":
        return (user.id,)
    foes = None if state.encounter is None else state.encounter.nearest()
    return () if foes is None else (foes.id,)


def _plan_working(state: State, user: Character, item_use: Use, targets: tuple[str, ...]) -> Casting:
    book, mode = state.book, cast_by(state.book, item_use)
    if mode.aim in ("self", "friends"):
        targets = ()
    try:
        if item_use.spell is not None:
            spell = book.world.spells[item_use.spell]
            level = item_use.level or book.lore.least_level(spell)
            casting = aim_spell(state, user, spell, level, mode.id, reverse=False, targets=targets)
        elif mode.aim in ("creature", "group") and not targets:
            casting = Casting(user, mode, level=1, aim=Aim([]))
        else:
            feet = mode.span if mode.cone else mode.feet or 0
            level = mode.level or 1
            casting = Casting(user, mode, level, take_aim(state, user, mode, level, feet, targets))
    except RefusalError as refusal:
        if refusal.reasons[0].message is refusals.UNKNOWN_TARGET:
            raise RefusalError(refusals.UNKNOWN_USE_TARGET, *refusal.reasons[0].values) from None
        raise
    casting.working = item_use
    return casting


def use(state: State, casting: Casting, piece: Piece) -> None:
    """Use the item. The first use identifies it."""
    referee, user, spell = state.referee, casting.caster, casting.spell
    handling = state.book.handling(piece)
    assert isinstance(user, Character)
    if piece not in user.pack.pieces:  # lost since it was declared
        return
    referee.tell(messages.ITEM_USED, user, piece, handling if handling in ("drunk", "read") else "worked")
    identify(referee, user, piece)
    if spell is not None and casting.working.spell is None:
        piece.spells.remove(spell.id)
        if handling == "read" and _fumbles(state, user):
            referee.tell(messages.SCROLL_FUMBLED, user, spell.id)
        else:
            recite(state, casting, spell)
        return
    if handling in ("drunk", "read"):
        user.pack.pieces.remove(piece)
        user.reweigh(state.book)
    elif handling == "worked":
        spend_charge(referee, user, piece)
    if casting.working.limit is not None:
        count_use(referee, piece.used, casting.working.id, casting.working.limit)
    if casting.use.purpose == "attack":
        show_oneself(referee, user)
    if not (handling == "drunk" and _mixes(state, user, casting.use)):
        work(state, casting)


def _fumbles(state: State, reader: Character) -> bool:
    scroll_use = _scroll_use(reader)
    if scroll_use is None:
        return False
    roll = try_chance(scroll_use.fumble, state.referee.stream("sorcery"))
    state.referee.tell(messages.SCROLL_CHECKED, reader, roll)
    return roll.passed


def _mixes(state: State, drinker: Character, potion_use: Use) -> bool:
    """Drinking a potion with a duration while another is active cancels both. Returns True if that happened."""
    referee = state.referee
    running = [each for each in drinker.effects if each.origin == "potion" and each.condition.mechanics != Mechanics()]
    if not (running and _lasting(potion_use.effects)):
        return False
    referee.tell(messages.POTIONS_MIXED, drinker)
    for effect in running:
        end(referee, drinker, effect)
    resolve(referee, state.book.rules.magic.mixing, drinker, Cause(potion_use.id, referee.stream("sorcery")))
    return True


def _lasting(effects: tuple[Verb, ...]) -> bool:
    return any(
        isinstance(verb, (Inflict, Sway)) or (isinstance(verb, Maybe) and _lasting(verb.then)) for verb in effects
    )
