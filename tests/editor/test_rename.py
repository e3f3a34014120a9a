"""Every id of every kind can be renamed, and the adventure is then the same but for that id."""

import pytest

from support import EVERYTHING, OVERLAND, PEOPLE, ROOT
from tenfoot.analysis.lint.linter import lint
from tenfoot.editor.projects import Snapshot
from tenfoot.editor.rename import rename
from tenfoot.editor.symbols import Cursor, path_of
from tenfoot.syntax.edited_file import with_edits

NEW = "quite_new"


@pytest.mark.parametrize("entry", [EVERYTHING / "adventure.yaml", OVERLAND, PEOPLE, ROOT / "tests/data/living.yaml"])
def test_renaming_any_id_leaves_the_findings_as_they_were(entry):
    snapshot = Snapshot(entry.resolve(), {})
    rules = [each.rule for each in lint(snapshot.draft, solve=False)]
    own = [each for each in snapshot.symbols.mentions if snapshot.is_own(each.span.source) and each.role != "glyph"]
    chosen = {each.symbol: each for each in own if each.role == "declaration" or each.symbol[0] == "flag"}
    assert len(chosen) > 15
    for mention in chosen.values():
        edits = rename(snapshot, Cursor(path_of(mention.span.source), mention.span.line, mention.span.column), NEW)
        texts = {
            path: with_edits("\n".join(source.lines), [each for each in edits if each.span.source == source])
            for path, source in snapshot.sources.items()
        }
        assert [each.rule for each in lint(snapshot.with_texts(texts).draft, solve=False)] == rules, mention.symbol
