"""Commands and events as JSON."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from pydantic import ValidationError

from tenfoot.play.session.narrator import Narrator
from tenfoot.syntax.json_records import adapter
from tenfoot.syntax.names import did_you_mean
from tenfoot_engine.game.commands import BattleDeclaration, Command
from tenfoot_engine.game.dispatch import HANDLERS
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.view.views import goods_view
from tenfoot_engine.rules import events
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.rolls import Roll

COMMAND_TYPE_KEY = "command_type"


def command_type(kind: type[Command]) -> str:
    """`AwardXP` is `award_xp`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", kind.__name__).lower()


COMMANDS = {command_type(kind): kind for kind in HANDLERS}


@dataclass(frozen=True)
class RollFact:
    """The total is the sum of the dice, times `times`, plus the modifier."""

    notation: str
    dice: tuple[int, ...]
    times: int
    modifier: int
    total: int
    needed: int | None
    under: bool  # the roll passes at or below the number needed
    passed: bool | None
    discarded: int | None  # the other natural roll, with advantage or disadvantage


@dataclass(frozen=True)
class Event:
    """Something that happened, or a reason for a refusal."""

    code: str
    facts: dict[str, Any]  # as JSON
    text: str  # empty if there is nothing to say
    arithmetic: str  # the working of its dice rolls
    secret: bool  # shown only to the referee
    source: str | None  # the `source` of the command that caused it


def parse_command(data: Mapping[str, Any]) -> Command:
    """Raises ValueError, naming the invalid field."""
    name = data.get(COMMAND_TYPE_KEY)
    if not isinstance(name, str) or name not in COMMANDS:
        raise ValueError(
            f"`{COMMAND_TYPE_KEY}` should name a command, and not {name!r}. {did_you_mean(str(name), COMMANDS)}".strip()
        )
    try:
        return adapter(COMMANDS[name]).validate_python(
            {key: value for key, value in data.items() if key != COMMAND_TYPE_KEY}
        )
    except ValidationError as failure:
        problems = [f"`{'.'.join(map(str, error['loc']))}`: {error['msg'].lower()}" for error in failure.errors()]
        raise ValueError(f"in `{name}`, {'; '.join(problems[:3])}") from None


def command_json(command: Command) -> dict[str, Any]:
    return {COMMAND_TYPE_KEY: command_type(type(command))} | _fields_as_json(command)


def _fields_as_json(record: Any) -> dict[str, Any]:
    """The record's fields as JSON, omitting optional ones that are None."""
    values = [(each, getattr(record, each.name)) for each in fields(record)]
    return {each.name: as_json(value) for each, value in values if not (value is None and each.default is None)}


def as_json(value: Any) -> Any:
    """Any of the API's records, as plain data."""
    if isinstance(value, Command):
        return command_json(value)
    if isinstance(value, BattleDeclaration):
        return _fields_as_json(value)
    if is_dataclass(value):
        return {each.name: as_json(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, Mapping):
        return {key: as_json(each) for key, each in value.items()}
    return list(map(as_json, value)) if isinstance(value, list | tuple) else value


def to_api_event(state: State, narrator: Narrator, event: events.Event) -> Event:
    facts = {name: as_json(_fact(state, value)) for name, value in event.facts.items()}
    return Event(
        code=event.code,
        facts=facts,
        text=narrator.text(event),
        arithmetic=narrator.arithmetic(event),
        secret=event.secret,
        source=event.caused_by,
    )


def _fact(state: State, value: object) -> object:
    if isinstance(value, Goods):
        return goods_view(state, value)
    if not isinstance(value, Roll):
        return value
    dice = value.prepared.dice
    return RollFact(
        notation=str(dice),
        dice=tuple(value.faces),
        times=dice.times,
        modifier=dice.bonus * dice.times + value.modifier,
        total=value.total,
        needed=value.needed,
        under=value.prepared.under,
        passed=None if value.needed is None else value.passed,
        discarded=value.discarded,
    )
