"""The felt itself: paints the cards of a scene and keeps its labels in their places."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.rules import MAX_SEATS as SEATS
from pokerdesk.bots.levels import level_name
from pokerdesk.cards import Card
from pokerdesk.models.table import commentary
from pokerdesk.models.table.pace import PACES
from pokerdesk.models.table.scene import Scene
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.table.felt.cloth import paint_cloth
from pokerdesk.ui.table.felt.places import lay_out, text_scale
from pokerdesk.ui.table.felt.plates import Bubble, Legend, Lines, Plate, Seat
from pokerdesk.ui.table.felt.poses import Poses, pose_cards, side_of
from pokerdesk.ui.table.felt.sprites import Sprites
from pokerdesk.ui.table.widgets import scale_text, shrunk
from pokerdesk.ui.theme import em, is_dark, set_role

_Align = Qt.AlignmentFlag
_RESTYLING = (QEvent.Type.PaletteChange, QEvent.Type.FontChange, QEvent.Type.LayoutRequest)


class Felt(QWidget):
    """Shows scenes in the style that `settings` ask for. Its owner adds a footer of controls."""

    posed = Signal()
    """`poses` or `places` are new."""

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._cloth = QPixmap()
        self._laid_out_for: tuple[bool, int, int] | None = None
        self._footer: QWidget | None = None
        set_role(self, "felt")
        self.setAccessibleName(tr("Table"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene: Scene | None = None
        self.scale = 1.0
        self.places = lay_out(self.minimumSizeHint(), 0)
        self.poses: Poses = {}
        self.marks: dict[Card, QColor] = {}
        """Cards to ring, for the keyboard's focus."""
        self.sprites = Sprites(self)
        self.plates = [Plate(self) for _ in range(SEATS)]
        self.bubbles = [Bubble(self) for _ in range(SEATS)]
        self.legend = Legend(self)
        self.caption = Lines(self, 1.15, _Align.AlignHCenter)
        self.prompt = Lines(self, 1.25, _Align.AlignCenter)
        settings.changed.connect(self._restyle)

    def set_footer(self, footer: QWidget) -> None:
        """Keep `footer`, a child of the felt, along the bottom edge."""
        self._footer = footer
        self._lay_out()

    def present(self, scene: Scene) -> None:
        """Show `scene`, moving the cards there from the last one."""
        before, self.scene = self.scene, scene
        if scene == before:
            return
        pace, board = PACES[self._settings.speed], scene.board
        self._label(scene)
        self.poses = pose_cards(scene, self.places, self._settings.clockwise)
        if before is None or not self.isVisible():
            self.sprites.place(self.poses)
        elif before.deal != scene.deal and not board.history:
            self.sprites.deal(self.poses, self.places.pile, pace)
        else:
            swept = {card for turn in board.last_trick for card in cards_of(turn.play)}
            self.sprites.move(self.poses, pace, swept, self.plates[board.turn].geometry())
        self.posed.emit()

    def drop(self) -> None:
        """Let a dragged card slide into its place."""
        self.sprites.move(self.poses, PACES[self._settings.speed], set(), self.rect())
        self.update()

    def deal_out(self) -> None:
        """Deal the cards again for show, if nothing has been played yet."""
        pace = PACES[self._settings.speed]
        if self.scene and not self.scene.board.history and pace.flight:
            self.sprites.deal(self.poses, self.places.pile, pace)

    def minimumSizeHint(self) -> QSize:
        """Return the least room in which the text stays whole."""
        return QSize(em(44), em(38)) * shrunk(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Lay the table out anew."""
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        """Follow the colour scheme, the system font and the room that the footer needs."""
        if event.type() in _RESTYLING and self._needs() != self._laid_out_for:
            QTimer.singleShot(0, self, self._lay_out)  # once the children have their new look too
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the cloth and the cards."""
        ratio = self.devicePixelRatioF()
        if self._cloth.isNull() or self._cloth.devicePixelRatio() != ratio:
            self._cloth = paint_cloth(self.size(), ratio, self.places.pile)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)
            self.sprites.paint(painter, event.rect(), self.marks)

    def _restyle(self, name: str) -> None:
        if name in ("four_colour", "clockwise"):
            self._lay_out()

    def _needs(self) -> tuple[bool, int, int]:
        """What the layout depends on, besides the size: the look and the footer's height."""
        return is_dark(), em(), self._footer.sizeHint().height() if self._footer else 0

    def _lay_out(self) -> None:
        size = self.size().expandedTo(self.minimumSizeHint())
        self.scale, self._cloth, footer = text_scale(size), QPixmap(), self._footer
        scale_text(self, self.scale)
        self._laid_out_for = self._needs()
        places = self.places = lay_out(size, self._laid_out_for[2])
        if footer:
            footer.setGeometry(places.footer)
        self.legend.setGeometry(places.legend)
        self.caption.setGeometry(places.caption)
        self.prompt.setGeometry(places.prompt)
        for label in (*self.plates, *self.bubbles, self.legend, self.caption, self.prompt):
            label.scale = self.scale
        self.sprites.four_colour = self._settings.four_colour
        if self.scene:
            self._label(self.scene)
            self.poses = pose_cards(self.scene, places, self._settings.clockwise)
        self.sprites.place(self.poses)
        self.posed.emit()

    def _label(self, scene: Scene) -> None:
        board = scene.board
        latest = {turn.seat: turn for turn in board.trick or board.last_trick}
        for seat, player in enumerate(scene.players):
            side = side_of(seat, scene.anchor, self._settings.clockwise)
            details = [level_name(player.level)] if player.level else []
            if scene.totals:
                total = commentary.signed(scene.totals[seat])
                details.append(total if details else tr("{points} points").format(points=total))
            plate = Seat(player.name, " · ".join(details), board.counts[seat], board.turn == seat)
            self.plates[seat].show_seat(plate)
            self.plates[seat].setGeometry(self.places.plates[side])
            turn = latest.get(seat)
            self.bubbles[seat].say(
                commentary.action(turn) if turn else "", bool(turn and turn.play)
            )
            self.bubbles[seat].setGeometry(self.places.bubbles[side])
        self.legend.show_order(board.rules)
        if top := next((turn for turn in reversed(board.trick) if turn.play), None):
            played_by = tr("played by {name}").format(name=scene.players[top.seat].name)
            self.caption.say(commentary.action(top), played_by)
        else:
            self.caption.say("")
