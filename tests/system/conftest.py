from tests.play.sessions import sessions  # noqa: F401
