"""What the lobby says of who is there, who is awaited and how the evening stands."""

from collections.abc import Mapping, Sequence

from ttr_qt.engine.rules import MIN_PLAYERS, PLAYERS_FOR_DOUBLES
from ttr_qt.table.evening import Standing
from ttr_qt.table.room import Color, Room
from ttr_qt.table.state import InLobby
from ttr_qt.ui.kit.language import listed, tr, worded
from ttr_qt.ui.lobby.places import is_here
from ttr_qt.ui.words import points_words


def _of(names: Sequence[str], words: str) -> str:
    return words.format(names=listed(names)) if names else ""


def _out_of_touch(room: Room) -> list[str]:
    return [place.name for place in room.places if place.taken and not place.connected]


def can_start(state: InLobby) -> bool:
    enough = sum(place.taken for place in state.room.places) >= MIN_PLAYERS
    return enough and not _out_of_touch(state.room) and not state.objection


def status_words(state: InLobby, regulars: Mapping[Color, str]) -> str:
    room = state.room
    if not state.online:
        return tr("Looking for the host…")
    if lost := _out_of_touch(room):
        return _of(lost, tr("Waiting for {names} to reconnect", n=len(lost)))
    if state.objection:
        return tr("This game cannot start as it is set")
    if state.hosting and (expected := [regulars.get(each.color) for each in room.places if not each.taken]):
        if names := [name for name in expected if name]:
            return _of(
                names,
                tr("Not here yet: {names}", n=len(names)) if can_start(state) else tr("Waiting for {names}"),
            )
        if can_start(state):
            return tr("Empty seats are left out")
    if (lacking := MIN_PLAYERS - sum(place.taken for place in room.places)) > 0:
        return tr("Waiting for [one|%n] more [player|players]", n=lacking)
    if state.hosting:
        return ""
    if not state.mine:
        return tr("You will watch this game")
    host = next((place.name for place in room.places if is_here(place)), tr("the host"))
    return tr("Waiting for {host} to start").format(host=host)


def arrival_words(names: Sequence[str]) -> str:
    return _of(names, tr("{names} [has|have] joined.", n=len(names)))


def lingering_words(state: InLobby) -> str:
    names = [place.name for seat, place in enumerate(state.room.places) if seat in state.evening.lingering]
    words = tr("{names} [is|are] still at the last results. The game can start, and will wait.", n=len(names))
    return _of(names, words)


def caution_words(state: InLobby) -> str:
    """Why the game cannot start, or else what an older copy keeps it from doing."""
    if objection := state.objection:
        return worded(objection)
    names = state.evening.older
    words = tr(
        "{names} [has|have] an older ttr-qt. With it, this game cannot go on without its host, and nobody "
        "can take a bot’s seat later.",
        n=len(names),
    )
    return _of(names, words)


def series_words(series: Sequence[Standing]) -> str:
    def standing(each: Standing) -> str:
        wins = tr("%n [win|wins]", n=each.wins)
        return tr("{name}: {wins}, {points}").format(
            name=each.name, wins=wins, points=points_words(each.points)
        )

    return "\n".join(map(standing, series))


def turned_away_words(state: InLobby, *, room_now: bool) -> str:
    if state.invitation is None:
        return ""
    names = state.invitation.outdated or state.invitation.knocked
    if state.invitation.outdated:
        words = tr(
            "{names} could not join, having an older ttr-qt that cannot read the map. Have them install this "
            "version, or choose another map and ask them to join again.",
            n=len(names),
        )
    elif room_now:
        words = tr(
            "{names} found the table full. A seat is free now: ask them to join again, or to sit down.",
            n=len(names),
        )
    else:
        words = tr("{names} found the table full. To make room, remove a seat with its ×.", n=len(names))
    return _of(names, words)


def summary_words(state: InLobby, *, hands_open: bool) -> str:
    room, youngest = state.room, state.room.options.youngest
    if youngest is None:
        words = [tr("A fair draw decides who starts, unless the youngest is marked.")]
    elif room.places[youngest].taken:
        words = [tr("{name} starts, being the youngest.").format(name=room.places[youngest].name)]
    else:
        words = [tr("Whoever takes seat {number} starts, being the youngest.").format(number=youngest + 1)]
    if sum(place.taken for place in room.places) < PLAYERS_FOR_DOUBLES:
        words.append(tr("With two or three players, only one track of a double route can be claimed."))
    if hands_open:
        words.append(tr("The people at this computer see each other’s cards and tickets."))
    elif (sum(map(is_here, room.places)) if state.hosting else len(state.mine)) > 1:
        words.append(
            tr("Cards and tickets are hidden while this computer passes from one person to the next.")
        )
    return "\n\n".join(words)
