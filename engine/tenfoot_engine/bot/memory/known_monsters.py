"""What the party has learned about monsters by fighting them."""

from tenfoot_engine.bot.player import Observer
from tenfoot_engine.game import messages
from tenfoot_engine.game.view.party_view import Window
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.damage import proof_against
from tenfoot_engine.rules.derived_stats import Figures
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.messages import DAMAGE_ABSORBED, HEALED, SHRUGGED_OFF


class Knowledge(Observer):
    """Once a kind of monster resists an attack or heals, the party knows what can hurt it."""

    def __init__(self, view: Window) -> None:
        self._view = view
        self.known: dict[str, Figures] = {}  # by kind of monster

    def notice(self, event: Event) -> None:
        message = event.message
        if message is DAMAGE_ABSORBED or message is SHRUGGED_OFF or message is HEALED:
            foe = event.values[0]
            if isinstance(foe, Creature) and not self._view.party.has(foe):
                self.known[foe.kind] = foe.figures
        elif message is messages.ENCOUNTER_ENDED and self.known:
            book = self._view.book  # forget resistances that came only from spells
            self.known = {kind: book.figures(book.monsters[kind]) for kind in self.known if kind in book.monsters}

    def harmless(self, types: tuple[str, ...], foe: Creature) -> bool:
        figures = self.known.get(foe.kind)
        return figures is not None and proof_against(figures, types)

    def immune(self, foe: Creature, to: str) -> bool:
        figures = self.known.get(foe.kind)
        return figures is not None and to in figures.immune

    def scars(self, foe: Creature) -> tuple[str, ...]:
        """The damage types that a foe cannot regenerate."""
        figures = self.known.get(foe.kind)
        return () if figures is None else figures.scarred_by

    def regenerates(self, foe: Creature) -> bool:
        figures = self.known.get(foe.kind)
        return figures is not None and figures.regenerates is not None
