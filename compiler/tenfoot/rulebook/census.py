"""The census: every entry that a build must find, by name."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from tenfoot.diagnostics.findings import Findings
from tenfoot.reading.files import bundled
from tenfoot.reading.shapes import load
from tenfoot.rulebook.pages import Text


class Entry(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


E = TypeVar("E", bound=Entry)


class CensusFile(BaseModel):
    """The name of each entry that the SRD's pages must give, by kind."""

    model_config = ConfigDict(extra="forbid")

    classes: list[str]
    encounter_tables: list[str]
    equipment: list[str]
    magic_items: list[str]
    monsters: list[str]
    treasure_types: list[str]


class Census:
    def __init__(self, srd: Path, findings: Findings) -> None:
        """An edition that has no census of its own is held to the bundled one."""
        path = srd / "census.yaml"
        self._file, self._root = load(path if path.is_file() else bundled("srd") / path.name, CensusFile, findings)
        self._findings = findings
        self.span = self._root.span

    def count(self, kind: str, entries: Iterable[tuple[E, Text]], unread: set[str]) -> dict[str, E]:
        """Catalog entries in the census's order. Those in `unread` have had their faults told already."""
        expected: list[str] = getattr(self._file, kind)
        found: dict[str, E] = {}
        for entry, heading in entries:
            if entry.name in found:
                self._findings.error("census", heading.span, f"{entry.name} is given twice", "remove one")
            elif entry.name not in expected:
                message = f"{entry.name} is not among the census's {kind}"
                self._findings.error("census", heading.span, message, "correct its name, or add it to census.yaml")
            found[entry.name] = entry
        for index, name in enumerate(expected):
            if name not in found and name not in unread and name.rpartition(" (")[0] not in unread:
                span = (self._root / kind / index).span
                self._findings.error("census", span, f"no page gives {name}", "restore it, or strike it off here")
                unread.add(name)
        order = {name: index for index, name in enumerate(expected)}
        return {found[name].id: found[name] for name in sorted(found, key=lambda name: order.get(name, len(order)))}
