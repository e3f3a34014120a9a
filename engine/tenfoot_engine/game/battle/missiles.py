"""Missile, thrown and splash attacks, by the party or by NPCs."""

from tenfoot_engine.game.battlefield.base import Area
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.encounters import AmmunitionSpent
from tenfoot_engine.game.magic.chain_reactions import pool_on, splash_with, trigger_found_traps
from tenfoot_engine.game.refusals.encounters import NoAmmunition, NoLineOfSight, OutOfRange, Reloading
from tenfoot_engine.game.refusals.exploring import NoFlame
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.items import Item, Weapon
from tenfoot_engine.rules.attacks import attack
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.damage import deal_damage
from tenfoot_engine.rules.derived_stats import Strike
from tenfoot_engine.rules.equipment import unequip, unequip_magic_item
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.magic_items import identify
from tenfoot_engine.rules.rulebook import UNLIMITED, Rulebook
from tenfoot_engine.rules.weapons import apply_enchantment, is_splash_weapon, weapon_strike


class Shot:
    """A validated missile attack."""

    def __init__(self, state: State, shooter: Character, item: Item, piece: ItemInstance | None, group: Group) -> None:
        assert item.weapon is not None
        self.shooter = shooter
        self.item = item
        self.weapon: Weapon = item.weapon
        self.ranges = ranges_of(shooter, item, piece)
        self.group = group  # the monster group involved, as target or as the shooter's side
        self.piece = piece
        self.strike = _missile_strike(state.book, shooter, item, piece)  # shared, so replace it to change it
        self.splash = is_splash_weapon(item)
        self.ammunition: Item | None = None
        self.magic_ammunition: ItemInstance | None = None  # used instead of `ammunition`
        self.in_front = False
        self.named: Creature | None = None
        self.splashed: Creature | None = None  # takes splash damage again at the end of the round


def _missile_strike(book: Rulebook, shooter: Character, item: Item, piece: ItemInstance | None) -> Strike:
    if piece is not None:  # a magic item can change in place
        return weapon_strike(book, shooter.stats, item, piece, melee=False)
    strikes = shooter.stats.missile_strikes()
    if item.id not in strikes:
        strikes[item.id] = weapon_strike(book, shooter.stats, item, None, melee=False)
    return strikes[item.id]


def ranges_of(shooter: Character, item: Item, piece: ItemInstance | None) -> tuple[int, ...]:
    """A weapon that can be thrown only because of its enchantment is always at medium range."""
    if piece is not None and piece.enchantment.thrown is not None and _returns_when_thrown(shooter, piece):
        return (0, piece.enchantment.thrown.feet)
    return () if item.weapon is None else item.weapon.ranges


def _returns_when_thrown(shooter: Character, piece: ItemInstance) -> bool:
    thrown = piece.enchantment.thrown
    return thrown is not None and shooter.has_any_tag((thrown.by,))


def plan_shot(
    state: State, shooter: Character, item: Item, piece: ItemInstance | None, group: Group, ammunition_id: str | None
) -> Shot:
    book, encounter = state.book, state.current_encounter()
    shot = Shot(state, shooter, item, piece, group)
    field = battlefield_of(state)
    if field.distance(state, shooter, group) > shot.ranges[-1]:
        raise RefusalError(OutOfRange(shooter.id))
    if book.on_grid and shooter not in group.foes and field.missile_target(state, shooter, group, None) is None:
        raise RefusalError(NoLineOfSight(shooter.id))
    if "reload" in shot.weapon.qualities and encounter.reloading.get(shooter.id) == encounter.round:
        raise RefusalError(Reloading(shooter.id))
    if item.pool is not None and not state.party.can_make_fire(book, shooter):
        raise RefusalError(NoFlame(shooter.id))
    if shot.weapon.fires:
        _choose_ammunition(book, shot, ammunition_id)
    return shot


def aim_shot(state: State, shot: Shot, named: Creature | None) -> None:
    """On a grid, a foe that is singled out must itself be in range and in sight."""
    field, shooter, shot.named = battlefield_of(state), shot.shooter, named
    if named is not None and not field.in_sight(state, shooter, [named], shot.ranges[-1]):
        seen = field.in_sight(state, shooter, [named], UNLIMITED)
        raise RefusalError((OutOfRange if seen else NoLineOfSight)(shooter.id))


