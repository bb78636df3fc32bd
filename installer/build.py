"""Build an installer into dist/.

    python3 installer/build.py linux      a .deb and a portable archive, on Debian or Ubuntu
    python3 installer/build.py windows    a setup program, on Windows or on Linux with wine
    python3 installer/build.py macos      an .app in a .dmg, on a Mac

Downloads and half-made things stay in build/. Delete it to take up newer libraries.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).absolute().parent.parent))

from installer import linux, macos, windows
from installer.project import DIST
from ttr_qt.errors import Failure

_SYSTEMS = {"linux": linux, "windows": windows, "macos": macos}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("system", choices=_SYSTEMS)
    parser.add_argument("--fetch-only", action="store_true", help="download what a later build needs")
    options = parser.parse_args()
    system = _SYSTEMS[options.system]
    try:
        freezer = system.fetch()
        if not options.fetch_only:
            DIST.mkdir(exist_ok=True)
            for made in system.package(freezer.freeze()):
                print(f"Made {made} ({made.stat().st_size / 1e6:.1f} MB)")
    except Failure as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
