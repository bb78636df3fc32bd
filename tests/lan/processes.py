"""A running `ttr-qt` command, and the JSON lines that it prints."""

import json
import os
import subprocess
import sys
import threading
import time

PATIENCE = 240


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Command:
    """`where` is the start of a command line that runs a program on a test host, or empty for here."""

    def __init__(self, where, home, *arguments, module="ttr_qt", flags=("--json",), code=None):
        """`code` is a folder that holds another copy of the package to run."""
        environment = os.environ | {"TTR_QT_HOME": str(home), "TTR_QT_LOOPBACK": "0" if where else "1"}
        self.process = subprocess.Popen(
            [*where, sys.executable, "-m", module, *map(str, arguments), *flags],
            env=environment,
            cwd=code,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.events, self.times, self.errors = [], [], []
        self._news, self._ended = threading.Condition(), False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                with self._news:
                    try:
                        self.events.append(json.loads(line))
                        self.times.append(time.monotonic())
                    except ValueError:
                        self.errors.append(line.rstrip())
                    self._news.notify_all()
        with self._news:
            self._ended = True
            self._news.notify_all()

    def find(self, event, **fields):
        wanted = {"event": event, **fields}.items()
        return next((each for each in list(self.events) if wanted <= each.items()), None)

    def expect(self, event, **fields):
        with self._news:
            self._news.wait_for(lambda: self._ended or self.find(event, **fields), PATIENCE)
        found = self.find(event, **fields)
        assert found, (event, self.events[-3:], "\n".join(self.errors))
        return found

    def moves(self):
        return [each["number"] for each in list(self.events) if each["event"] == "move"]

    def wait(self):
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return status

    def kill(self):
        self.process.kill()
        self.wait()
