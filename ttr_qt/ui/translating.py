"""Makes or updates a translator's file: `python -m ttr_qt.ui.translating ttr-qt_fr.ts`.

Qt's lupdate finds the window's own text. The layers below the window know nothing of Qt, so their
sentences are gathered here and handed to it as one more source file.
"""

import argparse
import ast
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import PySide6

from ttr_qt.bots import Why
from ttr_qt.engine import Reason, Refusal
from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.system import advice
from ttr_qt.table.troubles import WORDS

_UI = Path(__file__).parent
_NOTICE_MAKERS = ("impossible", "Notice", "Refused")


def write_catalogue(path: Path) -> None:
    """Translations that are already in the file are kept."""
    lupdate = Path(PySide6.__file__).parent / "lupdate"
    with tempfile.TemporaryDirectory() as folder:
        below, sources = Path(folder, "below.py"), Path(folder, "sources.txt")
        calls = (f"tr({json.dumps(text, ensure_ascii=False)})\n" for text in _sentences_from_below())
        below.write_text("".join(calls), encoding="utf-8")
        sources.write_text("\n".join(map(str, [*sorted(_UI.rglob("*.py")), below])), encoding="utf-8")
        subprocess.run([lupdate, "-silent", "-locations", "none", f"@{sources}", "-ts", path], check=True)


def _sentences_from_below() -> Iterator[str]:
    yield from (Refusal(reason, need).template for reason in Reason for need in (1, 2))
    yield from (why.value for why in Why)
    yield from (Gap(kind, None, 0, 0).template for kind in GapKind)
    yield from WORDS.values()
    yield from advice.sentences()
    for source in sorted(_UI.parent.rglob("*.py")):
        for call in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in _NOTICE_MAKERS:
                yield from (str(each.value) for each in call.args if isinstance(each, ast.Constant))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Gather all of the game's text for translation.")
    parser.add_argument("file", type=Path, metavar="ttr-qt_LANGUAGE.ts")
    try:
        write_catalogue(parser.parse_args().file)
    except subprocess.CalledProcessError as failure:
        # lupdate has said why.
        sys.exit(failure.returncode)
