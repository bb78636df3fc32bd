from ttr_qt.storage.home import bundled


def short_aegean(folder, cars=8):
    """A file for `--map`, as the commands have no flag for the number of cars."""
    source = (bundled("maps") / "aegean.toml").read_text("utf-8")
    (path := folder / "short.toml").write_text(source.replace("cars = 18", f"cars = {cars}"), "utf-8")
    return path
