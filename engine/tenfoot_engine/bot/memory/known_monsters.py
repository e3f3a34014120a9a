"""What the party has learned about monsters by fighting them."""

from tenfoot_engine.bot.player import Observer
from tenfoot_engine.game.events.encounters import EncounterEnded
from tenfoot_engine.game.view.party_view import PartyView
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.damage import immune_to_damage
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import DamageAbsorbed, Healed, ImmuneToEffect


class KnownMonsters(Observer):
    """Once a kind of monster resists an attack or heals, the party knows what can hurt it."""

    def __init__(self, view: PartyView) -> None:
        self._view = view
        self.known: dict[str, DerivedStats] = {}  # by kind of monster

    def on_event(self, event: Event) -> None:
        if isinstance(event, (DamageAbsorbed, ImmuneToEffect, Healed)):
            foe = event.target
            if not self._view.party.includes(foe):
                self.known[foe.kind] = foe.stats
        elif isinstance(event, EncounterEnded) and self.known:
            book = self._view.book  # forget resistances that came only from spells
            self.known = {kind: book.base_stats(book.monsters[kind]) for kind in self.known if kind in book.monsters}

    def harmless(self, types: tuple[str, ...], foe: Creature) -> bool:
        stats = self.known.get(foe.kind)
        return stats is not None and immune_to_damage(stats, types)

    def immune(self, foe: Creature, to: str) -> bool:
        stats = self.known.get(foe.kind)
        return stats is not None and to in stats.immune

    def unregenerated_types(self, foe: Creature) -> tuple[str, ...]:
        """The damage types that a foe cannot regenerate."""
        stats = self.known.get(foe.kind)
        return () if stats is None else stats.scarred_by

    def regenerates(self, foe: Creature) -> bool:
        stats = self.known.get(foe.kind)
        return stats is not None and stats.regenerates is not None
