"""Monsters in print."""

from collections.abc import Iterable

from tenfoot.lookup import notation
from tenfoot.prose import joined, plain, sentences, spoken
from tenfoot.publish.book.parts import Point, Section, paragraphs
from tenfoot.publish.english import English
from tenfoot.reading.records import to_plain
from tenfoot_engine.content.monsters import Band, Monster
from tenfoot_engine.content.rules import rolls_against_ac
from tenfoot_engine.rules.rulebook import Rulebook


def stat_lines(book: Rulebook, bands: Iterable[Band]) -> list[str]:
    monsters = {kind: book.monsters[kind] for band in bands for kind in band.monsters}
    if len(monsters) == 1:
        return [_one_line(book, each) for each in monsters.values()]
    return [f"{spoken(each.name)}: {_one_line(book, each)}" for each in monsters.values()]


def _one_line(book: Rulebook, monster: Monster) -> str:
    special = ", ".join(each.name.lower() for each in monster.abilities if each.support != "flavour")
    return _figures(book, monster) + (f". Special: {special}" if special else "")


def entry(english: English, monster: Monster) -> Section:
    holdings = notation.holdings(to_plain(Monster, monster)["treasure"])
    figures = f"{_figures(english.book, monster)}, NA {monster.appearing or 0} ({monster.in_lair or 0}), TT {holdings}"
    abilities = [Point(each.name, english.ability(each)) for each in monster.abilities]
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
