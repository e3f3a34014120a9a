import queue
import subprocess
import sys
import threading

from support import crypt

MIXED = crypt("party: {levels: 1}\nwandering: {table: [1 troll, '2 [x](y) 50%::z']}\nitems: {idol: {}}")


def test_sarif(lint, snapshot):
    sarif = lint(MIXED, "--format", "sarif").json
    [run] = sarif["runs"]
    assert sarif["version"] == "2.1.0"
    assert {result["ruleId"] for result in run["results"]} <= {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    assert run["results"] == snapshot


def test_github_annotations_cannot_be_forged(tenfoot, tmp_path, snapshot):
    (tmp_path / "a,b.yaml").write_text(MIXED + '"x\\n::error::forged": 1\n', "utf-8")
    assert tenfoot("lint", tmp_path / "a,b.yaml", "--format", "github").out == snapshot


def test_a_caret_allows_for_wide_characters(lint):
    source, caret = lint(crypt("town: {name: 沼地, size: 3}")).out.splitlines()[2:4]
    assert caret.index("^") == source.index("size") + 2


def test_a_file_that_cannot_be_opened_does_not_stop_the_others(tenfoot, lint):
    alone = lint(MIXED).out
    ran = tenfoot("lint", "gone.yaml", "crypt.yaml")
    assert (ran.code, ran.out) == (2, alone)


def test_watch_checks_again_when_an_included_file_changes(tmp_path):
    (tmp_path / "adventure.yaml").write_text(crypt("include: more.yaml"))
    command = [sys.executable, "-m", "tenfoot", "lint", "--watch", str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        lines = queue.SimpleQueue()
        reader = threading.Thread(target=lambda: [lines.put(line) for line in process.stdout])
        reader.start()

        def next_report():
            return "".join(iter(lambda: lines.get(timeout=60), "Watching for changes. Press Ctrl-C to stop.\n"))

        try:
            assert "error[include]" in next_report()
            (tmp_path / "more.yaml").write_text("items: {idol: {}}")
            assert "warning[unused-item]" in next_report()
        finally:
            process.kill()
            reader.join()
