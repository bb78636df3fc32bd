import gc
import os
from collections import defaultdict
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":
    # There the offscreen platform knows none of the system's fonts, and warns unless it is given a folder.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(__file__).parents[1] / "resources" / "fonts"))
# Tables listen, advertise and browse on loopback alone, unless a test makes a network of its own.
os.environ["TTR_QT_LOOPBACK"] = "1"
# Those that do must leave this desktop's power settings alone.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the long tests too")


def pytest_configure(config):
    """Leaves out the long tests, unless tests were chosen: by a path, -k, -m or --all."""
    option = config.option
    if not (option.file_or_dir or option.keyword or option.markexpr or option.all):
        option.markexpr = "not long"


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What it makes lasts to the end. Searching that for garbage would take a quarter of its time."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks most cases of each sweep as long, before pytest chooses by marks."""
    cases = defaultdict(count)
    for item in items:
        sweep = item.get_closest_marker("sweep")
        if sweep and next(cases[item.function]) % sweep.kwargs["every"]:
            item.add_marker("long")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TTR_QT_HOME", str(folder))
    return folder


@pytest.fixture
def pretend_to_be(monkeypatch):
    """Call it with a value of `sys.platform`. Only the game is fooled, not Python or Qt."""
    return lambda platform: monkeypatch.setattr("ttr_qt.system._PLATFORM", platform)


@pytest.fixture(params=[pytest.param(1, marks=pytest.mark.long), 2], ids=["format 1", "format 2"])
def version(request, monkeypatch):
    """Runs a test once for each format, which the tables in memory then play."""
    monkeypatch.setattr("tests.table.bench.Bench.version", request.param)
    return request.param


@pytest.fixture(scope="session", autouse=True)
def good_signatures_remembered():
    """The computers of a test, and the games of a sweep, check the same signatures many times over.

    A bad one raises, and so is never remembered.
    """
    from ttr_qt.fair import keys

    real = keys.Ed25519PublicKey.from_public_bytes

    @lru_cache(10_000)
    def verify(public, signature, message):
        real(public).verify(signature, message)

    def from_public_bytes(public):
        return SimpleNamespace(verify=partial(verify, public))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(keys, "Ed25519PublicKey", SimpleNamespace(from_public_bytes=from_public_bytes))
        yield
