"""Spells."""

from tenfoot_engine.model.dice import Duration
from tenfoot_engine.model.mechanics import SupportLevel
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.record import CatalogEntry, record
from tenfoot_engine.model.targeting import Use

DEFAULT_USES = (Use("cast"),)


@record
class ReversedSpell:
    name: str
    description: str
    uses: tuple[Use, ...] = DEFAULT_USES


@record
class Spell(CatalogEntry):
    spell_list: str  # the class whose spell list includes it
    level: int
    duration: str  # as printed
    range: str
    description: str
    support: SupportLevel
    lasts: Duration | None = None  # None: instant, permanent, or as the description says
    lasts_per_level: int = 0  # extra duration per caster level, in the unit of `lasts`
    feet: int = 0  # the range; 0 means the caster or touch
    feet_per_level: int = 0
    uses: tuple[Use, ...] = DEFAULT_USES
    reversed: ReversedSpell | None = None
    creatures: tuple[Monster, ...] = ()  # conjured creatures that have no monster page
    why_referee: str = ""  # what needs a ruling
