"""Reads a retainer's terms."""

import re
from dataclasses import replace

from tenfoot.language.phrases.money import denomination
from tenfoot.language.schema import people as source
from tenfoot.syntax.findings import Findings
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.party import Hire
from tenfoot_engine.model.world import World

_FEE = re.compile(r"([0-9][0-9,]{0,8})( ?[a-z. ]{0,20}?)(?: ?(?:\ban?|per|each|/) ?(day|trip|adventure)| (daily))?")
_SHARES = {"none": 0, "0": 0, "half": 50, "1/2": 50, "full": 100}


def parse_hire(world: World, written: source.Hire, at: Node, findings: Findings) -> Hire:
    terms, coin = world.rules.retainers.terms, world.rules.standard_coin
    if written.fee is not None:
        if fee := _parse_fee(world, " ".join(str(written.fee).lower().split())):
            terms = replace(terms, fee=fee[0], daily=fee[1])
        else:
            remedy = f"write whole {coin}, like `5 {coin}` for each trip, or `1 {coin} a day`"
            findings.error("bad-value", (at / "fee").span, f"cannot read `{written.fee}` as a fee", remedy)
    if written.share is not None:
        text = str(written.share).lower().strip().removesuffix("share").strip()
        if (percent := re.fullmatch(r"([0-9]{1,3}) ?%", text)) or text in _SHARES:
            terms = replace(terms, share=int(percent[1]) if percent else _SHARES[text])
        else:
            remedy = "write it like `50%`, `half` or `full`"
            findings.error("bad-value", (at / "share").span, f"cannot read `{written.share}` as a share", remedy)
    return terms


def _parse_fee(world: World, text: str) -> tuple[int, bool] | None:
    """In the standard coin, with whether it is by the day."""
    found, values, standard = _FEE.fullmatch(text), world.tables.coins, world.rules.standard_coin
    coin = denomination(world, found[2].strip() or standard) if found else None
    if found is None or coin is None:
        return None
    fee, odd = divmod(int(found[1].replace(",", "")) * values[coin], values[standard])
    return None if odd else (fee, found[3] == "day" or bool(found[4]))
