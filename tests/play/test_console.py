import json
import re

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from support import EVERYTHING, ROOT, SAMPLE, TINKER, document
from tenfoot.play.console import player_verbs
from tenfoot.play.console.action_phrases import VERBS
from tenfoot.play.console.help import VERB_HELP
from tenfoot.play.console.parse import split_verb
from tenfoot.play.console.playtest import Playtest, PlaytestOptions
from tenfoot.play.console.prompt import CommandCompleter, render_panel, run_prompt
from tenfoot.play.console.transcript import Transcript
from tenfoot.play.session.playthrough import AdventureVersion, Playthrough
from tenfoot.play.session.words import DEFAULT_WORDS_FILE, read_words
from tenfoot_engine.game import commands
from tenfoot_engine.game.dispatch import HANDLERS
from tenfoot_engine.game.view.possible_actions import possible

WALKTHROUGH = (ROOT / "tests" / "data" / "drowned-bell.play").read_text("utf-8")


def seated(path=SAMPLE, party="6@5"):
    said = []
    game = Playthrough.begin(AdventureVersion.read(path), party, 1, read_words())
    return Playtest(
        game, PlaytestOptions(path, read_words(), confirm_discard=True), Transcript(said.append, wrap=False)
    ), said


def test_a_script_wins_the_sample_and_its_replay_tells_the_same(play, tenfoot, snapshot):
    ran = play(WALKTHROUGH, "--party", "4@4", "--strict", "--save", "won.json")
    assert (ran.code, ran.out) == (0, snapshot)
    assert "The adventure is won!" in ran.out
    heard = [line for line in tenfoot("replay", "won.json", "--players").out.splitlines() if "[1d" in line]
    assert heard == [line for line in ran.out.splitlines() if "[1d" in line]
    assert "(referee) The trigger raise_grate fires." in tenfoot("replay", "won.json").out


