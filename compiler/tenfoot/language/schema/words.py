"""The wording file."""

from tenfoot.language.schema.fields import Model, needed

Line = str | dict[str, str]


class Terms(Model):
    """The words that lines are put together with."""

    and_: str = needed("Before the last of a list.", alias="and")
    nothing: str = needed("An empty list.")
    trap: str = needed("A trap, before any name that it has.")
    unarmed: str = needed("An attack with no weapon.")
    or_more: str = needed("What a roll `{needed}`, if high is good.")
    or_less: str = needed("The same, if low is good.")
    discarded: str = needed("The `{roll}` that advantage or disadvantage set aside.")


class Words(Model):
    """Every sentence that a game says."""

    terms: Terms = needed("Small words.")
    events: dict[str, Line] = needed("By code: a line, or `by` a fact and a line for each of its values.")
    refusals: dict[str, Line] = needed("Likewise.")
