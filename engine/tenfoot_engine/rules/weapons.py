"""A character's weapon attacks, and the effects that magic weapons give their wielder."""

from tenfoot_engine.model.items import Item
from tenfoot_engine.model.mechanics import Mechanics, OnHitEffect, OpponentModifier, Stat
from tenfoot_engine.model.rules import SwordAlignment
from tenfoot_engine.model.verbs import Conditional, CreatureFilter, Damage
from tenfoot_engine.rules.derived_stats import BARE_HANDS, DerivedStats, Strike
from tenfoot_engine.rules.inventory import ItemInstance, SwordPersonality
from tenfoot_engine.rules.monster_stats import ANY
from tenfoot_engine.rules.rulebook import Rulebook


def worn_mechanics(book: Rulebook, piece: ItemInstance) -> list[Mechanics]:
    worn, mind = piece.enchantment.worn, piece.personality
    all_mechanics = [] if worn is None or piece.charges == 0 else [worn]
    if mind is not None and mind.purpose:
        against_purpose = OpponentModifier(
            CreatureFilter(tagged=(mind.purpose,)), {"saves": sword_alignment_rules(book, mind).saves}
        )
        all_mechanics.append(Mechanics(versus=(against_purpose,)))
    return all_mechanics


def is_splash_weapon(item: Item) -> bool:
    """Whether it is a splash weapon: a flask that breaks when thrown and deals damage twice."""
    return item.weapon is not None and "splash_weapon" in item.weapon.qualities


def sword_alignment_rules(book: Rulebook, mind: SwordPersonality) -> SwordAlignment:
    return next(each for each in book.rules.magic.swords.tempers if each.alignment == mind.alignment)


def add_weapon_strikes(book: Rulebook, stats: DerivedStats, kit: list[tuple[Item, ItemInstance | None]]) -> None:
    """Add a melee strike for each weapon to the stats, and use the best one as the attack routine."""
    fists = Strike(BARE_HANDS, (book.rules.battle.unarmed,), *_bonuses(stats, "melee_attack", "melee_damage"))
    best = stats.weapon_strikes[BARE_HANDS] = _add_wielders_effects(stats, fists)
    most = 0.0
    for item, piece in kit:
        if weapon := item.weapon:
            handle = item.id if piece is None else piece.id
            strike = stats.weapon_strikes[handle] = weapon_strike(book, stats, item, piece, melee=True)
            strike.melee = weapon.melee
            worth = weapon.damage.mean if piece is None else _weapon_rating(strike, piece)
            if weapon.melee and worth > most:
                stats.best_melee_weapon, best, most = handle, strike, worth
    stats.routine = [best] * (2 if "hasted" in stats.traits else 1)


def _weapon_rating(strike: Strike, piece: ItemInstance) -> float:
    """Rate a magic weapon. An unidentified one counts as +1, and one stuck by a curse is always chosen."""
    if piece.stuck:
        return float("inf")
    return strike.damage[0].dice.mean + (piece.plus if piece.identified else 1)


def _bonuses(stats: DerivedStats, to_hit: Stat, damage: Stat | None) -> tuple[int, int]:
    extra = 0 if damage is None else stats.bonus(damage)
    return stats.bonus("attack") + stats.bonus(to_hit), stats.bonus("damage") + extra


def weapon_strike(book: Rulebook, stats: DerivedStats, item: Item, piece: ItemInstance | None, melee: bool) -> Strike:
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
        apply_enchantment(book, strike, piece)
    if stats.extra_weapon_damage is not None:
        strike.types += (book.rules.magic.damage_type,)
        strike.on_hit_effects += (OnHitEffect(ANY, (Damage(stats.extra_weapon_damage, strike.types),)),)
    return _add_wielders_effects(stats, strike)


def apply_enchantment(book: Rulebook, strike: Strike, piece: ItemInstance) -> None:
    """Add a magic weapon's or missile's bonuses to a strike that is still being built."""
    enchantment, mind = piece.enchantment, piece.personality
    strike.to_hit += piece.plus
    strike.damage_bonus += piece.plus
    strike.types += (book.rules.magic.damage_type, *enchantment.types)
    for bane in enchantment.banes:
        extra = bane.plus - enchantment.plus
        strike.versus += (OpponentModifier(bane.against, {"attack": extra, "damage": extra}),)
    if mind is not None and mind.purpose:
        purpose_effects = Conditional(
            sword_alignment_rules(book, mind).on_hit, only=CreatureFilter(tagged=(mind.purpose,))
        )
        strike.on_hit_effects += (OnHitEffect(ANY, (purpose_effects,)),)


def _add_wielders_effects(stats: DerivedStats, strike: Strike) -> Strike:
    strike.versus += stats.versus
    if strike.melee:
        for mechanics in stats.all_mechanics:
            strike.on_hit_effects += mechanics.on_hit
    return strike if stats.damage_multiplier == 1 else strike.multiplied(stats.damage_multiplier)
