"""`ttr-qt doctor`: tries each thing that the game needs of this computer, and says how to mend what fails.

Every check imports what it tries, so that one broken part does not silence the rest.
"""

import json
import multiprocessing
import os
import platform
import socket
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable
from multiprocessing.connection import Connection
from random import Random
from typing import Literal, NamedTuple

from ttr_qt import __version__
from ttr_qt.cli import Commands
from ttr_qt.errors import Failure
from ttr_qt.storage.home import bundled, home
from ttr_qt.system import advice, libraries
from ttr_qt.system.display import check_display, has_display
from ttr_qt.system.workers import hear_from

_PATIENCE = 60.0
_DISCOVERY_PATIENCE = 5.0
_REINSTALL = "Install ttr-qt again. Your saves and settings will be kept."
_DATA = (
    "maps/europe.toml",
    "resources/controls/style.qss",
    "resources/fonts/*.ttf",
    "resources/icons/*.png",
    "resources/sounds/*.wav",
)


class Diagnosis(NamedTuple):
    """With a `warning`, the game can still be played."""

    status: Literal["ok", "warning", "failed"]
    detail: str
    remedy: str | None = None


def register(commands: Commands) -> None:
    summary = "check that the game can run on this computer"
    parser = commands.add_parser("doctor", help=summary, description=summary.capitalize() + ".")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=_doctor)


def _doctor(options: Namespace) -> int:
    about = {"version": __version__, "python": platform.python_version(), "system": sys.platform}
    if not options.json:
        print("ttr-qt {version}, Python {python}, {system}".format_map(about), flush=True)
    diagnoses = {}
    for name, check in _CHECKS.items():
        diagnoses[name] = diagnosis = _examine(check)
        if not options.json:
            words = "\n".join(filter(None, (diagnosis.detail, diagnosis.remedy))).replace(
                "\n", "\n" + " " * 20
            )
            print(f"{diagnosis.status:9}{name:11}{words}", flush=True)
    ok = all(diagnosis.status != "failed" for diagnosis in diagnoses.values())
    if options.json:
        checks = [{"name": name, **diagnosis._asdict()} for name, diagnosis in diagnoses.items()]
        print(json.dumps({**about, "ok": ok, "checks": checks}))
    return 0 if ok else 1


def _examine(check: Callable[[], Diagnosis]) -> Diagnosis:
    try:
        return check()
    except ImportError as error:
        return Diagnosis("failed", f"Cannot load: {error}", libraries.explain(error) or _REINSTALL)
    except Exception as error:
        return Diagnosis("failed", str(error) if isinstance(error, Failure) else repr(error), _REINSTALL)


# Files


def _data() -> Diagnosis:
    from ttr_qt.storage.maps import load_map

    installed = bundled("resources").parent
    if lacking := [files for files in _DATA if not any(installed.glob(files))]:
        raise Failure(f"{installed} lacks {', '.join(lacking)}.")
    titles = sorted(load_map(file).title for file in bundled("maps").glob("*.toml"))
    return Diagnosis("ok", f"Fonts, pictures, sounds and the maps {', '.join(titles)}")


def _saves() -> Diagnosis:
    try:
        home().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home(), buffering=0) as file:
            file.write(b"ttr-qt")
    except OSError as error:
        remedy = "Make that folder writable, or set TTR_QT_HOME to one that is."
        return Diagnosis("failed", f"Cannot write in {home()}: {error.strerror}", remedy)
    return Diagnosis("ok", str(home()))


# Qt


def _qt() -> Diagnosis:
    from ttr_qt.ui.doctor import draw_first_screen

    return Diagnosis("ok", f"Qt {draw_first_screen()} draws the first screen")


def _display() -> Diagnosis:
    if not has_display():
        remedy = "To open the window, start ttr-qt from a desktop. The commands work without one."
        return Diagnosis("warning", "Neither DISPLAY nor WAYLAND_DISPLAY is set", remedy)
    try:
        check_display()
    except Failure as failure:
        return Diagnosis("failed", "The window cannot open", str(failure))
    from ttr_qt.ui.doctor import describe_screen

    return Diagnosis("ok", describe_screen())


def _sound() -> Diagnosis:
    silent = "The game will be silent"
    if lacking := libraries.missing(libraries.SOUND):
        return Diagnosis("warning", silent, libraries.advice(lacking))
    from ttr_qt.ui.doctor import play_silently

    try:
        device = play_silently()
    except ModuleNotFoundError:
        install = f'To add sound, run:\n  "{sys.executable}" -m pip install PySide6-Addons'
        return Diagnosis("warning", f"{silent}: Qt Multimedia is not installed", install)
    except Failure as failure:
        return Diagnosis("warning", str(failure), "Choose another output in the system's sound settings.")
    if device is None:
        remedy = "Connect speakers or headphones. On Linux, PipeWire or PulseAudio must be running."
        return Diagnosis("warning", f"{silent}: Qt Multimedia finds no output device", remedy)
    return Diagnosis("ok", f"Plays on {device}")


