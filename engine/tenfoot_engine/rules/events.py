"""Events: a message code with its facts. The engine forms no sentence."""

from typing import Final

MESSAGES: Final[dict[str, "Message"]] = {}


class Message:
    """A kind of event or refusal, with the name and type of each of its facts, in order."""

    def __init__(self, code: str, *, secret: bool = False, **facts: type) -> None:
        self.code = code
        self.secret = secret  # for the referee's eyes only
        self.facts = facts
        MESSAGES[code] = self


class Event:
    def __init__(self, message: Message, values: tuple[object, ...]) -> None:
        self.message = message
        self.values = values

    @property
    def code(self) -> str:
        return self.message.code

    @property
    def facts(self) -> dict[str, object]:
        return dict(zip(self.message.facts, self.values, strict=True))

    def __repr__(self) -> str:
        return f"{self.code} {self.facts}"


class RefusalError(Exception):
    """Why something cannot be done. It is raised before any die is rolled or anything changes."""

    def __init__(self, message: Message, *values: object) -> None:
        super().__init__(message.code)
        self.reasons = [Event(message, values)]
