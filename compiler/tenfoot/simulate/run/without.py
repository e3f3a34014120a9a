"""Reads `--without`: the actions, spells and items that a party is forbidden."""

from dataclasses import dataclass, replace

from tenfoot.simulate.run.tactics import ACTIONS
from tenfoot.srd.catalog.names import item_names, spell_names
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.names import NameIndex
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.tactics import Tactic
from tenfoot_engine.model.world import World


@dataclass(frozen=True)
class Forbidden:
    names: tuple[str, ...] = ()  # as typed
    actions: tuple[str, ...] = ()
    spells_and_items: tuple[str, ...] = ()

    def apply_to(self, tactic: Tactic) -> Tactic:
        kept = {
            phase: tuple(line for line in getattr(tactic, phase) if line.action not in self.actions)
            for phase in ACTIONS
        }
        return replace(tactic, **kept)  # type: ignore[arg-type]


def read_without(option: str, world: World, module: Module) -> Forbidden:
    """A spell's name covers every class's version of it."""
    actions: NameIndex[str] = NameIndex()
    for action in dict.fromkeys(action for listed in ACTIONS.values() for action in listed):
        actions.add(action, action.replace("_", " "), action)
    items = item_names(world)
    for item in module.items + module.magic_items:
        items.add(item.id, item.name, item.id)
    lists = dict.fromkeys(spell.spell_list for spell in world.spells.values())
    catalogs = [items, *(spell_names(s for s in world.spells.values() if s.spell_list == each) for each in lists)]

    names = tuple(dict.fromkeys(name.strip() for name in option.split(",") if name.strip()))
    if not names:
        raise UsageError("--without needs an action, a spell or an item, as in `--without sleep,retreat`")
    forbidden_actions, things = [], []
    for name in names:
        if found := actions.find(name):
            forbidden_actions.append(found)
        elif ids := [found for catalog in catalogs if (found := catalog.find(name))]:
            things += ids
        else:
            hints = filter(None, (catalog.suggest(name) for catalog in (actions, *catalogs)))
            remedy = next(hints, "`tenfoot catalog` lists spells and items, and the manual's Methods page the actions")
            raise UsageError(f"--without: there is no action, spell or item `{name}`; {remedy}")
    if "attack" in forbidden_actions:
        raise UsageError("--without attack cannot be played: a party with no other choice attacks")
    return Forbidden(names, tuple(forbidden_actions), tuple(things))
