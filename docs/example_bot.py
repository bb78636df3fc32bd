"""A small bot to start from. In this folder: ttr-qt simulate --bots example_bot:Collector,easy"""

from ttr_qt.bots import Bot
from ttr_qt.engine import ClaimRoute, DrawBlind, Phase, legal_moves


class Collector(Bot):
    """Draws cards until it can claim a long route, and pays no heed to its tickets."""

    def choose(self, view, history):
        moves = legal_moves(view)
        if view.phase in (Phase.OPENING, Phase.TICKETS):
            return min(moves, key=lambda keep: sum(view.board.tickets[each].points for each in keep.tickets))
        claims = [move for move in moves if isinstance(move, ClaimRoute)]
        if claims:
            best = max(claims, key=lambda claim: view.board.points(claim.route))
            if view.board.routes[best.route].length >= 4 or sum(view.hand) >= view.me.cars:
                return best
        return DrawBlind() if DrawBlind() in moves else moves[0]
