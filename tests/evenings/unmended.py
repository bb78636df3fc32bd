"""Mends that can be taken out again, to show that the evenings would miss them."""

from ttr_qt.play.saving import SaveFile
from ttr_qt.table.guest import Guest
from ttr_qt.table.host import Host
from ttr_qt.table.match import Match
from ttr_qt.table.rewinding import Consent
from ttr_qt.table.shares import Shares


def a_copy_moves_the_save():
    def move(file, path, save):
        old = file.path
        file.move_to(path, save)
        old.unlink()

    SaveFile.copy_to = move


def nobody_is_gathered():
    Match.gather = lambda *_: None


def a_rematch_forgets_the_last_game():
    Host._stage_for = lambda host, _: host.stage


def a_game_is_known_by_its_table():
    def let_all_through(guest, message):
        if guest._held_back is not None:
            guest._held_back, guest.contact = None, type(guest.contact).UP
        return [message]

    Guest._let_through = let_all_through


def a_journal_cannot_catch_up():
    Shares.owns = lambda shares, commitment: shares._number(commitment) in range(len(shares.spent) + 1)
    Shares.sent = lambda shares, _, announcement: announcement in shares.spent


def a_guest_is_not_asked():
    Consent.always = property(lambda _: True, lambda *_: None)


UNMEND = {
    each.__name__: each
    for each in (
        a_copy_moves_the_save,
        nobody_is_gathered,
        a_rematch_forgets_the_last_game,
        a_game_is_known_by_its_table,
        a_journal_cannot_catch_up,
        a_guest_is_not_asked,
    )
}
