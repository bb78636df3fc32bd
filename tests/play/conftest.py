import pytest

from tests.lan.processes import Command
from tests.play.sessions import quick_stand_ins, sessions  # noqa: F401


@pytest.fixture
def run(tmp_path):
    started = []

    def start(computer, *arguments, where=(), **more):
        started.append(Command(where, tmp_path / computer, *arguments, **more))
        return started[-1]

    yield start
    for command in started:
        command.kill()
