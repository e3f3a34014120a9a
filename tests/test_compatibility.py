"""What each release promised. If one of these fails, fix the code: the stored files are never edited."""

import json
from collections import Counter
from dataclasses import asdict

import pytest

from interface import interface
from support import ROOT
from tenfoot.api import Session
from tenfoot_engine.model.options import Options

pytestmark = pytest.mark.parametrize(
    "release", sorted((ROOT / "tests" / "data" / "released").iterdir()), ids=lambda folder: folder.name
)


def within(old, new):
    """Whether `new` has all of `old`, and perhaps more fields."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(name in new and within(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(within, old, new))
    return old == new


def values_in(plain):
    """Whatever the format calls them, and wherever it keeps them."""
    if not isinstance(plain, dict | list):
        return [repr(plain)]
    return [each for part in (plain.values() if isinstance(plain, dict) else plain) for each in values_in(part)]


def stored(path):
    return json.loads(path.read_bytes())


def in_full(module):
    """A file leaves out the options that are at their defaults, and a release may change those."""
    return module | {"options": asdict(Options()) | module.get("options", {})}


def test_no_name_has_gone(tenfoot, release):
    now = interface(lambda *arguments: tenfoot(*arguments, "--format", "json").json)
    for line in (release / "interface.txt").read_text("utf-8").splitlines():
        subject, _, names = line.partition(":")
        promised, kept = names.split(), now[subject]
        if subject.startswith("ordered"):
            assert kept[: len(promised)] == promised, subject
        else:
            assert set(promised) <= set(kept), subject


@pytest.mark.parametrize("name", ["adventure", "module.json"])
def test_an_adventure_and_its_module_open_whole(tenfoot, tmp_path, release, name):
    assert tenfoot("compile", release / name, "-o", "again.json").code == 0
    assert within(stored(release / "module.json")["module"], in_full(stored(tmp_path / "again.json")["module"]))


def test_a_pack_a_party_and_a_tactic_are_played(tenfoot, release):
    files = [each for name in ("party", "tactic") for each in (f"--{name}", release / f"{name}.yaml")]
    ran = tenfoot("simulate", release / "module.json", *files, "--runs", 5, "--format", "json")
    assert ran.json["battle_rounds"] > 0
    for kind, entries in stored(release / "pack.json").items():
        now = tenfoot("catalog", kind, "--pack", release / "pack", "--where", "source=fenland", "--format", "json")
        assert within(entries, now.json), kind


def test_a_save_opens_whole_and_goes_on(play, tmp_path, release):
    Session.load(release / "save.json").save(tmp_path / "again.json")
    (old,), new = stored(release / "save.json")["chapters"], stored(tmp_path / "again.json")["chapters"]
    assert within(old["commands"], new[0]["commands"])
    assert within(old["module"], in_full(new[-1]["module"]))  # a later release adds a chapter
    assert not Counter(values_in(old["end"])) - Counter(values_in(new[-1]["end"]))
    assert "The party holds the field." in play("fight", adventure=release / "save.json").out
