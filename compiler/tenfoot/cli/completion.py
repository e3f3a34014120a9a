"""What the shell offers when Tab is pressed."""

import typer

from tenfoot.srd.catalog import files


def rules() -> list[str]:
    from tenfoot.analysis.lint.linter import RULES

    return list(RULES)


def tactics() -> list[str]:
    from tenfoot.simulate.run.tactics import BUILT_IN_TACTICS

    return list(BUILT_IN_TACTICS)


def kinds() -> list[str]:
    return files.catalog_kinds()


def entries(context: typer.Context) -> list[str]:
    kind = context.params.get("kind")
    if kind not in files.catalog_kinds() or kind in files.SINGLE_RECORD_KINDS:
        return []
    return [entry["id"] for entry in files.read_catalog(kind)]
