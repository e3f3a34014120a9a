import re


def test_a_new_adventure_is_clean_can_be_won_and_points_at_its_schema(tenfoot, tmp_path):
    assert tenfoot("new", "drafts/the-old_cellars").code == 0
    assert tenfoot("lint", "drafts/the-old_cellars", "--format", "json").json == {"findings": []}
    report = tenfoot("simulate", "drafts/the-old_cellars", "--runs", 20, "--format", "json").json
    assert (report["name"], report["outcomes"]["victory"]["count"] > 5) == ("The Old Cellars", True)
    path = tmp_path / "drafts" / "the-old_cellars" / "adventure.yaml"
    assert (path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text("utf-8"))[1]).is_file()


def test_an_adventure_is_overwritten_only_with_force(tenfoot, tmp_path):
    path = tmp_path / "Adventure.yml"
    path.write_text("my only copy")
    assert (tenfoot("new", ".").code, path.read_text()) == (2, "my only copy")
    assert (tenfoot("new", ".", "--force").code, tenfoot("lint", ".").code) == (0, 0)
