"""What each clue of a `Forecast` adds to the logarithm of the odds, in the order in which it gives them.

They were fitted to games for two on the Europe map. `python -m tests.benchmarks.forecast` refits them.
"""

LONG_TICKET = {
    "span": 0.56,
    "built": 2.33,
    "share built": 0.69,
    "roundabout": -2.01,
    "overdue": -0.07,
    "cities reached": 1.1,
    "cities at a line's end": 1.19,
    "beyond its cars": -0.1,
}
REGULAR_TICKET = {
    "span": -0.02,
    "built": 0.59,
    "share built": 0.43,
    "roundabout": -0.41,
    "overdue": -1.24,
    "cities reached": 1.31,
    "cities at a line's end": 0.61,
    "beyond its cars": 0.4,
}
ROUTE = {
    "base": -2.45,
    "cars left": 1.57,
    "needed at all": 0.32,
    "needed": 0.26,
    "detour": 0.48,
    "aimed at": 1.69,
    "loose ends": 0.78,
    "junctions": -0.03,
    "length": 0.25,
    "of four": 0.38,
    "prize": 4.58,
    "tunnel": -1.04,
    "any colour": 0.68,
    "double": -0.6,
    "affordable late": 0.63,
    "colour collected": 0.37,
}
TIMING = {
    "base": -6.21,
    "wanted": 1.1,
    "affordable": 0.31,
    "stocked": 3.94,
    "building": 2.24,
    "stocked and building": -2.89,
    "cars laid": 3.7,
    "tunnel": 0.78,
    "prize": 0.26,
    "detour": 1.42,
    "blocks us": 0.34,
    "traffic": 0.24,
}
