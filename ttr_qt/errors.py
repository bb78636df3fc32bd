"""The errors whose message is written for the player, and so is shown without a traceback."""


class Failure(Exception):
    """The work could not be done. One that may reach the window is raised with a `Phrase`."""


class BadInput(Failure):
    """A file, name or option cannot be used as it stands."""
