"""Rows and columns, as CSV or Markdown."""

import csv
import io
import re
from dataclasses import dataclass

from tenfoot.output.catalog.facts import Facts
from tenfoot.output.text.notation import one_line
from tenfoot.syntax.safe_text import printable

_NUMBER = re.compile(r"[-+]?[\d,.]+%?")


@dataclass(frozen=True)
class Grid:
    columns: list[str]
    rows: list[list[str]]

    @staticmethod
    def of(rows: list[Facts], columns: list[str] | None = None) -> "Grid":
        """By default, every column that is not empty."""
        columns = columns or list(dict.fromkeys(name for row in rows for name in row))
        columns = [name for name in columns if not rows or any(one_line(row.get(name)) for row in rows)]
        return Grid(columns, [[printable(one_line(row.get(name))) for name in columns] for row in rows])

    def is_numeric(self, column: int) -> bool:
        return all(_NUMBER.fullmatch(row[column]) for row in self.rows if row[column])

    def as_csv(self) -> str:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(
            [self.columns, *([*map(_escape_formula, row)] for row in self.rows)]
        )
        return text.getvalue().rstrip("\n")

    def as_markdown(self) -> str:
        rule = ["--:" if self.is_numeric(column) else "---" for column in range(len(self.columns))]
        rows = [[escape_table_cell(cell) for cell in row] for row in (self.columns, *self.rows)]
        return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], rule, *rows[1:]))


def _escape_formula(cell: str) -> str:
    """Prefixes text that a spreadsheet would run as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(cell) else cell


def escape_table_cell(text: str) -> str:
    """Escapes text for Markdown. Brackets are left alone, since they make no link unless `(` follows."""
    return re.sub(r"[\\`*|<&]|(?<!\w)_|(?<=\])[(\[:]", r"\\\g<0>", " ".join(printable(text).split()))
