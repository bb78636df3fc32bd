"""The map format, its checks, its geometry and its layout."""

from ttr_qt.atlas.geometry import Geometry
from ttr_qt.atlas.map import Map, parse_map

__all__ = ["Geometry", "Map", "parse_map"]
