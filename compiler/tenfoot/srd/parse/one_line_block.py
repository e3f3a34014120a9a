"""Parses the SRD's one-line stat blocks: `AC 6 [13], HD 1 (4hp), Att 1 × weapon (1d6), ...`."""

from dataclasses import replace

from tenfoot.srd.parse.pages import Row, Text
from tenfoot.srd.parse.pasted_block import split_block


def is_one_line_block(text: Text) -> bool:
    return "**AC** " in text.markdown and "**HD** " in text.markdown


def split_one_line_block(text: Text) -> Row:
    return {
        field: Text(cell.text, replace(text.span, column=text.span.column + cell.start, width=len(cell.text)))
        for field, cell in split_block(text.markdown).cells.items()
    }
