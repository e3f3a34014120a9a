"""Reads the weapon, ammunition, armour and gear lists."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tenfoot.srd.edition import Edition
from tenfoot.srd.extract.tables import read_pair, read_speeds
from tenfoot.srd.overrides import ItemNotes
from tenfoot.srd.parse.figures import matched, number, number_or_nothing
from tenfoot.srd.parse.pages import Row, Table, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Armour, Item, Weapon


def read_equipment(edition: Edition) -> Iterator[tuple[Item, Text]]:
    page, gear = edition.page_with("Adventuring Gear")
    described = dict(paragraph.labelled() for section in page.sections for paragraph in section.paragraphs)
    descriptions = {slug(label): text for label, text in described.items()}
    items: dict[str, tuple[Item, Text]] = {}
    for caption, column, reader in (
        (gear.caption, "Item", _item),
        ("Weapon Combat Stats", "Weapon", _weapon),
        ("Ammunition", "Ammunition", _ammunition),
        ("Armour", "Armour", _armour),
    ):
        table = edition.table(caption)
        for row in table.records():
            name = edition.value(table, row, column, str)
            item = reader(edition, table, row, name)
            if item.id in items:  # gear that is also a weapon is on both lists
                listed = items[item.id][0]
                edition.check(caption, "Cost (gp)", row["Cost (gp)"], item.cost, listed.cost, "the gear list")
                item = replace(listed, weapon=item.weapon)
            items[item.id] = replace(item, description=_description(descriptions, item.id)), row[column]
    for item, heading in items.values():
        yield _annotated(edition, item), heading


def _description(descriptions: dict[str, str], item_id: str) -> str:
    """A description's label may be longer than the listed name: `Oil flask` for `Oil`."""
    labels = [label for label in descriptions if f"{label}_".startswith(f"{item_id}_")]
    return descriptions[labels[0]] if labels else ""


def _item(edition: Edition, table: Table, row: Row, printed: str) -> Item:
    """`Rations (iron, 7 days)` becomes `Rations, iron`, sold in lots of 7."""
    name, note = re.fullmatch(r"(.*?)(?: \((.*)\)(?:, .*)?)?", printed).groups()  # type: ignore[union-attr]
    name = re.sub(r" \(\d+\)", "", name)
    sort = re.match(r"iron|standard|large|small", note or "") if name in ("Rations", "Sack") else None
    if sort:
        name = f"{name}, {sort[0]}"
    elif name == "Torches":
        name = "Torch"
    lot = re.search(r"^(\d+)$|of (\d+)$|(\d+) days$", note or "")
    return Item(
        id=slug(name),
        name=name,
        kind="gear",
        cost=edition.value(table, row, "Cost (gp)", lambda text: number_or_nothing(text.partition(" (for")[0])),
        lot=int(lot[lot.lastindex or 0]) if lot else 1,
        weight=edition.value(table, row, "Weight (Coins)", number_or_nothing) if "Weight (Coins)" in row else 0,
    )


def _ammunition(edition: Edition, table: Table, row: Row, name: str) -> Item:
    return replace(_item(edition, table, row, name), kind="ammunition")


def _weapon(edition: Edition, table: Table, row: Row, name: str) -> Item:
    printed = edition.value(table, row, "Qualities", str)
    qualities = tuple(slug(quality) for quality in re.sub(r" \(.*?\)", "", printed).split(", "))
    weapon = Weapon(
        damage=edition.value(table, row, "Damage", Dice.parse),
        melee="melee" in qualities,
        ranges=tuple(int(feet) for feet in re.findall(r"[-–](\d+)[’']", printed)),
        slow="slow" in qualities,
        two_handed="two_handed" in qualities,
        qualities=qualities,
    )
    return replace(_item(edition, table, row, name), kind="weapon", weapon=weapon)


def _armour(edition: Edition, table: Table, row: Row, name: str) -> Item:
    if "bonus" in edition.value(table, row, "AC", str):
        bonus = edition.value(table, row, "AC", lambda text: number(matched(r"(\S+) bonus", text, "+1 bonus")[1]))
        armour = Armour(bonus=bonus)
    else:
        armour = Armour(ac=read_pair(edition, table.caption, "AC", row["AC"]))
    return replace(_item(edition, table, row, name), kind="armour", armour=armour)


def _annotated(edition: Edition, item: Item) -> Item:
    override = edition.overrides.equipment.get(item.id)
    notes = override.use() if override else ItemNotes()
    weapon = item.weapon and replace(item.weapon, types=notes.damage_types, fires=notes.fires, bane=notes.bane)
    armour = item.armour
    if armour and override and notes.bulk:
        speeds = read_speeds(edition)
        if notes.bulk not in speeds:
            message = f"the basic encumbrance table has no row `{notes.bulk}`"
            edition.findings.error("stale-override", override.span, message, "update the override")
        armour = replace(armour, speed=speeds.get(notes.bulk))
    types = notes.damage_types if item.kind == "ammunition" else ()
    return replace(
        item,
        pool=notes.pool,
        types=types,
        weapon=weapon,
        armour=armour,
        light=notes.light,
        roles=notes.roles,
        material=notes.material,
        use=notes.use,
        aliases=notes.aliases,
        length=notes.length,
    )
