"""Going on without a host that has gone: what the banner and the waiting page say and offer."""

from functools import partial, reduce

from PySide6.QtWidgets import QWidget

from ttr_qt.table.state import Connecting, Playing, TableState, Vacancy
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.kit.strip import Option
from ttr_qt.ui.visit import Visit


def vacancy_of(state: TableState) -> Vacancy | None:
    return state.vacancy if isinstance(state, Connecting | Playing) else None


def host_names(names: tuple[str, ...]) -> str:
    return listed(names) if names else tr("the host")


def vacancy_words(vacancy: Vacancy) -> str:
    """Nothing while its button says it all."""
    if not vacancy.possible:
        return tr("As the only guest, you would need a spare key to go on without {hosts}.").format(
            hosts=host_names(vacancy.hosts)
        )
    if not vacancy.standing:
        return ""
    if vacancy.has_secret:
        return tr("Getting ready to host the game at this computer…")
    return tr("Getting ready to go on.") + " " + _help_needed(vacancy)


def vacancy_options(parent: QWidget, visit: Visit, vacancy: Vacancy) -> list[Option]:
    hosts = host_names(vacancy.hosts)
    if vacancy.standing:
        return [(tr("Wait for {hosts} after all").format(hosts=hosts), partial(_go_on, visit, False))]
    go_on = tr("Go on without {hosts}").format(hosts=hosts), partial(_confirm, parent, visit)
    return [go_on] if vacancy.possible else []


def _help_needed(vacancy: Vacancy) -> str:
    anyone = reduce(lambda one, other: tr("{one} or {other}").format(one=one, other=other), vacancy.helpers)
    # This computer cannot tell whether they have it open.
    return tr(
        "This works while {name} has the game open too. If they have closed it, Continue on the first screen "
        "opens it again."
    ).format(name=anyone)


def _go_on(visit: Visit, on: bool) -> None:
    if visit.guest is not None:
        visit.expect(visit.guest.go_on_without_host(on))


def _confirm(parent: QWidget, visit: Visit) -> None:
    def follow(state: TableState) -> None:
        if vacancy_of(state) is None:
            sheet.dismiss()

    if (vacancy := vacancy_of(visit.state)) is None:
        return
    hosts = host_names(vacancy.hosts)
    words = [tr("Ask first if you can: {hosts} may still be playing, out of your reach.")]
    if vacancy.hosts:
        words.append(tr("A bot plays for {hosts} until they come back."))
    words.append(tr("This computer becomes the host, so it will hold everyone’s cards."))
    text = " ".join(words).format(hosts=hosts)
    if vacancy.possible and not vacancy.has_secret:
        text += "\n\n" + _help_needed(vacancy)
    title = tr("Go on without {hosts}?").format(hosts=hosts)
    sheet = Sheet.confirm(parent, title, text, tr("Go on"), partial(_go_on, visit, True))
    visit.changed.connect(follow)
    sheet.closed.connect(lambda: visit.changed.disconnect(follow))