def test_replay_as_json_has_each_rolls_arithmetic_and_each_issued_commands_source(play, tenfoot):
    play(WALKTHROUGH, "--party", "4@4", "--save", "won.json")
    turns = tenfoot("replay", "won.json", "--format", "json").json["commands"]
    rolls = [event["facts"]["roll"] for turn in turns for event in turn["events"] if "roll" in event["facts"]]
    assert all(roll["total"] == sum(roll["dice"]) * roll["times"] + roll["modifier"] for roll in rolls)
    assert {roll["notation"] for roll in rolls if roll["needed"]} >= {"1d20", "1d6"}
    assert {each["source"] for turn in turns for each in turn["issued"]} == {"trigger:raise_grate", "quest:the_clapper"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_may_be_saved_as_people_save_it(play, encoding):
    script = "# a comment\n\nBUY Thieves’ Tools for thief\nEnter\n"
    assert play(script.replace("\n", "\r\n").encode(encoding)) == play(script)
    assert "Thief buys Thieves’ tools." in play(script).out


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("buy 12 torches, rope for thief", "Thief buys 12 × Torch and Rope."),
        ("give 5 gp, 2 torch to elf by dwarf", "Dwarf gives Elf 2 × Torch and 5 gp."),
        ("thief: buy sling", "Thief buys Sling."),
        ("order magic-user, thief; party", "> order magic-user, thief; party\nMagic-User  L2"),
        ("sleep; prepare 2 sleep by elf", "Elf memorises Sleep and Sleep."),
        ("sleep; prepare missile by elf", "Elf memorises Magic Missile and Sleep."),
        ("sleep; prepare", "Cleric memorises Cure Light Wounds.\nElf memorises"),
        ("buy chain mail, two daggers", "Chainmail and 2 × Dagger.\nThat comes to 46 gp."),
        ("buy two flasks of oil", "buys 2 × Oil."),
        ("buy sack, large, rope", "buys Sack, large and Rope."),
        ("give thief 10 gold", "Fighter gives Thief 10 gp."),
        ("give 1,000 gp to thief", "Not at hand: gp."),
        ("buy spikes; give 5 sp to thief", "Nothing here fits `give"),
        ("prices", "Raise Dead 1,500"),
        ("rest 3 days; look", "Fenwick, day 4"),
        ("enter; pick", "There is no door here."),
        ("enter; go 3 east; go back; look at torch", "Torch. "),
        ("enter; light; go door; x pew", "Nothing more is written about that."),
        ("enter; light" + "; search" * 7, "has already tried that here."),
        ("enter; ref spawn 3 zombies at 300; shoot", "Nobody has a bow or a sling"),
        ("enter; ref spawn 3 zombies at 90; shoot", "(sling)"),
        ("enter; ref spawn 3 zombies at 90; cast missile; cancel; hold; party elf", "Memorised: Sleep, Magic Missile"),
        ("ref give ring of wishes; wear ring", "Tenfoot does not carry out Ring of Wishes."),
        ("cast cause light on thief; ref heal thief", "Thief is whole again."),
        ("cast cure li on dwarf", "Cleric casts Cure Light Wounds."),
        ("cast cure", "help: 1. cast Cure Light Wounds on Fighter; "),
        ("sleep", "The party sleeps."),
        ("ref journal Eels; and more", "\nEels; and more"),
        ("east", "That cannot be done in town."),
        ("enter; n", "There is a wall to the north."),
        ("enter; e 9", "The east door is shut."),
        ("enter; e 5; listen", "Dwarf hears nothing at the east door."),
        ("enter; e 5; force", "The east door is not stuck."),
        ("enter; e 5; pick", "The east door is not locked."),
        ("enter; serch", "There is no command `serch`. Did you mean `search`?"),
        ("enter; ref spawn 2 skeletons at 5; turn; hold", "calls on their god"),
        ("enter; ref spawn 3 zombies at 90; cast missile; hold", "Elf casts Magic Missile."),
        ("enter; ref spawn 3 zombies at 5; attack by magic-user", "Magic-User is not in the front rank."),
        ("enter; ref spawn 3 zombies at 5; withdraw; flee", "The party turns and runs"),
        ("enter; ref spawn basic adventurers", "(referee) Adventurer 1 is a level"),
        ("ref give 2 potions of healing to elf; ref identify; party elf", "2 × Potion of Healing"),
        ("ref goto 8", "Undercroft."),
        ("ref goto stairhead; ref door grate open; ref view", "####/####"),
        ("ref set depth 3; ref view", "Flags: depth = 3"),
        ("ref objective find complete; journal", "[x] Find the clapper"),
        ("ref quest voice complete", "The adventure is won!"),
        ("ref xp 9000 to thief", "Thief reaches level 3"),
        ("ref wait 2 days; look", "Fenwick, day 3"),
        ("ref roll 3d1+2", "The referee rolls 5.  [3d1+2: 1 + 1 + 1 + 2 = 5]"),
        ("ref spawn 3 gobilns", "Did you mean `goblin`?"),
        ('{"command_type": "add_journal_entry", "text": "As JSON."}', "\nAs JSON."),
        ('{"command_type": "rest", "kind": "nap"}', "That is not a command: in `rest`, `kind`"),
    ],
)
def test_what_a_line_does(play, line, expected):
    ran = play(line, "--party", "6@2")
    assert expected in ran.out + ran.err


def test_members_may_have_any_name(play, tmp_path):
    names = ["Éowyn", "Иван", "李小龙", "A", "Buy"]
    (tmp_path / "odd.yaml").write_text(json.dumps({"members": [{"name": name} for name in names]}))
    out = play("\n".join(f"buy rope for {name.lower()}" for name in names), "--party", "odd.yaml").out
    assert re.findall(r"(\w+) buys Rope", out) == names


def test_doors_go_by_their_names_and_a_choice_of_chests_is_the_players(play, tmp_path):
    features = {"coffer": {"at": "A", "treasure": "5 gp"}, "urn": {"at": "B", "treasure": "7 sp"}}
    doors = {"hatch": {"at": "H", "name": "Iron hatch", "description": "It is cold."}}
    (tmp_path / "two.yaml").write_text(
        json.dumps(document("A.@1BH.", rooms={"den": {"at": 1}}, features=features, doors=doors))
    )
    ran = play("enter; light\ntake all\ntake urn; look; open hatch", "--party", "1@1", adventure="two.yaml")
    assert "take Coffer; take Urn" in ran.err
    for said in ("takes 7 sp", "It is cold.", "door east (Iron hatch)", "door opens"):
        assert said in ran.out


