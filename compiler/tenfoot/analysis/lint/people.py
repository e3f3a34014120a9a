"""Rules about people, lore and factions."""

from collections.abc import Iterator

from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.lint.rule import Violation, rule
from tenfoot.analysis.lint.story import flag_tests
from tenfoot.syntax.findings import Span
from tenfoot_engine.model.builtin_flags import BuiltinFlagKind, split_builtin
from tenfoot_engine.model.dungeon import Riddle
from tenfoot_engine.model.story import JoinParty, SetFlag


def _named(context: LintContext, kind: BuiltinFlagKind) -> dict[str, Span]:
    """The subjects that some condition or event asks about, each with the first place that does."""
    found: dict[str, Span] = {}
    for flag, _, span in flag_tests(context):
        if split_builtin(flag)[0] == kind:
            found.setdefault(split_builtin(flag)[1], span)
    return found


def _taught(context: LintContext) -> set[str]:
    flags = [split_builtin(each.set) for each in context.records(SetFlag)]
    return {subject for kind, subject in flags if kind == "lore"}


@rule("warning")
def lore_never_taught(context: LintContext) -> Iterator[Violation]:
    """Nothing teaches this lore, and it is no rumour.

    Bad:
        lore: {word: {text: The word is mackerel.}}
        triggers:
          echo: {when: {learned: word}, do: [{xp: 10}]}
    Good:
        lore: {word: {text: The word is mackerel., rumour: true}}
        triggers:
          echo: {when: {learned: word}, do: [{xp: 10}]}
    """
    taught = _taught(context)
    for lore in context.module.lore:
        if not (lore.rumour or lore.id in taught or context.errors_may_hide(lore.id, "rumour")):
            remedy = f"add `learn: {lore.id}` to a topic or a trigger, or make it a `rumour`"
            yield context.span(lore), f"nothing teaches `{lore.id}`", remedy


@rule("warning")
def unused_lore(context: LintContext) -> Iterator[Violation]:
    """This lore is taught, and nothing comes of knowing it.

    No condition or event names it, it answers no riddle, and it points to nothing. Rumours and false lore are exempt.

    Bad:
        lore: {word: {text: The word is mackerel.}}
        triggers:
          echo: {when: {entered: hall}, do: [{learn: word}]}
    Good:
        lore: {word: {text: The word is mackerel., points_to: vault}}
        triggers:
          echo: {when: {entered: hall}, do: [{learn: word}]}
    """
    used, taught = _named(context, "lore").keys() | {each.lore for each in context.records(Riddle)}, _taught(context)
    for lore in context.module.lore:
        idle = lore.true and not (lore.rumour or lore.reveals or lore.warns or lore.points_to or lore.id in used)
        if idle and lore.id in taught and not context.errors_may_hide(lore.id):
            remedy = f"test it with `{{knows: {lore.id}}}`, or put its words in a `journal`"
            yield context.span(lore), f"nothing uses `{lore.id}`", remedy


@rule("warning")
def empty_faction(context: LintContext) -> Iterator[Violation]:
    """No room, person or wandering monster belongs to this faction.

    Bad:
        factions: {guild: {name: The Guild}}
    Good:
        factions: {guild: {name: The Guild}}
        people: {clerk: {at: town, faction: guild}}
    """
    joined = context.referenced_ids("member of")
    for faction in context.module.factions:
        if not (faction.id in joined or context.errors_may_hide(faction.id)):
            remedy = f"add `faction: {faction.id}` to a room, a person or a wandering row"
            yield context.span(faction), f"`{faction.id}` has no members", remedy


@rule("warning")
def never_joins(context: LintContext) -> Iterator[Violation]:
    """Something asks for a person to be with the party, and nothing makes them join it.

    Bad:
        people: {wenna: {at: vault, stance: friendly}}
        quests: {rescue: {objectives: {home: {when: {entered: town}, if: {with: wenna}}}}}
    Good:
        people: {wenna: {at: vault, captive: true}}
        quests: {rescue: {objectives: {home: {when: {entered: town}, if: {with: wenna}}}}}
    """
    joining, asked = {each.join for each in context.records(JoinParty)}, _named(context, "with")
    for person in context.module.people:
        unable = person.id in asked and person.id not in joining and person.hire is None
        if unable and not context.errors_may_hide(person.id, "captive", "hire"):
            remedy = f"give them `captive: true` or `hire`, or add `join: {person.id}` to a topic"
            yield asked[person.id], f"`{person.id}` never joins the party", remedy
