"""What every reader works with: the pages, the overrides, and somewhere to report."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from tenfoot.diagnostics.findings import Findings, Span
from tenfoot.reading.names import slug
from tenfoot.rulebook.figures import span_of
from tenfoot.rulebook.overrides import Overrides
from tenfoot.rulebook.pages import Page, Table, Text
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.effects import Ability, Support

T = TypeVar("T")


class UnreadableError(Exception):
    """A reader has reported something that it cannot go on without."""


class Edition:
    def __init__(self, pages: list[Page], overrides: Overrides, census: Span, findings: Findings) -> None:
        self.pages = pages
        self.overrides = overrides
        self.findings = findings
        self._census = census
        self.applied: dict[str, list[str]] = {}  # by entry, the fields that errata touched
        self.unread: set[str] = set()  # entries whose faults have been told

    def page_with(self, caption: str) -> tuple[Page, Table]:
        for page in self.pages:
            for table in page.tables():
                if table.caption == caption:
                    return page, table
        raise self.lacks(f"a table captioned *{caption}*")

    def table(self, caption: str) -> Table:
        return self.page_with(caption)[1]

    def lacks(self, what: str) -> UnreadableError:
        self.findings.error("census", self._census, f"no page has {what}", "restore the page")
        return UnreadableError()

    def read(self, entry: str, field: str, cell: Text, parser: Callable[[str], T]) -> T:
        """Parse a cell, as corrected by any erratum."""
        text = str(cell)
        erratum = self.overrides.errata.get((entry, field, text))
        if erratum and erratum.value.corrected is not None:
            text = erratum.value.corrected
            erratum.use()
            self._note(entry, field)
        try:
            return parser(text)
        except ValueError as error:
            self.findings.error("unreadable", cell.span, f"{entry}: cannot read {field} `{text}`", str(error))
            raise UnreadableError from None

    def row(self, table: Table, record: dict[str, Text], column: str, parser: Callable[[str], T]) -> T:
        if column not in record:
            message = f"{table.caption} has no column `{column}`"
            self.findings.error("unreadable", table.rows[0][0].span, message, "restore it")
            raise UnreadableError
        return self.read(table.caption, column, record[column], parser)

    def check(self, entry: str, field: str, cell: Text, printed: object, derived: object, basis: str) -> None:
        """Hold a printed figure to the one that `basis` gives."""
        if printed == derived:
            return
        erratum = self.overrides.errata.get((entry, field, str(cell)))
        if erratum and erratum.value.corrected is None:
            erratum.use()
            self._note(entry, field)
            return
        message = f"{entry}: {field} is printed as {printed}, but {basis} gives {derived}"
        self.findings.error("mismatch", cell.span, message, "correct the page, or add an erratum with the reason")

    def check_covers(self, table: Table, column: str, dice: Dice) -> None:
        """A column of bands gives each result of its dice exactly once."""
        expected, cell = dice.lowest, table.rows[0][0]
        for record in table.records():
            if self.row(table, record, column, str):
                (low, high), cell = self.row(table, record, column, span_of), record[column]
                self.check(table.caption, f"the start of this {column} row", cell, low, expected, "the row above")
                expected = high + 1
        self.check(table.caption, f"the end of {column}", cell, expected - 1, dice.highest, f"a roll of {dice}")

    def ability(self, owners: tuple[str, ...], label: str, text: str) -> Ability:
        """An ability is left to the referee unless a ruling says what it does."""
        for owner in owners:
            if override := self.overrides.rulings.get((owner, label)):
                mechanics = override.use().mechanics
                support: Support = "automated" if mechanics else "flavour"
                return Ability(slug(label), label, text, support, mechanics)
        return Ability(slug(label), label, text, "referee")

    @contextmanager
    def entry(self, name: str) -> Iterator[None]:
        """Read one entry. If it cannot be read, go on to the next, so that one run tells every fault."""
        try:
            yield
        except UnreadableError:
            self.unread.add(name)

    def _note(self, entry: str, field: str) -> None:
        if field not in self.applied.setdefault(entry, []):
            self.applied[entry].append(field)
