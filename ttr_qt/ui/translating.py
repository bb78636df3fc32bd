"""Keeps the catalogues of translations in step with the source.

    python -m ttr_qt.ui.translating                # updates, checks and compiles those that ship
    python -m ttr_qt.ui.translating ttr-qt_it.ts   # the same for one of your own, which may be new

The text is the first argument of every `tr` and `Phrase`, and the words of the built-in maps. It is gathered
here because Qt's lupdate knows only `tr`, and not its `n=`; lupdate then merges it with what is translated.
"""

import argparse
import ast
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import PySide6

from ttr_qt.atlas import parse_map
from ttr_qt.phrases import BLANK, counts
from ttr_qt.storage.home import bundled
from ttr_qt.ui.kit.language import ON_MAPS

_SOURCE = Path(__file__).parents[1]
_QT_TOOLS = Path(PySide6.__file__).parent
_MARKS = ("tr", "Phrase")


class Text(NamedTuple):
    english: str
    meaning: str = ""
    context: str = ""


def shipped() -> list[Path]:
    return sorted((bundled("resources") / "translations").glob("*.ts"))


@cache
def texts() -> dict[Text, bool]:
    """Each text, and whether it has a form for each count."""
    found: dict[Text, bool] = {}
    for source in sorted(_SOURCE.rglob("*.py"), key=Path.as_posix):
        for text, counted in _marked_in(source):
            found[text] = counted or found.get(text, False)
    for file in sorted(bundled("maps").rglob("*.toml"), key=Path.as_posix):
        game_map = parse_map(file.read_bytes())
        sets = (each.title for each in game_map.board.ticket_sets)
        seas = (name for name, _ in game_map.sketch.seas)
        words = (game_map.title, game_map.credits, *sets, *seas)
        found |= {Text(each, context=ON_MAPS): False for each in words}
    return found


def _marked_in(source: Path) -> Iterator[tuple[Text, bool]]:
    calls = (node for node in ast.walk(ast.parse(source.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: call.lineno):
        match call:
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *rest]) if text and name in _MARKS:
                options = {each.arg: each.value for each in call.keywords} if name == "tr" else {}
                meaning = ast.literal_eval(options["meaning"]) if "meaning" in options else ""
                yield Text(text, meaning), counts(text) or bool(rest) or "n" in options


def update(catalogue: Path) -> None:
    """Adds the texts that it lacks, and drops those that have gone."""
    root = Element("TS", version="2.1")
    contexts: dict[str, Element] = {}
    for text, counted in texts().items():
        if text.context not in contexts:
            contexts[text.context] = SubElement(root, "context")
            SubElement(contexts[text.context], "name").text = text.context
        message = SubElement(contexts[text.context], "message", numerus="yes" if counted else "no")
        SubElement(message, "source").text = text.english
        SubElement(message, "comment").text = text.meaning
        SubElement(message, "translation", type="unfinished")
    with tempfile.TemporaryDirectory() as folder:
        gathered = Path(folder, "gathered.ts")
        ElementTree.ElementTree(root).write(gathered, encoding="utf-8", xml_declaration=True)
        _run("lupdate", "-no-obsolete", "-locations", "none", gathered, "-ts", catalogue)


def compile_to(catalogue: Path, compiled: Path) -> None:
    _run("lrelease", catalogue, "-qm", compiled)


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([_QT_TOOLS / tool, "-silent", *arguments], check=True)


def translations(catalogue: Path) -> dict[Text, list[str]]:
    """The forms of each text that is finished."""
    found = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name", "")
        for message in context.iter("message"):
            translation = message.find("translation")
            if translation is not None and "type" not in translation.attrib:
                text = Text(message.findtext("source", ""), message.findtext("comment", ""), name)
                found[text] = [form.text or "" for form in translation.findall("*") or [translation]]
    return found


def faults(catalogue: Path) -> Iterator[str]:
    found = translations(catalogue)
    for text in texts():
        forms = found.get(text, [""])
        if problem := next(filter(None, (_problem(text.english, form) for form in forms)), None):
            yield f"“{text.english}” {problem}"
    yield from (f"“{text.english}” is no longer in the game" for text in found if text not in texts())


def _problem(english: str, form: str) -> str | None:
    def blanks(text: str) -> set[str]:
        return {f"{{{name}}}" for name, _ in BLANK.findall(text)} | set(re.findall("%n", text))

    if not form.strip():
        return "is not translated"
    if lost := blanks(english) - blanks(form):
        return f"has lost {', '.join(sorted(lost))}"
    if made_up := blanks(form) - blanks(english):
        return f"has no value for {', '.join(sorted(made_up))}"
    if BLANK.sub("", form).count("{") != BLANK.sub("", english).count("{"):
        return "has a brace that opens no blank"
    if BLANK.sub("", form).count("}") != BLANK.sub("", english).count("}"):
        return "has a brace that closes no blank"
    for name, style in BLANK.findall(form):
        if style and f"{{{name}:{style}}}" not in english and not (name == "color" and style.isdigit()):
            return f"cannot have {{{name}:{style}}}"
    return "still has English’s [one|many] brackets" if counts(form.replace("%n", "")) else None


def main() -> int:
    parser = argparse.ArgumentParser(description="Update, check and compile the game's translations.")
    parser.add_argument("files", type=Path, nargs="*", default=shipped(), metavar="ttr-qt_LANGUAGE.ts")
    for catalogue in parser.parse_args().files:
        try:
            update(catalogue)
            compile_to(catalogue, catalogue.with_suffix(".qm"))
        except subprocess.CalledProcessError as failure:
            return failure.returncode  # Qt's tool has said why.
        for fault in faults(catalogue):
            print(f"{catalogue.name}: {fault}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
