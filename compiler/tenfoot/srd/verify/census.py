"""The census: a manifest of every entry that a build must find, and every page that it may skip."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tenfoot.srd.edition import SrdEdition, UnreadableError, file_and_line
from tenfoot.srd.parse.pages import Text
from tenfoot.syntax.files import bundled_folder
from tenfoot.syntax.findings import Findings
from tenfoot.syntax.models import Model, required_field
from tenfoot.syntax.validate import load
from tenfoot_engine.model.record import CatalogEntry

E = TypeVar("E", bound=CatalogEntry)


class CensusFile(Model):
    """What an edition of the SRD must hold."""

    set_aside: dict[str, list[str]] = required_field("Reasons, and the titles of pages left unread.")
    entries: dict[str, list[str]] = required_field("The name of each entry, by kind.")


class Census:
    def __init__(self, srd: Path, findings: Findings) -> None:
        """An edition with no census of its own is checked against the bundled one."""
        path = srd / "census.yaml"
        self._file, self._root = load(
            path if path.is_file() else bundled_folder("srd") / path.name, CensusFile, "census", findings
        )
        self._findings = findings
        self._stopped_early = False
        self.span = self._root.span

    def collect(
        self,
        edition: SrdEdition,
        kind: str,
        entries: Iterable[tuple[E, Text]],
        listed_as: Callable[[E], str] = lambda entry: entry.name,
    ) -> dict[str, E]:
        """Check entries against the census. Return them by id in census order, each with its page and errata."""
        order = {name: index for index, name in enumerate(self._file.entries.get(kind, ()))}
        found: dict[str, tuple[E, Text]] = {}
        try:
            for entry, heading in entries:
                name, page = listed_as(entry), edition.claim(heading).title
                if name in found:
                    message = f"{name} is given twice, here and at {file_and_line(found[name][1])}"
                    self._findings.error("census", heading.span, message, "remove one")
                elif name not in order:
                    message = f"{name} is not among the census's {kind}"
                    self._findings.error("census", heading.span, message, "correct its name, or add it to census.yaml")
                noted = replace(
                    entry, page=entry.page or page, overrides=entry.overrides or edition.applied_errata(name)
                )
                found[name] = noted, heading
        except UnreadableError:
            self._stopped_early = True
            edition.failed_entries |= order.keys() - found.keys() or {kind}
        for name, index in order.items():
            # Entries in `failed_entries` have already been reported.
            if name not in found and not {name, name.rpartition(" (")[0]} & edition.failed_entries:
                span = (self._root / "entries" / kind / index).span
                self._findings.error("census", span, f"no page gives {name}", "restore it, or strike it off here")
                edition.failed_entries.add(name)
        ordered = (found[name][0] for name in sorted(found, key=lambda name: order.get(name, len(order))))
        return {entry.id: entry for entry in ordered}

    def check_pages(self, edition: SrdEdition) -> None:
        if self._stopped_early:  # an extractor stopped before claiming all its pages
            return
        set_aside = {title for titles in self._file.set_aside.values() for title in titles}
        for page in edition.pages:
            if page.heading.span.source not in edition.claimed and page.title not in set_aside:
                message = f"no reader claims the page {page.title or 'that has no heading'}"
                remedy = "restore the table or line that it is known by, or set it aside in census.yaml"
                self._findings.error("census", page.heading.span, message, remedy)
