"""Typesets a book with Typst, or gives the files from which Typst does it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from tenfoot.output.book.html import TEMPLATES
from tenfoot.output.book.links import Links
from tenfoot.output.book.typst_source import DESIGN, TypstSource
from tenfoot.output.write import Verbatim
from tenfoot.prose import first_few
from tenfoot.syntax.findings import UsageError

_FONTS = ("LICENSE", *(f"Roboto-{each}.ttf" for each in ("Regular", "Italic", "Bold", "BoldItalic")))


@dataclass(frozen=True)
class Typeset:
    pdf: bytes
    warnings: list[str]


def source_files(source: TypstSource, links: Links, paper: str, out: Path) -> dict[Path, str | bytes]:
    """A design that is there already is the author's, and is kept."""
    folder = out.parent / source.folder
    made: dict[Path, str | bytes] = {out: source.text(paper)}
    made |= {folder / name: content for name, content in source.files.items()}
    copies = {each.name: each.content for each in links.pictures.values()}
    copies |= {f"fonts/{name}": (files("font_roboto") / "files" / name).read_bytes() for name in _FONTS}
    if not (folder / DESIGN).exists():
        copies[DESIGN] = (TEMPLATES / DESIGN).read_bytes()
    return made | {folder / name: Verbatim(content) for name, content in copies.items()}


def typeset(source: TypstSource, links: Links, paper: str, fonts: Sequence[Path]) -> Typeset:
    """Typst sees only a folder of its own, and no font of the system's."""
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        made = source_files(source, links, paper, root / "book.typ")
        for path, content in made.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        folders = [root / source.folder / "fonts", *fonts]
        compiler = typst.Compiler(root / "book.typ", root, typst.Fonts(False, True, folders))
        try:
            pdf, warnings = compiler.compile_with_warnings(format="pdf")
        except typst.TypstError as error:
            _check_pictures(compiler, root, source, links)
            raise UsageError(f"Typst could not set this book: {error.message}") from None
        notes = [f"Typst says: {each.message}" for each in warnings]
        if missing := _missing_characters(compiler, (each for each in made.values() if isinstance(each, str))):
            notes.append(f"No font has {missing}, which will be printed as boxes: give a folder of fonts with --fonts.")
    assert isinstance(pdf, bytes)
    return Typeset(pdf, notes)


def _check_pictures(compiler: typst.Compiler, root: Path, source: TypstSource, links: Links) -> None:
    for picture in links.pictures.values():
        (root / "picture.typ").write_text(f'#image(read("{source.folder}/{picture.name}", encoding: none))')
        try:
            compiler.compile(root / "picture.typ", format="pdf")
        except typst.TypstError:
            raise UsageError(f"the picture `{picture.written}` is damaged, or is no picture: save it again") from None


def _missing_characters(compiler: typst.Compiler, texts: Iterable[str]) -> str:
    """Characters that the fonts lack. Typst reports them only for PDF/A, so this compiles a PDF/A probe."""
    unusual = sorted({each for text in texts for each in re.findall(r"[^\0-\u017f\s]", text)})
    probe = "#set document(date: datetime(year: 2000, month: 1, day: 1))\n" + "".join(f'#"{e}" ' for e in unusual)
    try:
        compiler.compile(probe.encode(), format="pdf", pdf_standards="a-2b")
    except typst.TypstError as error:
        missing = list(dict.fromkeys(re.findall(r'the text `?"?(.+?)"?`? could not be displayed', error.diagnostic)))
        return first_few(missing)
    return ""
