"""The statistics as CSV, one player to a row."""

import csv
import io
import re

from ttr_qt.stats.careers import Career
from ttr_qt.stats.gathering import Stats

_COLUMNS = "name,bot,games,wins,shared_wins,best_score,mean_score,tickets_completed,rating,highest_beaten"
# What begins with a letter is text, but for truth values and dates such as "Jan 2".
_VALUE = re.compile(
    r"(true|false)$|(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\w*\W*\d", re.IGNORECASE
)


def spreadsheet(stats: Stats) -> bytes:
    """With a byte order mark, without which Excel on Windows takes it for the local code page."""
    text = io.StringIO()
    text.write(f"{_COLUMNS}\r\n")
    # A name is first and in quotes, so it stays one cell even where semicolons divide them.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_row, stats.careers.values()))
    return text.getvalue().encode("utf-8-sig")


def _row(career: Career) -> list[object]:
    rungs = career.beaten
    return [
        _as_text(career.name),
        "yes" if career.who.bot else "no",
        career.games,
        career.wins,
        career.shared_wins,
        career.best_score,
        round(career.mean_score, 2),
        career.tickets,
        round(career.rating.value),
        rungs[-1].level if rungs else "",
    ]


def _as_text(name: str) -> str:
    return name if name[:1].isalpha() and not _VALUE.match(name) else f"'{name}"
