"""What to say, in Markdown, about the thing under the cursor."""

from collections.abc import Iterator

from tenfoot.analysis.budget.report import room_budgets
from tenfoot.analysis.lint.allow_comments import find_allow_comments
from tenfoot.analysis.lint.linter import RULES
from tenfoot.editor.completion import schema_of
from tenfoot.editor.projects import Snapshot
from tenfoot.editor.symbols import Cursor, Mention
from tenfoot.language.draft import Draft
from tenfoot.output.book.appendices import condition_section, item_section
from tenfoot.output.book.markup import escape_markdown
from tenfoot.output.book.monsters import monster_section
from tenfoot.output.book.parts import Section, paragraphs
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.prose import id_as_words
from tenfoot.syntax.compose import parse
from tenfoot.syntax.findings import ContentError, Finding, Findings
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.schema import DataPath
from tenfoot_engine.model.module import Module


def hover(snapshot: Snapshot, cursor: Cursor, findings: list[Finding]) -> str:
    mention = snapshot.symbols.at(cursor)
    parts = [_describe(snapshot, mention) if mention else _field_help(snapshot, cursor)]
    broken = dict.fromkeys(each.rule for each in findings if cursor.is_in(each.span))
    parts += [explain_rule(name) for name in (*broken, *_allowed_rules(snapshot, cursor))]
    return "\n\n---\n\n".join(filter(None, parts))


def explain_rule(name: str) -> str:
    rule = RULES[name]
    return f"**{name}**: {rule.summary} {rule.explanation}\n\nFor example:\n\n```yaml\n{rule.good}\n```"


def _allowed_rules(snapshot: Snapshot, cursor: Cursor) -> list[str]:
    source = snapshot.sources.get(cursor.path)
    comments = find_allow_comments(source) if source else ()
    return [each.rule for each in comments if each.rule in RULES and cursor.is_in(each.span)]


def _describe(snapshot: Snapshot, mention: Mention) -> str:
    (kind, entry_id), draft = mention.symbol, snapshot.draft
    module, entry = draft.module or Module("", ()), snapshot.symbols.entries.get(mention.symbol)
    if section := _rules_section(draft, module, kind, entry_id):
        return _as_markdown(section)
    if entry is None:
        return ""
    name, *texts = (str((entry / each).value) if each in entry.keys else "" for each in ("name", "description", "text"))
    stats = kind.partition("/")[0].capitalize()
    if kind == "room" and not draft.findings.failed and (room := room_budgets(draft.world, module).get(entry_id)):
        totals, coin = room.expected, draft.world.rules.standard_coin
        stats = f"Expected: {totals.gold:,.0f} {coin}, and {totals.monster_xp:,.0f} XP for monsters"
        stats += f"; {totals.magic:.2g} magic items" if totals.magic else ""
    return _as_markdown(Section(name or entry_id, prose=[stats, *paragraphs(*texts)]))


def _rules_section(draft: Draft, module: Module, kind: str, entry_id: str) -> Section | None:
    """What an adventure defines is left out while it has errors, since it may then name things that are not there."""
    own = Module("", ()) if draft.findings.failed else module
    english = EnglishRenderer(draft.world, own)
    book = english.rulebook
    if kind == "monster" and entry_id in book.monsters:
        return monster_section(english, book.monsters[entry_id])
    if kind == "item" and (item := book.items.get(entry_id) or book.magic_items.get(entry_id)):
        return item_section(english, item)
    if kind == "condition" and entry_id in book.conditions:
        return condition_section(english, book.conditions[entry_id])
    if kind == "spell" and (spell := draft.world.spells.get(entry_id)):
        caster = id_as_words(spell.spell_list)
        stats = f"Level {spell.level} {caster} spell. Duration: {spell.duration}. Range: {spell.range}"
        return Section(spell.name, prose=[stats, *paragraphs(spell.description)])
    return None


def _as_markdown(section: Section) -> str:
    listed = (
        "- " + (f"**{escape_markdown(each.label)}:** " if each.label else "") + escape_markdown(each.text)
        for each in section.bullets
    )
    parts = [f"**{escape_markdown(section.title)}**", *map(escape_markdown, (str(section.stats or ""), *section.prose))]
    return "\n\n".join(filter(None, [*parts, "\n".join(listed)]))


def _field_help(snapshot: Snapshot, cursor: Cursor) -> str:
    source = snapshot.sources.get(cursor.path)
    try:
        root = parse(source, Findings()) if source else None
    except ContentError:
        return ""
    if source is None or root is None or (steps := next(_keys_at(root, cursor, ()), None)) is None:
        return ""
    description = schema_of(snapshot, source).part_at(root, steps).get("description", "")
    return description and f"`{steps[-1]}`: {description}"


def _keys_at(node: Node, cursor: Cursor, steps: DataPath) -> Iterator[DataPath]:
    yield from ((*steps, name) for name, span in node.keys.items() if cursor.is_in(span))
    if not isinstance(node.value, str):
        for step, child in node.value.items() if isinstance(node.value, dict) else enumerate(node.value):
            yield from _keys_at(child, cursor, (*steps, step))
