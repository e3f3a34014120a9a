"""The actions of a battle. Each gives a member's declaration, or None if they cannot do it now."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from tenfoot_engine.autoplay.appraisal import mends, promise, results
from tenfoot_engine.autoplay.gauges import afflicted, worst_hurt
from tenfoot_engine.autoplay.means import Means, draught, gear_of, items_of, spells_of
from tenfoot_engine.autoplay.repute import Repute
from tenfoot_engine.autoplay.weapons import blade, handle, missile, tells
from tenfoot_engine.content.tactics import BattleAction
from tenfoot_engine.content.verbs import Damage, Inflict
from tenfoot_engine.crawl.commands import BattleDeclaration, Move
from tenfoot_engine.crawl.magic.aiming import targets_wanted
from tenfoot_engine.crawl.window import Opponents, Window
from tenfoot_engine.rules.arms import splashes
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature


class Fray:
    """One round, as it looks while the party makes up its mind."""

    def __init__(self, view: Window, repute: Repute, foes: Opponents, unbowed: set[str]) -> None:
        self.view = view
        self.book = view.book
        self.repute = repute
        self.foes = foes
        self.mark = foes.target()
        self.in_reach = foes.distance <= view.book.reach
        self.abreast = view.abreast()
        self.unbowed = unbowed  # those whose turning has failed in this battle
        self.in_front = False  # whether the member who is deciding is

    def places_for(self, action: BattleAction, able: int) -> int:
        """How many, counted from the front, are where they could do it."""
        if action != "strike" and action != "close":
            return able
        if self.in_reach != (action == "strike"):
            return 0
        return self.abreast if self.abreast < able else able

    def allowed(self, member: Character, declaration: BattleDeclaration) -> BattleDeclaration | None:
        return declaration if self.view.allows(member, declaration, self.in_front) else None

    def first_allowed(self, choices: list[Means], target: Creature) -> BattleDeclaration | None:
        for means in choices:
            if declaration := self.allowed(means.owner, means.declared((target.id,))):
                return declaration
        return None


# Declarations are frozen, and most rounds repeat the last, so the usual ones are made only once.
@lru_cache(maxsize=4096)
def holding(character_id: str) -> BattleDeclaration:
    return BattleDeclaration(character_id, "hold")


@lru_cache(maxsize=4096)
def _attacking(character_id: str, group_id: str, weapon_id: str | None, ammunition: str | None) -> BattleDeclaration:
    return BattleDeclaration(character_id, "attack", group_id, weapon_id, item_id=ammunition)


@lru_cache(maxsize=4096)
def _moving(character_id: str, group_id: str | None, move: Move) -> BattleDeclaration:
    return BattleDeclaration(character_id, "move", group_id, move=move)


def _strike(fray: Fray, member: Character) -> BattleDeclaration | None:
    if not member.figures.can_attack or fray.mark is None:
        return None
    weapon_id = handle(blade(fray.repute, member, fray.mark)) if fray.repute.known else member.figures.favoured
    return _attacking(member.id, fray.foes.id, weapon_id, None)


def _back_stab(fray: Fray, member: Character) -> BattleDeclaration | None:
    if not fray.view.foes_surprised() or all(each.back_stab is None for each in member.sheet.mechanics):
        return None
    return fray.allowed(member, _attacking(member.id, fray.foes.id, member.figures.favoured, None))


def _shoot(fray: Fray, member: Character) -> BattleDeclaration | None:
    """Never at the helpless, whom it might only wake."""
    foe = fray.mark
    if (fray.in_front and fray.in_reach) or foe is None or not foe.able:
        return None
    choice = missile(fray.book, fray.repute, member, foe)
    if choice is None:
        return None
    return fray.allowed(member, _attacking(member.id, fray.foes.id, handle(choice[0]), choice[1]))


def _close(fray: Fray, member: Character) -> BattleDeclaration | None:
    if fray.view.party.immobile(fray.book):
        return None
    return _moving(member.id, fray.foes.id, "close")


def _retreat(fray: Fray, member: Character) -> BattleDeclaration | None:
    party = fray.view.party
    if party.immobile(fray.book) or any("retreating" in each.figures.prevented for each in party.members):
        return None
    return _moving(member.id, None, "retreat")


def _turn_undead(fray: Fray, member: Character) -> BattleDeclaration | None:
    if "turns_undead" not in member.figures.traits or member.id in fray.unbowed:
        return None
    tags = (fray.book.rules.magic.turning.tag,)
    if not any(foe.tagged(tags) for foe in fray.view.foes_standing()):
        return None
    return fray.allowed(member, BattleDeclaration(member.id, "turn_undead"))


def _cure(fray: Fray, member: Character) -> BattleDeclaration | None:
    view, book = fray.view, fray.book
    for patient in [each for each in view.party.members if afflicted(view, each)]:
        choices = spells_of(book, member) + items_of(book, member) + gear_of(book, member)
        remedies = [means for means in choices if mends(view, means.use, means.level, patient)]
        if declaration := fray.first_allowed(remedies, patient):
            return declaration
    return None


def _heal(fray: Fray, member: Character) -> BattleDeclaration | None:
    patient = worst_hurt(fray.view.party.members) if member.memorised or member.pack.pieces else None
    if patient is None:
        return None
    choices = spells_of(fray.book, member) + items_of(fray.book, member)
    return fray.first_allowed([means for means in choices if means.use.purpose == "heal"], patient)


def _drink(fray: Fray, member: Character) -> BattleDeclaration | None:
    found = draught(fray.book, [member]) if member.pack.pieces and member.hp < member.max_hp else None
    if found is None:
        return None
    return fray.allowed(member, BattleDeclaration(member.id, "use_item", item_id=found[1].id))


def _ward(fray: Fray, member: Character) -> BattleDeclaration | None:
    for means in spells_of(fray.book, member):
        verbs = [verb for verb, _ in results(means.use.effects, member, member)]
        if means.use.purpose == "ward" and not any(isinstance(v, Inflict) and member.under(v.inflict) for v in verbs):
            targets = (member.id,) * targets_wanted(means.use, means.level)
            if declaration := fray.allowed(member, means.declared(targets)):
                return declaration
    return None


def _cast(fray: Fray, member: Character) -> BattleDeclaration | None:
    return _most_promising(fray, spells_of(fray.book, member)) if member.memorised else None


def _use_item(fray: Fray, member: Character) -> BattleDeclaration | None:
    """With nothing known to serve, an untried wand or the like is pointed at the foe."""
    if not member.pack.pieces:
        return None
    declaration = _most_promising(fray, items_of(fray.book, member))
    for piece in member.pack.pieces:
        if declaration is None and not piece.identified and fray.book.handling(piece) == "worked":
            declaration = fray.allowed(member, BattleDeclaration(member.id, "use_item", fray.foes.id, item_id=piece.id))
    return declaration


def _most_promising(fray: Fray, choices: list[Means]) -> BattleDeclaration | None:
    best: BattleDeclaration | None = None
    most = 0.0
    for means in choices:
        worth = promise(fray.view, fray.repute, means, fray.foes)
        if worth > most:
            targets = (fray.foes.id,) * targets_wanted(means.use, means.level)
            if declaration := fray.allowed(means.owner, means.declared(targets)):
                best, most = declaration, worth
    return best


def _burn(fray: Fray, member: Character) -> BattleDeclaration | None:
    """With a flask if there is one, and otherwise with a brand."""
    foe, repute = fray.mark, fray.repute
    if foe is None:
        return None
    for item in [fray.book.items[item_id] for item_id in member.pack.items]:
        if item.weapon is not None and splashes(item) and tells(repute, item.weapon.types, item.weapon.bane, foe):
            throw = BattleDeclaration(member.id, "use_item", fray.foes.id, item_id=item.id)
            if fray.allowed(member, throw):
                return throw
    if not (repute.scars(foe) or repute.harmless(blade(repute, member, foe).types, foe)):
        return None
    brands = [means for means in gear_of(fray.book, member) if _scorches(repute, means, foe)]
    if brands and fray.in_front and not fray.in_reach and repute.harmless(blade(repute, member, foe).types, foe):
        return _close(fray, member)
    return fray.first_allowed(brands, foe)


def _scorches(repute: Repute, means: Means, foe: Creature) -> bool:
    verbs = [verb for verb, _ in results(means.use.effects, foe, means.owner)]
    return any(isinstance(verb, Damage) and tells(repute, verb.types, None, foe) for verb in verbs)


DEEDS: Final[dict[BattleAction, Callable[[Fray, Character], BattleDeclaration | None]]] = {
    "retreat": _retreat,
    "turn_undead": _turn_undead,
    "cure": _cure,
    "heal": _heal,
    "drink": _drink,
    "ward": _ward,
    "cast": _cast,
    "use_item": _use_item,
    "burn": _burn,
    "back_stab": _back_stab,
    "strike": _strike,
    "shoot": _shoot,
    "close": _close,
}
# A second helping in the same round would likely be wasted.
ONE_A_ROUND: Final = frozenset[BattleAction](("cure", "heal", "cast", "use_item"))
