"""Run by a Python that has osrlib. Prints its catalogs' ids, and what it finds wrong with each document named."""

import json
import sys
from pathlib import Path

from osrlib.crawl.adventure import Adventure, validate_adventure
from osrlib.data import load_equipment, load_magic_items, load_monsters
from osrlib.versioning import check_document


def fault(path):
    try:
        payload = check_document(json.loads(Path(path).read_text(encoding="utf-8")), "adventure")
        validate_adventure(Adventure.model_validate(payload), load_monsters(), load_equipment())
    except Exception as error:
        return str(error)
    return None


shop = load_equipment()
items = [*shop.weapons, *shop.armour, *shop.gear, *shop.ammunition, *load_magic_items().items]
answer = {
    "monsters": [each.id for each in load_monsters().monsters],
    "items": [each.id for each in items],
    "faults": {Path(path).name: fault(path) for path in sys.argv[1:]},
}
print(json.dumps(answer))
