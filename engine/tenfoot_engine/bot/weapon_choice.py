"""Which of a member's weapons to use on a foe."""

from tenfoot_engine.bot.memory.known_monsters import KnownMonsters
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import BARE_HANDS, Strike
from tenfoot_engine.rules.rulebook import Rulebook


def weapon_id_of(strike: Strike) -> str | None:
    """How a declaration names its weapon."""
    if strike.piece is not None:
        return strike.piece.id
    return None if strike.item is None else strike.item.id


def choose_melee_weapon(knowledge: KnownMonsters, member: Character, foe: Creature) -> Strike:
    """The member's best melee weapon, unless it is known not to harm the foe and another might."""
    wielded = member.stats.weapon_strikes
    best = wielded[member.stats.best_melee_weapon or BARE_HANDS]
    if knowledge.harmless(best.types, foe):
        for strike in wielded.values():
            if strike.melee and not knowledge.harmless(strike.types, foe):
                return strike
    return best


def choose_missile(
    book: Rulebook, knowledge: KnownMonsters, member: Character, foe: Creature
) -> tuple[Strike, str | None] | None:
    """A missile-only weapon that might harm the foe, and the id of any special ammunition needed."""
    for strike in member.stats.weapon_strikes.values():
        weapon = None if strike.melee or strike.item is None else strike.item.weapon
        if weapon is None:
            continue
        types = (*strike.types, book.rules.battle.missile_type) if knowledge.known else ()
        if not knowledge.harmless(types, foe):
            return strike, None
        for item in [book.items[item_id] for item_id in member.pack.items if item_id not in book.withheld]:
            if (item.like or item.id) in weapon.fires and not knowledge.harmless(types + item.types, foe):
                return strike, item.id
        for piece in member.pack.pieces:
            magic = (*types, book.rules.magic.damage_type)
            if (
                piece.base_item is not None
                and piece.kind not in book.withheld
                and piece.base_item.id in weapon.fires
                and not knowledge.harmless(magic, foe)
            ):
                return strike, piece.id
    return None


def worth_burning(knowledge: KnownMonsters, types: tuple[str, ...], bane: str | None, foe: Creature) -> bool:
    """Whether fire, holy water or similar is worth using on a foe."""
    if bane is not None:
        return foe.has_any_tag((bane,))
    damage_types = knowledge.unregenerated_types(foe)
    return any(each in damage_types for each in types) if damage_types else not knowledge.harmless(types, foe)
