import io
import json
import sys
import textwrap
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from support import SAMPLE
from tenfoot.cli.main import main

settings.register_profile(
    "quick", max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def tenfoot(capsys, monkeypatch, tmp_path):
    """Runs the command, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TENFOOT_DEBUG", "1")
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Ran(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def lint(tenfoot, tmp_path):
    """Lints some text as crypt.yaml."""

    def run(text, *options):
        (tmp_path / "crypt.yaml").write_text(text, "utf-8")
        return tenfoot("lint", "crypt.yaml", *options)

    return run


@pytest.fixture
def rules_broken(lint):
    return lambda text: [finding["rule"] for finding in lint(text, "--format", "json").json["findings"]]


@pytest.fixture
def play(tenfoot, monkeypatch):
    """Runs `tenfoot play` on a script."""

    def run(script, *options, adventure=SAMPLE):
        piped = io.BytesIO(script if isinstance(script, bytes) else script.encode())
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
        return tenfoot("play", adventure, *options)

    return run


@pytest.fixture
def pack(tmp_path):
    """Writes a pack's pack.yaml and pages, and gives the option that names it."""

    def write(text, name="mine", **pages):
        (tmp_path / name).mkdir(exist_ok=True)
        for file, content in {"pack.yaml": text, **{f"{stem}.md": page for stem, page in pages.items()}}.items():
            (tmp_path / name / file).write_text(textwrap.dedent(content), "utf-8")
        return "--pack", name

    return write
