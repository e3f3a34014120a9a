"""Lowers an adventure's own items."""

from contextlib import suppress
from dataclasses import replace

from tenfoot.language.implied_items import magic_kind
from tenfoot.language.lower.effects import lower_effects
from tenfoot.language.phrases import treasure
from tenfoot.language.schema import content as source
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.srd.catalog.names import item_names
from tenfoot.srd.record_fields import non_default_fields
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Armour, Enchantment, Item, LightSource, MagicItem, Weapon

_WEAPON_FIELDS = ("damage", "damage_types", "qualities", "ranges", "fires")
_MISCELLANEOUS = "miscellaneous"


def lower_item(scope: Scope, item_id: str, written: source.Item, owner: Node) -> Item | MagicItem:
    at = owner / item_id
    base = _find_base_item(scope, written.like, at / "like") if written.like else None
    if written.like and written.type:
        scope.error("bad-value", at / "type", "an item that is `like` another has its type", "remove this")
    item = base or _default_item(scope, written)
    revised = item.id == item_id  # a pack is redefining a catalog item
    item = replace(
        item,
        id=item_id,
        name=written.name or (item.name if revised else title_from_id(item_id)),
        aliases=item.aliases if revised else (),
        overrides=(),
        page="",
        like=item.like if revised else item.like or item.id,
        description=item.description if written.description is None else written.description.strip(),
        weight=item.weight if written.weight is None else written.weight,
    )
    if written.does is not None or written.kind or (written.partly and isinstance(item, MagicItem)):
        item = _lower_magic_item(scope, item, base, written, at)
    if base or not (written.like or at.dropped):
        _check_fields(scope, written, item, at)
    if isinstance(item, MagicItem):
        return item
    return replace(
        item,
        cost=item.cost if revised and written.cost is None else _price(scope, written.cost, at / "cost"),
        worth=_price(scope, written.worth, at / "worth"),
        lot=written.lot or item.lot,
        weapon=item.weapon and _lower_weapon(scope, item.weapon, written, at),
        armour=item.armour and _lower_armour(item.armour, written),
        light=lower_effects(scope, written.light, at / "light") or _with_own_fuel(item.light, item),
        pool=_with_own_fuel(item.pool, item),
        roles=item.roles if written.roles is None else tuple(written.roles),
        on_thrown=lower_effects(scope, tuple(written.thrown or ()), at / "thrown") or item.on_thrown,
        worn=lower_effects(scope, written.worn, at / "worn") or item.worn,
    )


def _default_item(scope: Scope, written: source.Item) -> Item:
    """A default item of its `type`. Weapons and armour take the class restrictions of the closest catalog item."""
    if written.type == "weapon":
        return _default_weapon(scope, written)
    if written.type == "shield":
        return _default_armour(scope, Armour(bonus=1))
    if written.type == "armour":
        return _default_armour(
            scope, Armour(scope.world.rules.creation.unarmoured_ac if written.ac is None else written.ac)
        )
    return Item("", "", written.type or "treasure")


def _default_weapon(scope: Scope, written: source.Item) -> Item:
    """The closest catalog weapon must match on `blunt`. Candidates are ranked by other qualities, then by damage."""
    damage = scope.world.rules.battle.flat_damage
    with suppress(ValueError):  # reported later, by `_lower_weapon`
        damage = Dice.parse(str(written.damage))
    qualities = set(written.qualities or ("melee",))
    distances = {
        item.id: (len(qualities ^ set(item.weapon.qualities)), abs(item.weapon.damage.mean - damage.mean))
        for item in scope.base_world.equipment.values()
        if item.weapon and item.kind == "weapon" and ("blunt" in qualities) == ("blunt" in item.weapon.qualities)
    }
    nearest = scope.base_world.equipment.get(min(distances, key=lambda key: distances[key], default=""))
    ammunition = nearest.weapon.fires if nearest and nearest.weapon and "melee" not in qualities else ()
    fires = tuple(each for each in ammunition if each in scope.world.equipment)
    weapon = Weapon(damage, melee=True, qualities=("melee",), fires=fires)
    return Item("", "", "weapon", weapon=weapon, like=nearest.id if nearest else "")


def _default_armour(scope: Scope, armour: Armour) -> Item:
    """A shield matches a shield. Other armour matches the closest Armour Class, or the better one on a tie."""
    catalog = {item.id: item.armour for item in scope.base_world.equipment.values() if item.armour}
    acs = {key: each.ac or 0 for key, each in catalog.items() if (each.ac is None) == (armour.ac is None)}
    nearest = min(acs, key=lambda key: (abs(acs[key] - (armour.ac or 0)), acs[key]), default="")
    speed = catalog[nearest].speed if nearest else None
    return Item("", "", "armour", armour=replace(armour, speed=speed), like=nearest)


