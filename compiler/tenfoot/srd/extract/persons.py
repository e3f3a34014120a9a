"""Reads which monsters count as persons, for magic that affects only persons."""

import re
from dataclasses import replace

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.extract.encounters import MonsterNameResolver
from tenfoot_engine.model.monsters import Monster

_LIST = re.compile(r".*: ((?:\w+(?: \w+)?, ){3,}\w+(?: \w+)?)\.")


def tag_persons(edition: SrdEdition, monsters: dict[str, Monster]) -> dict[str, Monster]:
    sections = (each for page in edition.pages for each in page.sections if each.heading.markdown == "Persons")
    lists = [
        (text, found[1]) for section in sections for text in section.texts() if (found := _LIST.fullmatch(str(text)))
    ]
    if not lists:
        raise edition.report_missing("the list of Persons")
    names, persons = MonsterNameResolver(edition, monsters), set[str]()
    for text, listed in lists:
        edition.claim(text)
        for name in listed.split(", "):
            try:
                persons.update(names.resolve(name))
            except ValueError as error:
                edition.report_unreadable(text, f"the list of persons has `{name}`, which no page gives", str(error))
    return {
        key: replace(each, tags=(*each.tags, "person")) if key in persons else each for key, each in monsters.items()
    }
