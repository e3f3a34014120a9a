"""Lowers an adventure's own items."""

from dataclasses import replace

from tenfoot.adventure import treasure
from tenfoot.adventure.effects import effects
from tenfoot.adventure.scope import Scope, title
from tenfoot.adventure.source import content as source
from tenfoot.catalogs.names import item_names
from tenfoot.reading.nodes import Node
from tenfoot.rulebook.vocabulary import given
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.items import Armour, Enchantment, Item, LightSource, MagicItem, Weapon

_WEAPON = ("damage", "damage_types", "qualities", "ranges")
_MISCELLANEOUS = "miscellaneous"


def own_item(scope: Scope, item_id: str, written: source.Item, owner: Node) -> Item | MagicItem:
    at, world = owner / item_id, scope.world
    if item_id in world.equipment or item_id in world.magic_items:
        scope.findings.error("duplicate-key", owner.key(item_id), f"the catalog already has `{item_id}`", "rename it")
    base = _base(scope, written.like, at / "like") if written.like else None
    item = replace(
        base or Item("", "", "treasure"),
        id=item_id,
        name=written.name or title(item_id),
        aliases=(),
        overrides=(),
        like=base.id if base else "",
    )
    item = replace(
        item,
        description=item.description if written.description is None else written.description.strip(),
        weight=item.weight if written.weight is None else written.weight,
    )
    if written.does is not None:
        item = _enchanted(scope, item, written, at)
    else:
        scope.idle(at, ("kind",), "`does`")
    if base or not (written.like or at.dropped):
        _check_fields(scope, written, item, at)
    if isinstance(item, MagicItem):
        return item
    return replace(
        item,
        cost=_price(scope, written.cost, at / "cost"),
        worth=_price(scope, written.worth, at / "worth"),
        lot=written.lot or item.lot,
        weapon=item.weapon and _weapon(scope, item.weapon, written, at),
        armour=item.armour and _armour(item.armour, written),
        light=_fuelled(item.light, item),
        pool=_fuelled(item.pool, item),
    )


def _enchanted(scope: Scope, item: Item | MagicItem, written: source.Item, at: Node) -> MagicItem:
    """A weapon or armour becomes a magic one. Anything else is miscellaneous, unless its `kind` is given."""
    assert written.does is not None
    does, kinds = effects(scope, written.does, at / "does"), list(scope.world.rules.magic.item_kinds)
    if isinstance(item, Item):
        arms = item.kind in ("weapon", "armour", "ammunition")
        kind = (
            _MISCELLANEOUS if not arms else "armour" if item.armour else item.like if item.like in kinds else "weapon"
        )
        plain = Enchantment(forms={item.like: 1} if arms else {})
        weight = 0 if arms and written.weight is None else item.weight
        item = MagicItem(item.id, item.name, kind, weight, item.description, "automated", kind=kind, enchantment=plain)
    whole = replace(item.enchantment or Enchantment(), **{name: getattr(does, name) for name, _ in given(does)})
    ruled = all(use.effects or use.spell for use in whole.uses)
    kind = scope.choice("kind of magic item", written.kind, at / "kind", kinds) if written.kind else item.kind
    return replace(item, kind=kind, enchantment=whole, support="automated" if ruled else "referee")


def _fuelled(source: LightSource | None, item: Item) -> LightSource | None:
    """A kind of torch burns itself, and not a torch."""
    return replace(source, burns=item.id) if source and source.burns == item.like else source


def _base(scope: Scope, like: str, at: Node) -> Item | MagicItem | None:
    catalog = item_names(scope.world)
    if not scope.brief(like, at):
        return None
    found = catalog.find(like)
    if found is None:
        remedy = catalog.suggest(like) or "`tenfoot catalog equipment` lists them"
        scope.error("unknown-item", at, f"no catalog item is called `{like}`", remedy)
        return None
    return scope.world.equipment.get(found) or scope.world.magic_items[found]


def _check_fields(scope: Scope, written: source.Item, item: Item | MagicItem, at: Node) -> None:
    plain = item if isinstance(item, Item) else None
    armour = plain and plain.armour
    fitting = (
        (_WEAPON, plain and plain.weapon, "an item that is `like` a plain weapon", "like: sword"),
        (("ac",), armour and armour.ac is not None, "an item that is `like` a suit of armour", "like: chainmail"),
        (("ac_bonus",), armour and armour.ac is None, "an item that is `like` a shield", "like: shield"),
        (("cost", "lot"), plain, "an item that is not magical", "like: rope"),
        (("worth",), plain and not item.like and written.cost is None, "a treasure, with no `like` or `cost`", ""),
    )
    for names, fits, whose, example in fitting:
        for name in () if fits else (name for name in names if name in written.model_fields_set):
            remedy = f"write `{example}` or the like, or remove this" if example else "remove one or the other"
            scope.findings.error("bad-value", at.key(name), f"`{name}` is for {whose}", remedy)


def _price(scope: Scope, written: int | str | None, at: Node) -> int | None:
    if written is None:
        return None
    price = treasure.price(
        scope, f"{written} {scope.world.rules.standard_coin}" if isinstance(written, int) else written, at
    )
    if price.count:
        scope.error("bad-value", at, "an item has one price", "write it like `500 gp`")
    return price.lowest


def _weapon(scope: Scope, base: Weapon, written: source.Item, at: Node) -> Weapon:
    damage = scope.parsed(Dice.parse, written.damage, at / "damage") if written.damage is not None else None
    qualities: tuple[str, ...] = base.qualities if written.qualities is None else tuple(written.qualities)
    ranges = tuple(written.ranges or base.ranges)
    if list(ranges) != sorted(ranges):
        scope.error("bad-value", at / "ranges", "ranges should rise from short to long", "such as `[10, 20, 30]`")
    if "missile" in qualities and not ranges and not at.dropped:
        scope.error("missing-field", at / "qualities", "a missile weapon needs `ranges`", "such as `[10, 20, 30]`")
    return Weapon(
        damage=damage or base.damage,
        melee="melee" in qualities or (base.melee and "missile" not in qualities),
        ranges=ranges,
        slow="slow" in qualities,
        two_handed="two_handed" in qualities,
        qualities=qualities,
        fires=base.fires,
        bane=base.bane,
        types=base.types if written.damage_types is None else tuple(each.lower() for each in written.damage_types),
    )


def _armour(base: Armour, written: source.Item) -> Armour:
    ac = base.ac if written.ac is None else written.ac
    return replace(base, ac=ac, bonus=base.bonus if written.ac_bonus is None else written.ac_bonus)
