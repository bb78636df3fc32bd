"""The .app, in a .dmg to drag it out of."""

import platform
import re
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from installer.freezing import Freezer, native_freezer
from installer.project import APP_ID, AUTHORS, BUILD, DIST, MIME_TYPE, NOTICES, ROOT, VERSION, emptied, run
from ttr_qt.errors import Failure

_WORK = BUILD / "macos"

BUNDLE_ID = APP_ID.replace("_", "-")
# PySide's own modules are left out: they name the macOS that built them, and run on older ones.
_DECISIVE = re.compile(r"QtCore|Python|libpython.*")
_CATALOGUES = list((ROOT / "resources" / "translations").glob("*.qm"))
_GAME_TYPE = f"{BUNDLE_ID}.save"

_INFO_PLIST = {
    "CFBundleVersion": VERSION,
    "NSHumanReadableCopyright": AUTHORS,
    # The system's own dialogs and menus speak only a language that is listed.
    "CFBundleLocalizations": ["en", *sorted(file.stem.partition("_")[2] for file in _CATALOGUES)],
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "LSApplicationCategoryType": "public.app-category.board-games",
    # Without these two, macOS 15 silently keeps the game off the LAN.
    "NSLocalNetworkUsageDescription": "ttr-qt finds and hosts games on your local network.",
    "NSBonjourServices": ["_ttr-qt._tcp"],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "ttr-qt game",
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": "ttr-qt.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_GAME_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _GAME_TYPE,
            "UTTypeDescription": "ttr-qt game",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": ["ttr"], "public.mime-type": MIME_TYPE},
        }
    ],
}


def info_plist(binaries: Iterable[str], least_macos: Callable[[str], tuple[int, ...]]) -> dict[str, object]:
    """It names the least macOS of the Qt and Python inside, so that an older Mac says why it cannot open."""
    least = max(least_macos(file) for file in binaries if _DECISIVE.fullmatch(Path(file).name))
    return {**_INFO_PLIST, "LSMinimumSystemVersion": ".".join(map(str, least))}


def fetch() -> Freezer:
    if platform.system() != "Darwin":
        raise Failure(f"The macOS app can be built only on a Mac, and this is {sys.platform}.")
    return native_freezer(_WORK)


def package(frozen: Path) -> list[Path]:
    volume = emptied(_WORK / "volume")
    app = volume / "ttr-qt.app"
    # PyInstaller has signed the app ad hoc. `ditto` keeps all that the signature covers.
    run("ditto", frozen / app.name, app)
    run("codesign", "--verify", "--deep", "--strict", app)
    shutil.copy(app / "Contents" / "Resources" / NOTICES, volume)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"ttr-qt-{VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-volname", "ttr-qt", "-srcfolder", volume, "-format", "ULFO", "-ov", image)
    return [image]
