"""Translates YAML syntax errors into the mistake that the author probably made."""

import re

import yaml

from tenfoot.syntax.findings import Edit, Finding, Fix, Remedy, Source, Span
from tenfoot.syntax.remedies import indent, quote_remedy, rest_of_line, untab_remedy, value_in_braces
from tenfoot_engine.model.record import record

_FIELD = re.compile(r" *(?:- +)*(?:[^\s'\"{\[#][^:]*: +)?")
_BLOCK_HEADER = re.compile(r" *(?:- +)*([^:#]+): +[|>][-+]? *(?:#.*)?")
_TWO_FIELDS = re.compile(r"(?:\S+ +)?[a-z_]+: ")  # as in `hall: at: 1`, or `at: 1 name: Hall`
_AS_BLOCK = "write `|` here, and the text on indented lines below"


@record
class SyntaxMistake:
    finding: Finding
    text_columns: range = range(0)  # 0-based columns on the finding's line that were meant as plain text


def diagnose_yaml_error(source: Source, lines: list[str], error: yaml.MarkedYAMLError) -> SyntaxMistake:
    """`lines` are the source's lines, with earlier mistakes masked."""
    at, opened = _span(source, error.problem_mark), _span(source, error.context_mark or error.problem_mark)
    problem, context, line = error.problem or "", error.context or "", lines[at.line - 1]
    if "\t" in line[: at.column] and not line[: at.column].strip(" \t-"):
        return _mistake(at, "a tab is used to indent this line", untab_remedy("indent with spaces"))
    if line.lstrip().startswith("```"):
        return _mistake(at, "this is a Markdown code fence, and not YAML", "remove both lines of backticks")
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")) or opened.text.startswith("<<<<<<<"):
        return _mistake(opened, "this file has an unfinished merge in it", "keep one version, and remove the markers")
    if "escape" in problem:
        return _mistake(at, "in double quotes, a backslash starts a special code", "use 'single quotes', or a /")
    if "quoted scalar" in context:
        return _mistake(opened, "this quote is never closed", "close it, or put other quotes round the whole text")
    found = (
        _underindented_row(source, at)
        or _map_without_block_marker(source, at)
        or _misread_punctuation(at, opened, lines, "flow" in context)
    )
    if found:
        return found
    if "mapping values are not allowed" in problem or "expected ':'" in problem:
        return _missing_or_stray_colon(source, at, opened, "mapping values" in problem)
    if "flow" in context:
        if opened.line < at.line:
            return _mistake(opened, "this bracket is never closed", f"close it, or add a comma before line {at.line}")
        return _mistake(at, "this does not belong between these brackets", "part entries with commas, and quote text")
    if "block" in context:
        remedy = f"line it up with its neighbours, and check that any quote opened since line {opened.line} is closed"
        return _mistake(at, "this line does not fit under the ones above it", remedy)
    return _mistake(at, f"this is not valid YAML: {problem}", "check the indents, brackets and quotes up to here")


def _span(source: Source, mark: yaml.Mark | None) -> Span:
    return source.span(min(mark.line + 1, len(source.lines)), mark.column + 1) if mark else source.span()


def _mistake(at: Span, message: str, remedy: str, literal: range = range(0)) -> SyntaxMistake:
    return SyntaxMistake(Finding("syntax", message, at, remedy), literal)


def _underindented_row(source: Source, at: Span) -> SyntaxMistake | None:
    """YAML takes a block's indent from its first row."""
    above = (n for n in range(at.line - 2, -1, -1) if source.lines[n].strip())
    header = next((n for n in above if indent(source.lines[n]) < indent(at.text)), None)
    field = None if header is None else _BLOCK_HEADER.fullmatch(source.lines[header])
    if header is None or field is None:
        return None
    if indent(next(line for line in source.lines[header + 1 :] if line.strip())) <= indent(at.text):
        return None
    if field[1] == "map" and ": " not in at.text:
        return SyntaxMistake(underindented_map_row(at))
    return _mistake(at, "this line starts further left than the first line of its text", "line the two up")


