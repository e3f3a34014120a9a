"""Missiles: shot, thrown and splashed, by the party or by NPCs."""

from tenfoot_engine.content.items import Item, Weapon
from tenfoot_engine.crawl import messages, refusals
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.attacks import attack
from tenfoot_engine.rules.characters import Character, weapon_strike
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.goods import Goods, Piece
from tenfoot_engine.rules.harm import wound
from tenfoot_engine.rules.kit import take_off, unequip


class Shot:
    """A missile attack that has passed its checks."""

    def __init__(self, state: State, shooter: Character, item: Item, piece: Piece | None, group: Group) -> None:
        assert item.weapon is not None
        self.shooter = shooter
        self.item = item
        self.weapon: Weapon = item.weapon
        self.group = group  # the monsters on one end of it
        self.strike = weapon_strike(state.book, shooter.figures, item, piece, melee=False)
        self.splash = "splash_weapon" in item.weapon.qualities
        self.ammunition: Item | None = None
        self.in_front = False
        self.soaked: Creature | None = None  # whom it will hurt again as the round ends


def plan_shot(
    state: State, shooter: Character, item: Item, piece: Piece | None, group: Group, ammunition_id: str | None
) -> Shot:
    book, encounter, shot = state.book, state.meeting(), Shot(state, shooter, item, piece, group)
    if group.distance > shot.weapon.ranges[-1]:
        raise RefusalError(refusals.OUT_OF_RANGE, shooter.id)
    if "reload" in shot.weapon.qualities and encounter.reloading.get(shooter.id) == encounter.round:
        raise RefusalError(refusals.RELOADING, shooter.id)
    if item.pool is not None and not (state.party.has_flame() or shooter.carries(book, "igniter")):
        raise RefusalError(refusals.NO_FLAME, shooter.id)
    if shot.weapon.fires:
        # What costs nothing can be picked up anywhere, and so never runs out.
        stock = [book.items[each] for each in (*shooter.pack.items, *shot.weapon.fires)]
        suited = [
            each for each in stock if (each.like or each.id) in shot.weapon.fires and ammunition_id in (None, each.id)
        ]
        at_hand = [each for each in suited if each.id in shooter.pack.items or each.cost == 0]
        if not at_hand:
            raise RefusalError(refusals.NO_AMMUNITION, shooter.id)
        shot.ammunition = min(at_hand, key=lambda each: len(each.types))
        shot.strike.types += shot.ammunition.types
    return shot


def loose(state: State, encounter: Encounter, shot: Shot, target: Creature, bonus: int) -> None:
    book, shooter = state.book, shot.shooter
    bands = [band for band, feet in enumerate(shot.weapon.ranges) if shot.group.distance <= feet]
    if not (bands and shooter.able and shooter.figures.can_attack):
        return
    if book.options.weapon_reload and "reload" in shot.weapon.qualities:
        encounter.reloading[shooter.id] = encounter.round
    if (
        attack(state.referee, shooter, target, shot.strike, bonus + book.rules.battle.range_bonus[bands[0]])
        and shot.splash
    ):
        shot.soaked = target
    if shot.ammunition is not None:
        _spend(state, shooter, shot.ammunition)
    else:
        _let_go(state, shot)
    encounter.count_the_dead()


def burn(state: State, encounter: Encounter, shot: Shot) -> None:
    """The second of a splash's two doses."""
    if shot.soaked is not None and shot.soaked.alive:
        wound(state.referee, shot.soaked, shot.strike.damage[0].roll(state.referee.combat), shot.item.id)
        encounter.count_the_dead()


def _spend(state: State, shooter: Character, item: Item) -> None:
    if item.id in shooter.pack.items:
        shooter.pack.use_up(item.id)
        shooter.reweigh(state.book)
        state.referee.tell(messages.AMMUNITION_SPENT, shooter, item.id)


def _let_go(state: State, shot: Shot) -> None:
    """A flask breaks, and a thrown weapon lies on the floor. Spares are thrown before the one in hand."""
    shooter, piece, thrown = shot.shooter, shot.strike.piece, Goods()
    if piece is None:
        if shot.item.id not in shooter.pack.items:
            unequip(state.book, shooter, shot.item)
        _spend(state, shooter, shot.item)
        thrown.add_item(shot.item.id, 0 if shot.splash else 1)
    elif not piece.stuck:
        take_off(state.book, shooter, piece)
        shooter.pack.pieces.remove(piece)
        shooter.reweigh(state.book)
        thrown.pieces.append(piece)
    state.dungeons.leave(state.here(), thrown)
