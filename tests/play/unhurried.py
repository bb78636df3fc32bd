"""`ttr-qt`, which says when it begins to wait for the last signatures, and then waits for ever."""

import json
import sys
import threading

from ttr_qt.cli import main, tables


def wait(*_):
    print(json.dumps({"event": "waiting"}), flush=True)
    threading.Event().wait()


if __name__ == "__main__":
    tables._linger = wait
    sys.exit(main())
