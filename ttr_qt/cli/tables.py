"""`host`, `join` and `discover`."""

import contextlib
import dataclasses
import getpass
import json
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from random import Random

from msgspec.structs import replace

from ttr_qt.bots import LEVELS, make_bot
from ttr_qt.cli import Commands
from ttr_qt.cli.choosing import TICKETS_HELP, chosen_rules
from ttr_qt.cli.commentary import Commentary
from ttr_qt.cli.finding import answers, describe_table, seat_in_play, wait_for_table
from ttr_qt.cli.reports import names_in
from ttr_qt.engine import PRESETS
from ttr_qt.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ttr_qt.errors import BadInput, Failure
from ttr_qt.play.finder import Finder
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.seats import hosted_since
from ttr_qt.play.session import Pilot, Session
from ttr_qt.record.audit import audit
from ttr_qt.record.save import Save
from ttr_qt.storage.journals import HeldJournal, read_journal
from ttr_qt.storage.maps import DEFAULT_MAP, load_map
from ttr_qt.storage.saves import check_replaceable, read_save, write_save
from ttr_qt.table.codes import normal
from ttr_qt.table.room import PLAYER_COLORS, Options, Place
from ttr_qt.table.state import AtTable, Closed, Contact, Finished, InLobby
from ttr_qt.table.troubles import Notice

HOST_LINGERS = 20.0
GUEST_LINGERS = 5.0
_SIGNING = 5.0
_LONGEST_WAIT = 10**9


def register(commands: Commands) -> None:
    host = commands.add_parser("host", help="host a table without a window")
    game = host.add_mutually_exclusive_group(required=True)
    game.add_argument("--seats", help="2 to 5 of `remote` or a bot, such as remote,remote,easy")
    game.add_argument("--resume", type=Path, metavar="FILE", help="go on with a saved game")
    host.add_argument("--go-on", action="store_true", help="with --resume: do not wait for a guest to return")
    host.add_argument("--port", type=_port, help="default: any free one, or the saved game's")
    door = host.add_mutually_exclusive_group()
    door.add_argument("--code", type=_code, help="the join code (default: six random digits)")
    door.add_argument("--open", action="store_true", help="let anyone join without a code")
    host.add_argument("--map", help="a name or a path (default: europe)")
    host.add_argument("--tickets", metavar="SET", help=TICKETS_HELP)
    host.add_argument("--rules", choices=PRESETS, help="default: standard")
    host.add_argument("--away", choices=("wait", "bot"), help="an absent player's turn (default: wait)")
    host.add_argument(
        "--spare-key",
        action="store_true",
        help="let a lone guest go on without this host; it could then see every hand",
    )
    _add_shared(host, "the table's name", "where to save after every move")
    host.set_defaults(run=_host)

    join = commands.add_parser("join", help="take a seat and let a bot play it")
    join.add_argument("address", nargs="?", metavar="HOST:PORT", help="default: wait for a table to appear")
    join.add_argument("--bot", required=True, help=f"{', '.join(LEVELS)} or module:Class")
    join.add_argument("--code", type=_code, help="the table's join code")
    join.add_argument(
        "--take-over",
        type=_seconds,
        metavar="SECONDS",
        help="host the game once its host has been gone so long",
    )
    _add_shared(join, "the player's name", "where to keep the finished game")
    join.set_defaults(run=_join)

    discover = commands.add_parser("discover", help="list the live tables on the LAN")
    discover.add_argument("--wait", type=_seconds, default=2.0, metavar="SECONDS", help="default: 2")
    discover.add_argument("--json", action="store_true", help="print JSON")
    discover.set_defaults(run=_discover)


def _add_shared(parser: ArgumentParser, name: str, save: str) -> None:
    parser.add_argument("--name", help=name)
    parser.add_argument("--save", type=Path, metavar="FILE", help=save)
    parser.add_argument(
        "--pace", type=_seconds, default=0.0, metavar="SECONDS", help="pause before a bot moves"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) >= 1 << 16:
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= (seconds := float(text)) <= _LONGEST_WAIT:
            return seconds
    raise ArgumentTypeError(f"{text!r} is not a number of seconds")


def _code(text: str) -> str:
    if not normal(text) or len(text) > 64 or not text.isprintable():
        raise ArgumentTypeError("a code is 1 to 64 letters or digits")
    return text


def _host(options: Namespace) -> int:
    commentary = Commentary(as_json=options.json)
    if options.resume:
        for flag in ("code", "open", "map", "tickets", "rules", "name", "save"):
            if getattr(options, flag):
                raise BadInput(f"--{flag} cannot be used with --resume: the saved game settles it")
        save = read_save(options.resume)
        if save.finished and not save.hosting:
            return commentary.finished(audit(save.record), names_in(save.record))
        session = HostSession.resume(
            commentary.inbox.put,
            options.resume,
            port=options.port,
            pace=options.pace,
            unattended=True,
            go_on=options.go_on,
            spare_key=options.spare_key,
        )
    elif options.go_on:
        raise BadInput("--go-on goes with --resume: a new game starts when its seats are full")
    else:
        session = _new_table(options, commentary)
    with contextlib.closing(session):
        state = session.state
        if options.resume and options.away and isinstance(state, AtTable):
            session.set_options(replace(state.room.options, away=options.away))
        commentary.listening(state)
        return _see_out(commentary, session, options.resume or options.save)


