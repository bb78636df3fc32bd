"""The .deb and the portable archive. Both leave the system's libraries to the system."""

import gzip
import os
import platform
import re
import shutil
import sys
import tempfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from xml.sax.saxutils import escape

from installer.freezing import Freezer, native_freezer
from installer.project import (
    APP_ID,
    AUTHORS,
    BUILD,
    DIST,
    ICONS,
    NOTICES,
    VERSION,
    emptied,
    fill,
    output,
    require,
    run,
)
from ttr_qt.errors import Failure
from ttr_qt.system import libraries as system

_HERE = Path(__file__).parent
_WORK = BUILD / "linux"
_XZ_LEVEL = 2
_ON_EVERY_SYSTEM = re.compile(r"ld-linux|lib(c|m|dl|rt|util|pthread|resolv|gcc_s|stdc\+\+|z|ffi|expat)\.so")


def fetch() -> Freezer:
    if sys.platform != "linux":
        raise Failure("The Linux packages are built on Debian or Ubuntu.")
    require(
        dpkg_shlibdeps="dpkg-dev",
        objdump="binutils",
        xz="xz-utils",
        appstreamcli="appstream",
        desktop_file_validate="desktop-file-utils",
    )
    if lacking := system.missing(system.ALL):
        raise Failure(system.advice(lacking))
    return native_freezer(_WORK)


def package(frozen: Path) -> list[Path]:
    app = frozen / "ttr-qt"
    _check_needs_are_known(app)
    return [_deb(app), _archive(app)]


def _binaries(app: Path) -> list[Path]:
    return [app / "ttr-qt", *(file for file in app.rglob("*.so*") if not file.is_symlink())]


def _check_needs_are_known(app: Path) -> None:
    """The portable copy can name the package of a missing library only if that library is listed."""
    needed = set(re.findall(r"NEEDED\s+(\S+)", output("objdump", "-p", *_binaries(app))))
    needed -= {file.name for file in app.rglob("*.so*")} | {need.file for need in system.ALL}
    if unknown := sorted(name for name in needed if not _ON_EVERY_SYSTEM.match(name)):
        raise Failure(f"Add {', '.join(unknown)} to ttr_qt/system/libraries.py: the game now needs them.")


def _archive(app: Path) -> Path:
    folder = emptied(_WORK / "portable") / f"ttr-qt-{VERSION}"
    shutil.copytree(app, folder, symlinks=True)
    shutil.copy(app / "_internal" / NOTICES, folder)
    shutil.copy(ICONS / "ttr-qt.svg", folder)
    # Debian's Python does not start without expat, and so could not say that it is missing.
    python = next(app.glob("_internal/libpython*"))
    for expat in re.findall(r"=> (\S+/libexpat\S+)", output("ldd", python)):
        shutil.copy(expat, folder / "_internal")
        shutil.copy("/usr/share/doc/libexpat1/copyright", folder / "NOTICES-expat.txt")
    _set_modes(folder)
    archive = DIST / f"ttr-qt-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = ("--owner=0", "--group=0", "--sort=name", f"--use-compress-program=xz -{_XZ_LEVEL}")
    run("tar", *options, "-cf", archive, "-C", folder.parent, folder.name)
    return archive


def _deb(app: Path) -> Path:
    root = emptied(_WORK / "deb")
    shutil.copytree(app, root / "usr/lib/ttr-qt", symlinks=True)
    (root / "DEBIAN").mkdir()
    (root / "usr/bin").mkdir()
    (root / "usr/bin/ttr-qt").symlink_to("../lib/ttr-qt/ttr-qt")
    _put(root / "usr/share/doc/ttr-qt/copyright", (app / "_internal" / NOTICES).read_bytes())
    _put(root / "usr/share/doc/ttr-qt/changelog.gz", gzip.compress(changelog().encode(), mtime=0))
    write_desktop_files(root / "usr/share")
    run("desktop-file-validate", root / "usr/share/applications/ttr-qt.desktop")
    run("appstreamcli", "validate", "--no-net", root / f"usr/share/metainfo/{APP_ID}.metainfo.xml")

    files = sorted(file for file in root.rglob("*") if file.is_file() and not file.is_symlink())
    sums = output("md5sum", *(file.relative_to(root) for file in files), cwd=root)
    architecture = output("dpkg", "--print-architecture").strip()
    control = fill(
        _HERE / "control",
        architecture=architecture,
        maintainer=_maintainer(),
        kibibytes=sum(file.stat().st_size // 1024 + 1 for file in files),
        depends=_depends(root),
    )
    _put(root / "DEBIAN/control", control.encode())
    _put(root / "DEBIAN/md5sums", sums.encode())
    _set_modes(root)
    deb = DIST / f"ttr-qt_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{_XZ_LEVEL}", "--build", root, deb)
    return deb


def _maintainer() -> str:
    return os.environ.get("TTR_QT_MAINTAINER") or AUTHORS


def changelog() -> str:
    """Debian asks every package for one. Its form needs an address, if only an empty one."""
    maintainer = _maintainer() if _maintainer().endswith(">") else f"{_maintainer()} <>"
    return fill(_HERE / "changelog", maintainer=maintainer, date=format_datetime(datetime.now(UTC)))


def write_desktop_files(share: Path) -> None:
    """The menu entry, the file type, their icons, and the page in a software centre."""
    homepage = os.environ.get("TTR_QT_HOMEPAGE")
    link = f'<url type="homepage">{escape(homepage)}</url>' if homepage else ""
    for template, name in (
        ("ttr-qt.desktop", "applications/ttr-qt.desktop"),
        ("mime.xml", "mime/packages/ttr-qt.xml"),
        ("metainfo.xml", f"metainfo/{APP_ID}.metainfo.xml"),
    ):
        _put(share / name, fill(_HERE / template, homepage=link, date=datetime.now(UTC).date()).encode())
    _put(share / "icons/hicolor/scalable/apps/ttr-qt.svg", (ICONS / "ttr-qt.svg").read_bytes())
    for icon in ICONS.glob("ttr-qt-*.png"):
        side = icon.stem.rpartition("-")[2]
        _put(share / f"icons/hicolor/{side}x{side}/apps/ttr-qt.png", icon.read_bytes())


def _depends(root: Path) -> str:
    """What the binaries really link to, in the versions that they need."""
    binaries = _binaries(root / "usr/lib/ttr-qt")
    private = {f"-l{binary.parent}" for binary in binaries}
    with tempfile.TemporaryDirectory() as folder:
        # dpkg-shlibdeps runs only inside a source package.
        _put(Path(folder, "debian/control"), b"Source: ttr-qt\n\nPackage: ttr-qt\nArchitecture: any\n")
        options = ("-O", "--ignore-missing-info", "--warnings=0", *private)
        found = output("dpkg-shlibdeps", *options, *binaries, cwd=Path(folder))
    return found.strip().removeprefix("shlibs:Depends=")


def _put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _set_modes(folder: Path) -> None:
    """Readable by all, whatever the builder's umask."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.name == "ttr-qt" else 0o644)
