"""Detects which tool wrote a file, and converts it to an adventure."""

from dataclasses import dataclass
from pathlib import Path

from tenfoot.formats import json_source, watabou
from tenfoot.formats.document import Fields, as_yaml
from tenfoot.formats.losses import Losses
from tenfoot.formats.osrlib import read as osrlib
from tenfoot.syntax.files import read_source
from tenfoot.syntax.findings import ContentError, Source
from tenfoot_engine.model.world import World

LARGEST = 32 * 2**20
KINDS = "Tenfoot imports osrlib adventures and Watabou's One Page Dungeon JSON"
_NOT_ADVENTURES = {"line_of_sight": "a Universal VTT map", "commands": "a saved game", "features": "GeoJSON"}


@dataclass(frozen=True)
class Imported:
    source: Source
    document: Fields
    losses: Losses

    def as_yaml(self) -> str:
        lost = [f"- {line}" for line in self.losses.lines(None)]
        heading = f"Imported from {Path(self.source.name).name}." + (" Guessed, or not carried:" if lost else "")
        return as_yaml(self.document, [heading, *lost])


def read(path: Path, world: World) -> Imported | None:
    """Return None if the file may be a Tenfoot adventure, since JSON is also valid YAML."""
    return from_source(read_source(path, LARGEST), world)


def from_source(source: Source, world: World) -> Imported | None:
    path, losses = Path(source.name), Losses()
    try:
        data = json_source.parse(source)
    except ContentError:
        if path.suffix.lower() == ".json":
            raise
        return None
    if isinstance(data, dict) and osrlib.recognises(data):
        return Imported(source, osrlib.convert(data, world, losses), losses)
    if isinstance(data, dict) and watabou.recognises(data):
        return Imported(source, watabou.convert(data, losses), losses)
    fields = data.keys() if isinstance(data, dict) else set[str]()
    kind = next((name for field, name in _NOT_ADVENTURES.items() if field in fields), "")
    if path.suffix.lower() in (".yaml", ".yml") or (not kind and fields & {"format", "dungeons"}):
        return None
    raise json_source.refusal(
        source.span(), f"this is {kind or 'JSON of some other kind'}, and not an adventure", KINDS
    )


def not_foreign(path: Path) -> ContentError:
    return json_source.refusal(Source(str(path), []).span(), "this is not a file of a kind that can be imported", KINDS)
