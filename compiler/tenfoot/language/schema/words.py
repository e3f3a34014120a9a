"""The wording file."""

from tenfoot.syntax.models import Model, optional_field, required_field

Line = str | dict[str, str]


class Terms(Model):
    """The short words and phrases that the game uses to build its sentences."""

    and_: str = required_field("The word that comes before the last thing in a list, such as `and`.", alias="and")
    nothing: str = required_field("The word for a list with nothing in it, such as `nothing`.")
    trap: str = required_field("The word for a trap. It comes before the trap's own name, if it has one.")
    unarmed: str = required_field("What to call an attack made with no weapon, such as `bare hands`.")
    or_more: str = required_field("How to say what a roll needs when high is good, such as `needs {needed} or more`.")
    or_less: str = required_field("How to say what a roll needs when low is good, such as `needs {needed} or less`.")
    discarded: str = required_field(
        "How to show the roll that advantage or disadvantage set aside, such as `the other roll was {roll}`."
    )
    feet: str = optional_field(
        "The word for feet, exactly as your lines write it after `{distance}` or `{gap}`.", "feet"
    )
    yards: str = optional_field("The word that replaces the one for feet when the party is in open country.", "yards")


class Words(Model):
    """The wording of every sentence that the game says during play."""

    terms: Terms = required_field("The short words and phrases that sentences are built with.")
    events: dict[str, Line] = required_field(
        "What the game says when something happens, under each event's code. Give one line, or name a detail in `by` "
        "and give a line for each of its values."
    )
    refusals: dict[str, Line] = required_field(
        "What the game says when an action is not allowed, under each refusal's code. Give one line, or name a detail "
        "in `by` and give a line for each of its values."
    )
