"""`nox` runs every check that needs only Python. `nox -s native` and `nox -s bench` also need a C compiler."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types", "tests", "fidelity", "docs"]

PROJECT = nox.project.load_toml("pyproject.toml")
NATIVE = {"TENFOOT_NATIVE": "1"}
PLAYED = (
    "tests/engine",
    "tests/api",
    "tests/simulate/test_balance.py",
    "tests/cli/test_new.py",
    "tests/play/test_console.py",
    "tests/test_compatibility.py",
)
ON_EVERY_CORE = ("-n", "auto", "--dist", "worksteal")
RELEASE = "500d32b"  # 1.0.0
FOUNDRY_CLI = "@foundryvtt/foundryvtt-cli@3"
PEER = "osrlib==2.0.0"
PEER_TOOL = Path("../shared/tools/peer_osrlib.py")


def group(name: str) -> tuple[str, ...]:
    return nox.project.dependency_groups(PROJECT, name)


@nox.session
def lint(session: nox.Session) -> None:
    """Style, formatting and the layering of imports."""
    session.install(*group("lint"))
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports", "--no-cache", env={"PYTHONPATH": os.pathsep.join(("compiler", "engine"))})


@nox.session
def types(session: nox.Session) -> None:
    """mypy, strict, on the source."""
    project = PROJECT["project"]
    session.install(*project["dependencies"], *project["optional-dependencies"]["cluster"], *group("types"))
    session.run("mypy")


@nox.session
def tests(session: nox.Session) -> None:
    """The test suite, against an installed wheel."""
    session.install(".[cluster]", *group("tests"))
    if shutil.which("npm"):  # for the test that Foundry's own tool reads an export, which skips without it
        tools = Path(session.create_tmp()).resolve()
        session.run("npm", "install", "--prefix", str(tools), "--no-audit", FOUNDRY_CLI, external=True, silent=True)
        session.env["FVTT"] = shutil.which("fvtt", path=tools / "node_modules" / ".bin")
    session.run("pytest", "-q", *ON_EVERY_CORE, "-m", "not fidelity", *session.posargs)


@nox.session
def fidelity(session: nox.Session) -> None:
    """The catalogs and schemas are fresh, and agree with the published SRD where that is at hand."""
    session.install("-e", ".", *group("tests"))
    session.run("tenfoot", "srd", "build", "--check")
    session.run("tenfoot", "schema", "--check")
    session.run("pytest", "-q", "-m", "fidelity")


@nox.session
def docs(session: nox.Session) -> None:
    """Builds the manual in `site/`, or with `-- serve` serves it. A broken link or an unlisted page fails it."""
    session.install(*group("docs"))
    session.run("mkdocs", *(session.posargs or ["build"]), "--strict")


@nox.session(venv_backend="virtualenv")  # uv would keep other sessions from installing while this one compiles
def native(session: nox.Session) -> None:
    """On the compiled build: the engine's tests, whose snapshots are the plain build's, and each adventure's limits."""
    session.install(".", *group("tests"), env=NATIVE | {"MYPYC_OPT_LEVEL": "0"})  # which compiles in half the time
    version = session.run("tenfoot", "--version", silent=True)  # None under --install-only
    if version is not None and "native" not in str(version):
        session.error("the engine was not compiled")
    session.run("pytest", "-q", *ON_EVERY_CORE, *PLAYED)
    for adventure in sorted(Path("adventures").iterdir()):
        runs = 100 if adventure.name == "nobody-told-the-bees" else 300  # each of its runs takes ten times as long
        session.run("tenfoot", "simulate", str(adventure), "--runs", str(runs), silent=True)


@nox.session(venv_backend="uv")
def lowest(session: nox.Session) -> None:
    """The tests, with each dependency at the lowest version that pyproject.toml allows. It needs uv."""
    session.install(*group("tests"))
    session.install("--upgrade", "--resolution", "lowest-direct", "-r", "pyproject.toml", "--extra", "cluster")
    session.install("--no-deps", ".")
    session.run("pytest", "-q", *ON_EVERY_CORE, "-m", "not fidelity", *session.posargs)


@nox.session(python=False)
def vscode(session: nox.Session) -> None:
    """Packs the VS Code extension, as `editors/vscode/tenfoot.vsix`. It needs Node.js."""
    session.chdir("editors/vscode")
    session.run("npm", "install", "--no-audit", "--no-fund", silent=True)
    session.run("node", "--check", "extension.js")
    session.run("npm", "run", "package", silent=True)


@nox.session
def interop(session: nox.Session) -> None:
    """osrlib itself validates what Tenfoot exports. It needs Python 3.14, or micromamba to fetch that."""
    session.install(".", *group("tests"))
    peer = _peer(session, Path(session.create_tmp()))
    if peer is None:
        session.skip("osrlib needs Python 3.14")
    session.run("pytest", "-q", "tests/formats/interop", env={"OSRLIB_PYTHON": str(Path(peer).absolute())})


@nox.session
def bench(session: nox.Session) -> None:
    """Fights and delves, plain and native, and whole commands; beside 1.0.0 and, if it can be had, osrlib."""
    session.install(".")
    scratch = Path(session.create_tmp())
    compiled = _environment(session, sys.executable, scratch / "native", ".", NATIVE)
    if released := _released_source(session, scratch):
        for build, ours, env in (("plain", "python", {}), ("native", compiled, NATIVE)):
            theirs = _environment(session, sys.executable, scratch / f"released-{build}", released, env)
            session.run("python", "benchmarks/against_release.py", build, ours, theirs, released)
            if build == "plain" and sys.platform == "linux":
                session.run("python", "benchmarks/editing.py", theirs)
    peer = _peer(session, scratch) if PEER_TOOL.is_file() else None
    session.run("python", "benchmarks/compare.py", compiled, *([peer, str(PEER_TOOL)] if peer else []))
    if os.name == "posix":  # for each process's peak memory
        session.run("python", "benchmarks/commands.py", *filter(None, [peer]))


def _environment(session: nox.Session, python: str, folder: Path, package: str, env: dict[str, str]) -> str:
    session.run(python, "-m", "venv", "--clear", str(folder), external=True)
    inner = str(folder / ("Scripts" if os.name == "nt" else "bin") / "python")
    session.run(inner, "-m", "pip", "install", package, env=env, external=True, silent=True)
    return inner


def _released_source(session: nox.Session, scratch: Path) -> str | None:
    archive = (scratch / "released.tar.gz").resolve()
    if subprocess.run(["git", "archive", "--prefix=tenfoot/", "-o", str(archive), RELEASE], check=False).returncode:
        session.warn(f"commit {RELEASE} is not in this clone, so the release is not timed")
        return None
    return str(archive)


def _peer(session: nox.Session, scratch: Path) -> str | None:
    """A Python with osrlib, which needs 3.14: from PATH, or else from conda-forge."""
    try:
        python = shutil.which("python3.14")
        if not python and shutil.which("micromamba"):
            prefix = (scratch / "python3.14").resolve()
            create = ("micromamba", "create", "-y", "-p", str(prefix), "-c", "conda-forge", "python=3.14")
            session.run(*create, external=True, silent=True)
            python = shutil.which("python", path=os.pathsep.join((str(prefix / "bin"), str(prefix))))
        return _environment(session, python, scratch / "peer", PEER, {}) if python else None
    except nox.command.CommandFailed:
        session.warn("osrlib could not be installed")
        return None
