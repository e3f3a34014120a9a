"""State shared by the SRD extractors: the pages, the overrides and the findings."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from tenfoot.srd.override_checks import OverrideChecker
from tenfoot.srd.overrides import Erratum, Override, Overrides
from tenfoot.srd.parse.pages import Page, Row, Table, Text
from tenfoot.syntax.findings import Findings, Source, Span
from tenfoot.syntax.names import slug
from tenfoot_engine.model.mechanics import Ability, SupportLevel

T = TypeVar("T")


class UnreadableError(Exception):
    """Raised after an extractor has reported an error that it cannot continue past."""


class SrdEdition:
    def __init__(self, pages: list[Page], overrides: Overrides, census: Span, findings: Findings) -> None:
        self.pages = pages
        self.overrides = overrides
        self.findings = findings
        self.claimed: set[Source] = set()  # pages that an extractor has used
        self.failed_entries: set[str] = set()  # entries whose errors are already reported
        self._census_span = census
        self._applied: dict[Erratum, None] = {}
        self._by_source = {page.heading.span.source: page for page in pages}

    def page_with_table(self, caption: str) -> tuple[Page, Table]:
        """Find a table by caption. If several pages have it, use the one with the fewest top-level sections."""
        found = [(page, table) for page in self.pages for table in page.tables() if table.caption == caption]
        if not found:
            raise self.report_missing(f"a table captioned *{caption}*")
        page, table = min(found, key=lambda each: sum(section.level == 1 for section in each[0].sections))
        self.claim(page.heading)
        return page, table

    def table(self, caption: str) -> Table:
        return self.page_with_table(caption)[1]

    def page_titled(self, title: str) -> Page:
        for page in self.pages:
            if page.title == title:
                return self.claim(page.heading)
        raise self.report_missing(f"the title {title}")

    def claim(self, text: Text) -> Page:
        """Mark the page that contains `text` as used, and return it."""
        self.claimed.add(text.span.source)
        return self._by_source[text.span.source]

    def report_missing(self, what: str) -> UnreadableError:
        self.findings.error("census", self._census_span, f"no page has {what}", "restore the page")
        return UnreadableError()

    def report_unreadable(self, text: Text, message: str, remedy: str = "correct the page") -> UnreadableError:
        self.findings.error("unreadable", text.span, message, remedy)
        return UnreadableError()

    def parse_cell(self, entry: str, field: str, cell: Text, parser: Callable[[str], T]) -> T:
        """Parse a cell, as corrected by any erratum."""
        text = str(cell)
        erratum = self.overrides.errata.get((entry, field, text))
        if erratum and erratum.value.corrected is not None:
            text = erratum.value.corrected
            self._apply(erratum)
        try:
            return parser(text)
        except ValueError as error:
            raise self.report_unreadable(cell, f"{entry}: cannot read {field} `{text}`", str(error)) from None

    def cell(self, table: Table, record: Row, column: str) -> Text:
        if column not in record:
            raise self.report_unreadable(table.header[0], f"{table.caption} has no column `{column}`", "restore it")
        return record[column]

    def parse_column(self, table: Table, record: Row, column: str, parser: Callable[[str], T]) -> T:
        """Parse one column of a row."""
        return self.parse_cell(table.caption, column, self.cell(table, record, column), parser)

    def check(self, entry: str, field: str, cell: Text, printed: object, derived: object, basis: str) -> None:
        """Report a mismatch between a printed value and the one derived from `basis`, unless an erratum accepts it."""
        if printed == derived:
            return
        erratum = self.overrides.errata.get((entry, field, str(cell)))
        if erratum and erratum.value.corrected is None:
            self._apply(erratum)
            return
        message = f"{entry}: {field} is printed as {printed}, but {basis} gives {derived}"
        self.findings.error("mismatch", cell.span, message, "correct the page, or add an erratum with the reason")

    def applied_errata(self, entry: str, part: str = "") -> tuple[str, ...]:
        """The errata used on an entry so far, or on those of its fields that start with `part`."""
        used = (each for each in self._applied if each.entry == entry and each.field.startswith(part))
        return tuple(f"{erratum.field} `{erratum.printed}`: {erratum.reason}" for erratum in used)

    def build_ability(self, owners: tuple[str, ...], label: str, text: str, at: Text, attacks: str = "") -> Ability:
        """An ability is left to the referee unless a ruling covers it.

        The ruling is checked against `text`, and also against `attacks` if `text` has no dice.
        """
        for owner in owners:
            if override := self.overrides.rulings.get((owner, label)):
                mechanics = override.use().mechanics
                printed = text if re.search(r"\dd\d", text) else f"{text} {attacks}"
                self.override_checker(override).check(mechanics, printed, at, f"{owners[0]}: {label}")
                support: SupportLevel = "automated" if mechanics else "flavour"
                return Ability(slug(label), label, text, support, mechanics)
        return Ability(slug(label), label, text, "referee")

    def override_checker(self, override: Override[Any]) -> OverrideChecker:
        return OverrideChecker(self.overrides, self.findings, override.span, override.value.readings)

    @contextmanager
    def reading_entry(self, name: str) -> Iterator[None]:
        """Catch an UnreadableError in one entry and carry on, so that one run reports every error."""
        try:
            yield
        except UnreadableError:
            self.failed_entries.add(name)

    def _apply(self, erratum: Override[Erratum]) -> None:
        self._applied[erratum.use()] = None


def file_and_line(text: Text) -> str:
    """`file:line`, for messages that refer to a second page."""
    return f"{text.span.source.name}:{text.span.line}"
