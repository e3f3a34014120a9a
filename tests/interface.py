"""What programs can rely on, a subject to a line. Run it at a release, and keep what it prints."""

import inspect
import json
import subprocess
import sys
from dataclasses import fields, is_dataclass

import typer.main

from support import ROOT, SAMPLE
from tenfoot import api
from tenfoot.analysis.lint.linter import RULES
from tenfoot.cli.main import make_app
from tenfoot.syntax.files import bundled_folder

RUNS = ("--runs", "30", "--jobs", "1")
DOCUMENTS = {
    "lint": ("lint", ROOT / "tests" / "data" / "funhouse.yaml"),
    "solve": ("solve", SAMPLE),
    "budget": ("budget", SAMPLE),
    "simulate": ("simulate", SAMPLE, "--party", "3@1", "--compare", SAMPLE, *RUNS),
    "fight": ("fight", "3 goblins", *RUNS),
    "catalog-monsters": ("catalog", "monsters", "ghoul"),
    "catalog-spells": ("catalog", "spells", "sleep"),
    "catalog-magic-items": ("catalog", "magic-items", "potion of healing"),
}
REPEATS = ("balance", "other", "deaths_by_place")  # which hold whole reports again, or are keyed by an adventure's ids


def flags(command, path="tenfoot"):
    names = [name for each in command.params for name in (*each.opts, *each.secondary_opts) if name.startswith("-")]
    yield f"flags {path}", sorted(names)
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{path} {name}")


def signatures():
    yield "names tenfoot.api", api.__all__
    yield "names Command", [each.name for each in fields(api.commands.Command)]
    yield "names Session", [name for name in vars(api.Session) if not name.startswith("_")]
    for name, member in inspect.getmembers(api.Session, inspect.isroutine):
        if name == "__init__" or not name.startswith("_"):
            yield f"ordered Session.{name}", list(inspect.signature(member).parameters)
    for owner, names in ((api, api.__all__), (api.commands, api.commands.__all__)):
        for name in names:
            if is_dataclass(record := getattr(owner, name)):
                yield f"ordered {name}", [each.name for each in fields(record) if not each.kw_only]


def schemas():
    for name in ("player-view", "referee-view", "event"):
        definitions = json.loads((bundled_folder("schemas") / f"{name}.schema.json").read_bytes())["$defs"]
        for record, schema in definitions.items():
            if "properties" in schema:
                yield f"fields {record}", list(schema["properties"])
    for event in (*definitions["Happening"]["anyOf"], *definitions["Rejection"]["anyOf"]):
        yield f"facts {event['properties']['code']['const']}", list(event["properties"]["facts"]["properties"])


def keys(value, path=""):
    if isinstance(value, list):
        for each in value:
            yield from keys(each, path)
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield path + name
            if name not in REPEATS:
                yield from keys(inner, f"{path}{name}.")


def interface(json_of):
    """`json_of` runs a command, and gives its JSON."""
    documents = {f"json {name}": sorted(set(keys(json_of(*command)))) for name, command in DOCUMENTS.items()}
    return (
        dict([*flags(typer.main.get_command(make_app())), ("names rules", sorted(RULES)), *signatures(), *schemas()])
        | documents
    )


def _json_of(*arguments):
    command = [sys.executable, "-m", "tenfoot", *map(str, arguments), "--format", "json"]
    return json.loads(subprocess.run(command, capture_output=True).stdout)


if __name__ == "__main__":
    for subject, names in interface(_json_of).items():
        print(f"{subject}:", *names)
