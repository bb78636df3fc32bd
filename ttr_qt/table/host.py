"""The host: lets guests in, takes each one's messages to its stage, and goes from lobby to game and back.

After any input, call `advance` and deliver `peers.outbox`. For each of `games` that is `unsaved`, write its
`save()`, tell it `saved` or `not_saved`, and `advance` again.
"""

from ttr_qt.atlas import Map
from ttr_qt.fair.hashing import Entropy
from ttr_qt.phrases import Phrase
from ttr_qt.record.custody import Warrant
from ttr_qt.record.scribe import Scribe
from ttr_qt.table import messages as m
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.lobby import Lobby, unique_name
from ttr_qt.table.lobby_stage import LobbyStage
from ttr_qt.table.match import Match
from ttr_qt.table.peers import Link, Peer
from ttr_qt.table.room import MOST_SPECTATORS, NAME_LIMIT
from ttr_qt.table.stage import Stage
from ttr_qt.table.state import Finished
from ttr_qt.table.succession.entrusting import warrant_of
from ttr_qt.table.troubles import Refused, Trouble, impossible, require_moving
from ttr_qt.text import plain

WAKING_PATIENCE = 30.0
"""How long an unattended table that has slept waits for a guest, before its options apply again."""

MOST_WARRANTS = 8

_NO_SEAT = (Trouble.TABLE_FULL, Trouble.ALREADY_STARTED)


