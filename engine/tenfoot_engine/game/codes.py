"""Every event and refusal, by code."""

from typing import Final

from tenfoot_engine.game import messages, refusals
from tenfoot_engine.rules import messages as rules_messages
from tenfoot_engine.rules.events import Message

_ALL: Final = [
    each
    for module in (rules_messages, messages, refusals)
    for each in vars(module).values()
    if isinstance(each, Message)
]

EVENTS: Final = {message.code: message for message in _ALL if not message.refuses}
REFUSALS: Final = {message.code: message for message in _ALL if message.refuses}
