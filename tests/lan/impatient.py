"""`ttr-qt`, with no wait before a host is told that nobody has come."""

import sys

from ttr_qt.cli import main
from ttr_qt.play import lookout

if __name__ == "__main__":
    lookout.PATIENCE = 0
    sys.exit(main())
