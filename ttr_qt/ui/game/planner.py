"""The plan of whoever sits at the screen."""

from ttr_qt.engine import View
from ttr_qt.engine.plan import Plan, make_plan
from ttr_qt.play.session import Session
from ttr_qt.ui.game.interaction import Interaction
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.table.view import TableView


class Planner:
    def __init__(
        self, table: TableView, interaction: Interaction, session: Session, preferences: Preferences
    ) -> None:
        self._table, self._interaction, self.session = table, interaction, session
        self._preferences = preferences

    @property
    def on(self) -> bool:
        return self._interaction.game.room.options.aids and self._preferences.settings.aids

    def plan_for(self, view: View) -> Plan | None:
        """None for a spectator, and while the aids are off."""
        return make_plan(view) if self.on and view.seat is not None else None
