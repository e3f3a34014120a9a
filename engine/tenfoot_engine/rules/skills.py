"""Choosing the member for a job."""

from tenfoot_engine.rules.characters import Character


def best_at(skill: str, members: list[Character]) -> list[Character]:
    """The able members who have a skill, best first."""
    skilled = [member for member in members if member.can_act and skill in member.stats.skills]
    if len(skilled) > 1:
        skilled.sort(key=lambda member: -member.stats.skill_probability(skill))
    return skilled
