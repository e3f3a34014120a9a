"""Random commands, for the property tests and the stress run."""

from tenfoot.api import Location, commands
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game.view.possible_actions import candidates, refusal_reasons

WORLD = load_world()
PLAYED = [item.id for item in WORLD.magic_items.values() if item.support == "automated"]
RARE = (commands.TravelToTown, commands.DropItems, commands.UnequipItem, commands.Rest, commands.PrepareSpells)


def referee_command(state, dice):
    """Something that a referee might do."""
    who, square = dice.choice(state.party.members).id, dice.choice(state.dungeon_map.squares)
    here = Location(square.dungeon.id, square.level.number, (square.x, square.y))
    quest = dice.choice([*state.adventure.quests, "no_such_quest"])
    side = here.dungeon, here.level, square.x, square.y, dice.choice(["north", "east", "south", "west"])
    return dice.choice(
        [
            commands.GrantItem(who, dice.choice(PLAYED)),
            commands.GrantItem(who, dice.choice(["scroll_of_7_spells", "wand_of_cold", "staff_of_healing"])),
            commands.GrantItem(who, dice.choice(list(state.book.magic_items))),
            commands.GrantItem(who, dice.choice(list(state.book.items)), 2),
            commands.GrantItem(who, dice.choice(["oil", "iron_spikes", "holy_water", "rations_iron", "sling"])),
            commands.GrantCoins(who, {dice.choice(["gp", "cp", "doubloons"]): dice.randrange(900)}),
            commands.MakeWhole(who),
            commands.AwardXP(who, dice.randrange(9000)),
            commands.SpawnMonsters(
                dice.choice(list(state.book.monsters)), "1d4", distance_feet=dice.choice([5, 30, None])
            ),
            commands.SpawnMonsters(dice.choice(["goblin", "skeleton", "ghoul"]), "2d4"),
            commands.SpawnNpcParty(dice.choice(list(WORLD.npc_parties))),
            commands.PlaceParty(here, arrive=True),
            commands.PlaceParty(dice.choice([here, None])),
            commands.SetDoorState(*side, *(dice.choice([True, False, None]) for _ in range(4))),
            commands.AdvanceTime(dice.randrange(3), dice.choice(["round", "turn", "day"])),
            commands.IdentifyItem(who, f"item-{dice.randrange(5)}"),
            commands.SetFlag(dice.choice(["grate_raised", "power"]), dice.choice([True, 1, "x"])),
            dice.choice([commands.ActivateQuest(quest), commands.AdvanceQuest(quest), commands.RollDice("2d6")]),
        ]
    )


def by_kind(actions):
    kinds = {}
    for action in actions:
        kinds.setdefault((type(action), getattr(action, "action", None)), []).append(action)
    return kinds


def any_of(kinds, dice):
    """Each kind is as likely as any other, however many ways there are to do it."""
    weights = [
        0.2 if kind in RARE or verb == "move" else 6 if kind is commands.MoveParty or verb == "attack" else 1
        for kind, verb in kinds
    ]
    return dice.choice(dice.choices(list(kinds.values()), weights)[0])


def next_command(state, dice, kinds=None):
    """Most are possible, and some are not. `kinds` are the candidates by kind, if they have been listed lately."""
    if dice.random() < 0.2:
        return referee_command(state, dice)
    if state.mode == "town" and dice.random() < 0.4:
        return commands.EnterDungeon(next(iter(state.dungeon_map.entrances)))
    kinds, careful = kinds or by_kind(candidates(state)), dice.random() < 0.85

    def choose(among):
        for _ in range(20):
            if not (refusal_reasons(state, action := any_of(among, dice)) and careful):
                break
        return action

    if state.mode != "battle":
        return choose(kinds)
    if dice.random() < 0.1:
        move = dice.choice(["retreat", "fighting_withdrawal"])
        return commands.ResolveBattleRound(
            tuple(commands.BattleDeclaration(each.id, "move", move=move) for each in state.party.able())
        )
    declarations = [each for (kind, _), group in kinds.items() if kind is commands.BattleDeclaration for each in group]
    own = (by_kind(each for each in declarations if each.character_id == member.id) for member in state.party.able())
    return commands.ResolveBattleRound(tuple(map(choose, filter(None, own))))