def _lower_magic_item(
    scope: Scope, item: Item | MagicItem, base: Item | MagicItem | None, written: source.Item, at: Node
) -> MagicItem:
    """A weapon or armour becomes a magic one. Anything else is miscellaneous, unless its `kind` is given."""
    does, kinds = (
        lower_effects(scope, written.does or Enchantment(), at / "does"),
        list(scope.world.rules.magic.item_kinds),
    )
    if isinstance(item, Item):
        form = base.id if base and item.kind in ("weapon", "armour", "ammunition") else None
        kind = magic_kind(scope.world, item) if form else _MISCELLANEOUS
        plain = Enchantment(forms={form: 1} if form else {})
        weight = 0 if form and written.weight is None else item.weight
        item = MagicItem(item.id, item.name, kind, weight, item.description, "automated", kind=kind, enchantment=plain)
    merged = replace(
        item.enchantment or Enchantment(), **{name: getattr(does, name) for name, _ in non_default_fields(does)}
    )
    has_mechanics = written.does is not None or (isinstance(base, MagicItem) and base.support == "automated")
    automated = has_mechanics and not written.partly and all(use.effects or use.spell for use in merged.uses)
    kind = scope.resolve_choice("kind of magic item", written.kind or item.kind, at / "kind", kinds)
    category = next((each.category for each in scope.base_world.magic_items.values() if each.kind == kind), kind)
    return replace(
        item,
        kind=kind,
        category=category,
        enchantment=merged,
        support="automated" if automated else "referee",
        why_referee="" if automated else item.why_referee,
    )


def _with_own_fuel(source: LightSource | None, item: Item) -> LightSource | None:
    """An item that is `like` a torch uses itself as fuel, rather than a catalog torch."""
    return replace(source, burns=item.id) if source and source.burns == item.like else source


def _find_base_item(scope: Scope, like: str, at: Node) -> Item | MagicItem | None:
    catalog = item_names(scope.base_world)
    if not scope.check_length(like, at):
        return None
    found = catalog.find(like)
    if found is None:
        remedy = catalog.suggest(like) or "`tenfoot catalog equipment` lists them"
        scope.error("unknown-item", at, f"no catalog item is called `{like}`", remedy)
        scope.note_unknown(like, "item", catalog.spellings)
        return None
    scope.note_use("item", found, at, like)
    return scope.base_world.equipment.get(found) or scope.base_world.magic_items[found]


def _check_fields(scope: Scope, written: source.Item, item: Item | MagicItem, at: Node) -> None:
    plain = item if isinstance(item, Item) else None
    armour = plain and plain.armour
    fitting = (
        (_WEAPON_FIELDS, plain and plain.weapon, "an item that is `like` a plain weapon", "like: sword"),
        (("ac",), armour and armour.ac is not None, "an item that is `like` a suit of armour", "like: chainmail"),
        (("ac_bonus",), armour and armour.ac is None, "an item that is `like` a shield", "like: shield"),
        (("cost", "lot", "light", "roles", "type", "thrown"), plain, "an item that is not magical", "like: rope"),
        (("worn",), plain and (plain.weapon or armour), "plain arms and armour", "like: leather"),
        (("worth",), plain and not item.like and written.cost is None, "a treasure, with no `like` or `cost`", ""),
    )
    for names, fits, whose, example in fitting:
        for name in names:
            if not fits and name in written.written:
                remedy = f"write `{example}` or the like, or remove this" if example else "remove one or the other"
                scope.findings.error("bad-value", at.key_span(name), f"`{name}` is for {whose}", remedy)


def _price(scope: Scope, written: int | str | None, at: Node) -> int | None:
    if written is None:
        return None
    return treasure.parse_item_price(
        scope, f"{written} {scope.world.rules.standard_coin}" if isinstance(written, int) else written, at
    )


def _lower_weapon(scope: Scope, base: Weapon, written: source.Item, at: Node) -> Weapon:
    damage = scope.parse_with(Dice.parse, written.damage, at / "damage") if written.damage is not None else None
    qualities: tuple[str, ...] = base.qualities if written.qualities is None else tuple(written.qualities)
    ranges = tuple(written.ranges or base.ranges)
    if list(ranges) != sorted(ranges):
        scope.error("bad-value", at / "ranges", "ranges should rise from short to long", "such as `[10, 20, 30]`")
    if "missile" in qualities and not ranges and not at.dropped:
        scope.error("missing-field", at / "qualities", "a missile weapon needs `ranges`", "such as `[10, 20, 30]`")
    fires = tuple(scope.resolve_item(name, at / "fires" / index) for index, name in enumerate(written.fires or ()))
    types = scope.check_open_names("types", written.damage_types or [], at / "damage_types")
    return Weapon(
        damage=damage or base.damage,
        melee="melee" in qualities or (base.melee and "missile" not in qualities),
        ranges=ranges,
        slow="slow" in qualities,
        two_handed="two_handed" in qualities,
        qualities=qualities,
        fires=base.fires if written.fires is None else fires,
        bane=base.bane,
        types=base.types if written.damage_types is None else types,
    )


def _lower_armour(base: Armour, written: source.Item) -> Armour:
    ac = base.ac if written.ac is None else written.ac
    return replace(base, ac=ac, bonus=base.bonus if written.ac_bonus is None else written.ac_bonus)
