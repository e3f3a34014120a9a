import re

import pytest

from support import ROOT, SAMPLE
from tenfoot import api
from tenfoot.api import Session, as_json, commands


def test_the_manuals_example_prints_what_the_manual_says(monkeypatch, tmp_path, capsys):
    page = (ROOT / "docs" / "embedding.md").read_text("utf-8")
    example, printed = (re.search(rf"```{kind}\n(.*?)```", page, re.DOTALL)[1] for kind in ("python", "text"))
    monkeypatch.chdir(tmp_path)
    exec(example.replace("adventures/drowned-bell.yaml", SAMPLE.as_posix()), {})
    assert capsys.readouterr().out == printed
    assert [name for name in api.__all__ if f"`{name}" not in page] == []


def test_a_command_may_be_json_and_a_malformed_one_names_its_field():
    session = Session(SAMPLE)
    assert session.execute(as_json(commands.EnterDungeon("abbey"))).accepted
    for command, message in (
        ({"command_type": "move_prty"}, "did you mean `move_party`"),
        ({"command_type": "move_party"}, "`direction`: field required"),
        (commands.MoveParty("up"), "`direction`"),
        ({"command_type": "wait", "for": 3}, "`for`"),
        ("north", "is not a command"),
    ):
        with pytest.raises(ValueError, match=message):
            session.execute(command)


def test_a_listeners_commands_join_the_result_and_the_log(tmp_path, tenfoot):
    session, heard = Session(SAMPLE), []

    def toll_keeper(event):
        heard.append(event.code)
        if event.code == "location.entered.dungeon":
            session.execute(commands.SetFlag("visited", True, source="toll_keeper"))

    session.listen(toll_keeper)
    result = session.execute(commands.EnterDungeon("abbey"))
    assert [event.code for event in result.events] == heard
    assert (result.events[-1].source, result.issued) == (
        "toll_keeper",
        (commands.SetFlag("visited", True, source="toll_keeper"),),
    )
    session.save(tmp_path / "game.json")
    assert Session.load(tmp_path / "game.json").referee_view().flags == {"visited": True}
    assert "The flag visited is now true." in tenfoot("replay", "game.json").out


def test_listeners_that_answer_for_ever_are_stopped():
    session = Session(SAMPLE)
    session.listen(lambda event: session.execute(commands.RollDice("1d6")))
    codes = [event.code for event in session.execute(commands.RollDice("1d6")).events]
    assert codes == ["session.dice.rolled"] * 5 + ["session.note.recorded"]


def test_only_the_referee_sees_charges_hit_points_and_hidden_doors():
    session = Session(SAMPLE, party="2@9")
    for command in (
        commands.GrantItem("character-1", "wand_of_cold"),
        commands.EnterDungeon("abbey"),
        commands.SpawnMonsters("zombie", distance_feet=90),
    ):
        session.execute(command)
    seen, bare = session.view(), session.referee_view()
    assert (seen.party[0].inventory.items[-1].name, bare.items[0].name) == ("Strange wand", "Wand of Cold")
    assert (bare.items[0].charges > 0, bare.foes[0].hp > 0) == (True, True)
    assert ["secret_door" in str(view.place) for view in (seen, bare.game)] == [False, True]
