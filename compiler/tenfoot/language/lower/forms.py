"""Finds which kind of event, condition or consequence an entry is."""

from collections.abc import Mapping

from tenfoot.language.schema import story as source
from tenfoot.language.scope import Scope
from tenfoot.syntax.models import Model
from tenfoot.syntax.names import quoted_list
from tenfoot.syntax.nodes import Node


def form_of(scope: Scope, written: Model, at: Node, forms: Mapping[str, tuple[str, ...]]) -> str | None:
    given = sorted((name.rstrip("_") for name in written.written), key=lambda name: [*at.keys, name].index(name))
    chosen = [name for name in given if name in forms]
    if len(chosen) > 1:
        remedy = "put them under `all:` or `any:`" if forms is source.CONDITION_FORMS else "give each its own"
        scope.error("bad-value", at, f"{quoted_list(chosen, 'and')} cannot go in one entry", remedy)
    elif chosen:
        for stray in (name for name in given if name not in (chosen[0], *forms[chosen[0]])):
            remedy = f"use {quoted_list(forms[chosen[0]], 'or')}, or remove it" if forms[chosen[0]] else "remove it"
            scope.findings.error(
                "unknown-field", at.key_span(stray), f"`{stray}` does not go with `{chosen[0]}`", remedy
            )
        return chosen[0]
    elif not at.dropped:
        scope.error(
            "missing-field",
            at,
            "this does not say what it is about",
            f"add {quoted_list([name for name in forms if name != 'effect' or forms is source.CONDITION_FORMS], 'or')}",
        )
    return None
