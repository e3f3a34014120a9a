"""The differences between two built Worlds, ignoring prose fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tenfoot.srd.catalog.files import PROSE_FIELDS, catalog_kinds, read_catalog
from tenfoot.syntax.findings import UsageError


@dataclass(frozen=True)
class Difference:
    path: str  # such as `monsters/troll/xp`
    left: Any  # None where that side lacks it
    right: Any


def differences(left: Path, right: Path) -> list[Difference]:
    return list(_compare("", _read_catalogs(left), _read_catalogs(right)))


def _read_catalogs(folder: Path) -> dict[str, Any]:
    if not catalog_kinds(folder):
        raise UsageError(f"there are no catalogs in {folder}: write them with `tenfoot srd build --out DIR`")
    return {kind: read_catalog(kind, folder) for kind in catalog_kinds(folder)}


def _compare(path: str, left: Any, right: Any) -> Iterator[Difference]:
    if isinstance(left, list) and isinstance(right, list):
        ours, theirs = _key_by_id(left), _key_by_id(right)
        if ours.keys() == theirs.keys() and list(ours) != list(theirs):
            yield Difference(f"{path}/order", list(ours), list(theirs))
        left, right = ours, theirs
    if isinstance(left, dict) and isinstance(right, dict):
        for key in left | right:
            if key not in PROSE_FIELDS:
                yield from _compare(f"{path}/{key}".lstrip("/"), left.get(key), right.get(key))
    elif left != right:
        yield Difference(path, left, right)


def _key_by_id(entries: list[Any]) -> dict[str, Any]:
    """Key entries by id if possible, so that one missing entry does not misalign the rest."""
    by_id = {str(entry["id"]): entry for entry in entries if isinstance(entry, dict) and "id" in entry}
    return by_id if len(by_id) == len(entries) else {str(place): entry for place, entry in enumerate(entries, 1)}
