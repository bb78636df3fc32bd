"""The ticket sets of the bundled maps."""

from functools import cache

from msgspec.structs import replace

from ttr_qt.engine import STANDARD
from ttr_qt.storage.maps import load_map

SETS = [
    *(("europe", name) for name in ("base", "1912", "mega", "big-cities")),
    *(("usa", name) for name in ("base", "1910", "mega", "big-cities")),
]


@cache
def printed(map_name):
    return load_map(map_name).board


def table(map_name, ticket_set, preset=STANDARD, **house_terms):
    """The board as its map has it, and the rules that choose this set."""
    return {"board": printed(map_name), "rules": replace(preset, ticket_set=ticket_set, **house_terms)}


def any_house_terms(rng):
    deals = {
        term: rng.randint(1, 5) for term in ("opening_regular", "opening_keep", "draw_tickets", "draw_keep")
    }
    return deals | {term: rng.choice([0, 7, 30]) for term in ("express_points", "globetrotter_points")}
