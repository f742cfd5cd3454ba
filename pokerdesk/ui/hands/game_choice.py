"""The choice of game: the commonest as buttons, and the rest in a menu."""

from PySide6.QtWidgets import QMenu

from pokerdesk.models.hands.desk import DESK_GAMES
from pokerdesk.models.hands.session import HandsSession
from pokerdesk.poker.games import FIVE_CARDS, HOLDEM, THREE_CARDS
from pokerdesk.text import tr
from pokerdesk.ui.hands.actions import HandsActions
from pokerdesk.ui.widgets.segmented import Segmented

_MORE = "more"
_BUTTONS = (THREE_CARDS, FIVE_CARDS, HOLDEM)


class GameChoice(Segmented):
    """Its values are the games' names. The last button has the menu, and names a game from it."""

    def __init__(self, session: HandsSession, commands: HandsActions) -> None:
        titles = {game.name: game.title() for game in _BUTTONS}
        super().__init__({**titles, _MORE: tr("More games")}, tr("Game"))
        self._session = session
        self._titles = titles
        self.menu = QMenu(self, toolTipsVisible=True)
        self.menu.addActions([each for name, each in commands.games.items() if name not in titles])
        self.menu.addSeparator()
        self.menu.addActions(commands.game_options)
        self.last_button = self.button(_MORE)
        self.last_button.setMenu(self.menu)
        self.menu.aboutToHide.connect(self._sync)
        self.chosen.connect(self._choose)
        session.changed.connect(self._sync)
        self._sync()

    def _choose(self, name: str) -> None:
        played = self._session.desk.game.name
        if name in self._titles and name != played:
            self._session.set_game(DESK_GAMES[name])
        elif name == _MORE and played in self._titles:  # an arrow key has reached it
            self.menu.popup(self.last_button.mapToGlobal(self.last_button.rect().bottomLeft()))

    def _sync(self) -> None:
        game = self._session.desk.game
        has_button = game.name in self._titles
        self.last_button.setText(tr("More games") if has_button else game.title())
        self.last_button.setToolTip("" if has_button else game.rules())
        self.set_value(game.name if has_button else _MORE)
