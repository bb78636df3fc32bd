"""Makes or updates a translator's file: `python -m ttr_qt.ui.translating ttr-qt_fr.ts`.

The text is the first argument of every `tr`, `Phrase` and `_` in the source. It is gathered here because Qt's
lupdate knows only the first, and not its `n=`; lupdate then merges it with what has been translated.
"""

import argparse
import ast
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

import PySide6

from ttr_qt.phrases import counts

_SOURCE = Path(__file__).parents[1]
_MARKS = ("tr", "Phrase")


def templates() -> dict[str, bool]:
    """Each text, and whether it has a form for each count."""
    found: dict[str, bool] = {}
    for source in sorted(_SOURCE.rglob("*.py")):
        nodes = ast.walk(ast.parse(source.read_bytes()))
        for call in sorted((node for node in nodes if isinstance(node, ast.Call)), key=lambda at: at.lineno):
            match call:
                case ast.Call(ast.Name(name), [ast.Constant(str(text)), *rest]) if text and name in _MARKS:
                    counted = counts(text) or (name == "tr" and bool(rest or call.keywords))
                    found[text] = counted or found.get(text, False)
    return found


def write_catalogue(path: Path) -> None:
    """Translations that are already in the file are kept."""
    root = Element("TS", version="2.1")
    context = SubElement(root, "context")
    SubElement(context, "name")
    for text, counted in templates().items():
        message = SubElement(context, "message", numerus="yes" if counted else "no")
        SubElement(message, "source").text = text
        SubElement(message, "translation", type="unfinished")
    lupdate = Path(PySide6.__file__).parent / "lupdate"
    with tempfile.TemporaryDirectory() as folder:
        gathered = Path(folder, "gathered.ts")
        ElementTree(root).write(gathered, encoding="utf-8", xml_declaration=True)
        subprocess.run([lupdate, "-silent", "-locations", "none", gathered, "-ts", path], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Gather all of the game's text for translation.")
    parser.add_argument("file", type=Path, metavar="ttr-qt_LANGUAGE.ts")
    try:
        write_catalogue(parser.parse_args().file)
    except subprocess.CalledProcessError as failure:
        # lupdate has said why.
        sys.exit(failure.returncode)
