"""The JSON Schemas of the files that Tenfoot reads and writes."""

import copy
import inspect
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from types import GenericAlias
from typing import Any, get_args, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from tenfoot.language.embedded import CONSEQUENCE_LIST, EFFECT_LIST
from tenfoot.language.module_file import ModuleFile
from tenfoot.language.schema.adventure import Adventure
from tenfoot.language.schema.pack import Pack
from tenfoot.language.schema.words import Words
from tenfoot.play.session.saves import SaveFile
from tenfoot.play.session.schemas import command_schema, event_schema
from tenfoot.simulate.run.parties import PartyFile
from tenfoot.simulate.run.tactics import TacticFile
from tenfoot.srd.catalog.files import SINGLE_RECORD_KINDS
from tenfoot.srd.catalog.reference_tables import ReferenceTables
from tenfoot.srd.overrides import OverrideFile
from tenfoot.srd.verify.census import CensusFile
from tenfoot.syntax.models import Model
from tenfoot.syntax.schema import REQUIRED_WHEN_MERGED, YES_OR_NO
from tenfoot_engine.game.view.records import PlayerView, RefereeView
from tenfoot_engine.model.story import Recipient
from tenfoot_engine.model.verbs import RunScript, Verb
from tenfoot_engine.model.world import World

DIALECT = "https://json-schema.org/draft/2020-12/schema"
MODELS: dict[str, Any] = {
    "adventure": Adventure,
    "census": CensusFile,
    "module": ModuleFile,
    "overrides": OverrideFile,
    "pack": Pack,
    "party": PartyFile,
    "player-view": PlayerView,
    "referee-view": RefereeView,
    "save": SaveFile,
    "tactic": TacticFile,
    "words": Words,
}

_HAND_EDITED = ("adventure", "adventure-part", "pack", "party", "tactic")
_COMMENTED_FIELD = re.compile(r"^    (\w+):.*  # (.+)$", re.MULTILINE)


class _SchemaGenerator(GenerateJsonSchema):
    """The engine's records cannot use pydantic, so their field descriptions come from their trailing comments."""

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> JsonSchemaValue:
        made = super().dataclass_schema(schema)
        if schema["cls"].__doc__:  # older pydantic releases omit it
            made["description"] = inspect.cleandoc(schema["cls"].__doc__)
        for each in fields(schema["cls"]):
            if each.metadata.get("internal"):
                del made["properties"][each.name]
            elif issubclass(schema["cls"], Model) and callable(each.default_factory):
                default = self.encode_default(each.default_factory())
                made["properties"][each.metadata.get("alias", each.name)]["default"] = default
        for record in () if issubclass(schema["cls"], Model) else schema["cls"].__mro__[:-1]:
            for name, comment in _COMMENTED_FIELD.findall(inspect.getsource(record)):
                made["properties"][name]["description"] = f"{comment[0].upper()}{comment[1:]}."
        return made

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _schema(kind: Any) -> dict[str, Any]:
    return TypeAdapter(kind).json_schema(schema_generator=_SchemaGenerator)


def _schemas_with_shared_defs(kinds: Mapping[Any, Any]) -> tuple[dict[Any, JsonSchemaValue], dict[str, Any]]:
    """Each type's schema, and the definitions that they share."""
    inputs = [(name, "validation", TypeAdapter(kind)) for name, kind in kinds.items()]
    each, shared = TypeAdapter.json_schemas(inputs, schema_generator=_SchemaGenerator)  # type: ignore[arg-type]
    return {name: schema for (name, _), schema in each.items()}, shared["$defs"]


def _included_file_schema(adventure: dict[str, Any]) -> dict[str, Any]:
    """The schema of an included file, in which fields that another file may supply are optional."""
    part = copy.deepcopy(adventure)
    for shared in (part, part["$defs"]["Dungeon"], part["$defs"]["Level"]):
        del shared["required"]
    return part | {"title": "AdventurePart", "description": "A file that a Tenfoot adventure includes."}


def _entry_file_schema(adventure: dict[str, Any]) -> dict[str, Any]:
    """Editors see one file at a time, so require levels and maps only in an adventure that has no `include`."""
    whole = copy.deepcopy(adventure)
    dungeon, level = whole["$defs"]["Dungeon"], whole["$defs"]["Level"]
    for shared in (whole, dungeon, level):
        shared[REQUIRED_WHEN_MERGED] = shared.pop("required")

    def asking(part: dict[str, Any], field: str, inner: dict[str, Any]) -> dict[str, Any]:
        return {"required": part[REQUIRED_WHEN_MERGED], "properties": {field: {"additionalProperties": inner}}}

    alone = asking(whole, "dungeons", asking(dungeon, "levels", {"required": level[REQUIRED_WHEN_MERGED]}))
    return whole | {"if": {"required": ["include"]}, "else": alone}


