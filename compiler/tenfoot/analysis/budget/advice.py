"""Advice based on a budget. These are not errors: a dungeon may be poor in treasure or linear on purpose."""

from collections.abc import Iterator

from tenfoot.analysis.budget.report import Budget

USUAL_TREASURE_SHARE = 0.75  # of XP, by the rules
_LOW_TREASURE_SHARE = 0.6  # treasure's share of the XP
_LOW_XP_SHARE, _HIGH_XP_SHARE = 0.2, 2.0  # a full clear's share of the XP that the party needs
_MIN_ROOMS = 6  # fewer are too few for advice on room mix or layout
_MAX_ROOM_GOLD_SHARE = 0.7  # one room's share of the gold


def budget_advice(budget: Budget) -> list[str]:
    return [*_reward_advice(budget), *_room_mix_advice(budget), *_layout_advice(budget)]


def _reward_advice(budget: Budget) -> Iterator[str]:
    share, need = budget.treasure_share, budget.need
    if share is not None and share < _LOW_TREASURE_SHARE:
        short = budget.xp * ((1 - share) * USUAL_TREASURE_SHARE / (1 - USUAL_TREASURE_SHARE) - share)
        yield (
            f"Treasure is {share:.0%} of the XP, and the rules expect about {USUAL_TREASURE_SHARE:.0%}. "
            f"Another {short:,.0f} {budget.coin} would make it up."
        )
    if need.share is not None and need.share < _LOW_XP_SHARE:
        yield (
            f"A full clear takes party {need.party} only {need.share:.0%} of the way to its next level. "
            f"Halfway would take another {need.xp / 2 - budget.xp:,.0f} {budget.coin}."
        )
    elif need.share is not None and need.share > _HIGH_XP_SHARE:
        yield (
            f"It holds {need.share:.1f} times what party {need.party} needs for its next level. "
            "One trip brings one level at most, and the rest of that trip's XP is lost."
        )
    rooms = [room for level in budget.levels for room in level.rooms]
    richest = max(rooms, key=lambda room: room.expected.gold, default=None)
    if richest and len(rooms) >= _MIN_ROOMS and richest.expected.gold > _MAX_ROOM_GOLD_SHARE * budget.expected.gold > 0:
        held = richest.expected.gold / budget.expected.gold
        title = f"{richest.label} {richest.name}".strip()
        yield f"{title} holds {held:.0%} of the gold. A party that misses it earns little."


def _room_mix_advice(budget: Budget) -> Iterator[str]:
    rooms = sum(budget.mix.values())
    if rooms < _MIN_ROOMS:
        return
    for kind, usual in budget.usual_mix.items():
        count = budget.mix[kind]
        if not usual / 3 <= count / rooms <= usual + 0.25:
            verb = "is" if count == 1 else "are"
            yield f"{count} of {rooms} rooms {verb} `{kind}`. Stocked at random, about {usual * rooms:.0f} would be."


def _layout_advice(budget: Budget) -> Iterator[str]:
    for level in budget.levels:
        if not level.layout.loops and sum(level.mix.values()) >= _MIN_ROOMS:
            yield f"{level.name} has no loop, so there is one way to each room, and no way round a fight."
