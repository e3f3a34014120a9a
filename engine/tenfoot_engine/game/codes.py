"""Every kind of event and refusal, by code."""

from types import ModuleType
from typing import Final

from tenfoot_engine.game.events import encounters, exploring, items, magic, overland, people, story
from tenfoot_engine.game.refusals import encounters as encounter_refusals
from tenfoot_engine.game.refusals import exploring as exploring_refusals
from tenfoot_engine.game.refusals import general as general_refusals
from tenfoot_engine.game.refusals import items as item_refusals
from tenfoot_engine.game.refusals import magic as magic_refusals
from tenfoot_engine.game.refusals import overland as overland_refusals
from tenfoot_engine.game.refusals import people as people_refusals
from tenfoot_engine.game.state import signal
from tenfoot_engine.rules import equip_refusals, rule_events
from tenfoot_engine.rules.events import Event


def _declared_in(*modules: ModuleType) -> dict[str, type[Event]]:
    classes = [each for module in modules for each in vars(module).values() if isinstance(each, type)]
    return {each.code: each for each in classes if issubclass(each, Event) and each.code}


EVENTS: Final = _declared_in(rule_events, exploring, items, magic, encounters, story, people, overland, signal)
REFUSALS: Final = _declared_in(
    equip_refusals,
    general_refusals,
    exploring_refusals,
    item_refusals,
    magic_refusals,
    encounter_refusals,
    people_refusals,
    overland_refusals,
)