def _see_out(commentary: Commentary, session: Session, path: Path | None, *, helpful: bool = False) -> int:
    """Follow the game to its end, in whichever role, and see that it is in `path`.

    A `helpful` guest whose host has gone by then stays as a host would, for those who missed the end.
    """
    state = session.state
    while not isinstance(state, Finished | Closed):
        state = commentary.next_state() or state
        session = commentary.new_session or session
        if isinstance(session, HostSession) and isinstance(state, InLobby) and _full(state):
            session.start()
    if isinstance(state, Closed):
        return commentary.conclude(state)
    state = _linger(commentary, state, _SIGNING if state.hosting else GUEST_LINGERS)
    if path and state.record and state.save_path and state.save_path != path.resolve():
        session.save_copy(path).result()
        state = dataclasses.replace(state, save_path=path.resolve())
    status = commentary.conclude(state)
    if state.hosting or (helpful and state.contact is Contact.LOST):
        _linger(commentary, state, HOST_LINGERS)
    return status


def _new_table(options: Namespace, commentary: Commentary) -> HostSession:
    seats = [seat.strip() for seat in options.seats.split(",")]
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise BadInput(f"--seats takes {MIN_PLAYERS} to {MAX_PLAYERS} seats, not {len(seats)}")
    places = []
    for seat, color in zip(seats, PLAYER_COLORS, strict=False):
        if seat != "remote":
            make_bot(seat, Random())
        places.append(Place("", color, None if seat == "remote" else seat, remote=seat == "remote"))
    game_map = load_map(options.map or DEFAULT_MAP)
    rules = chosen_rules(game_map, options.rules or "standard", options.tickets, len(seats))
    return HostSession.create(
        commentary.inbox.put,
        game_map,
        places,
        Options(rules, away=options.away or "wait"),
        name=options.name or _own_table_name(),
        port=options.port or 0,
        code=options.code,
        open=options.open,
        save_path=options.save,
        pace=options.pace,
        listen=True,
        unattended=True,
        spare_key=options.spare_key,
    )


def _own_table_name() -> str:
    try:
        # Not the window's apostrophe: scripts look for this name in `discover`.
        return f"{getpass.getuser()}'s table"
    except (KeyError, OSError, ImportError):
        return "A table"


def _full(state: InLobby) -> bool:
    return all(place.taken and place.connected for place in state.room.places)


def _linger(commentary: Commentary, state: Finished, seconds: float) -> Finished:
    """Stay a while for those who have not yet signed the end."""
    deadline = time.monotonic() + seconds
    while state.save_trouble or (not state.settled and time.monotonic() < deadline):
        news = commentary.next_state() or state
        if not isinstance(news, Finished):
            break  # The host has called a rematch.
        state = news
    return state


def _join(options: Namespace) -> int:
    make_bot(options.bot, Random())
    commentary = Commentary(as_json=options.json)
    pilot, name = Pilot(options.bot, options.pace, options.take_over), options.name or ""
    # With no table to be found, only a seat in an unfinished game leads anywhere.
    helpful = options.take_over is not None
    seat = seat_in_play(name, options.address) if helpful else None
    if options.address:
        target = None if seat and not answers(options.address) else options.address
    else:
        commentary.say("Waiting for a table…")
        target = wait_for_table(give_up=seat is not None, has_code=bool(options.code))
    if target:
        session = GuestSession.join(
            commentary.inbox.put, target, name=name, code=options.code, save_path=options.save, pilot=pilot
        )
    elif seat and (hosted := hosted_since(read_journal(seat))) and hosted[1].finished:
        return _end_again(commentary, seat, *hosted, options.save)
    else:
        assert seat
        session = GuestSession.rejoin(commentary.inbox.put, seat, save_path=options.save, pilot=pilot)
    with contextlib.closing(session):
        return _see_out(commentary, session, options.save, helpful=helpful)


def _end_again(commentary: Commentary, seat: Path, path: Path, save: Save, copy: Path | None) -> int:
    """This computer took the game over and finished it, but was stopped before it had cleared up."""
    if copy:
        check_replaceable(copy)
    if save.hosting:
        with contextlib.closing(HostSession.resume(commentary.inbox.put, path, unattended=True)) as session:
            commentary.listening(session.state, "hosting")
            return _see_out(commentary, session, copy)
    if copy:
        write_save(copy, save)
    HeldJournal.open(seat).release(forget=True)
    return commentary.finished(audit(save.record), names_in(save.record))


def _discover(options: Namespace) -> int:
    news: list[object] = []
    with contextlib.closing(Finder(news.append)) as finder:
        time.sleep(options.wait)
        tables = finder.tables
    if trouble := next((item for item in news if isinstance(item, Notice)), None):
        raise Failure(trouble.text)
    if options.json:
        print(json.dumps([vars(table) for table in tables]))
    else:
        print("\n".join(map(describe_table, tables)) or "No table answers on this network.")
    return 0
