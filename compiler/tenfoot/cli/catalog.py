"""`tenfoot catalog`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tenfoot.cli.output import echo, echo_json, show
from tenfoot.diagnostics.findings import UsageError

if TYPE_CHECKING:
    from tenfoot.lookup.grids import Grid


class Dump(StrEnum):
    TABLE = "table"
    JSON = "json"
    YAML = "yaml"
    CSV = "csv"
    MARKDOWN = "markdown"


def catalog(
    kind: Annotated[str | None, typer.Argument(help="Such as monsters. Leave it out to list the kinds.")] = None,
    name: Annotated[str | None, typer.Argument(help="One entry, to show in full.")] = None,
    where: Annotated[
        list[str] | None, typer.Option(help="Keep entries like 'hd<=2', 'name~giant', undead or 'not undead'.")
    ] = None,
    sort: Annotated[
        str | None, typer.Option(help="Fields to sort by, like hd,name. Write --sort=-xp to descend.")
    ] = None,
    output_format: Annotated[Dump, typer.Option("--format", case_sensitive=False)] = Dump.TABLE,
) -> None:
    """Show what the engine would load: monsters, spells, items and tables."""
    from tenfoot.catalogs.plain import kinds, read_kind
    from tenfoot.lookup import search
    from tenfoot.lookup.columns import listing
    from tenfoot.lookup.facts import Facts
    from tenfoot.lookup.grids import Grid

    if kind is None:
        if where or sort:
            raise UsageError("--where and --sort need a kind, such as `tenfoot catalog monsters`")
        parts = {each: read_kind(each) for each in kinds()}
        counts: list[Facts] = [
            {"kind": each, "count": len(part)} for each, part in parts.items() if isinstance(part, list)
        ]
        return _dump(counts, Grid.of(counts), output_format)
    kind = search.find_kind(kind, kinds())
    part = read_kind(kind)
    if isinstance(part, dict):  # `rules` and `tables` are one record each
        part = [{"id": field, "name": field, "value": value} for field, value in part.items()]
    entries = search.select(kind, part, name, where or [], sort)
    if name is not None and output_format in (Dump.TABLE, Dump.MARKDOWN):
        return _show_cards(kind, entries, output_format)
    return _dump(entries, listing(kind, entries, name, sort, in_full=output_format is Dump.CSV), output_format)


def _show_cards(kind: str, entries: list[Any], output_format: Dump) -> None:
    from tenfoot.lookup import cards
    from tenfoot.lookup.render import markdown_card, terminal_card

    for place, entry in enumerate(entries):
        if place:
            echo("")
        if output_format is Dump.TABLE:
            show(terminal_card(cards.card(kind, entry)))
        else:
            echo(markdown_card(cards.card(kind, entry)))


def _dump(data: list[Any], grid: "Grid", output_format: Dump) -> None:
    match output_format:
        case Dump.JSON:
            echo_json(data)
        case Dump.YAML:
            import yaml

            echo(yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=120).rstrip())
        case Dump.CSV:
            echo(grid.as_csv())
        case Dump.MARKDOWN:
            echo(grid.as_markdown())
        case Dump.TABLE:
            from tenfoot.lookup.render import terminal_grid

            if data:
                show(terminal_grid(grid))
            else:
                echo("No entry matches.", err=True)