def test_the_players_replay_hides_what_the_referee_did(play, tenfoot):
    play("ref note vampire; at large\nref set vampire; ref give potion of poison", "--save", "game.json")
    for form in ("text", "json"):
        told = [tenfoot("replay", "game.json", "--format", form, *flags).out for flags in ((), ("--players",))]
        assert [("vampire" in each, "poison" in each) for each in told] == [(True, True), (False, False)]


def test_a_refusal_is_part_of_play_unless_it_is_strict_and_nonsense_fails_with_its_line(play):
    assert [play("enter\nnorth\nlook", *flags).code for flags in ((), ("--strict",))] == [0, 1]
    ran = play("enter\n\nxyzzy\nlook")
    assert (ran.code, "<stdin>:3:1" in ran.err, "Porch, level 1" in ran.out) == (1, True, True)


def test_the_map_shows_only_what_has_been_seen_and_thin_walls_at_twice_the_size(play, snapshot):
    seen = play("enter; light; ref goto nave; fight; e 3; map", "--party", "6@9").out.partition("Nave, level")[2]
    assert "$" not in seen.partition("@ party")[0]
    assert (seen, play("ref goto 1a; ref view", adventure=EVERYTHING).out.partition("> ref")[2]) == snapshot
    assert play("ref goto porch; map", "--referee", adventure=EVERYTHING).out.partition("Porch, level")[2] == snapshot


def test_an_authors_text_cannot_steer_the_terminal(play, tmp_path):
    nasty = "\x1b[2J[red]<b>{level}"
    written = document("@1", name=nasty, rooms={"den": {"at": 1, "name": nasty, "description": nasty}})
    (tmp_path / "nasty.yaml").write_text(json.dumps(written))
    out = play("enter; look", adventure="nasty.yaml").out
    assert ("\x1b" in out, out.count("[2J[red]<b>{level}")) == (False, 5)


def test_every_players_command_has_a_verb_and_every_verb_has_help():
    players = {kind for kind in HANDLERS if not issubclass(kind, commands.RefereeCommand)}
    assert VERBS.keys() == players - {commands.ResolveBattleRound}
    assert set(VERBS.values()) <= VERB_HELP.keys()


@pytest.mark.parametrize(
    "lines",
    [
        "",
        "enter; light; e 5; ref give scroll of 3 spells to elf; ref give staff of healing to cleric",
        "enter; ref spawn 2 zombies at 5",
    ],
)
def test_whatever_completion_offers_means_what_it_says(lines):
    playtest, _ = seated(party="6@5")
    playtest.run(lines)
    table, phraser = playtest.session, playtest.session.chooser.phrase_builder
    for action in possible(table.state)[::3]:
        typed = phraser.phrase(action).to_text()
        assert phraser.phrase(player_verbs.choose_actions(table, *split_verb(typed))[0]).to_text() == typed


def test_completion_comes_from_what_is_possible():
    playtest, _ = seated()
    playtest.run("enter; light; e 5")

    def offered(typed):
        return [each.text for each in CommandCompleter(playtest).get_completions(Document(typed), None)]

    assert (offered("o"), offered("open "), offered("wedge ")) == (["open", "order"], ["open east"], ["wedge east"])
    assert offered("listen e by d") == ["listen east by Dwarf"]
    assert "go entrance" in offered("rest; go ")
    assert "#E....@+" in "".join(text for _, text in render_panel(playtest.session))


