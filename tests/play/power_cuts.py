"""Records what real sessions do to some folders, and works out all that a power cut could leave of them.

The disk promises as little as it can. A file's bytes last only once the file is synced, and a change of name
only once the folder is. Until then each change is kept or lost apart from the others, a rename as a whole.
"""

import itertools
import os
import stat
import threading
import time
from pathlib import Path
from typing import NamedTuple

from ttr_qt.net.channel import Channel


class Named(NamedTuple):
    """A file is made (no `old`), renamed, or removed (no `new`)."""

    folder: Path
    file: int
    old: str | None
    new: str | None


class Written(NamedTuple):
    file: int
    content: bytes


class Synced(NamedTuple):
    file: int


class FolderSynced(NamedTuple):
    folder: Path


class Told(NamedTuple):
    """A message that was sent, or a state that was shown."""

    what: object


class Recorder:
    """The `log` has everything in the order in which it happened, on whichever thread."""

    def __init__(self, folders, monkeypatch, cleanup):
        self.log, self._folders, self._cleanup = [], folders, cleanup
        self.folder_gate = threading.Event()
        """Folders are synced only while it is set."""
        self.folder_gate.set()
        self._real = {name: getattr(os, name) for name in ("open", "fsync", "replace", "unlink")}
        for name in self._real:
            monkeypatch.setattr(os, name, getattr(self, f"_{name}"))
        send = Channel.send
        monkeypatch.setattr(Channel, "send", lambda link, message: (self.tell(message), send(link, message)))

    def tell(self, what):
        self.log.append(Told(what))

    def _watches(self, path):
        return Path(path).parent in self._folders and not str(path).endswith(".lock")

    def _open(self, path, flags, *more, **named):
        handle = self._real["open"](path, flags, *more, **named)
        if flags & os.O_CREAT and self._watches(path):
            # While it is open, no other file can get its number.
            self._cleanup.callback(os.close, os.dup(handle))
            self.log.append(Named(Path(path).parent, os.fstat(handle).st_ino, None, Path(path).name))
        return handle

    def _replace(self, old, new):
        self._real["replace"](old, new)
        if self._watches(new):
            self.log.append(Named(Path(new).parent, Path(new).stat().st_ino, Path(old).name, Path(new).name))

    def _unlink(self, path, **named):
        file = self._watches(path) and Path(path).stat().st_ino
        self._real["unlink"](path, **named)
        if file:
            self.log.append(Named(Path(path).parent, file, Path(path).name, None))

    def _fsync(self, handle):
        status, link = os.fstat(handle), Path(f"/proc/self/fd/{handle}")
        if stat.S_ISDIR(status.st_mode) and link.resolve() in self._folders:
            # Slow, so that whatever need not wait for it does not.
            time.sleep(0.02)
            self.folder_gate.wait()
            self.log.append(FolderSynced(link.resolve()))
        elif self._watches(link.resolve()):
            self.log.append(Written(status.st_ino, link.read_bytes()))
            self.log.append(Synced(status.st_ino))
        self._real["fsync"](handle)


def what_could_be_left(log, folder):
    """Each state, as names and bytes, in which a power cut at the end of `log` could leave the folder."""
    names, pending, contents = {}, [], {}
    for event in log:
        match event:
            case Named() if event.folder == folder:
                pending.append(event)
            case FolderSynced() if event.folder == folder:
                names, pending = _after(names, pending), []
            case Written(file, content):
                contents[file] = [b"", content[:-1], bytes(100) + content[100:], content]
            case Synced(file):
                contents[file] = contents[file][-1:]
    for kept in itertools.product((False, True), repeat=len(pending)):
        left = _after(names, itertools.compress(pending, kept))
        for chosen in itertools.product(*(contents.get(file, [b""]) for file in left.values())):
            yield tuple(sorted(zip(left, chosen, strict=True)))


def _after(names, changes):
    names = dict(names)
    for change in changes:
        names.pop(change.old, None)
        if change.new:
            names[change.new] = change.file
    return names
