"""The monsters' part in an attempt: where they are, and meeting and defeating them."""

from tenfoot.analysis.solver.delays import restock_key
from tenfoot.analysis.solver.facts import Facts, fact
from tenfoot.analysis.solver.fights import RoomFight
from tenfoot.analysis.solver.trial_facts import ProblemData, TrialFacts
from tenfoot_engine.game.maps.dungeon_map import Doorway, Square
from tenfoot_engine.model.builtin_flags import builtin_flag, split_builtin
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.mechanics import PEACEFUL, Stance
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.people import Person
from tenfoot_engine.model.story import AddAllies, FlagValue, MoveTreasure, PlaceMonsters, Recipient
from tenfoot_engine.story.conditions import as_number
from tenfoot_engine.story.people import holds_flag, is_truce_broken, preset_stance, stance_by_standing

_MAX_TIMES_OVER = 3  # that one consequence's monsters are counted, while they wait in a room


class TrialFights(TrialFacts):
    def __init__(
        self, model: ProblemData, facts: Facts, square: Square | None, picks: tuple[int, ...], flees: bool
    ) -> None:
        super().__init__(model, facts, square, picks)
        self._flees = flees  # from the monsters that it would otherwise have to fight
        self.fled: list[str] = []  # the monsters that it ran from
        self.repelled = False  # those were a room's own, and it went back out
        self.battles = 0
        self.has_just_won = False
        self._loot = 0  # that spawned NPCs carry, to be picked up at the end
        self._foes: list[str] | None = None  # while there is an encounter: those that belong to no room
        self._fighting: list[RoomFight] = []
        self._foe_factions: list[str] = []  # the faction of the foes that belong to no room
        self._victims: list[str] = []  # bystanders who are being attacked
        self.unprovoked = False  # it attacked those whom standing or a truce had made peaceful
        self._meeting = False  # the room's monsters are met once the triggers have acted

    def in_encounter(self) -> bool:
        return self._foes is not None

    def present(self) -> list[RoomFight]:
        """The monsters in the party's room, its own first."""
        fights, room = self._model.fights, self._room_id()
        homes = (room, *fights.visitors.get(room, ()))
        alive = [each for home in homes for each in fights.own.get(home, ()) if self.groups_alive(each)]
        return [each for each in alive if self._whereabouts(each) == room]

    def may_rob(self) -> bool:
        """The room's monsters would have to be fought first, which is a step of its own if their defeat matters."""
        owners = [each for each in self.present() if each.room.id == self._room_id() and not each.roams]
        sleeping = [each for each in owners if each.keyed and each.room.residents and each.room.residents.asleep]
        return all(each in sleeping or (not each.matters and self.holds(each.weapons)) for each in owners)

    def fight(self, fights: list[RoomFight]) -> bool:
        fights = [each for each in fights if each.matters and self.groups_alive(each)]
        if not (fights and all(self.holds(each.weapons) for each in fights)):
            return False
        self.unprovoked = bool(fights[0].faction) and self.stance_of(fights[0].room) in PEACEFUL
        self.begin_battle([])
        self._fighting = fights
        return True

    def begin_battle(self, foes: list[str], faction: str = "") -> None:
        self._foes, self._foe_factions = foes, [faction]
        self.battles += 1
        self.emit("battle", "starts")

    def attack(self, bystander: Person) -> None:
        self.begin_battle([], bystander.faction)
        self._victims = [bystander.id]

    def can_come(self, fight: RoomFight) -> bool:
        """Whether the monsters have a way to the party."""
        context = self._model.context

        def is_open(doorway: Doorway) -> bool:
            name = fact("open", doorway.door.id)
            return bool(self.get(name)) if name in self._model.door_facts else doorway.open

        start = context.dungeon_map.room_centres[self._whereabouts(fight)]
        return self.square is not None and bool(
            context.routes.route(start, self.square, is_open, lambda terrain: self.terrain_kind(terrain).gate is None)
        )

    def restock(self, room: Room) -> bool:
        if self._room_id() == room.id:
            return False
        if self.is_cleared(room.id):
            if fight := self._model.fights.restocked.get(room.id):
                self.put(fact("present", fight.key), 1)
            self.put(fact("pile", room.id), int(bool(room.restock and room.restock.treasure)))
        return True

    def meet_residents(self) -> bool:
        if not self._meeting or self.in_encounter():
            return False
        self._meeting = False
        if not (fights := self.present()):
            return False
        if not (self.has_just_won or all(self.holds(each.weapons) or self._can_be_avoided(each) for each in fights)):
            self.barred = True
        elif self._is_forced(fights[0]) and self._flees and fights[0].matters:
            self.fled += fights[0].foes[:1]
            self.repelled = True
        elif self._is_forced(fights[0]):
            self.fight(fights)
        return True

    def _end_battle(self) -> None:
        self._raise_alarm()
        foes, fights, self._foes, self._fighting = self._foes or [], self._fighting, None, []
        for fight in fights:
            foes += fight.foes * self.groups_alive(fight)
            self.put(*((fact("cleared", fight.key), 1) if fight.keyed else (fact("present", fight.key), 0)))
            if not fight.keyed:
                self.put(fact("sent", fight.key), 0)
        keyed = [each.room.residents for each in fights if each.keyed and each.room.residents]
        for person in (*self._victims, *(person for each in keyed for person in each.people)):
            if person in self._victims or not self._has_moved(person):
                self.record_death(person)
        for faction in dict.fromkeys([*self._foe_factions, *(each.faction for each in fights)]):
            self.emit("slew", faction)
        self._foe_factions, self._victims = [], []
        for foe in foes:
            self.emit("defeated", foe)
        for home in dict.fromkeys(each.room.id for each in fights):
            if self.is_cleared(home):
                self.emit("cleared", home)
                self.start_delay(restock_key(home))
        self.emit("battle", "ends")

    def _raise_alarm(self) -> None:
        """Whether the guards last long enough may go either way."""
        guards = next((each for each in self._fighting if each.room.id == self._room_id()), None)
        if alarm := guards and guards.room.residents and guards.room.residents.alarm:
            called = [each for room in dict.fromkeys(alarm.calls) for each in self._model.fights.own.get(room, ())]
            coming = [
                e for e in called if e.matters and e not in self._fighting and self.groups_alive(e) and self.can_come(e)
            ]
            if coming and self.pick(alarm, [None if alarm.after else 0, None]):
                self._fighting += coming

    def _can_be_avoided(self, fight: RoomFight) -> bool:
        return fight.room.residents is None or self.stance_of(fight.room) in PEACEFUL

    def _is_forced(self, fight: RoomFight) -> bool:
        stance = stance_by_standing(fight.faction, self, self._model.context.world.rules.factions)
        return fight.forced if stance is None else stance == "attacks" and not fight.roams

    def stance_of(self, room: Room) -> Stance | None:
        rules = self._model.context.world.rules.factions
        return preset_stance(room.residents, self, rules) if room.residents else None

    def _has_moved(self, person_id: str) -> bool:
        return self._story.has_flag("moved", person_id) and holds_flag(self, "moved", person_id)

    def record_death(self, person_id: str) -> None:
        self.set_flag(builtin_flag("dead", person_id), True)
        if self._story.has_flag("with", person_id) and holds_flag(self, "with", person_id):
            self.set_flag(builtin_flag("with", person_id), False)

    def set_flag(self, name: str, value: FlagValue) -> None:
        if ("flag", name) in self._story.variables:
            self.put(self._story.flags.fact_of(name), self._story.flags.encode(name, value))
            self.emit("flag", name, detail=value)
            kind, faction = split_builtin(name)
            if not self.in_encounter() and (fights := self.present()):
                rules = self._model.context.world.rules.factions
                turned = kind == "standing" and as_number(value) <= rules.attack_at and fights[0].faction == faction
                self._meeting |= turned or is_truce_broken(fights[0].room.residents, name, self, rules)

    def _room_id(self) -> str:
        return self.square.room.id if self.square and self.square.room else ""

    def _whereabouts(self, fight: RoomFight) -> str:
        rooms = self._model.fights.possible_rooms.get(fight.room.id)
        return rooms[self.get(fact("sent", fight.key))] if rooms else fight.room.id

    def _come_to(self, fight: RoomFight, room_id: str) -> None:
        if room_id == self._room_id() and self.in_encounter():
            self._fighting += [] if fight in self._fighting else [fight]
        elif room_id == self._room_id():
            self._meeting = True

    # What a consequence does

    def place_monsters(self, does: PlaceMonsters) -> None:
        if fight := self._model.fights.placed.get(id(does)):
            self.put(fact("present", fight.key), min(_MAX_TIMES_OVER, self.groups_alive(fight) + 1))
            self.put(fact("sent", fight.key), 0)
            self._come_to(fight, does.room)

    def send_monsters(self, home: str, to: str) -> None:
        fights = self._model.fights
        self.test_branch(True)
        for fight in fights.own.get(home, ()) if to in fights.possible_rooms.get(home, ()) else ():
            if fight not in self._fighting and self.groups_alive(fight) and self._whereabouts(fight) != to:
                self.put(fact("sent", fight.key), fights.possible_rooms[home].index(to))
                self._come_to(fight, to)
        self.test_branch(False)

    def make_noise(self, feet: int) -> None:
        """Monsters that listen may be met anywhere in earshot, by a step of its own."""

    def spawn_monsters(self, group: MonsterGroupSpec, distance: int | None) -> None:
        if self.square is None:
            return
        model = self._model
        self.barred |= not any(self.holds(model.weapons.get(kind)) for kind in group.monsters)
        for effect in self._story.effects:
            if not set(group.monsters).isdisjoint(model.context.effects.monsters(effect)):
                self.put(fact("source", effect), 1)
        foes = self._story.awaited(group)
        self.fled += foes[:1] if self._flees else []
        self.begin_battle([] if self._flees else foes)

    def spawn_npc_party(self, party_id: str, count: Dice | None, distance: int | None) -> None:
        if self.square is not None:
            self._loot += self._model.context.best_case.carried_money((), npc_parties=1)
            self.begin_battle([])

    def spawn_double(self, who: Recipient) -> None:
        if self.square is not None:
            self.begin_battle([])

    def add_allies(self, does: AddAllies) -> None:
        """Fights are won with or without them."""

    def turn_on_party(self, person_id: str) -> None:
        self.set_flag(builtin_flag("with", person_id), False)
        self.begin_battle([])
        self._victims = [person_id]

    def disarm_trap(self, owner: str) -> None:
        self.put(fact("disarmed", owner), 1)

    def move_treasure(self, does: MoveTreasure) -> None:
        """The party is taken to get there first. The adventure's own items are never moved."""
