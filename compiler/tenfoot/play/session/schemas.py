"""The JSON Schemas of commands and events."""

from collections.abc import Callable, Mapping
from typing import Any, get_args, get_origin

from tenfoot.play.session.json_codec import COMMAND_TYPE_KEY, COMMANDS, RollFact
from tenfoot_engine.game.codes import EVENTS, REFUSALS
from tenfoot_engine.game.view.records import GoodsView
from tenfoot_engine.rules.events import Event, Named, fact_types
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.rolls import Roll

Schema = dict[str, Any]
# A function from types to their schemas and the shared `$defs`.
SchemaGenerator = Callable[[Mapping[Any, Any]], tuple[dict[Any, Schema], Schema]]


def command_schema(emit: SchemaGenerator) -> Schema:
    references, definitions = emit(COMMANDS)
    for name, kind in COMMANDS.items():
        shape = definitions[kind.__name__]
        shape["properties"] = {COMMAND_TYPE_KEY: {"const": name}} | shape["properties"]
        shape["required"] = [COMMAND_TYPE_KEY, *shape.get("required", ())]
        shape["$comment"] = f"Modes: {', '.join(sorted(kind.allowed_modes))}."
    return {"title": "Command", "oneOf": list(references.values()), "$defs": definitions}


def event_schema(emit: SchemaGenerator) -> Schema:
    messages = [*EVENTS.values(), *REFUSALS.values()]
    facts, definitions = emit(
        {(each, name): _fact_type(spec) for each in messages for name, spec in fact_types(each).items()}
    )

    def shape(message: type[Event]) -> Schema:
        fact_schema = {
            "properties": {name: facts[message, name] for name in fact_types(message)},
            "required": list(fact_types(message)),
        }
        return {
            "properties": {"code": {"const": message.code}, "secret": {"const": message.secret}, "facts": fact_schema}
        }

    envelope = {name: {"type": "string"} for name in ("code", "text", "arithmetic")}
    return {
        "title": "Event",
        "description": "Something that happened, or a reason for a refusal. Creatures, groups and pieces are ids.",
        "type": "object",
        "properties": envelope
        | {"facts": {"type": "object"}, "secret": {"type": "boolean"}, "source": {"type": ["string", "null"]}},
        "required": [*envelope, "facts", "secret", "source"],
        "anyOf": [{"$ref": "#/$defs/Happening"}, {"$ref": "#/$defs/Rejection"}],
        "$defs": {
            "Happening": {"anyOf": list(map(shape, EVENTS.values()))},
            "Rejection": {"anyOf": list(map(shape, REFUSALS.values()))},
        }
        | definitions,
    }


def _fact_type(spec: Any) -> Any:
    """The type of a fact after conversion to JSON."""
    if get_origin(spec) is list:
        return list[_fact_type(get_args(spec)[0])]  # type: ignore[misc]
    if isinstance(spec, type) and issubclass(spec, Named):
        return str
    return {Roll: RollFact, Goods: GoodsView}.get(spec, spec)