def _choose_ammunition(book: Rulebook, shot: Shot, wanted: str | None) -> None:
    """Choose ammunition, preferring the most ordinary. Free ammunition is found anywhere and never runs out."""
    pack, fires = shot.shooter.pack, shot.weapon.fires
    for item_id in (*pack.items, *fires):
        item = book.items[item_id]
        suited = (item.like or item_id) in fires and wanted in (None, item_id)
        at_hand = suited and (item_id in pack.items or item.cost == 0)
        if at_hand and (shot.ammunition is None or len(item.types) < len(shot.ammunition.types)):
            shot.ammunition = item
    if shot.ammunition is not None and not shot.ammunition.types:
        return
    shot.strike = weapon_strike(book, shot.shooter.stats, shot.item, shot.piece, melee=False)
    if shot.ammunition is not None:
        shot.strike.types += shot.ammunition.types
        return
    for piece in pack.pieces:
        if piece.base_item and piece.base_item.id in fires and wanted in (None, piece.id):
            shot.magic_ammunition = piece
            apply_enchantment(book, shot.strike, piece)
            return
    raise RefusalError(NoAmmunition(shot.shooter.id))


def take_shot(state: State, encounter: Encounter, shot: Shot, target: Creature, bonus: int) -> None:
    book, shooter, field = state.book, shot.shooter, battlefield_of(state)
    gap = field.gap(state, shooter, target, shot.group)
    bands = [band for band, feet in enumerate(shot.ranges) if gap <= feet]
    if not (bands and shooter.can_act and shooter.stats.can_attack) or _out_of_ammunition(shot):
        return
    if book.options.weapon_reload and "reload" in shot.weapon.qualities:
        encounter.reloading[shooter.id] = encounter.round
    bonus += book.rules.battle.range_bonus[bands[0]] - field.cover(state, shooter, target)
    hit = attack(state.referee, shooter, target, shot.strike, bonus)
    if hit and shot.splash:
        shot.splashed = target
    if shot.ammunition is not None:
        _spend_ammunition(state, shooter, shot.ammunition)
    elif shot.magic_ammunition is not None:
        _spend_magic_ammunition(state, shooter, shot.magic_ammunition)
    else:
        _remove_thrown_item(state, shot)
    if shot.splash or state.dungeons.traps_found:
        _land(state, shot, target, hit, field.beside(state, target, shot.group, book.reach))
    encounter.mark_dead_groups()


def _land(state: State, shot: Shot, target: Creature, hit: bool, area: Area) -> None:
    """A flask splashes those beside its target, and burning oil that misses pools. Any missile may set off a trap."""
    for bystander in [each for each in area.creatures if each is not target] if shot.splash else []:
        splash_with(state, shot.item, bystander, state.book.rules.battle.throwing.splash)
    for square in area.squares:
        if shot.item.pool is not None and not hit:
            pool_on(state, square, shot.item.pool)
        trigger_found_traps(state, square)


def splash_again(state: State, encounter: Encounter, shot: Shot) -> None:
    """Deal a splash weapon's damage for the second time."""
    if shot.splashed is not None and shot.splashed.alive:
        roll = shot.strike.damage[0].roll(state.referee.combat_stream)
        deal_damage(state.referee, shot.splashed, roll, shot.item.id, shot.strike.types)
        encounter.mark_dead_groups()


def _out_of_ammunition(shot: Shot) -> bool:
    pack = shot.shooter.pack
    if shot.ammunition is not None:
        return shot.ammunition.cost != 0 and shot.ammunition.id not in pack.items
    return shot.magic_ammunition is not None and shot.magic_ammunition not in pack.pieces


def _spend_magic_ammunition(state: State, shooter: Character, quiver: ItemInstance) -> None:
    identify(state.referee, shooter, quiver)
    quiver.charges = (quiver.charges or 1) - 1
    state.referee.emit(AmmunitionSpent(shooter, quiver.kind))
    if not quiver.charges:
        shooter.pack.pieces.remove(quiver)
        shooter.update_load(state.book)


def _spend_ammunition(state: State, shooter: Character, item: Item) -> None:
    if item.id in shooter.pack.items:
        shooter.pack.remove_one(item.id)
        shooter.update_load(state.book)
        state.referee.emit(AmmunitionSpent(shooter, item.id))


def _remove_thrown_item(state: State, shot: Shot) -> None:
    """Remove a thrown item: a flask breaks and a weapon lands on the floor. Spares go before the wielded one."""
    shooter, piece, thrown = shot.shooter, shot.strike.piece, Goods()
    if piece is None:
        if shot.item.id not in shooter.pack.items and shot.item in shooter.equipped:
            unequip(state.book, shooter, shot.item)
        _spend_ammunition(state, shooter, shot.item)
        if not shot.splash:
            thrown.add_item(shot.item.id, 1)
    elif piece in shooter.pack.pieces and not (piece.stuck or _returns_when_thrown(shooter, piece)):
        unequip_magic_item(state.book, shooter, piece)
        shooter.pack.pieces.remove(piece)
        shooter.update_load(state.book)
        thrown.pieces.append(piece)
    state.dungeons.add_to_pile(state.here(), thrown)
