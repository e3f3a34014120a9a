from statistics import fmean, stdev

import pytest

from support import Session, adventure, document, hero
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands
from tenfoot_engine.model.treasure import CoinLot, ValuableLot

WORLD = load_world()
HOARDS = 1000


def expectation(lines):
    """In gp, from the table's own chances and dice."""

    def worth(lot):
        if isinstance(lot, CoinLot):
            return lot.count.mean * WORLD.tables.coins[lot.coins] / 100
        rows = WORLD.valuables[lot.valuables].rows if isinstance(lot, ValuableLot) else ()
        return (
            lot.count.mean * sum(row.weight * row.worth.mean for row in rows) / (sum(row.weight for row in rows) or 1)
        )

    return sum((line.chance.probability if line.chance else 1) * sum(map(worth, line.lots)) for line in lines)


@pytest.mark.parametrize("letter", WORLD.treasure_types)
def test_hoards_average_what_their_type_should(letter):
    rooms = {"vault": {"at": 1, "treasure": f"type {letter}"}}
    vault, party = adventure(document("@1", rooms=rooms, rules={"encumbrance": "none"})), [hero(equip=[])]

    def worth(seed):
        session = Session(vault, party, seed).enter().walk("e")
        before = session.view.party.carried_value(vault.book)
        assert session.game.execute(commands.TakeTreasure("room:vault")).accepted
        return (session.view.party.carried_value(vault.book) - before) / 100

    found = [worth(seed) for seed in range(HOARDS)]
    error = stdev(found) / HOARDS**0.5
    assert fmean(found) == pytest.approx(expectation(WORLD.treasure_types[letter].lines), abs=3.5 * error)
