"""Lowers features and riddles."""

import re

from tenfoot.language.lower.coordinate_map import ensure_list
from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.phrases import treasure
from tenfoot.language.schema import places as source
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.dungeon import Feature, FeatureLimit, Gate, Riddle
from tenfoot_engine.model.story import Consequence, EventPattern
from tenfoot_engine.model.traps import Trap

_LIMIT = re.compile(
    r"(?:(?P<word>once|twice)|(?P<times>[0-9]{1,4})(?: times?| uses?)?(?= |$)(?! ?(?:round|turn|hour|day)))?"
    r"(?P<early> each(?! (?:round|turn|hour|day)))? ?(?:(?:an?|per|every|each|in) )?(?P<per>.*?) ?(?P<each>each)?"
)


def lower_feature(
    scope: Scope,
    story: StoryLowerer,
    feature_id: str,
    written: source.SiteFeature,
    at: Node,
    trap: Trap | None,
    depth: int,
) -> Feature:
    """Its square is yet to be filled in."""
    lots = treasure.parse_treasure(scope, written.treasure, at / "treasure", depth=depth)
    if written.trick and (lots or trap or written.does or written.riddle):
        remedy = "remove this, or make a second feature of the rest"
        scope.error("bad-value", at / "trick", "a trick can hold no treasure or trap, and cannot be used", remedy)
    does = story.consequences(written.does, at / "does")
    story.add_trigger(f"{feature_id}/does", EventPattern("used", (feature_id,)), does, "feature", at / "does")
    requires, gate = story.optional_requirement(written.requires, at / "requires"), None
    if requires is None:
        scope.warn_no_effect(at, ("refusal",), "`requires`")
    else:
        gate = scope.record_origin(Gate(requires, each_time=True, refusal=written.refusal.strip()), at)
    return Feature(
        feature_id,
        written.name or title_from_id(feature_id),
        (0, 0),
        written.description.strip(),
        lots,
        trap,
        written.trick,
        kind=written.kind,
        gate=gate,
        limit=None if written.limit is None else _limit(scope, str(written.limit), at / "limit"),
        riddle=lower_riddle(scope, story, f"{feature_id}/feature", written.riddle, at / "riddle", ())
        if written.riddle
        else None,
    )


def lower_riddle(
    scope: Scope, story: StoryLowerer, riddle_id: str, written: source.Riddle, at: Node, reward: tuple[Consequence, ...]
) -> Riddle:
    wrong = story.consequences(written.wrong, at / "wrong")
    story.add_trigger(f"{riddle_id}/right", EventPattern("answered", (riddle_id,), True), reward, "riddle", at)
    story.add_trigger(f"{riddle_id}/wrong", EventPattern("answered", (riddle_id,), False), wrong, "riddle", at)
    answers = tuple(filter(None, (each.strip() for each in ensure_list(written.answers))))
    guess = scope.parse_chance(written.guess, at / "guess") or Chance(0, 6)
    if written.lore is not None:
        scope.resolve_kind(written.lore, at / "lore", "lore")
    return scope.record_origin(Riddle(riddle_id, written.asks.strip(), answers, guess, written.lore or ""), at)


def _limit(scope: Scope, text: str, at: Node) -> FeatureLimit | None:
    found = _LIMIT.fullmatch(" ".join(text.lower().replace(",", " ").split())) if scope.check_length(text, at) else None
    if found is None:
        return None
    times = int(found["times"] or (2 if found["word"] == "twice" else 1))
    period = re.sub(r"^(?=[a-z])(?!d[0-9])", "1 ", found["per"])
    if not times or not (re.fullmatch(r"[0-9d][0-9d+ ]*(?:round|turn|hour|day)s?", period) if period else text.strip()):
        remedy = "write it like `once`, `once each`, `8 times`, `1 day` or `once a day each`"
        scope.error("bad-value", at, f"cannot read `{text}` as a limit", remedy)
        return None
    return FeatureLimit(
        times, bool(found["each"] or found["early"]), scope.parse_duration(period, at) if period else None
    )
