"""A pack gives only the rules that differ. They are merged into the earlier rules before validation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tenfoot.language.packs.replacements import ALL, ANY, declared_names
from tenfoot.syntax.findings import NO_SPAN, Findings, Span
from tenfoot.syntax.json_records import to_plain
from tenfoot.syntax.nodes import Node, as_node
from tenfoot_engine.model.rules import Rules, RuleTables
from tenfoot_engine.model.world import World

RuleOrigins = dict[str, str]  # a rule's path, such as `battle.attack.dice`, to the pack that set it

_PATCHES = ("rules", "rule_tables", "stocking", "words")


def with_inherited_rules(tree: Node, world: World) -> Node:
    """The pack's tree with complete rules. Inherited values have no source position, and so produce no findings."""
    assert isinstance(tree.value, dict)
    fields = dict(tree.value)
    for name in ("rules", "rule_tables", "stocking"):
        if name in fields:
            fields[name] = _merge_patch(as_node(_earlier(world, name), NO_SPAN), fields[name])
    return replace(tree, value=fields)


def _earlier(world: World, name: str) -> Any:
    if name == "stocking":
        return {
            key: {"weight": each.weight} | ({"treasure": str(each.treasure)} if each.treasure else {})
            for key, each in world.stocking.items()
        }
    return to_plain(Rules, world.rules) if name == "rules" else to_plain(RuleTables, world.tables)


def _merge_patch(earlier: Node, patch: Node) -> Node:
    """A list replaces the whole earlier list, and `null` unsets a field."""
    if not isinstance(earlier.value, dict) or not isinstance(patch.value, dict):
        return earlier if patch.value == "" and not patch.style else patch
    fields = dict(earlier.value)
    for name, node in patch.value.items():
        if node.value in ("null", "~") and not node.style and name in fields:
            del fields[name]
        else:
            fields[name] = _merge_patch(fields[name], node) if name in fields else node
    return replace(patch, value=fields, keys={name: (earlier.keys | patch.keys)[name] for name in fields})


def track_rule_origins(tree: Node, pack: str, earlier: RuleOrigins, findings: Findings) -> RuleOrigins:
    """Record the rules that this pack sets. Overriding the SRD is free; overriding another pack must be declared."""
    allowed = [str(node.value).lower() for node in declared_names(tree, "replaces", "rules")]
    own: RuleOrigins = {}
    for field in (each for each in _PATCHES if each in tree.keys):
        for path, span in _leaves(tree / field, "" if field == "rules" else field, tree.key_span(field)):
            own[path] = pack
            conflict = next((other for other in earlier if _within(path, other) or _within(other, path)), None)
            if conflict and not any(name in (ALL, ANY) or _within(path, name) for name in allowed):
                remedy = f"remove this, or write `replaces: {{rules: [{path}]}}` in pack.yaml"
                findings.error("clash", span, f"the pack {earlier[conflict]} has already set `{conflict}`", remedy)
    return earlier | own


def _leaves(node: Node, path: str, span: Span) -> Iterator[tuple[str, Span]]:
    if isinstance(node.value, dict):
        for name, child in node.value.items():
            yield from _leaves(child, f"{path}.{name}" if path else name, node.key_span(name))
    elif path:
        yield path, span


def _within(path: str, outer: str) -> bool:
    return f"{path}.".startswith(f"{outer}.")
