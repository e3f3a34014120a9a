"""The blows that a character's weapons deal, and what their magic lends to whoever holds them."""

from tenfoot_engine.model.items import Item
from tenfoot_engine.model.mechanics import Mechanics, Rider, Stat, Versus
from tenfoot_engine.model.rules import Temper
from tenfoot_engine.model.verbs import Damage, Maybe, Victims
from tenfoot_engine.rules.derived_stats import BARE_HANDS, Figures, Strike
from tenfoot_engine.rules.inventory import Mind, Piece
from tenfoot_engine.rules.monster_stats import ANY
from tenfoot_engine.rules.rulebook import Rulebook


def worn_mechanics(book: Rulebook, piece: Piece) -> list[Mechanics]:
    worn, mind = piece.enchantment.worn, piece.mind
    borne = [] if worn is None or piece.charges == 0 else [worn]
    if mind is not None and mind.purpose:
        against_its_quarry = Versus(Victims(tagged=(mind.purpose,)), {"saves": temper(book, mind).saves})
        borne.append(Mechanics(versus=(against_its_quarry,)))
    return borne


def splashes(item: Item) -> bool:
    """Whether it is a flask, which breaks when thrown and hurts twice."""
    return item.weapon is not None and "splash_weapon" in item.weapon.qualities


def temper(book: Rulebook, mind: Mind) -> Temper:
    return next(each for each in book.rules.magic.swords.tempers if each.alignment == mind.alignment)


def arm(book: Rulebook, figures: Figures, kit: list[tuple[Item, Piece | None]]) -> None:
    """Give the figures a melee strike for each weapon, and make the best of those the routine."""
    fists = Strike(BARE_HANDS, (book.rules.battle.unarmed,), *_bonuses(figures, "melee_attack", "melee_damage"))
    best = figures.wielded[BARE_HANDS] = _add_wielders_effects(figures, fists)
    most = 0.0
    for item, piece in kit:
        if weapon := item.weapon:
            handle = item.id if piece is None else piece.id
            strike = figures.wielded[handle] = weapon_strike(book, figures, item, piece, melee=True)
            strike.melee = weapon.melee
            worth = weapon.damage.mean if piece is None else _worth(strike, piece)
            if weapon.melee and worth > most:
                figures.favoured, best, most = handle, strike, worth
    figures.routine = [best] * (2 if "hasted" in figures.traits else 1)


def _worth(strike: Strike, piece: Piece) -> float:
    """An unknown weapon is taken to be a little better than a plain one, and a cursed one insists on being used."""
    if piece.stuck:
        return float("inf")
    return strike.damage[0].dice.mean + (piece.plus if piece.identified else 1)


def _bonuses(figures: Figures, to_hit: Stat, damage: Stat | None) -> tuple[int, int]:
    extra = 0 if damage is None else figures.bonus(damage)
    return figures.bonus("attack") + figures.bonus(to_hit), figures.bonus("damage") + extra


def weapon_strike(book: Rulebook, figures: Figures, item: Item, piece: Piece | None, melee: bool) -> Strike:
    weapon, rules = item.weapon, book.rules.battle
    assert weapon is not None
    dice = weapon.damage if book.options.variable_weapon_damage else rules.flat_damage
    if piece is not None and piece.charges != 0:
        dice = piece.enchantment.damage or dice
    if melee:
        to_hit, damage = _bonuses(figures, "melee_attack", "melee_damage")
    else:
        to_hit, damage = _bonuses(figures, "missile_attack", None)
    strike = Strike(item.id, (dice,), to_hit, damage)
    strike.slow, strike.melee, strike.bane, strike.item = weapon.slow, melee, weapon.bane, item
    strike.types = (*weapon.types, rules.weapon_type)
    if not melee:
        strike.types += (rules.missile_type,)
    elif item.kind == "weapon" and "blunt" not in weapon.qualities:
        strike.types += (rules.edged_type,)
    if piece is not None:
        strike.piece = piece
        enchant(book, strike, piece)
    if figures.empowers is not None:
        strike.types += (book.rules.magic.damage_type,)
        strike.riders += (Rider(ANY, (Damage(figures.empowers, strike.types),)),)
    return _add_wielders_effects(figures, strike)


def enchant(book: Rulebook, strike: Strike, piece: Piece) -> None:
    """Add what a magic weapon or missile gives to a blow that is still being made."""
    enchantment, mind = piece.enchantment, piece.mind
    strike.to_hit += piece.plus
    strike.damage_bonus += piece.plus
    strike.types += (book.rules.magic.damage_type, *enchantment.types)
    for bane in enchantment.banes:
        extra = bane.plus - enchantment.plus
        strike.versus += (Versus(bane.against, {"attack": extra, "damage": extra}),)
    if mind is not None and mind.purpose:
        on_its_quarry = Maybe(temper(book, mind).on_hit, only=Victims(tagged=(mind.purpose,)))
        strike.riders += (Rider(ANY, (on_its_quarry,)),)


def _add_wielders_effects(figures: Figures, strike: Strike) -> Strike:
    strike.versus += figures.versus
    if strike.melee:
        for mechanics in figures.borne:
            strike.riders += mechanics.on_hit
    return strike if figures.damage_times == 1 else strike.multiplied(figures.damage_times)
