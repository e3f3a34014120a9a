"""Lowers the kinds of terrain out of doors, each with its wandering monsters."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from tenfoot.language.lower.tables import lower_wandering_rows
from tenfoot.language.schema import overland as source
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.syntax.names import did_you_mean, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import WanderingMonsters
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.overland import OverlandTerrain
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.wilderness import OverlandRules, OverlandTerrainRule

_GAME_TABLE = "animal"  # in the id of each of the SRD's sub-tables of animals


class OverlandTerrains:
    def __init__(self, scope: Scope, rules: OverlandRules, wilderness: source.Wilderness | None, at: Node) -> None:
        self._scope, self._wilderness, self._at = scope, wilderness, at
        self._written = wilderness.terrain if wilderness else {}
        self._rules = {slug(name): each for each in rules.kinds for name in (*each.aliases, each.id)}
        self._names = {name: each.id for name, each in self._rules.items()} | {slug(e): e for e in self._written}
        self.default = rules.kinds[0].id
        self.used: dict[str, OverlandTerrain] = {}
        for key in self._written:
            self.get(key)

    def find(self, name: str) -> str | None:
        return self._names.get(slug(name))

    def suggest(self, name: str) -> str:
        self._scope.note_unknown(name, "overland terrain", dict.fromkeys(self._names.values()))
        return did_you_mean(name, self._names) or f"use one of: {', '.join(dict.fromkeys(self._names.values()))}"

    def resolve(self, name: str | None, at: Node) -> OverlandTerrain:
        found = self.default if name is None else self.find(name)
        if found is None:
            self._scope.error("unknown-reference", at, f"there is no terrain `{name}`", self.suggest(name or ""))
        elif name is not None:
            self._scope.note_use("overland terrain", found, at, name)
        return self.get(found or self.default)

    def get(self, key: str) -> OverlandTerrain:
        if key not in self.used:
            self.used[key] = self._lower(key, self._written.get(key), self._at / "terrain" / key)
        return self.used[key]

    def usual_wandering(self, key: str) -> WanderingMonsters:
        """By the SRD, whatever the adventure says of that terrain."""
        rule = self._rule_of(key)
        return WanderingMonsters(rule.encounter_chance, 1, tuple(self._rows(rule, "")))

    def wandering(
        self, written: source.OutdoorWandering | Literal["none"] | None, at: Node, usual: WanderingMonsters
    ) -> WanderingMonsters | None:
        if written == "none":
            return None
        if written is not None and written.chance is not None:
            usual = replace(usual, chance=self._scope.parse_chance(written.chance, at / "chance") or usual.chance)
        if written is not None and written.table is not None:
            usual = replace(usual, rows=lower_wandering_rows(self._scope, written.table, at / "table", 1))
        return usual if usual.rows else None

    def _rule_of(self, key: str) -> OverlandTerrainRule:
        like = self._written[key].like if key in self._written else None
        return self._rules.get(slug(like or key)) or self._rules[self.default]

    def _lower(self, key: str, written: source.HexTerrain | None, at: Node) -> OverlandTerrain:
        scope, rule = self._scope, self._rule_of(key)
        name, slower, lost = rule.name if rule.id == key else title_from_id(key), rule.slower, rule.lost
        wandering, node = self._wilderness.wandering if self._wilderness else None, self._at / "wandering"
        if written is not None:
            if written.like is not None and slug(written.like) not in self._rules:
                message = f"the rules have no terrain `{written.like}`"
                scope.error("unknown-reference", at / "like", message, self.suggest(written.like))
            if written.slower is not None and (share := scope.parse_chance(written.slower, at / "slower")):
                slower = min(99, round(100 * share.probability))
            if written.lost is not None:
                lost = None if written.lost.lower() == "none" else scope.parse_chance(written.lost, at / "lost")
            if lost is not None and lost.needed >= lost.sides:
                scope.error("bad-value", at / "lost", "no party could ever cross this", "give it a lower chance")
            if written.wandering is not None:
                wandering, node = written.wandering, at / "wandering"
            name = written.name or name
        monsters = self.wandering(wandering, node, self.usual_wandering(key))
        return OverlandTerrain(
            key, name, rule.id, slower, lost, rule.water, monsters, tuple(self._rows(rule, _GAME_TABLE))
        )

    def _rows(self, rule: OverlandTerrainRule, only: str) -> Iterator[TableRow]:
        """The terrain's sub-tables as one, with monsters in their wilderness numbers."""
        world, weights = self._scope.world, Counter[tuple[tuple[str, ...], str]]()
        column = world.terrains.get(rule.encounter_column)
        for outer in (each for each in column.rows if only in each.table) if column else ():
            for row in world.wilderness_tables[outer.table].rows:
                monsters = tuple(each for each in row.monsters if each in world.monsters)
                if monsters or row.adventurers in world.npc_parties:
                    weights[monsters, row.adventurers] += outer.weight * row.weight
        for (monsters, adventurers), weight in weights.items():
            if adventurers:
                yield TableRow(weight, adventurers=adventurers)
            else:
                first = world.monsters[monsters[0]]
                yield TableRow(weight, (MonsterGroupSpec(monsters, first.in_lair or first.appearing or Dice.fixed(1)),))
