"""The line under the map, which says what a click or a drag would now do."""

from ttr_qt.engine import Board
from ttr_qt.ui.editor.tools import Tools
from ttr_qt.ui.kit.language import tr


def guidance(tools: Tools, board: Board) -> str:
    chosen = tools.chosen
    if chosen and chosen.kind == "route":
        return tr("Drag a route to bend it. Its length and colour are set under Routes.")
    if chosen and tools.tool == "routes":
        return tr("Now click the city to join to {city}.").format(city=board.cities[chosen.which].name)
    if chosen and tools.tool == "tickets":
        return tr("Now click the city at the other end of the ticket.")
    return {
        "cities": tr("Click the map to add a city. Drag a city or its name to move it."),
        "routes": tr("Drag from city to city to add a route. Drag a route to bend it."),
        "land": tr("Draw a loop round the land. Or click its corners, and then the first one again."),
        "water": tr("Draw a loop round the water. Or click its corners, and then the first one again."),
        "rubber": tr("Click an island or a lake to rub it out."),
        "tickets": tr("Click “Make a fair set”. For a ticket of your own, click two cities and then “Add”."),
        "none": tr("Give your map a title. “Try it” has bots play it first."),
    }[tools.tool]
