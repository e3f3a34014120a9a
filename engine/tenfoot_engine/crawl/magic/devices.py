"""Using a magic item: drinking a potion, reading a scroll or working a wand."""

from tenfoot_engine.content.effects import Inflict, ScrollUse, Use
from tenfoot_engine.content.spells import UNRULED
from tenfoot_engine.crawl import messages, refusals
from tenfoot_engine.crawl.magic.aiming import Aim, take_aim
from tenfoot_engine.crawl.magic.casting import Casting, aim_spell, recite, work
from tenfoot_engine.crawl.sight import require_light
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import release, release_trait
from tenfoot_engine.rules.effects import Cause, resolve
from tenfoot_engine.rules.enchantments import identify, may_work
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.goods import Piece
from tenfoot_engine.rules.rolls import try_chance


def handling(state: State, piece: Piece) -> str:
    return "" if piece.magic is None else state.book.kind_of(piece.magic).handling


def plan_use(
    state: State, user: Character, piece: Piece, spell_id: str | None, mode: str | None, targets: tuple[str, ...]
) -> Casting:
    way = handling(state, piece)
    if way == "read":
        require_light(state, user)
    if piece.enchantment.spells:
        casting = _plan_reading(state, user, piece, spell_id, mode, targets)
    elif way == "worked":
        casting = _plan_working(state, user, piece, targets)
    elif way in ("drunk", "read"):
        casting = Casting(user, piece.enchantment.use or UNRULED[0], 1, Aim([user]))
    else:
        raise RefusalError(refusals.NOT_USABLE, piece.id, user.id)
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
    if spell_id is not None and spell_id not in scroll.spells:
        raise RefusalError(refusals.NOT_ON_SCROLL, spell_id)
    spell = book.world.spells[spell_id or scroll.spells[0]]
    return aim_spell(state, reader, spell, book.lore.least_level(spell), mode, False, targets)


def can_read(state: State, reader: Character, scroll: Piece) -> bool:
    book, knack = state.book, _knack(reader)
    own = book.lore.traditions.get(reader.sheet.character_class.id)
    lists = [
        each.spell_list for each in book.rules.magic.traditions if each is own or (knack and each.id == knack.tradition)
    ]
    return bool(scroll.spells) and book.world.spells[scroll.spells[0]].spell_list in lists


def _knack(reader: Character) -> ScrollUse | None:
    for mechanics in reader.sheet.mechanics:
        if mechanics.scrolls is not None and reader.sheet.level >= mechanics.scrolls.from_level:
            return mechanics.scrolls
    return None


def _plan_working(state: State, user: Character, piece: Piece, targets: tuple[str, ...]) -> Casting:
    working = piece.enchantment.use or UNRULED[0]
    if not may_work(state.book, user, piece):
        raise RefusalError(refusals.NOT_USABLE, piece.id, user.id)
    if piece.charges == 0:
        raise RefusalError(refusals.INERT, piece.id)
    if "blocks_magic" in user.figures.traits:
        raise RefusalError(refusals.MAGIC_BLOCKED, user.id)
    if working.purpose == "attack" and state.encounter is None:
        raise RefusalError(refusals.BATTLE_ONLY, piece.id)
    if not targets and working.aim in ("creature", "group"):
        raise RefusalError(refusals.TARGET_REQUIRED, piece.id)
    try:
        aim = take_aim(state, user, working, 1, working.feet or 0, () if working.aim == "self" else targets)
    except RefusalError as refusal:
        if refusal.reasons[0].message is refusals.UNKNOWN_TARGET:
            raise RefusalError(refusals.UNKNOWN_USE_TARGET, *refusal.reasons[0].values) from None
        raise
    return Casting(user, working, 1, aim)


def use(state: State, casting: Casting, piece: Piece) -> None:
    """The first use shows an item for what it is."""
    referee, user, spell, way = state.referee, casting.caster, casting.spell, handling(state, piece)
    assert isinstance(user, Character)
    referee.tell(messages.ITEM_USED, user, piece, way)
    identify(referee, user, piece)
    if spell is not None:
        piece.spells.remove(spell.id)
        if not _fumbles(state, user):
            recite(state, casting, spell)
        else:
            referee.tell(messages.SCROLL_FUMBLED, user, spell.id)
        return
    if way != "worked":
        user.pack.pieces.remove(piece)
        user.reweigh(state.book)
    elif piece.charges is not None:
        piece.charges -= 1
    if casting.use.purpose == "attack":
        release_trait(referee, user, "unseen")
    if not (way == "drunk" and _mixes(state, user, casting.use)):
        work(state, casting)


def _fumbles(state: State, reader: Character) -> bool:
    knack = _knack(reader)
    if knack is None:
        return False
    roll = try_chance(knack.fumble, state.referee.stream("sorcery"))
    state.referee.tell(messages.SCROLL_CHECKED, reader, roll)
    return roll.passed


def _mixes(state: State, drinker: Character, draught: Use) -> bool:
    """One lasting potion on top of another cancels both."""
    referee, running = state.referee, [effect for effect in drinker.effects if effect.origin == "potion"]
    if not (running and any(isinstance(verb, Inflict) for verb in draught.effects)):
        return False
    referee.tell(messages.POTIONS_MIXED, drinker)
    for effect in running:
        release(referee, drinker, effect.condition.id)
    resolve(referee, state.book.rules.magic.mixing, drinker, Cause(draught.id, referee.stream("sorcery")))
    return True
