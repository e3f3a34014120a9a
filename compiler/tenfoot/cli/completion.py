"""What the shell offers when Tab is pressed."""

import typer

from tenfoot.catalogs import plain


def rules() -> list[str]:
    from tenfoot.lint.linter import RULES

    return list(RULES)


def tactics() -> list[str]:
    from tenfoot.balance.tactics import NAMES

    return list(NAMES)


def kinds() -> list[str]:
    return plain.kinds()


def entries(context: typer.Context) -> list[str]:
    kind = context.params.get("kind")
    if kind not in plain.kinds() or kind in plain.SINGLE:
        return []
    return [entry["id"] for entry in plain.read_kind(kind)]
