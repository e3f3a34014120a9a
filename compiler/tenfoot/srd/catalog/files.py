"""Reads catalog files as plain JSON. Lookup commands need nothing more, so they start quickly."""

import json
from pathlib import Path
from typing import Any

from tenfoot.syntax.files import read_bytes
from tenfoot.syntax.findings import UsageError

CATALOG_FOLDER = Path(__file__).with_name("data")
RATINGS_FILE = Path(__file__).with_name("ratings.json")
SINGLE_RECORD_KINDS = ("rules", "tables")  # the other kinds are lists of entries
PROSE_FIELDS = ("description", "text")  # the fields in which two editions may differ

JsonObject = dict[str, Any]


def catalog_kinds(folder: Path = CATALOG_FOLDER) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.json"))


def read_catalog(kind: str, folder: Path = CATALOG_FOLDER) -> Any:
    """The parsed contents of one catalog file."""
    path = folder / f"{kind}.json"
    try:
        return json.loads(read_bytes(path))
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not a catalog ({error}): write it again with `tenfoot srd build`") from None


def read_ratings() -> dict[str, JsonObject]:
    """By monster. They are measured in play, and so are no part of the World."""
    ratings: dict[str, JsonObject] = json.loads(read_bytes(RATINGS_FILE))
    return ratings
