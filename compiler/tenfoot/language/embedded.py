"""Lets effects and consequences stand in each other's lists.

The schema allows both in either list. The models allow one kind, so the other is wrapped or moved before they read it:
an effect among consequences goes under `effect`, and a consequence among effects goes to the adventure's `embedded`,
leaving a RunScript in its place.
"""

from itertools import pairwise
from typing import Any

from tenfoot.syntax.findings import Findings
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.schema import DataPath, Schema

MAX_BRANCH_DEPTH = 6
CONSEQUENCE_LIST, EFFECT_LIST = "ConsequenceOrEffect", "EffectOrConsequence"  # the schema's names for their entries
_BRANCHES = ("then", "else", "otherwise", "passed", "failed")
_OWNERS = ("rooms", "doors", "traps", "features", "monsters", "conditions", "items", "tables", "people", "sites")


def check_branch_depth(node: Node, findings: Findings, depth: int = 0) -> None:
    """Both kinds have these fields, so the schema takes twice as long to check each further branch."""
    if depth > MAX_BRANCH_DEPTH:
        message = f"these branches are nested over {MAX_BRANCH_DEPTH} deep"
        raise findings.fatal("too-large", node.span, message, "set a flag here, and go on in a trigger on that flag")
    if isinstance(node.value, dict):
        for name, child in node.value.items():
            check_branch_depth(child, findings, depth + (name in _BRANCHES and isinstance(child.value, list)))
    elif isinstance(node.value, list):
        for child in node.value:
            check_branch_depth(child, findings, depth)


class Embedder:
    """Rewrites one adventure's data, which must already fit the schema."""

    def __init__(self) -> None:
        self._moved: dict[str, Any] = {}
        self.paths: dict[str, DataPath] = {}  # where each of `embedded` was written

    def rewrite(self, schema: Schema, data: Any) -> Any:
        return schema.rewrite(data, self._rewrite_entry) | {"embedded": self._moved}

    def original_path(self, path: DataPath) -> DataPath:
        return (*self.paths[str(path[1])], *path[2:]) if path[:1] == ("embedded",) else path

    def _rewrite_entry(self, definition: str, entry: Any, fitting: list[str], path: DataPath) -> Any:
        if definition not in (CONSEQUENCE_LIST, EFFECT_LIST):
            return entry
        is_effect = any(title != "Consequence" for title in fitting)
        if definition == CONSEQUENCE_LIST and "then" in entry and "Consequence" in fitting:
            is_effect = False  # its branch has already been read as consequences
        if is_effect and definition == EFFECT_LIST and "who" not in entry:
            return entry
        if is_effect:
            entry = {"effect": entry} | ({"who": entry.pop("who")} if "who" in entry else {})
        if definition == CONSEQUENCE_LIST:
            return entry
        # The id starts with its owner's, which reports give as a cause of death.
        owners = [str(owner) for kind, owner in pairwise(path) if kind in _OWNERS]
        script_id = "/".join(map(str, [*owners[-1:], *path]))
        self._moved[script_id], self.paths[script_id] = entry, path
        return {"script": script_id}
