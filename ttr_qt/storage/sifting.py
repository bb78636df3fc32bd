"""One game may have many saves and journals here. Which of them are listed, and which they stand for."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ttr_qt.errors import Failure
from ttr_qt.storage.recent_game import RecentGame
from ttr_qt.storage.saves import read_save
from ttr_qt.storage.slow import Inquiry

forks = Inquiry[tuple[Path, Path], bool](lambda paths: _has_left(*paths))


def worth_listing(files: Sequence[RecentGame], is_ours: Callable[[Path], bool]) -> list[RecentGame]:
    """Of one game's files: the furthest save, any written since, each ending, and seats in play."""
    files = _in_latest_role(files)
    seats = [file for file in files if file.guest]
    alike: dict[bytes, list[RecentGame]] = defaultdict(list)
    for file in files:
        if not file.guest:
            alike[file.history].append(file)
    saves = []
    for copies in alike.values():
        best = max(copies, key=lambda copy: (copy.hosting, is_ours(copy.path), copy.saved))
        saves.append(_standing_for(best, [copy for copy in copies if copy is not best]))
    if not saves:
        return seats
    furthest, *others = sorted(saves, key=lambda save: (save.progress, save.saved), reverse=True)
    outgrown = [save for save in others if not save.finished and save.saved <= furthest.saved]
    others = [save for save in others if save not in outgrown]
    # Each spell as host leaves a save in our folder, which would come to light once the game was removed.
    furthest = _standing_for(furthest, (save for save in outgrown if is_ours(save.path)))
    forked = forks.answers((save.path, furthest.path) for save in others if not save.finished)
    others = [replace(save, forked=forked.get((save.path, furthest.path), False)) for save in others]
    if furthest.finished:
        # A journal written since is that of a game that was wound back from its end.
        ended = max(save.saved for save in (furthest, *others) if save.finished)
        spent = [seat for seat in seats if seat.saved <= ended]
        seats = [seat for seat in seats if seat.saved > ended]
        furthest = _standing_for(furthest, spent)
    return [
        *(
            replace(save, one_of_several=bool(others or (seats and not is_ours(save.path))))
            for save in (furthest, *others)
        ),
        *seats,
    ]


def _standing_for(game: RecentGame, others: Iterable[RecentGame]) -> RecentGame:
    return replace(game, copies=(*game.copies, *(path for other in others for path in other.files)))


def _in_latest_role(files: Sequence[RecentGame]) -> list[RecentGame]:
    """One entry for all who share a window. If they have both hosted and joined, it is the later role."""
    saves = [file for file in files if not file.guest]
    parties: dict[bytes, list[RecentGame]] = defaultdict(list)
    for file in sorted((file for file in files if file.guest), key=lambda file: file.party not in file.keys):
        parties[file.party].append(file)
    listed = []
    for party in parties.values():
        # The journal of a seat that has moved stands still.
        latest = max(party, key=lambda each: each.saved)
        seat = replace(
            _standing_for(party[0], party[1:]),
            saved=latest.saved,
            moves=latest.moves,
            turn=latest.turn,
            taken_over=any(each.taken_over for each in party),
            seated_as=tuple(name for each in party for name in each.seated_as),
            keys=frozenset(key for each in party for key in each.keys),
        )
        own = [save for save in saves if save.keys & seat.keys and not save.finished]
        save = max(own, key=lambda save: save.saved, default=None)
        # One that was about to host may have died before its first save, and have only an earlier one.
        hosted = save and seat.taken_over and save.moves >= seat.moves
        if save and (hosted or (save.saved > seat.saved and save.moves > seat.moves)):
            saves[saves.index(save)] = _standing_for(save, [seat])
        else:
            saves = [save for save in saves if save not in own]
            listed.append(_standing_for(seat, own))
    return [*saves, *listed]


def _has_left(path: Path, other: Path) -> bool:
    """Whether the one's history is more than the beginning of the other's."""
    with contextlib.suppress(Failure):
        entries = read_save(path).record.entries
        return read_save(other).record.entries[: len(entries)] != entries
    return False
