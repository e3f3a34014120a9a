"""What a missile or a blast sets off. Each link is spent before it bursts, so a chain always ends."""

from tenfoot_engine.game.battlefield.base import Area
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.items import ItemBurst
from tenfoot_engine.game.maps.dungeon_map import PlacedTrap, Square
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects
from tenfoot_engine.game.world.sight import squares_around
from tenfoot_engine.game.world.traps import spring_on
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Burst, Item, LightSource
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import Damage, flatten_verbs
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.magic_items import effective_use
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.target_filters import matches_filter
from tenfoot_engine.rules.weapons import is_splash_weapon


def trigger_found_traps(state: State, square: Square) -> None:
    """A missile sets off only a trap that has been found."""
    found = [trap for trap in _armed_traps(state, square) if trap.id in state.dungeons.traps_found]
    blast_squares(state, [each for trap in found for each in _set_off_trap(state, trap, square)])


def blast_squares(state: State, footprint: list[Square]) -> None:
    """A blast sets off every trap, flask, potion and charged item on its squares, and so does each of their bursts."""
    squares = list(footprint)
    for square in squares:
        for trap in _armed_traps(state, square):
            squares += _set_off_trap(state, trap, square)
        for link in _take_volatile(state, square):
            squares += burst(state, link, square, None)


def is_volatile(book: Rulebook, goods: Goods) -> bool:
    """For goods that hold one thing."""
    flask = any(is_splash_weapon(book.items[item_id]) for item_id in goods.items)
    return flask or any(book.handling(each) == "drunk" or _burst_of(book, each) is not None for each in goods.pieces)


def burst(state: State, goods: Goods, square: Square | None, struck: Creature | None) -> list[Square]:
    """One volatile thing breaks, on a creature or else on a square. Returns the squares that its own blast covers."""
    referee, book = state.referee, state.book
    piece = goods.pieces[0] if goods.pieces else None
    blast = None if piece is None else _burst_of(book, piece)
    area = _area_of(state, square, struck, book.reach if blast is None else blast.feet)
    if piece is not None:
        piece.identified = True
    referee.emit(ItemBurst(goods))
    if state.encounter is not None:
        state.encounter.needs_full_rules = True
    if piece is None:
        return _spill(state, book.items[next(iter(goods.items))], area)
    cause = EffectSource(piece.kind, referee.stream("sorcery"))
    if blast is not None:
        cause.level = piece.charges or 1
    elif piece.magic is not None and (lasts := book.kind_of(piece.magic).lasts) is not None:
        cause.origin, cause.until = "potion", referee.round + referee.roll_rounds(lasts)
    use = _splashed_use(book, piece)
    for victim in area.creatures:
        if blast is not None:
            apply_effects(referee, blast.effects, victim, cause)
        elif use is not None and matches_filter(victim, use.victims, None):
            apply_effects(referee, use.effects, victim, cause)
    return [] if blast is None else area.squares


def splash_with(state: State, flask: Item, victim: Creature, damage: Dice) -> None:
    weapon = flask.weapon
    if weapon is not None and (weapon.bane is None or victim.has_any_tag((weapon.bane,))):
        cause = EffectSource(flask.id, state.referee.combat_stream)
        apply_effects(state.referee, (Damage(damage, weapon.types),), victim, cause)


def pool_on(state: State, square: Square, pool: LightSource) -> None:
    until = state.referee.round + state.referee.roll_rounds(pool.lasts)
    if all(zone.condition.id != pool.condition for zone in state.dungeons.zones.get(square.index, [])):
        area_effects.add_zone(state, square, pool.condition, until)


def _spill(state: State, flask: Item, area: Area) -> list[Square]:
    """Oil burns where it falls, and the fire reaches the next squares."""
    if flask.weapon is not None:
        for victim in area.creatures:
            splash_with(state, flask, victim, flask.weapon.damage)
    if flask.pool is None or not area.squares:
        return []
    pool_on(state, area.squares[0], flask.pool)
    near = squares_around(state, area.squares[0], state.book.square_feet)
    return [each for each in near if each.index in state.dungeons.piles]


def _splashed_use(book: Rulebook, potion: ItemInstance) -> Use | None:
    """What it does to a drinker. One that gives power over others does nothing when it is spilt."""
    uses = [effective_use(book, each) for each in potion.enchantment.uses[:1]]
    return next((each for each in uses if each.aim == "self"), None)


def _burst_of(book: Rulebook, piece: ItemInstance) -> Burst | None:
    if piece.magic is None or not piece.charges:
        return None
    return piece.enchantment.burst or book.kind_of(piece.magic).burst


def _area_of(state: State, square: Square | None, struck: Creature | None, feet: int) -> Area:
    encounter, field = state.encounter, battlefield_of(state)
    if struck is not None and encounter is not None:
        return field.beside(state, struck, encounter.group_of(struck), feet)
    centre = square or state.here()
    squares = squares_around(state, centre, feet)
    if struck is not None and feet < state.book.square_feet:
        return Area([struck], squares)
    if encounter is not None:
        return Area(field.standing_near(state, centre, feet), squares)
    return Area(state.party.living_with_allies() if state.square in squares else [], squares)


def _armed_traps(state: State, square: Square) -> list[PlacedTrap]:
    traps = [square.trap, None if square.room is None else square.room.trap]
    return [each for each in traps if each is not None and each.id not in state.dungeons.traps_spent]


def _set_off_trap(state: State, trap: PlacedTrap, square: Square) -> list[Square]:
    """It takes whoever is on its square, or the first of them. One that does damage is a blast there."""
    victims = _area_of(state, square, None, 0).creatures
    spring_on(state, trap, victims[:1] if trap.definition.affects == "first" else victims)
    return [square] if any(isinstance(verb, Damage) for verb in flatten_verbs(trap.definition.effects)) else []


def _take_volatile(state: State, square: Square) -> list[Goods]:
    """Each comes out of the pile as goods of its own. Flasks of one kind burst as one."""
    pile, links = state.dungeons.piles.get(square.index), list[Goods]()
    if pile is None:
        return links
    for item_id, count in list(pile.items.items()):
        link = Goods()
        link.add_item(item_id, count)
        if is_volatile(state.book, link):
            pile.add_item(item_id, -count)
            links.append(link)
    for piece in list(pile.pieces):
        link = Goods()
        link.pieces.append(piece)
        if is_volatile(state.book, link):
            pile.pieces.remove(piece)
            links.append(link)
    if pile.empty:
        del state.dungeons.piles[square.index]
    return links
