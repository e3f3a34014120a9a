"""Detects which tool wrote a file, and converts it to an adventure."""

from dataclasses import dataclass
from pathlib import Path

from tenfoot.formats import json_source, text_mapper, watabou
from tenfoot.formats.document import Fields, as_yaml
from tenfoot.formats.losses import ConversionLosses
from tenfoot.formats.osrlib import read as osrlib
from tenfoot.syntax.files import read_source
from tenfoot.syntax.findings import ContentError, Source
from tenfoot_engine.model.world import World

MAX_IMPORT_BYTES = 32 * 2**20
SUPPORTED_FORMATS_HINT = "Tenfoot imports osrlib adventures, Watabou's One Page Dungeon JSON and Text Mapper's maps"
_NOT_ADVENTURES = {"line_of_sight": "a Universal VTT map", "commands": "a saved game", "features": "GeoJSON"}


@dataclass(frozen=True)
class ImportedAdventure:
    source: Source
    document: Fields
    losses: ConversionLosses

    def as_yaml(self) -> str:
        lost = [f"- {line}" for line in self.losses.lines(None)]
        heading = f"Imported from {Path(self.source.name).name}." + (" Guessed, or not carried:" if lost else "")
        return as_yaml(self.document, [heading, *lost])


def read(path: Path, world: World) -> ImportedAdventure | None:
    """Return None if the file may be a Tenfoot adventure, since JSON is also valid YAML."""
    return from_source(read_source(path, MAX_IMPORT_BYTES), world)


def from_source(source: Source, world: World) -> ImportedAdventure | None:
    path, losses = Path(source.name), ConversionLosses()
    if text_mapper.recognises(source):
        return ImportedAdventure(source, text_mapper.convert(source, losses), losses)
    try:
        data = json_source.parse(source)
    except ContentError:
        if path.suffix.lower() == ".json":
            raise
        return None
    if isinstance(data, dict) and osrlib.recognises(data):
        return ImportedAdventure(source, osrlib.convert(data, world, losses), losses)
    if isinstance(data, dict) and watabou.recognises(data):
        return ImportedAdventure(source, watabou.convert(data, losses), losses)
    fields = data.keys() if isinstance(data, dict) else set[str]()
    kind = next((name for field, name in _NOT_ADVENTURES.items() if field in fields), "")
    if path.suffix.lower() in (".yaml", ".yml") or (not kind and fields & {"format", "dungeons"}):
        return None
    raise json_source.import_error(
        source.span(), f"this is {kind or 'JSON of some other kind'}, and not an adventure", SUPPORTED_FORMATS_HINT
    )


def not_importable_error(path: Path) -> ContentError:
    return json_source.import_error(
        Source(str(path), []).span(), "this is not a file of a kind that can be imported", SUPPORTED_FORMATS_HINT
    )