def _map_without_block_marker(source: Source, at: Span) -> SyntaxMistake | None:
    above = (n for n in range(at.line - 1, 0, -1) if ":" in source.lines[n - 1])
    header = source.span(next(above, 1))
    if header.text.strip() != "map:" or ":" in at.text:
        return None
    span = source.span(header.line, indent(header.text) + 1, len("map:"))
    return SyntaxMistake(Finding("map", "YAML does not know that a drawing follows", span, "write `map: |`"))


def underindented_map_row(at: Span) -> Finding:
    remedy = "line the rows up; if the first starts with a space, fill that with #"
    return Finding("map", "the map ends here, because this row starts further left than the first", at, remedy)


def _misread_punctuation(at: Span, opened: Span, lines: list[str], in_brackets: bool) -> SyntaxMistake | None:
    """Detect text that YAML read as punctuation."""
    line, column = lines[at.line - 1], at.column - 1
    mark, field = line[column : column + 1], _FIELD.match(line)
    start = field.end() if field else 0
    if in_brackets and opened.line < at.line and (cut := re.search(r"(?<= )#\d", lines[opened.line - 1])):
        message, span = "YAML reads the rest of this line as a comment", at.source.span(opened.line, cut.start() + 1)
        remedy = quote_remedy("put text that has a # in quotes", value_in_braces(span), safe=True)
        return _mistake(span, message, remedy, range(cut.start(), cut.end()))
    if mark == ":" and ": " in line[:column]:
        literal = range(column, column + 1 if in_brackets else len(line))
        remedy = 'put text that has a colon in "quotes", or give each field a line of its own'
        curly = "; curly quotes do not count" if "“" in line else ""
        text = value_in_braces(at) if in_brackets else rest_of_line(at.source.span(at.line, start + 1))
        remedy = quote_remedy(remedy + curly, text, safe=not (text and _TWO_FIELDS.match(text.covered)))
        return _mistake(at, "a colon here is read as the start of a new field", remedy, literal)
    if in_brackets and (pair := re.match(r"\[[^][{}]*\]", line[column:])) and opened.line == at.line:
        span = at.source.span(at.line, at.column, len(pair[0]))
        remedy = quote_remedy('put the value in quotes, like "6 [13]"', value_in_braces(span), safe=True)
        return _mistake(
            span, f"between brackets, `{pair[0]}` is read as a list", remedy, range(column, column + pair.end())
        )
    first = line[start : start + 1]
    starts_a_field = line[:start].strip() and start <= column
    if starts_a_field and first and not in_brackets and first in "\"'[*&!@`%|>-?,":
        message = f"text that starts with {first} is read as more than text"
        span = at.source.span(at.line, start + 1)
        words = _AS_BLOCK if '"' in line else f'put all of it in "quotes", or {_AS_BLOCK}'
        remedy = quote_remedy(words, rest_of_line(span), safe=first not in "[&|>-")
        return _mistake(span, message, remedy, range(start, len(line)))
    return None


def _missing_or_stray_colon(source: Source, at: Span, opened: Span, stray: bool) -> SyntaxMistake:
    for span in (source.span(max(1, at.line - 1)) if stray else opened, at):
        if tight := re.fullmatch(r"( *[\w-]+):\S.*", span.text):
            return _mistake(
                source.span(span.line, tight.end(1) + 1),
                "this colon has no space after it",
                Remedy("add one", _add_space),
            )
        if equals := re.match(r" *[\w-]+ *(=)", span.text):
            return _mistake(
                source.span(span.line, equals.start(1) + 1), "a field takes a colon", "write `field: value`"
            )
    if stray:
        remedy = "line this field up with its neighbours; if it is text, start that text with `|` on the line above it"
        return _mistake(at, "a colon here is read as the start of a new field", remedy)
    remedy = "write `field: value`; if it carries on the text above, indent it further"
    return _mistake(opened, "this line is not a field", remedy)


def _add_space(colon: Span) -> Fix:
    value = colon.text[colon.column :]
    return Fix("Add a space", (Edit(colon, ": "),), safe=value[0] in "[{" or (value[0].isalnum() and ": " not in value))
