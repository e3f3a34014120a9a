"""Renames an id or a glyph everywhere, if the adventure then still means the same."""

import re
from collections import Counter

from tenfoot.editor.projects import Snapshot
from tenfoot.editor.symbols import Cursor, Mention, path_of
from tenfoot.prose import id_as_words, plural
from tenfoot.syntax.edited_file import with_edits
from tenfoot.syntax.findings import Edit, UsageError
from tenfoot.syntax.names import NameIndex

_ID = re.compile(r"\w[\w-]*")


def renamable(snapshot: Snapshot, cursor: Cursor) -> Mention:
    """Raises UsageError, with the reason."""
    if not snapshot.draft.names.trees:
        raise UsageError("fix the errors first: this cannot be read far enough to find every mention")
    mention = snapshot.symbols.at(cursor)
    if mention is None:
        raise UsageError("put the cursor on an id, or on a letter or number of the map")
    (kind, name), others = mention.symbol, snapshot.symbols.of(mention.symbol)
    declared = [each.span.source for each in others if each.role == "declaration"]
    if not declared and kind != "flag":
        raise UsageError(f"`{name}` belongs to the rules, and not to this adventure")
    if not all(map(snapshot.is_own, declared)):
        raise UsageError(f"`{name}` belongs to a pack, which other adventures may share")
    if snapshot.draft.findings.skipped_text and any(name in text for text in snapshot.draft.findings.skipped_text):
        raise UsageError(f"fix the errors first: one of them may hide a mention of `{name}`")
    return mention


def rename(snapshot: Snapshot, cursor: Cursor, new: str) -> list[Edit]:
    """Raises UsageError, with the reason."""
    mention = renamable(snapshot, cursor)
    on_map, (kind, _) = mention.role == "glyph", mention.symbol
    mentions = [each for each in snapshot.symbols.of(mention.symbol) if (each.role == "glyph") == on_map]
    if on_map:
        if len(new) != mention.span.width:
            raise UsageError(f"`{new}` is not as wide as `{mention.span.covered}`, and would push its row out of line")
        edits = [Edit(each.span, new) for each in mentions]
    else:
        if not _ID.fullmatch(new):
            raise UsageError("an id is made of letters, digits, underscores and hyphens")
        if (kind, new) != mention.symbol and snapshot.symbols.of((kind, new)):
            raise UsageError(f"`{new}` is already in use")
        edits = [Edit(each.span, text) for each in mentions if (text := _new_wording(snapshot, each, new))]
    _require_no_new_errors(snapshot, edits)
    return edits


def _new_wording(snapshot: Snapshot, mention: Mention, new: str) -> str | None:
    """A phrase may call a thing by its `name`, which stays, or by its id in plain words: `2 bog hags`."""
    written, (kind, old) = mention.span.covered, mention.symbol
    if written == old or kind not in ("monster", "item", "spell"):
        return new
    entry, names = snapshot.symbols.entries[mention.symbol], NameIndex[str]()
    if "name" in entry.keys:
        names.add("name", str((entry / "name").value))
    names.add("id", old)
    if names.find(written) != "id":
        return None
    words = new if "_" in written else id_as_words(new)
    return words if id_as_words(written).casefold() == id_as_words(old).casefold() else plural(words)


def _require_no_new_errors(snapshot: Snapshot, edits: list[Edit]) -> None:
    texts = {
        path_of(source): with_edits("\n".join(source.lines), [each for each in edits if each.span.source == source])
        for source in {edit.span.source for edit in edits}
    }
    before, after = (
        [finding for finding in each.draft.findings.in_order() if finding.severity == "error"]
        for each in (snapshot, snapshot.with_texts(texts))
    )
    added = Counter((each.rule, each.span.line) for each in after) - Counter((e.rule, e.span.line) for e in before)
    if fault := next((each for each in after if (each.rule, each.span.line) in added), None):
        raise UsageError(f"with that name, {fault.message} (line {fault.span.line})")
