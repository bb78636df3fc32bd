"""Each lesson of the guided game, as a child who follows the arrow sees it."""

from tests.ui import driving as d
from tests.ui.guide.following import begin, follow


def scenes():
    window = d.open_window("Mia")
    begin(window)
    seen = set()
    for lesson in follow(window):
        if lesson.title not in seen:
            seen.add(lesson.title)
            yield f"{len(seen):02}-{lesson.title.lower().strip('!').replace(' ', '-')}", window
    yield "won", window
    window.table.current.tell()
    yield "scoring", window
    d.shut(window)