def _reference(name: str) -> dict[str, str]:
    return {"$ref": f"#/$defs/{name}"}


def _replacing(part: Any, change: Callable[[dict[str, Any]], dict[str, Any]]) -> Any:
    """A copy, with `change` applied to each object in it."""
    if isinstance(part, list):
        return [_replacing(each, change) for each in part]
    return change({name: _replacing(each, change) for name, each in part.items()}) if isinstance(part, dict) else part


def _without_scripts(schema: dict[str, Any]) -> dict[str, Any]:
    """Only the compiler writes a RunScript."""

    def change(part: dict[str, Any]) -> dict[str, Any]:
        if "anyOf" in part:
            part["anyOf"] = [each for each in part["anyOf"] if each != _reference("RunScript")]
        return {name: each for name, each in part.items() if name != "RunScript"}

    return dict(_replacing(schema, change))


def _with_one_vocabulary(adventure: dict[str, Any]) -> dict[str, Any]:
    """In an adventure, effects and consequences may stand in each other's lists, and an effect takes `who`."""

    def change(part: dict[str, Any]) -> dict[str, Any]:
        if part.get("items") == _reference("Consequence"):
            return part | {"items": _reference(CONSEQUENCE_LIST)}
        return _reference(EFFECT_LIST) if _reference("Slay") in part.get("anyOf", ()) else part

    whole = _replacing(_without_scripts(adventure), change)
    definitions, text = whole["$defs"], json.dumps(whole)
    who = {"enum": list(get_args(Recipient)[1:]), "type": "string", "description": "Who is affected."}
    effects = []
    for name in (each.__name__ for each in get_args(Verb) if each is not RunScript):
        plain = definitions[name] if json.dumps(_reference(name)) in text else definitions.pop(name)
        effects.append(plain | {"properties": plain["properties"] | {"who": who}})
    definitions["Effect"] = {"anyOf": effects}
    definitions[CONSEQUENCE_LIST] = {"anyOf": [_reference("Consequence"), _reference("Effect")]}
    definitions[EFFECT_LIST] = {"anyOf": [_reference("Effect"), _reference("Consequence")]}
    return dict(whole)


def _with_yes_and_no(part: Any) -> Any:
    """Accept `yes` and `no` for booleans. Editors use YAML 1.2, which reads them as strings."""
    relaxed = {"type": ["boolean", "string"], "pattern": YES_OR_NO}
    return _replacing(part, lambda each: each | relaxed if each.get("type") == "boolean" else each)


def _pack_schema(whole: dict[str, Any]) -> dict[str, Any]:
    """Make rule fields optional, as a pack gives only what differs. List items are not merged, so must be complete."""
    definitions = whole["$defs"]

    def loosen(part: dict[str, Any]) -> None:
        for option in part.get("anyOf", [part]):
            if record := definitions.get(option.get("$ref", "").rpartition("/")[2]):
                record.pop("required", None)
                for field in record["properties"].values():
                    loosen(field)

    loosen(whole["properties"]["rules"])
    loosen(whole["properties"]["rule_tables"])
    return whole


def _catalog_schema() -> dict[str, Any]:
    kinds: dict[str, Any] = {}
    for container in (World, ReferenceTables):
        hints = get_type_hints(container)
        for name in (field.name for field in fields(container)):
            kinds[name.replace("_", "-")] = (
                hints[name] if name in SINGLE_RECORD_KINDS else GenericAlias(list, get_args(hints[name])[1])
            )
    files, shared = _schemas_with_shared_defs(dict(sorted(kinds.items())))
    return {
        "title": "Catalog",
        "description": "A file that `tenfoot srd build` writes. `#/$defs/KIND.json` is the schema of one kind.",
        "anyOf": [{"$ref": f"#/$defs/{name}.json"} for name in files],
        "$defs": {f"{name}.json": schema for name, schema in files.items()} | shared,
    }


def render() -> dict[str, str]:
    """Each file's name and text."""
    schemas = {name: _schema(model) for name, model in MODELS.items()}
    schemas["adventure"] = _with_one_vocabulary(schemas["adventure"])
    schemas |= {name: _without_scripts(schemas[name]) for name in ("overrides", "pack")}
    schemas |= {
        "adventure-part": _included_file_schema(schemas["adventure"]),
        "catalog": _catalog_schema(),
        "pack": _pack_schema(schemas["pack"]),
    }
    schemas["adventure"] = _entry_file_schema(schemas["adventure"])
    schemas |= {name: _with_yes_and_no(schemas[name]) for name in _HAND_EDITED}
    schemas |= {"command": command_schema(_schemas_with_shared_defs), "event": event_schema(_schemas_with_shared_defs)}
    return {
        f"{name}.schema.json": json.dumps({"$schema": DIALECT} | schema, indent=2, ensure_ascii=False) + "\n"
        for name, schema in schemas.items()
    }
