"""The host's switch for the planning aids, wherever the table goes."""

from msgspec.structs import replace

from tests.succession.room import Room
from tests.table.bench import SHORT


def allowed(room):
    return {each.state.room.options.aids for each in room if each.alive}


def test_it_reaches_everyone_and_outlasts_a_restart_a_hand_over_a_lost_host_and_a_rematch():
    room = Room(options=replace(SHORT, aids=False)).play_to(6)
    red, blue, green = room
    room.join("Watcher", name="Watcher", spectator=True)
    assert allowed(room.wait(1)) == {False}
    red.die()
    red.come_back()
    assert allowed(room.wait(6)) == {False}
    red.hand_table(1)
    assert room.wait(1).hosts == [blue] and allowed(room) == {False}
    blue.die()
    room.wait(6)
    green.go_on_without_host()
    assert room.wait(6).hosts == [green] and allowed(room) == {False}
    green.go_on_with_bots()
    room.play_out()
    green.host.rematch()
    assert not green.host.lobby.options.aids
