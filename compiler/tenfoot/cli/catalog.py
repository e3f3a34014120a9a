"""`tenfoot catalog`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tenfoot.cli import completion, options
from tenfoot.cli.output import echo, echo_json, show
from tenfoot.syntax.findings import UsageError

if TYPE_CHECKING:
    from tenfoot.output.catalog.sources import CatalogSource
    from tenfoot.output.catalog.tables import Grid


class CatalogFormat(StrEnum):
    TABLE = "table"
    JSON = "json"
    YAML = "yaml"
    CSV = "csv"
    MARKDOWN = "markdown"


def catalog(
    kind: Annotated[
        str | None,
        typer.Argument(
            autocompletion=completion.kinds,
            help="Such as monsters, or a weighted table. Leave it out to list the kinds.",
        ),
    ] = None,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME", autocompletion=completion.entries, help="One entry, to show in full."),
    ] = None,
    where: Annotated[
        list[str] | None,
        typer.Option(metavar="TEST", help="Keep entries like 'hd<=2', 'name~giant', undead or 'not undead'."),
    ] = None,
    sort: Annotated[
        str | None, typer.Option(metavar="FIELDS", help="Fields to sort by, like hd,name. Write --sort=-xp to descend.")
    ] = None,
    depth: Annotated[
        int | None,
        typer.Option(min=1, max=1000, metavar="N", help="Give a table's odds on this level.", show_default="1"),
    ] = None,
    packs: options.Packs = None,
    output_format: Annotated[
        CatalogFormat, typer.Option("--format", case_sensitive=False, help="JSON and YAML hold whole records.")
    ] = CatalogFormat.TABLE,
) -> None:
    """Show what the engine would load: monsters, spells, items and tables.

    \b
    Examples:
      tenfoot catalog monsters troll
      tenfoot catalog monsters --where "hd<=2" --where undead
      tenfoot catalog spells --sort=-level,name --format csv
    """
    from tenfoot.output.catalog import odds, search
    from tenfoot.output.catalog.columns import build_listing
    from tenfoot.output.catalog.facts import Facts
    from tenfoot.output.catalog.sources import WEIGHTED
    from tenfoot.output.catalog.tables import Grid

    catalogs = _load_catalogs(packs)
    if kind is None:
        if where or sort or depth:
            raise UsageError("--where, --sort and --depth need a kind, such as `tenfoot catalog monsters`")
        counts: list[Facts] = [{"kind": each, "count": count} for each, count in catalogs.counts().items()]
        _dump(counts, Grid.of(counts), output_format)
        return
    kind, name = catalogs.find(kind, " ".join(words) if words else None)
    entries = search.select(kind, catalogs.entries(kind), name, where or [], sort)
    if depth is not None:
        entries = odds.tables_for_depth(kind, entries, depth)
        name = entries[0]["id"] if len(entries) == 1 else name
    tables = {table["id"]: table for table in catalogs.entries(WEIGHTED)}
    entries = [odds.with_probabilities(entry, tables, depth or 1) for entry in entries]
    if name is not None and output_format in (CatalogFormat.TABLE, CatalogFormat.MARKDOWN):
        _show_cards(kind, entries, catalogs, output_format)
        if depth is None and any(map(_varies_with_depth, entries)):
            echo("These shares are for level 1. For another, add --depth.", err=True)
    else:
        grid = build_listing(
            kind, entries, name, sort, catalogs.unused_stats, in_full=output_format is CatalogFormat.CSV
        )
        _dump(entries, grid, output_format)


def _load_catalogs(packs: list[Path] | None) -> "CatalogSource":
    from tenfoot.output.catalog.sources import CatalogSource

    if not packs:
        return CatalogSource()
    from tenfoot.cli.loading import open_packs
    from tenfoot.srd.catalog.write import catalogs_by_kind
    from tenfoot_engine.model.rules import rolls_against_ac

    stack = open_packs(packs)
    return CatalogSource(catalogs_by_kind(stack.world), stack.settings, has_ac=rolls_against_ac(stack.world.rules))


def _varies_with_depth(entry: dict[str, Any]) -> bool:
    return any(row.keys() & {"min_depth", "max_depth"} for row in entry.get("rows", ()))


def _show_cards(kind: str, entries: list[Any], catalogs: "CatalogSource", output_format: CatalogFormat) -> None:
    from tenfoot.output.catalog import cards
    from tenfoot.output.catalog.render import markdown_card, terminal_card

    for place, entry in enumerate(entries):
        if place:
            echo("")
        if output_format is CatalogFormat.TABLE:
            show(terminal_card(cards.build_card(kind, entry, catalogs)))
        else:
            echo(markdown_card(cards.build_card(kind, entry, catalogs)))


def _dump(data: list[Any], grid: "Grid", output_format: CatalogFormat) -> None:
    match output_format:
        case CatalogFormat.JSON:
            echo_json(data)
        case CatalogFormat.YAML:
            import yaml

            echo(yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=120).rstrip())
        case CatalogFormat.CSV:
            echo(grid.as_csv())
        case CatalogFormat.MARKDOWN:
            echo(grid.as_markdown())
        case CatalogFormat.TABLE:
            from tenfoot.output.catalog.render import terminal_grid

            if data:
                show(terminal_grid(grid))
            else:
                echo("No entry matches.", err=True)
