from tests.ui import driving as d
from tests.ui.editor.making import TOWNS, Maker


def test_one_click_joins_the_cities_and_one_undoes_it(window):
    maker = Maker(window).begin()
    maker.add_network({name: TOWNS[name] for name in ("Applegate", "Bramble", "Elfwick", "Foxhollow")}, "")
    d.click(window, "Join them for me")
    d.until(lambda: maker.board.routes)
    assert all(len(routes) > 1 for routes in maker.board.routes_at)
    d.click(window, "Join them for me")
    d.until(lambda: "No more neighbours" in maker.bench.message.text())
    d.click(window, "Undo")
    assert not maker.board.routes


def test_it_is_still_offered_while_a_route_is_chosen(window):
    maker = Maker(window).begin()
    maker.add_network({name: TOWNS[name] for name in ("Applegate", "Bramble", "Elfwick")}, "AB")
    assert maker.bench.tools.chosen.kind == "route"
    d.click(window, "Join them for me")
    d.until(lambda: all(maker.board.routes_at))