def test_at_a_terminal_unsaved_play_is_not_lost_to_one_quit():
    playtest, said = seated()
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("enter\rnonsense\rquit\rlook\rquit\rquit\r")
        run_prompt(playtest)
    assert sum("The game is not saved" in line for line in said) == 2
    assert any("Porch, level 1" in line for line in said)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  exploration.door.locked:", "  # exploration.door.locked:", "`exploration.door.locked` has no line"),
        ("  exploration.door.locked:", "  exploration.door.lokked:", "did you mean `exploration.door.locked`?"),
        ("{target} dies", "{victim} dies", "`combat.death` has no fact `victim`"),
        ("    friendly: They seem", "    # They seem", "has no line for `friendly`"),
    ],
)
def test_a_missing_or_wrong_line_fails_the_build_and_stops_play(tenfoot, play, tmp_path, old, new, message):
    (tmp_path / "words.yaml").write_text(DEFAULT_WORDS_FILE.read_text("utf-8").replace(old, new), "utf-8")
    for ran in (
        tenfoot("srd", "build", "--words", tmp_path / "words.yaml", "--out", "out"),
        play("", "--words", tmp_path / "words.yaml"),
    ):
        assert (ran.code, message in ran.err, "words.yaml:" in ran.err) == (1, True, True)


def test_the_wording_can_be_replaced(play, tmp_path):
    (tmp_path / "mots.yaml").write_text(
        DEFAULT_WORDS_FILE.read_text("utf-8").replace("The party sleeps.", "On dort."), "utf-8"
    )
    assert "On dort." in play("sleep", "--words", tmp_path / "mots.yaml").out


def test_the_party_walks_away_from_peaceful_monsters_and_not_from_others(play, tmp_path):
    for stance, walked in (("indifferent", True), ("uncertain", False)):
        rooms = {"camp": {"at": 1, "monsters": "2 orcs", "stance": stance}, "cave": {"at": 2, "name": "Far cave"}}
        (tmp_path / "a.yaml").write_text(json.dumps(document("@'1'2", rooms=rooms)), "utf-8")
        assert ("Far cave" in play("enter\neast 2\neast 2", adventure="a.yaml").out) == walked
    assert "The party leaves them behind." in play("enter\neast 2\nleave", adventure="a.yaml").out


def test_play_says_when_waiting_changes_nothing_and_when_a_thing_is_beyond_the_light(play, tmp_path):
    rooms = {"hall": {"at": 1, "monsters": "1 orc", "stance": "friendly"}}
    written = document("@'1.........B", rooms=rooms, features={"bell": {"at": "B"}})
    (tmp_path / "a.yaml").write_text(json.dumps(written), "utf-8")
    ran = play("enter\nlight\neast 2\nwait\nleave\nuse bell", adventure="a.yaml")
    assert "Nothing changes." in ran.out
    assert "beyond the light" in ran.err


def test_a_spell_takes_the_mode_that_fits_the_foe_who_is_named(play, tmp_path):
    rooms = {"den": {"at": 1, "monsters": ["3 goblins", "1 ogre"], "stance": "indifferent", "distance": 100}}
    (tmp_path / "a.yaml").write_text(json.dumps(document("@'1", rooms=rooms)), "utf-8")
    told = play(
        "enter\neast 2\nengage\ncast sleep on ogre by magic-user\nhold", "--party", "4@1", adventure="a.yaml"
    ).out
    assert re.findall(r"(\w+) \d is asleep", told) == ["Ogre"]


def test_whoever_is_named_uses_a_feature_and_risks_its_trap(play, tmp_path):
    features = {"fountain": {"at": "F", "trap": {"damage": 1, "chance": "100%", "springs": "open"}}}
    triggers = {"drink": {"when": {"used": "fountain"}, "do": [{"xp": 1}]}}
    (tmp_path / "well.yaml").write_text(json.dumps(document("@F", features=features, triggers=triggers)))
    ran = play("enter; light; e; use fountain by elf", "--seed", 1, "--party", "6@3", adventure="well.yaml")
    assert ran.code == 0
    assert "Elf takes 1" in ran.out


def test_a_battle_on_the_grid_is_drawn_and_a_doubtful_target_is_picked_by_number(play, snapshot):
    script = "enter; light torch; go east 4; open east; go east 2\nmap\nattack kobold by Fighter\n3\n"
    script += "go west 10 by Thief\nhold\nmap\n"
    ran = play(script, "--seed", 3, adventure=TINKER)
    assert ran.code == 0
    assert ran.out[ran.out.index("> map") :] == snapshot
