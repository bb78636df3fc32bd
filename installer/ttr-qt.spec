# PyInstaller's recipe for all three systems. installer/build.py runs it.
import sys
from importlib import metadata
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from installer import macos, notices, windows
from installer.project import ICONS, NOTICES, ROOT, VERSION

LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))

# Commands and screens are loaded by name or late, so every module is listed.
modules = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for file in sorted((ROOT / "ttr_qt").rglob("*.py"))
]
# openskill's wheels are compiled, so its imports cannot be traced. One module lies outside its package.
modules += [
    ".".join((*file.parts[:-1], file.name.partition(".")[0])).removesuffix(".__init__")
    for file in metadata.files("openskill")
    if file.suffix in (".py", ".so", ".pyd")
]
data = [
    (str(file), str("ttr_qt" / file.parent.relative_to(ROOT)))
    for folder in ("maps", "resources")
    for file in sorted((ROOT / folder).rglob("*.*"))
    if file.suffix not in (".py", ".pyc", ".ico", ".icns", ".ts")
]
analysis = Analysis(
    [str(ROOT / "installer" / "launcher.py")],
    pathex=[str(ROOT)],
    datas=data,
    hiddenimports=[*modules, "PySide6.QtMultimedia"],
    excludes=[
        "PySide6.QtMultimediaWidgets",
        # Libraries name these for features that the game does not use.
        *("_bz2", "_curses", "_sqlite3", "_uuid", "_zstd", "readline", "tkinter"),
        *("markdown_it", "pkg_resources", "pygments", "setuptools"),
    ],
)
if LINUX:
    # The system's own libraries suit its drivers and fonts, and get its security updates.
    analysis.exclude_system_libraries(["libpython*"])
if WINDOWS:
    # Windows 10 has its own C runtime.
    runtime = ("api-ms-win-", "ucrtbase")
    analysis.binaries = [each for each in analysis.binaries if not each[0].lower().startswith(runtime)]

credits = Path(workpath) / NOTICES
sources = [source for _, source, kind in analysis.pure + analysis.binaries if kind != "SYMLINK"]
credits.write_text(notices.compose(sources), encoding="utf-8")
analysis.datas.append((NOTICES, str(credits), "DATA"))

if LINUX:
    # `strip` ruins the libraries that a wheel has patched, such as NumPy's. It passes over data.
    analysis.binaries = [
        (name, source, "DATA" if kind == "BINARY" and ".libs/" in name else kind)
        for name, source, kind in analysis.binaries
    ]

archive = PYZ(analysis.pure)


def program(name, *, console):
    extras = {}
    if WINDOWS:
        version = Path(workpath) / f"{name}-version.txt"
        version.write_text(windows.version_resource(f"{name}.exe"), encoding="utf-8")
        extras = {"icon": str(ICONS / "ttr-qt.ico"), "version": str(version)}
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, upx=False, **extras)


# A Windows program either always has a console or cannot print, so there are two.
programs = [program("ttr-qt", console=not MACOS)]
if WINDOWS:
    programs.append(program("ttr-qt-window", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="ttr-qt", strip=LINUX, upx=False)

if MACOS:
    from PyInstaller.utils.osx import macosx_version_min

    binaries = [source for _, source, kind in analysis.binaries if kind != "SYMLINK"]
    BUNDLE(
        folder,
        name="ttr-qt.app",
        icon=str(ICONS / "ttr-qt.icns"),
        bundle_identifier=macos.BUNDLE_ID,
        version=VERSION,
        info_plist=macos.info_plist(binaries, macosx_version_min),
    )
