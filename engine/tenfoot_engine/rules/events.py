"""Events: a message code with its facts. The engine forms no sentence."""


class Named:
    """Something in play that an event can be about."""

    id: str


class Message:
    """A kind of event, with its facts in order. Each is given as a type, a tuple of choices, or a list of either."""

    def __init__(self, code: str, facts: dict[str, object], secret: bool, refuses: bool) -> None:
        self.code = code
        self.refuses = refuses
        self.secret = secret  # for the referee's eyes only
        self.facts = facts


def event(code: str, /, *, secret: bool = False, **facts: object) -> Message:
    return Message(code, facts, secret, refuses=False)


def refusal(code: str, /, **facts: object) -> Message:
    return Message(code, facts, secret=False, refuses=True)


class Event:
    source: str | None = None  # the trigger or quest whose command brought it about

    def __init__(self, message: Message, values: tuple[object, ...]) -> None:
        self.message = message
        self.values = values

    @property
    def code(self) -> str:
        return self.message.code

    @property
    def facts(self) -> dict[str, object]:
        """With each creature, group, piece or trap as its id."""
        return dict(zip(self.message.facts, map(_by_id, self.values), strict=True))

    def __repr__(self) -> str:
        return f"{self.code} {self.facts}"


def _by_id(value: object) -> object:
    if isinstance(value, list):
        return [_by_id(each) for each in value]
    return value.id if isinstance(value, Named) else value


class RefusalError(Exception):
    """Why something cannot be done. It is raised before any die is rolled or anything changes."""

    def __init__(self, message: Message, *values: object) -> None:
        super().__init__(message.code)
        self.reasons = [Event(message, values)]
