"""Makes countries.tsv from Unicode CLDR, as packed by Babel. README.md says how to get that."""

import argparse
import lzma
from pathlib import Path

from babel import Locale

HERE = Path(__file__).parent


def rows() -> list[list[str]]:
    """For each country that has a town, in each language that has a catalogue."""
    catalogues = (HERE.parent / "translations").glob("ttr-qt_*.ts")
    languages = sorted(file.stem.removeprefix("ttr-qt_") for file in catalogues)
    with lzma.open(HERE / "towns.tsv.xz", "rt", encoding="utf-8") as towns:
        next(towns)
        codes = sorted({line.split("\t")[1].split()[0] for line in towns})
    names = [Locale.parse(language).territories for language in languages]
    return [["code", *languages], *([code, *(each[code] for each in names)] for code in codes)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the file to write")
    text = "".join("\t".join(row) + "\n" for row in rows())
    parser.parse_args().out.write_bytes(text.encode())
