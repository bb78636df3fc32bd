"""Play an installed copy against itself over this computer's real network. Needs only the standard library.

The other computers on that network can see the tables while it runs.
"""

import argparse
import os
import tempfile
from pathlib import Path

from installer.trials.copies import Copy, at_home_in, conduct, play_together


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=os.path.abspath)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        os.environ.pop("TTR_QT_LOOPBACK", None)
        host, guest = (
            Copy(f"the {role}", [options.program], folder / role, at_home_in(folder / role))
            for role in ("host", "guest")
        )
        for way in ("its LAN address", "IPv6", "discovery"):
            play_together(host, guest, "lan.ttr", by=way)


if __name__ == "__main__":
    conduct(main)