def _apart(check: Callable[[], Diagnosis]) -> Callable[[], Diagnosis]:
    """Qt answers some faults by aborting or hanging, so it is tried in a process that we can lose."""

    def in_another_process() -> Diagnosis:
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe(duplex=False)
        process = context.Process(target=_report, args=(check, far_end), daemon=True)
        with far_end:
            process.start()
        remedy = "Run `ttr-qt` with QT_DEBUG_PLUGINS=1 set, and Qt will say what it lacks."
        if chosen := os.environ.get("QT_QPA_PLATFORM"):
            remedy = f"QT_QPA_PLATFORM is set to {chosen!r}: try without it."
        try:
            diagnosis: Diagnosis = hear_from(process, pipe, _PATIENCE)
        except TimeoutError:
            return Diagnosis("failed", "Qt hangs", remedy)
        except (EOFError, OSError):
            return Diagnosis("failed", "Qt stopped as it started", remedy)
        finally:
            process.kill()
            process.join()
            pipe.close()
        return diagnosis

    return in_another_process


def _report(check: Callable[[], Diagnosis], pipe: Connection) -> None:
    # Qt's libraries may remark on what they lack as they load, which would land in the middle of the report.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    pipe.send(_examine(check))


# The network


def _tls() -> Diagnosis:
    import asyncio
    import ssl

    from ttr_qt.net.tls import client_context, new_identity, server_context

    async def shake_hands(context: ssl.SSLContext) -> str:
        server = await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", ssl=context)
        async with server, asyncio.timeout(_PATIENCE):
            address = server.sockets[0].getsockname()
            reader, writer = await asyncio.open_connection(*address, ssl=client_context(), server_hostname="")
            version: str = writer.get_extra_info("ssl_object").version()
            await reader.read()
            writer.close()
        return version

    try:
        version = asyncio.run(shake_hands(server_context(*new_identity())))
    except (OSError, Failure) as error:
        remedy = "Allow ttr-qt in your firewall or antivirus program, and see that loopback is up."
        return Diagnosis("failed", f"This computer cannot connect to itself: {error}", remedy)
    return Diagnosis("ok", f"{version} with {ssl.OPENSSL_VERSION}")


def _discovery() -> Diagnosis:
    import asyncio

    from ttr_qt.net.addresses import loopback_only, own_addresses
    from ttr_qt.net.discovery import Browser, advertise
    from ttr_qt.play.background import new_loop
    from ttr_qt.system.firewall import known_obstacle

    async def look_for_own_advert(port: int) -> Diagnosis | None:
        table, news, refused = os.urandom(8).hex(), asyncio.Event(), asyncio.Event()
        browser = Browser(news.set)
        work = asyncio.gather(advertise(table, table, "doctor", port, refused.set), browser.run(refused.set))
        try:
            async with asyncio.timeout(_DISCOVERY_PATIENCE):
                while not any(advert.table == table for advert in browser.adverts.values()):
                    await news.wait()
                    news.clear()
        except TimeoutError:
            if refused.is_set():
                detail = "UDP port 5353 cannot be opened"
                remedy = "Connect to a network, and close any program that keeps that port to itself."
            else:
                detail = "This computer does not hear its own advert"
                remedy = "Let multicast DNS (UDP port 5353) through the firewall, and turn off any VPN."
            steps = (advice.for_lists(), remedy, "Until then, join tables by address.")
            return Diagnosis("failed", detail, " ".join(filter(None, steps)))
        finally:
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)
        return None

    # Nothing answers on this port, so nobody on the LAN sees a table that is not there.
    with socket.socket() as reserved, asyncio.Runner(loop_factory=new_loop) as runner:
        reserved.bind(("127.0.0.1", 0))
        if trouble := runner.run(look_for_own_advert(reserved.getsockname()[1])):
            return trouble
    if (addresses := own_addresses()) == ("127.0.0.1",):
        remedy = "Unset TTR_QT_LOOPBACK" if loopback_only() else "Connect to a network"
        return Diagnosis("warning", "Works on this computer alone", f"{remedy} to play with others.")
    if obstacle := known_obstacle():
        return Diagnosis("warning", obstacle.headline, " ".join(obstacle.steps))
    return Diagnosis("ok", f"Hears its own advert, as {', '.join(addresses)}")


# The bots


def _bots() -> Diagnosis:
    import asyncio
    from contextlib import closing

    from ttr_qt.engine import STANDARD, Game, seen_by
    from ttr_qt.play.thinker import Thinker
    from ttr_qt.storage.maps import DEFAULT_MAP, load_map

    game = Game(load_map(DEFAULT_MAP).board, STANDARD, players=2)
    history = []
    while game.needs_chance:
        history += [seen_by(event, 0) for event in game.resolve(Random().randrange)]
    with closing(Thinker()) as thinker:
        decision = asyncio.run(thinker.choose("normal", game.view(0), history))
    if decision.fault:
        remedy = "Let ttr-qt start copies of itself: an antivirus program may be stopping it."
        return Diagnosis("failed", decision.fault, remedy)
    return Diagnosis("ok", "A bot chose its tickets in another process")


_CHECKS: dict[str, Callable[[], Diagnosis]] = {
    "data": _data,
    "saves": _saves,
    "qt": _apart(_qt),
    "display": _apart(_display),
    "sound": _apart(_sound),
    "tls": _tls,
    "discovery": _discovery,
    "bots": _bots,
}
