"""Finding the user's maps, which need not be drawn for that."""

from ttr_qt.storage.maps import load_map
from ttr_qt.storage.unfinished import Handiwork, WorkFile
from ttr_qt.workshop.edits import with_board
from ttr_qt.workshop.saving import save_map
from ttr_qt.workshop.shelf import changes_to, shelf


def test_an_unfinished_map_is_drawn_only_when_it_is_taken_up(monkeypatch):
    blueprint = with_board(load_map("aegean").blueprint, name="Isles")
    origin = save_map(blueprint, None)
    for work in (Handiwork(with_board(blueprint, name="Changed"), origin), Handiwork(blueprint)):
        (file := WorkFile()).write(work)
        file.release()
    drawn = []
    monkeypatch.setattr("ttr_qt.storage.unfinished.draw", lambda board, _: drawn.append(board.name))
    listed = {each.title: each for each in shelf()}
    assert listed["Isles"].playable and changes_to("aegean") is None
    assert changes_to(origin.name).path == listed["Changed"].changes.path
    assert not drawn
    file.take_up(changes_to(origin.name).path)
    file.release()
    assert drawn == ["Changed"]
