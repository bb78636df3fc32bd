"""What the people at one computer remember of their games, however often it is switched off."""

from dataclasses import dataclass, field


@dataclass
class Memory:
    seen: dict = field(default_factory=dict)
    """For each game and name: the seat, its events and its cards, as last shown."""
    agreed: bool = False
    """They were asked, and have agreed to give up moves."""

    def surprises(self, state):
        """Takes in a state of a game, and gives whatever in it goes against the earlier ones."""
        now = {
            (state.game_id, state.room.places[seat].name): _sight(seat, state.perspectives[seat])
            for seat in state.mine
        }
        found = []
        for key in now.keys() & self.seen.keys():
            (seat, events, cards), (new_seat, new_events, new_cards) = self.seen[key], now[key]
            if new_seat != seat:
                found.append(f"{key[1]} went from seat {seat} to {new_seat}")
            elif new_events[: len(events)] != events and self.agreed:
                self.seen = {each: sight for each, sight in self.seen.items() if each[0] != state.game_id}
                self.agreed = False
                break
            elif new_events[: len(events)] != events:
                found.append(f"{key[1]} lost moves unasked: {len(events)} events, then {len(new_events)}")
            elif not cards[1] <= new_cards[1] or (new_events == events and new_cards != cards):
                found.append(f"{key[1]} held {cards}, and then {new_cards}")
        self.seen |= now
        return found


def _sight(seat, perspective):
    return seat, perspective.history, (perspective.view.hand, frozenset(perspective.view.tickets))
