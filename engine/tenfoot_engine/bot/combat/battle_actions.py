"""The bot's battle actions. Each returns a member's declaration, or None if the action is not possible now."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from tenfoot_engine.bot.magic_value import expected_harm, possible_effects, would_cure
from tenfoot_engine.bot.memory.known_monsters import KnownMonsters
from tenfoot_engine.bot.metrics import afflicted, worst_hurt
from tenfoot_engine.bot.usable_magic import UsableMagic, find_potion, usable_gear, usable_items, usable_spells
from tenfoot_engine.bot.weapon_choice import choose_melee_weapon, choose_missile, weapon_id_of, worth_burning
from tenfoot_engine.game.battle.throwing import offering_effects
from tenfoot_engine.game.commands import BattleDeclaration, Move
from tenfoot_engine.game.magic.targeting import required_target_count
from tenfoot_engine.game.view.party_view import Opponents, PartyView
from tenfoot_engine.model.tactics import BattleAction
from tenfoot_engine.model.verbs import Damage, Inflict
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.weapons import is_splash_weapon


class BattleRound:
    """The state of one round while the party chooses its declarations."""

    def __init__(self, view: PartyView, knowledge: KnownMonsters, foes: Opponents, failed_turners: set[str]) -> None:
        self.view = view
        self.book = view.book
        self.knowledge = knowledge
        self.foes = foes
        self.target = foes.target()
        self.in_reach = foes.distance <= view.book.reach
        self.abreast = view.abreast()
        self.failed_turners = failed_turners  # those whose turning has failed in this battle
        self.in_front = False  # whether the member who is deciding stands in the front rank
        self.on_grid = view.book.on_grid
        self.at_hand: str | None = None  # on a grid, the group that this member has in reach

    def members_in_position(self, action: BattleAction, able: int) -> int:
        """How many members, counted from the front, are in position for the action."""
        if self.on_grid or (action != "strike" and action != "close"):
            return able
        if self.in_reach != (action == "strike"):
            return 0
        return self.abreast if self.abreast < able else able

    def allowed(self, member: Character, declaration: BattleDeclaration) -> BattleDeclaration | None:
        return declaration if self.view.is_valid_declaration(member, declaration, self.in_front) else None

    def first_allowed(self, choices: list[UsableMagic], target: Creature) -> BattleDeclaration | None:
        for option in choices:
            if declaration := self.allowed(option.owner, option.declaration((target.id,))):
                return declaration
        return None


# Declarations are frozen and most rounds repeat the last, so the common ones are cached.
@lru_cache(maxsize=4096)
def hold_declaration(character_id: str) -> BattleDeclaration:
    return BattleDeclaration(character_id, "hold")


@lru_cache(maxsize=4096)
def _attack_declaration(
    character_id: str, group_id: str, weapon_id: str | None, ammunition: str | None
) -> BattleDeclaration:
    return BattleDeclaration(character_id, "attack", group_id, weapon_id, item_id=ammunition)


@lru_cache(maxsize=4096)
def _move_declaration(character_id: str, group_id: str | None, move: Move, weapon_id: str | None) -> BattleDeclaration:
    return BattleDeclaration(character_id, "move", group_id, weapon_id, move)


def _best_weapon(battle: BattleRound, member: Character) -> str | None:
    if battle.knowledge.known and battle.target is not None:
        return weapon_id_of(choose_melee_weapon(battle.knowledge, member, battle.target))
    return member.stats.best_melee_weapon


def _strike(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    if not member.stats.can_attack or battle.target is None:
        return None
    group_id = battle.at_hand if battle.on_grid else battle.foes.id
    return None if group_id is None else _attack_declaration(member.id, group_id, _best_weapon(battle, member), None)


def _back_stab(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    if not battle.view.foes_surprised() or all(each.back_stab is None for each in member.sheet.mechanics):
        return None
    return battle.allowed(member, _attack_declaration(member.id, battle.foes.id, member.stats.best_melee_weapon, None))


def _shoot(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    """Never shoots a helpless foe, since that might only wake it."""
    foe = battle.target
    engaged = battle.at_hand is not None if battle.on_grid else battle.in_front and battle.in_reach
    if engaged or foe is None or not foe.can_act:
        return None
    choice = choose_missile(battle.book, battle.knowledge, member, foe)
    if choice is None:
        return None
    strike, ammunition = choice
    return battle.allowed(member, _attack_declaration(member.id, battle.foes.id, weapon_id_of(strike), ammunition))


def _close(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    """On a grid, those in armour close as well as those in front."""
    if battle.on_grid:
        willing = battle.at_hand is None and (battle.in_front or member.stats.armoured) and member.stats.can_move
        if not (willing and battle.view.can_reach(member, battle.foes)):
            return None
    elif battle.view.party.immobile_member(battle.book):
        return None
    return _move_declaration(member.id, battle.foes.id, "close", _best_weapon(battle, member))


def _retreat(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    party = battle.view.party
    if party.immobile_member(battle.book) or any("retreating" in each.stats.prevented for each in party.members):
        return None
    return _move_declaration(member.id, None, "retreat", None)


def _hold_doorway(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    return battle.allowed(member, _move_declaration(member.id, None, "hold_doorway", None))


def _throw_treat(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    return _offer(battle, member, [each for each in member.pack.items if battle.book.items[each].on_thrown])


def _throw_food(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    return _offer(battle, member, [each.id for each in battle.book.items_with_role(member.pack, "food")])


def _offer(battle: BattleRound, member: Character, item_ids: list[str]) -> BattleDeclaration | None:
    """Only what this kind of foe might take, and not while it is still under its effect."""
    foe = battle.target
    if foe is None or not foe.can_act:
        return None
    for item_id in [each for each in item_ids if each not in battle.book.withheld]:
        verbs = [verb for verb, _ in possible_effects(offering_effects(battle.book, item_id), foe, member)]
        if verbs and not any(isinstance(verb, Inflict) and foe.has_condition(verb.inflict) for verb in verbs):
            return battle.allowed(member, BattleDeclaration(member.id, "throw", battle.foes.id, item_id=item_id))
    return None


def _turn_undead(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    if "turns_undead" not in member.stats.traits or member.id in battle.failed_turners:
        return None
    tags = (battle.book.rules.magic.turning.tag,)
    if not any(foe.has_any_tag(tags) for foe in battle.view.foes_standing()):
        return None
    return battle.allowed(member, BattleDeclaration(member.id, "turn_undead"))


def _cure(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    view, book = battle.view, battle.book
    for patient in [each for each in view.party.members if afflicted(view, each)]:
        choices = usable_spells(book, member) + usable_items(book, member) + usable_gear(book, member)
        remedies = [option for option in choices if would_cure(view, option.use, option.level, patient)]
        if declaration := battle.first_allowed(remedies, patient):
            return declaration
    return None


def _heal(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    patient = worst_hurt(battle.view.party.members) if member.memorised or member.pack.pieces else None
    if patient is None:
        return None
    choices = usable_spells(battle.book, member) + usable_items(battle.book, member)
    return battle.first_allowed([option for option in choices if option.use.purpose == "heal"], patient)


def _drink(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    found = find_potion(battle.book, [member]) if member.pack.pieces and member.hp < member.max_hp else None
    if found is None:
        return None
    return battle.allowed(member, BattleDeclaration(member.id, "use_item", item_id=found[1].id))


def _ward(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    for option in usable_spells(battle.book, member):
        if option.use.purpose != "ward":
            continue
        verbs = [verb for verb, _ in possible_effects(option.use.effects, member, member)]
        already_on = any(isinstance(verb, Inflict) and member.has_condition(verb.inflict) for verb in verbs)
        if not already_on:
            targets = (member.id,) * required_target_count(option.use, option.level)
            if declaration := battle.allowed(member, option.declaration(targets)):
                return declaration
    return None


def _cast(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    return _best_attack_magic(battle, usable_spells(battle.book, member)) if member.memorised else None


def _use_item(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    """If no known item helps, try an unidentified wand or similar on the foe."""
    if not member.pack.pieces:
        return None
    declaration = _best_attack_magic(battle, usable_items(battle.book, member))
    for piece in member.pack.pieces:
        if (
            declaration is None
            and not piece.identified
            and battle.book.handling(piece) == "worked"
            and piece.kind not in battle.book.withheld
        ):
            declaration = battle.allowed(
                member, BattleDeclaration(member.id, "use_item", battle.foes.id, item_id=piece.id)
            )
    return declaration


def _best_attack_magic(battle: BattleRound, choices: list[UsableMagic]) -> BattleDeclaration | None:
    best: BattleDeclaration | None = None
    most = 0.0
    for option in choices:
        worth = expected_harm(battle.view, battle.knowledge, option, battle.foes)
        if worth > most:
            targets = (battle.foes.id,) * required_target_count(option.use, option.level)
            if declaration := battle.allowed(option.owner, option.declaration(targets)):
                best, most = declaration, worth
    return best


def _burn(battle: BattleRound, member: Character) -> BattleDeclaration | None:
    """Attack with a flask if there is one, and otherwise with a torch or similar."""
    foe, knowledge = battle.target, battle.knowledge
    if foe is None:
        return None
    for item in [battle.book.items[item_id] for item_id in member.pack.items]:
        weapon = item.weapon
        if weapon is None or not is_splash_weapon(item) or item.id in battle.book.withheld:
            continue
        if worth_burning(knowledge, weapon.types, weapon.bane, foe):
            throw = BattleDeclaration(member.id, "use_item", battle.foes.id, item_id=item.id)
            if battle.allowed(member, throw):
                return throw
    melee_is_useless = knowledge.harmless(choose_melee_weapon(knowledge, member, foe).types, foe)
    if not (melee_is_useless or knowledge.unregenerated_types(foe)):
        return None
    torches = [option for option in usable_gear(battle.book, member) if _burns_foe(knowledge, option, foe)]
    if torches and melee_is_useless and battle.in_front and not battle.in_reach:
        return _close(battle, member)
    return battle.first_allowed(torches, foe)


def _burns_foe(knowledge: KnownMonsters, option: UsableMagic, foe: Creature) -> bool:
    verbs = [verb for verb, _ in possible_effects(option.use.effects, foe, option.owner)]
    return any(isinstance(verb, Damage) and worth_burning(knowledge, verb.types, None, foe) for verb in verbs)


def party_can_ever(action: BattleAction, book: Rulebook, members: list[Character]) -> bool:
    """False if nobody can take the action, now or later in this battle."""
    if action == "cast" or action == "ward":
        purpose, spells = "attack" if action == "cast" else "ward", book.world.spells
        uses = [use for member in members for spell_id, _ in member.memorised for use in spells[spell_id].uses]
        return purpose in [use.purpose for use in uses]
    if action == "use_item" or action == "drink":
        handlings = [book.handling(piece) for member in members for piece in member.pack.pieces if piece.magic]
        return "drunk" in handlings if action == "drink" else len(handlings) > handlings.count("drunk")
    if action == "throw_treat":
        return book.has_treats and any(book.items[each].on_thrown for member in members for each in member.pack.items)
    return action != "hold_doorway" or book.on_grid


BATTLE_ACTIONS: Final[dict[BattleAction, Callable[[BattleRound, Character], BattleDeclaration | None]]] = {
    "retreat": _retreat,
    "turn_undead": _turn_undead,
    "cure": _cure,
    "heal": _heal,
    "drink": _drink,
    "ward": _ward,
    "cast": _cast,
    "use_item": _use_item,
    "burn": _burn,
    "throw_treat": _throw_treat,
    "throw_food": _throw_food,
    "hold_doorway": _hold_doorway,
    "back_stab": _back_stab,
    "strike": _strike,
    "shoot": _shoot,
    "close": _close,
}
# A second use of these in the same round would probably be wasted.
ONCE_PER_ROUND: Final = frozenset[BattleAction](("cure", "heal", "cast", "use_item", "throw_treat", "throw_food"))
