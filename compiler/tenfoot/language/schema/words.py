"""The wording file."""

from tenfoot.syntax.models import Model, optional_field, required_field

Line = str | dict[str, str]


class Terms(Model):
    """The words that lines are put together with."""

    and_: str = required_field("Before the last of a list.", alias="and")
    nothing: str = required_field("An empty list.")
    trap: str = required_field("A trap, before any name that it has.")
    unarmed: str = required_field("An attack with no weapon.")
    or_more: str = required_field("What a roll `{needed}`, if high is good.")
    or_less: str = required_field("The same, if low is good.")
    discarded: str = required_field("The `{roll}` that advantage or disadvantage set aside.")
    feet: str = optional_field("As the lines give it, after a `{distance}` or a `{gap}`.", "feet")
    yards: str = optional_field("What takes its place in open country.", "yards")


class Words(Model):
    """Every sentence that a game says."""

    terms: Terms = required_field("Small words.")
    events: dict[str, Line] = required_field("By code: a line, or `by` a fact and a line for each of its values.")
    refusals: dict[str, Line] = required_field("By code: a line, or `by` a fact and a line for each of its values.")
