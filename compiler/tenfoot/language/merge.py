"""Merges an included file's tree into the adventure's."""

from dataclasses import replace

from tenfoot.syntax.findings import Findings
from tenfoot.syntax.nodes import Node, report_duplicate_key

# The mappings that several files may add to; None matches any id. Any other key may appear only once.
_Shape = dict[str | None, "_Shape"]
_LEVEL: _Shape = {kind: {} for kind in ("rooms", "doors", "links", "traps", "features", "terrain")}
_MERGEABLE: _Shape = {
    kind: {} for kind in ("monsters", "conditions", "items", "tables", "triggers", "quests", "town", "rules")
}
_MERGEABLE |= {
    kind: {} for kind in ("attributes", "classes", "spells", "rule_tables", "stocking", "replaces", "removes")
}
_MERGEABLE |= {kind: {} for kind in ("endings", "flags", "terrain", "people", "lore", "factions", "deeds")}
_MERGEABLE |= {"routes": {}, "sites": {}, "wilderness": {"terrain": {}}}
_MERGEABLE["words"] = {None: {}}
_MERGEABLE["dungeons"] = {None: {"levels": {None: _LEVEL}}}
_CONCATENATED_LISTS = ("hooks", "balance")


def merge(first: Node, second: Node, findings: Findings, shape: _Shape = _MERGEABLE) -> Node:
    if not isinstance(first.value, dict) or not isinstance(second.value, dict):
        return first if first.value else second
    entries = dict(first.value)
    merged = replace(first, value=entries, keys=second.keys | first.keys, dropped=first.dropped or second.dropped)
    spellings = {name.casefold(): name for name in entries} if None in shape else {}
    for typed, node in second.value.items():
        name = typed if typed in entries else spellings.get(typed.casefold(), typed)
        if name != typed:
            message = f"`{typed}` differs only in letter case from `{name}`"
            findings.error("duplicate-key", second.key_span(typed), message, f"write `{name}`, or another id")
            del merged.keys[typed]
        earlier, inner = entries.setdefault(name, node), shape.get(name, shape.get(None))
        if earlier is node:
            continue
        if inner is not None and all(isinstance(each.value, dict) or not each.value for each in (earlier, node)):
            entries[name] = merge(earlier, node, findings, inner)
        elif name in _CONCATENATED_LISTS and isinstance(earlier.value, list) and isinstance(node.value, list):
            entries[name] = replace(earlier, value=earlier.value + node.value)
        else:
            report_duplicate_key(merged, name, second.key_span(typed), node, findings)
    return merged
