"""A character's weapon attacks, and the effects that magic weapons give their wielder."""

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
    all_mechanics = [] if worn is None or piece.charges == 0 else [worn]
    if mind is not None and mind.purpose:
        against_purpose = Versus(Victims(tagged=(mind.purpose,)), {"saves": temper(book, mind).saves})
        all_mechanics.append(Mechanics(versus=(against_purpose,)))
    return all_mechanics


def splashes(item: Item) -> bool:
    """Whether it is a splash weapon: a flask that breaks when thrown and deals damage twice."""
    return item.weapon is not None and "splash_weapon" in item.weapon.qualities


def temper(book: Rulebook, mind: Mind) -> Temper:
    return next(each for each in book.rules.magic.swords.tempers if each.alignment == mind.alignment)


def arm(book: Rulebook, stats: Figures, kit: list[tuple[Item, Piece | None]]) -> None:
    """Add a melee strike for each weapon to the stats, and use the best one as the attack routine."""
    fists = Strike(BARE_HANDS, (book.rules.battle.unarmed,), *_bonuses(stats, "melee_attack", "melee_damage"))
    best = stats.wielded[BARE_HANDS] = _add_wielders_effects(stats, fists)
    most = 0.0
    for item, piece in kit:
        if weapon := item.weapon:
            handle = item.id if piece is None else piece.id
            strike = stats.wielded[handle] = weapon_strike(book, stats, item, piece, melee=True)
            strike.melee = weapon.melee
            worth = weapon.damage.mean if piece is None else _worth(strike, piece)
            if weapon.melee and worth > most:
                stats.favoured, best, most = handle, strike, worth
    stats.routine = [best] * (2 if "hasted" in stats.traits else 1)


def _worth(strike: Strike, piece: Piece) -> float:
    """Rate a magic weapon. An unidentified one counts as +1, and one stuck by a curse is always chosen."""
    if piece.stuck:
        return float("inf")
    return strike.damage[0].dice.mean + (piece.plus if piece.identified else 1)


def _bonuses(stats: Figures, to_hit: Stat, damage: Stat | None) -> tuple[int, int]:
    extra = 0 if damage is None else stats.bonus(damage)
    return stats.bonus("attack") + stats.bonus(to_hit), stats.bonus("damage") + extra


def weapon_strike(book: Rulebook, stats: Figures, item: Item, piece: Piece | None, melee: bool) -> Strike:
    weapon, rules = item.weapon, book.rules.battle
    assert weapon is not None
    dice = weapon.damage if book.options.variable_weapon_damage else rules.flat_damage
    if piece is not None and piece.charges != 0:
        dice = piece.enchantment.damage or dice
    if melee:
        to_hit, damage = _bonuses(stats, "melee_attack", "melee_damage")
    else:
        to_hit, damage = _bonuses(stats, "missile_attack", None)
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
    if stats.empowers is not None:
        strike.types += (book.rules.magic.damage_type,)
        strike.riders += (Rider(ANY, (Damage(stats.empowers, strike.types),)),)
    return _add_wielders_effects(stats, strike)


def enchant(book: Rulebook, strike: Strike, piece: Piece) -> None:
    """Add a magic weapon's or missile's bonuses to a strike that is still being built."""
    enchantment, mind = piece.enchantment, piece.mind
    strike.to_hit += piece.plus
    strike.damage_bonus += piece.plus
    strike.types += (book.rules.magic.damage_type, *enchantment.types)
    for bane in enchantment.banes:
        extra = bane.plus - enchantment.plus
        strike.versus += (Versus(bane.against, {"attack": extra, "damage": extra}),)
    if mind is not None and mind.purpose:
        purpose_effects = Maybe(temper(book, mind).on_hit, only=Victims(tagged=(mind.purpose,)))
        strike.riders += (Rider(ANY, (purpose_effects,)),)


def _add_wielders_effects(stats: Figures, strike: Strike) -> Strike:
    strike.versus += stats.versus
    if strike.melee:
        for mechanics in stats.borne:
            strike.riders += mechanics.on_hit
    return strike if stats.damage_times == 1 else strike.multiplied(stats.damage_times)
