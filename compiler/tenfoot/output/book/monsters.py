"""Monsters in print."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tenfoot.output.book.parts import Point, Section, paragraphs
from tenfoot.output.text import notation
from tenfoot.output.text.adventure import English
from tenfoot.output.text.mechanics import protections
from tenfoot.prose import joined, plain, sentences, spoken
from tenfoot.syntax.json_records import to_plain
from tenfoot_engine.model.mechanics import Ability, Mechanics
from tenfoot_engine.model.monsters import Band, Holdings, Monster
from tenfoot_engine.model.rules import rolls_against_ac
from tenfoot_engine.rules.rulebook import Rulebook

_HOARD = "hoard"  # the ability that says where a treasure type applies


def stat_lines(english: English, bands: Iterable[Band], *, lair: bool = False) -> list[str]:
    monsters = {kind: english.book.monsters[kind] for band in bands for kind in band.monsters}
    if len(monsters) == 1:
        return [_one_line(english, each, lair=lair) for each in monsters.values()]
    return [f"{spoken(each.name)}: {_one_line(english, each, lair=lair)}" for each in monsters.values()]


def _one_line(english: English, monster: Monster, *, lair: bool) -> str:
    abilities = [each for each in monster.abilities if _matters(each, lair=lair)]
    specials = [special for each in abilities for special in _in_brief(english, each)]
    listed = ("; " if any(", " in each for each in specials) else ", ").join(specials)
    return _figures(english.book, monster) + (f". Special: {listed}" if listed else "")


def _matters(ability: Ability, *, lair: bool) -> bool:
    """In a meeting with these monsters. Their leaders and companions are there only in a lair."""
    if ability.support == "flavour" or (ability.support == "automated" and ability.id == _HOARD):
        return False
    if lair or ability.support == "referee":
        return True
    does = ability.mechanics or Mechanics()
    nerve = None if does.nerve and does.nerve.when in ("led", "lair") else does.nerve
    return replace(does, company=(), spoils=None, nerve=nerve) != Mechanics()


def _in_brief(english: English, ability: Ability) -> Iterator[str]:
    if ability.mechanics and _only_immunities(ability):
        yield from protections(english.effects, ability.mechanics)
    else:
        yield ability.name.lower()


def _only_immunities(ability: Ability) -> bool:
    """As a monster's `immune` and `harmed_only_by` give."""
    does = ability.mechanics
    if ability.text or does is None or not (does.immune or does.harmed_only_by):
        return False
    return does == Mechanics(immune=does.immune, harmed_only_by=does.harmed_only_by)


def entry(english: English, monster: Monster) -> Section:
    figures = _figures(english.book, monster)
    if monster.appearing or monster.in_lair:
        figures += f", NA {monster.appearing or 0} ({monster.in_lair or 0})"
    if monster.treasure != Holdings():
        figures += f", TT {notation.holdings(to_plain(Monster, monster)['treasure'])}"
    abilities = [
        Point("" if _only_immunities(each) else each.name, english.ability(each)) for each in monster.abilities
    ]
    if monster.tags and (monster.source or not monster.page):
        abilities.append(Point("Counts as", sentences(joined(map(plain, monster.tags)))))
    return Section(spoken(monster.name), prose=paragraphs(monster.description), stats=figures, points=abilities)


def _figures(book: Rulebook, monster: Monster) -> str:
    printed = to_plain(Monster, monster)
    figures = {
        "AC": notation.armour_class(monster.ac),
        "HD": f"{notation.hit_dice(printed['hit_dice'])} ({monster.average_hp}hp)",
        "Att": notation.routines(printed["routines"]),
        "THAC0": notation.thac0(monster.thac0),
        **{plain(name).capitalize(): figure for name, figure in monster.figures.items()},
        "MV": notation.movement(printed["movement"]),
        "SV": notation.saves(monster.saves),
        "ML": monster.morale or "varies",
        "AL": notation.alignments(printed["alignments"]),
        "XP": f"{monster.xp:,}",
    }
    idle = () if rolls_against_ac(book.rules) else ("AC", "THAC0")
    return ", ".join(f"{label} {figure}" for label, figure in figures.items() if label not in idle)