class Host:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.company = stage, stage.company
        self.peers, self.guest_list = stage.company.peers, stage.guest_list
        self.earlier: list[GameStage] = []
        """Games before a rematch, kept until every guest has seen their end."""
        self._waking_until: float | None = None

    @property
    def lobby(self) -> Lobby:
        if not isinstance(self.stage, LobbyStage):
            raise impossible(Phrase("The game has already started."))
        return self.stage.lobby

    @property
    def game(self) -> GameStage:
        if not isinstance(self.stage, GameStage):
            raise impossible(Phrase("The game has not started."))
        return self.stage

    @property
    def games(self) -> list[GameStage]:
        return [stage for stage in (self.stage, *self.earlier) if isinstance(stage, GameStage)]

    # Links

    def knows(self, key: bytes) -> bool:
        """Whether this key needs no code. Raises `Refused` for one that was sent away."""
        if key in self.guest_list.barred:
            raise Refused(self.guest_list.barred[key])
        stage, guest_list = self._stage_for(key), self.guest_list
        if stage.has_seat(key) or key in guest_list.spectators or key in guest_list.brought:
            return True
        hosted_before = isinstance(stage, GameStage) and key in stage.match.holders.seatless_hosts
        return hosted_before or self._hosted_with(key) is not None

    def _hosted_with(self, key: bytes) -> GameStage | None:
        """The game whose secret's key this is."""
        return next((game for game in self.games if key == game.match.ledger.setup.secret_key), None)

    def warrants(self, certificate: bytes) -> tuple[Warrant, ...]:
        """For guests who know one of this table's games by another host."""
        matches = [game.match for game in self.games if game.match.ledger.format.outlives_host]
        return tuple(warrant_of(match, certificate) for match in matches[:MOST_WARRANTS])

    def code(self, seat: int | None) -> tuple[str | None, int | None]:
        return self.guest_list.code(seat)

    def connect(
        self, link: Link, key: bytes, claim: int | None = None, *, protocol: int = 1, address: str = ""
    ) -> None:
        """The transport has proved that the peer holds `key`, and knew a code if it needed one."""
        for stale in self.peers.with_key(key):
            self.peers.drop(stale)
        self.peers.add(link, key, claim, protocol, address)

    def disconnect(self, link: Link, trouble: Trouble | None = None) -> None:
        if peer := self.peers.get(link):
            self.peers.drop(peer, trouble)

    def receive(self, link: Link, message: m.GuestMessage) -> None:
        if not (peer := self.peers.get(link)):
            return
        # Full pages have a limit of their own.
        free = isinstance(message, m.Page) and len(message.data) == m.PAGE_SIZE
        costly = isinstance(message, m.Enter | m.Compare)
        if not (free or peer.messages.spend()) or (costly and not peer.entrances.spend()):
            self.peers.drop(peer, Trouble.FLOOD)
            return
        try:
            if isinstance(message, m.NEWER) and peer.older:
                raise Refused(Trouble.BAD_MESSAGE)
            if game := self._hosted_with(peer.key):
                self._compare(peer, game, message)
            elif isinstance(message, m.Introduce):
                beside = message.beside
                peer.can_host = message.can_host
                peer.beside = beside.key if beside and beside.is_for(peer.key) else None
            elif isinstance(message, m.Enter):
                self._enter(peer, message)
            elif not isinstance(message, m.Heartbeat):
                self._hear(peer, message)
        except Refused as refused:
            if isinstance(message, m.REQUESTS) and refused.notice.trouble is not Trouble.BAD_MESSAGE:
                self.peers.send(peer, m.Decline.of(refused.notice))
            elif refused.notice.trouble is Trouble.NOT_POSSIBLE:
                self.peers.drop(peer)  # Not just now, so it is to call again.
            else:
                self.peers.drop(peer, refused.notice.trouble)
        else:
            if isinstance(message, m.REQUESTS) and not peer.older:
                self.peers.send(peer, m.Done())

    def _compare(self, peer: Peer, game: GameStage, message: m.GuestMessage) -> None:
        """Everyone learns the secret in the end, so its key opens nothing but the history."""
        if isinstance(message, m.Compare) and (history := game.history()):
            self.peers.send(peer, history)
        if not isinstance(message, m.Heartbeat):
            self.peers.drop(peer)

    def _stage_for(self, key: bytes) -> Stage:
        if self.stage.started and key in self.stage.keys:
            return self.stage
        return next((game for game in self.earlier if game.owes_the_end(key)), self.stage)

    def _enter(self, peer: Peer, message: m.Enter) -> None:
        self.knows(peer.key)
        stage, peer.name = self._stage_for(peer.key), plain(message.name, NAME_LIMIT)
        if not stage.welcomes(peer):
            self.guest_list.note_outdated(peer.name or "Someone")
            raise Refused(Trouble.OTHER_VERSION)
        if not stage.has_seat(peer.key):
            watching = message.spectator or peer.key in self.guest_list.spectators
            if watching and peer.claim is None:
                self._let_watch(peer)
                if stage.started:
                    self.guest_list.forget_knocks(peer.watching_as)
            else:
                self._seat(peer)
        stage.enter(peer, message)
        if self.company.chat:
            self.peers.send(peer, m.Chat(self.company.chat, catching_up=True))

    def _let_watch(self, peer: Peer) -> None:
        watching = [other.watching_as for other in self.peers if other.spectator and other is not peer]
        if len(watching) >= MOST_SPECTATORS:
            raise Refused(Trouble.TABLE_FULL)
        names = watching + [place.name for place in self.stage.room().places]
        peer.spectator, peer.watching_as = True, unique_name(peer.name or "Spectator", names)
        if peer.key not in self.guest_list.spectators:
            self.guest_list.spectators.append(peer.key)

    def _seat(self, peer: Peer) -> None:
        try:
            self.stage.seat(peer)
        except Refused as refused:
            if refused.notice.trouble in _NO_SEAT:
                self.guest_list.note_knock(peer.name or "Someone")
            raise
        self.guest_list.forget_knocks(peer.name)
        self.guest_list.stop_watching(peer)

    def _hear(self, peer: Peer, message: m.GuestMessage) -> None:
        stage = peer.stage
        if not isinstance(stage, Stage):
            raise Refused(Trouble.BAD_MESSAGE)
        seat = stage.seat_of(peer.key)
        match message:
            case m.Say(text):
                if not peer.chatter.spend():
                    raise impossible(Phrase("You are chatting too quickly, so that line was not sent."))
                self.company.say(seat, peer.watching_as if seat is None else stage.name_of(seat), text)
            case m.Leave():
                self.peers.drop(peer)
                if seat is not None:
                    stage.leave(seat)
            case m.Attend(on):
                peer.attending = on
            case m.Rewinds():
                peer.rewinds = message
            case m.Bring(key) if seat is not None:
                self.guest_list.brought.append(key)
            case m.Page():
                peer.history = peer.pages.add(message)
            case m.Wish() if not peer.wishes.spend():
                raise impossible(Phrase("That was asked too often. Wait a moment."))
            case m.Wish("seat", on) if peer.spectator and stage.takes_latecomers():
                peer.wants_seat = on
            case m.Wish("seat") if peer.spectator:
                try:
                    self._seat(peer)
                except Refused as refused:
                    raise impossible(Phrase("No seat is free just now. The host has been told.")) from refused
            case _ if seat is not None:
                stage.hear(peer, seat, message)
            case _ if isinstance(message, m.REQUESTS):
                raise impossible(Phrase("A spectator has no seat."))

    # From stage to stage

    def start(self, entropy: Entropy) -> None:
        """The cards follow from `entropy`. The host's keys never do, so games of one seed still differ."""
        lobby, stage = self.lobby, self.stage
        assert isinstance(stage, LobbyStage)
        game_map = stage.map_to_play()
        lobby.close_ranks({peer.key for peer in stage.peers})
        options, seats, keys = lobby.options, lobby.seats(stage.beside()), self.company.entropy
        scribe = Scribe.begin(
            game_map, options.rules, seats, options.youngest, entropy, keys=keys, format=stage.format()
        )
        match = Match(scribe, options, self.company.clock)
        if not self.company.unattended:
            match.gather(self.stage.evening().lingering)
        self._change_stage(GameStage(self.company, match), self.stage.peers)

    def rematch(self, game_map: Map | None = None, *, grows: bool = False) -> None:
        """On the last game's map, unless given another."""
        game = self.game
        match, evening = game.match, game.evening()
        if not isinstance(game.state(), Finished):
            raise impossible(Phrase("The game is not over."))
        require_moving(evening)
        keys = [key if key in self.peers.keys else None for key in game.keys]
        lobby = Lobby(game_map or match.map, match.places(), match.options, keys, grows=grows)
        self.company.series, self.guest_list.seat_codes = evening.series, {}
        self.earlier.append(game)
        self._change_stage(LobbyStage(self.company, lobby), [peer for peer in game.peers if peer.spectator])

    def _change_stage(self, stage: Stage, peers: list[Peer]) -> None:
        self.stage = stage
        self.guest_list.forget_knocks()
        for peer in peers:
            peer.move_to(stage)

    def advance(self) -> None:
        if self._waking_until is not None and self.company.clock() >= self._waking_until:
            self._waking_until = None
            self.game.match.end_gathering()
        for game in list(self.earlier):
            game.advance()
            if not game.unsaved:
                self._move_on_from(game)
        self.stage.advance()

    def _move_on_from(self, game: GameStage) -> None:
        for peer in game.peers:
            if not game.owes_the_end(peer.key):
                try:
                    if not self.stage.welcomes(peer):
                        raise Refused(Trouble.ALREADY_STARTED)
                    if not self.stage.has_seat(peer.key):
                        peer.name, peer.claim = game.name_of(game.seat_of(peer.key)), None
                        self._seat_or_let_watch(peer)
                    peer.move_to(self.stage)
                except Refused as refused:
                    self.peers.drop(peer, refused.notice.trouble)
        if game.match.settled:
            self.earlier.remove(game)

    def _seat_or_let_watch(self, peer: Peer) -> None:
        try:
            self._seat(peer)
        except Refused:
            # An older copy that came for a seat cannot turn spectator.
            if peer.older:
                raise
            self._let_watch(peer)

    def wake(self) -> None:
        """This computer has slept, so the guests have hung up. That is no fault of theirs."""
        for game in self.games:
            game.match.gather(game.match.present)
            if self.company.unattended and game is self.stage and game.match.present:
                self._waking_until = self.company.clock() + WAKING_PATIENCE
        for peer in self.peers:
            self.peers.drop(peer)

    def step_down(self, lead: tuple[str, int]) -> None:
        """The game goes on at that address."""
        for peer in self.peers:
            if not peer.older:
                self.peers.send(peer, m.Redirect((lead,)))
            self.peers.drop(peer)

    def close(self) -> None:
        """Guests of an unfinished game are not sent away, so that they wait for it to be resumed."""
        unsettled = [game for game in self.games if not game.match.settled]
        for peer in self.peers:
            self.peers.drop(peer, None if peer.stage in unsettled else Trouble.TABLE_CLOSED)
