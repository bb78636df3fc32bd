"""What a guest has asked of its host, until each has its answer."""

from dataclasses import dataclass

from ttr_qt.table.troubles import Notice, Refused


@dataclass(eq=False)
class Request:
    signature: bytes | None = None
    """A move's. It is done only once the history holds it."""
    granted: bool = False
    why_not: Notice | None = None

    def done(self) -> bool:
        """Raises `Refused` if it never will be."""
        if why := self.why_not:
            raise Refused(why.trouble, why.text, why.refusal)
        return self.granted and self.signature is None


class Requests:
    """A host answers in the order that it was asked."""

    def __init__(self) -> None:
        self._open: list[Request] = []

    def add(self, request: Request) -> Request:
        self._open.append(request)
        return request

    def answer(self, why_not: Notice | None = None) -> bool:
        """False if nothing was waiting for an answer."""
        request = next((each for each in self._open if not each.granted), None)
        if request:
            request.granted, request.why_not = why_not is None, why_not
            if why_not or request.signature is None:
                self._open.remove(request)
        return request is not None

    def see(self, entries: tuple[bytes, ...]) -> None:
        for entry in entries if self._open else ():
            if move := next(
                (each for each in self._open if each.signature and each.signature in entry), None
            ):
                move.granted, move.signature = True, None
                self._open.remove(move)

    def give_up(self, why: Notice) -> None:
        for request in self._open:
            request.why_not = why
        self._open = []
