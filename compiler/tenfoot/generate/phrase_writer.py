"""Converts rolled monsters, treasure and traps to adventure source phrases."""

from collections import Counter
from dataclasses import replace
from typing import Any

from tenfoot.formats.document import Fields
from tenfoot.prose import natural_order, plural
from tenfoot.srd.catalog.names import item_names, monster_names
from tenfoot.syntax.json_records import to_plain
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.verbs import Damage, Inflict, Save, Slay, Verb
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.rulebook import Rulebook


class PhraseWriter:
    """Writes the id instead of the name wherever the name would parse as something else."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._monsters = monster_names(list(book.monsters.values()))
        self._items = item_names(book.world)

    def monsters(self, monster_id: str, count: int) -> str:
        name = _name_for_count(self._book.monsters[monster_id].name, count)
        return f"{count} {name if self._monsters.find(name) == (monster_id,) else monster_id}"

    def item(self, item_id: str, count: int = 1) -> str:
        name = _name_for_count(self._book.name(item_id), count)
        name = name if self._items.find(name) == item_id and not name[0].isdigit() else item_id
        return name if count == 1 else f"{count} {name}"

    def treasure(self, goods: Goods) -> list[str]:
        book, valuables = self._book, self._book.world.valuables
        phrases = [f"{goods.coins[coin]} {coin}" for coin in book.coins if goods.coins.get(coin)]
        pieces = Counter((each.kind, each.name, each.worth) for each in goods.pieces)
        for (kind, name, worth), count in pieces.items():
            if kind in valuables:
                noun = name or valuables[kind].name.lower()
                noun = plural(noun) if count > 1 else noun
                phrases.append(f"{count} {noun} worth {worth} {book.rules.standard_coin}")
            else:
                phrases.append(self.item(kind, count))
        return phrases + [self.item(item_id, count) for item_id, count in goods.items.items()]

    def trap(self, trap: Trap) -> Fields:
        fields: dict[str, Any] = {"name": trap.name, "description": trap.description}
        fields |= {"springs": "open"} if trap.springs == "open" else {}
        fields |= {"chance": trap.chance and str(trap.chance), "affects": "party" if trap.affects == "party" else ""}
        harm = trap.effects
        match harm:
            case (Save() as save,) if save == Save(save.save, save.failed, halves=save.halves, modifier=save.modifier):
                fields |= {
                    "save": save.save,
                    "on_save": "half" if save.halves else "",
                    "save_bonus": save.modifier or "",
                }
                harm = save.failed
        simple = self._shorthand_fields(harm[0]) if len(harm) == 1 else {}
        return Fields(None, fields | (simple or {"effects": to_plain(tuple[Verb, ...], harm)}))

    def _shorthand_fields(self, verb: Verb) -> dict[str, Any]:
        """The trap shorthand fields for an effect. Empty if there is no shorthand for it."""
        rules = self._book.rules.exploring
        fall = rules.fall_damage
        match verb:
            case Damage(damage=dice, hits=hits) if verb == Damage(dice, hits=hits):
                return {"damage": str(dice), "volley": hits and str(hits)}
            case Damage(damage=dice) if (
                verb == Damage(replace(fall, count=dice.count), (rules.fall_type,)) and fall.count == 1
            ):
                return {"fall": dice.count * rules.square_feet}
            case Inflict(inflict=condition, lasts=lasts, doses=None) if lasts:
                return {"inflicts": f"{condition} for {lasts}"}
            case Slay(slay="trap"):
                return {"kills": True}
        return {}


def _name_for_count(name: str, count: int) -> str:
    return (plural(natural_order(name)) if count > 1 else natural_order(name)).lower()
