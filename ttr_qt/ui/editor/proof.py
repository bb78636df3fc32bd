"""A map that is still being made, in the forms that the board's painters take."""

from collections.abc import Collection
from functools import reduce

from PySide6.QtCore import QRectF

from ttr_qt.atlas import Map
from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.ui.board.grid import Grid
from ttr_qt.ui.board.marks import Marks
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.board.railway import Railway
from ttr_qt.ui.board.survey import Spot, Survey
from ttr_qt.ui.board.terrain import Terrain


class Proof(Map):
    """It has no file to be known by, and may be unplayable."""

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    @classmethod
    def of(cls, blueprint: Blueprint) -> "Proof":
        return cls(blueprint.board, blueprint.board.name, blueprint.credits, b"", blueprint.sketch)


class Selective(Survey):
    """A survey whose painters pass over some spots."""

    def __init__(self, proof: Map) -> None:
        super().__init__(proof)
        self._omitted: Collection[Spot] = ()

    def omit(self, spots: Collection[Spot]) -> None:
        self._omitted = spots
        cities = enumerate(self.city_bounds)
        self.cities = Grid((bounds, city) for city, bounds in cities if Spot("city", city) not in spots)

    def routes_in(self, area: QRectF) -> list[int]:
        return [route for route in super().routes_in(area) if Spot("route", route) not in self._omitted]


class Handful(Survey):
    """A survey of a few routes and the `shown` cities, which are all painted and so need no index."""

    def __init__(self, proof: Map, shown: Collection[int]) -> None:
        super().__init__(proof)
        self.cities = Grid((self.city_bounds[city], city) for city in shown)
        areas = [*(track.bounds for track in self.tracks), *(self.city_bounds[city] for city in shown)]
        self.area = reduce(QRectF.united, areas)

    def _index(self) -> None:
        pass

    def routes_in(self, area: QRectF) -> list[int]:
        return list(range(len(self.tracks)))


class ChangingPicture(Picture):
    """Its railway follows every change at once. Its ground is slow to make, and is changed apart."""

    lasting = False
    survey: Selective

    def __init__(self, proof: Proof) -> None:
        super().__init__(proof)
        self.change_railway(proof)

    def change_railway(self, proof: Proof) -> list[QRectF]:
        """The areas that now look different. No mark is left."""
        before, self.map, self.survey = _looks(self.survey, self.map), proof, Selective(proof)
        self.railway, self.marks = Railway(self.survey), Marks(self.survey)
        after = _looks(self.survey, proof)
        return [(before | after)[look] for look in before.keys() ^ after.keys()]

    def change_ground(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._cartouche_place = QRectF(*place) if (place := self.survey.geometry.cartouche) else QRectF()
        vars(self).pop("_cartouche", None)


def ground_of(proof: Map) -> object:
    """All that the ground shows. Two maps that agree in it can share one."""
    sketch, routes = proof.sketch, zip(proof.board.routes, proof.geometry.tracks, strict=True)
    scenic = {(route.tunnel, track) for route, track in routes if route.tunnel or route.locomotives}
    return (
        sketch.size,
        sketch.shores,
        sketch.seas,
        sketch.cartouche and (sketch.cartouche, proof.title),
        scenic,
    )


def _looks(survey: Survey, proof: Map) -> dict[object, QRectF]:
    """Each thing's bounds, under all that decides how it is painted."""
    board, geometry = proof.board, survey.geometry
    looks: dict[object, QRectF] = {}
    for index, route in enumerate(board.routes):
        look = geometry.spaces[index], geometry.tracks[index], route.color, route.tunnel, route.locomotives
        looks[look] = survey.tracks[index].bounds
    for index in range(len(board.cities)):
        looks[survey.names.cities[index], geometry.cities[index], geometry.labels[index]] = (
            survey.city_bounds[index]
        )
    return looks
