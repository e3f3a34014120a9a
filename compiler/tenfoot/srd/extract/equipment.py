"""Reads the weapon, ammunition, armour and gear lists."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.extract.tables import read_bracketed_pair, read_speeds
from tenfoot.srd.overrides import ItemNotes
from tenfoot.srd.parse.cell_values import parse_number, parse_number_or_zero, require_match
from tenfoot.srd.parse.pages import Row, Table, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Armour, Item, Weapon


def read_equipment(edition: SrdEdition) -> Iterator[tuple[Item, Text]]:
    page, gear = edition.page_with_table("Adventuring Gear")
    described = dict(paragraph.split_label() for section in page.sections for paragraph in section.paragraphs)
    descriptions = {slug(label): text for label, text in described.items()}
    items: dict[str, tuple[Item, Text]] = {}
    for caption, column, reader in (
        (gear.caption, "Item", _read_item),
        ("Weapon Combat Stats", "Weapon", _read_weapon),
        ("Ammunition", "Ammunition", _read_ammunition),
        ("Armour", "Armour", _read_armour),
    ):
        table = edition.table(caption)
        for row in table.records():
            name = edition.parse_column(table, row, column, str)
            item = reader(edition, table, row, name)
            if item.id in items:  # gear that is also a weapon is on both lists
                listed = items[item.id][0]
                edition.check(caption, "Cost (gp)", row["Cost (gp)"], item.cost, listed.cost, "the gear list")
                item = replace(listed, weapon=item.weapon)
            items[item.id] = replace(item, description=_description(descriptions, item.id)), row[column]
    for item, heading in items.values():
        yield _apply_overrides(edition, item), heading


def _description(descriptions: dict[str, str], item_id: str) -> str:
    """A description's label may be longer than the listed name: `Oil flask` for `Oil`."""
    labels = [label for label in descriptions if f"{label}_".startswith(f"{item_id}_")]
    return descriptions[labels[0]] if labels else ""


def _read_item(edition: SrdEdition, table: Table, row: Row, printed: str) -> Item:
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
        cost=edition.parse_column(
            table, row, "Cost (gp)", lambda text: parse_number_or_zero(text.partition(" (for")[0])
        ),
        lot=int(lot[lot.lastindex or 0]) if lot else 1,
        weight=edition.parse_column(table, row, "Weight (Coins)", parse_number_or_zero)
        if "Weight (Coins)" in row
        else 0,
    )


def _read_ammunition(edition: SrdEdition, table: Table, row: Row, name: str) -> Item:
    return replace(_read_item(edition, table, row, name), kind="ammunition")


def _read_weapon(edition: SrdEdition, table: Table, row: Row, name: str) -> Item:
    printed = edition.parse_column(table, row, "Qualities", str)
    qualities = tuple(slug(quality) for quality in re.sub(r" \(.*?\)", "", printed).split(", "))
    weapon = Weapon(
        damage=edition.parse_column(table, row, "Damage", Dice.parse),
        melee="melee" in qualities,
        ranges=tuple(int(feet) for feet in re.findall(r"[-–](\d+)[’']", printed)),
        slow="slow" in qualities,
        two_handed="two_handed" in qualities,
        qualities=qualities,
    )
    return replace(_read_item(edition, table, row, name), kind="weapon", weapon=weapon)


def _read_armour(edition: SrdEdition, table: Table, row: Row, name: str) -> Item:
    if "bonus" in edition.parse_column(table, row, "AC", str):
        bonus = edition.parse_column(
            table, row, "AC", lambda text: parse_number(require_match(r"(\S+) bonus", text, "+1 bonus")[1])
        )
        armour = Armour(bonus=bonus)
    else:
        armour = Armour(ac=read_bracketed_pair(edition, table.caption, "AC", row["AC"]))
    return replace(_read_item(edition, table, row, name), kind="armour", armour=armour)


def _apply_overrides(edition: SrdEdition, item: Item) -> Item:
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
