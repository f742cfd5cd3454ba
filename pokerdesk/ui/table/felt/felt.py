"""The felt itself: paints the cards of a scene and keeps its labels in their places."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.reckoning import signed
from pokerdesk.big2.rules import MAX_SEATS, preset
from pokerdesk.bots.levels import level_name
from pokerdesk.cards import Card
from pokerdesk.models.table import commentary
from pokerdesk.models.table.pace import PACES
from pokerdesk.models.table.scene import Scene
from pokerdesk.storage.settings import Settings
from pokerdesk.text import ngettext, tr
from pokerdesk.ui.table.felt.areas import SeatAreas, lay_out, text_scale
from pokerdesk.ui.table.felt.cloth import Cloth
from pokerdesk.ui.table.felt.labels import (
    Bubble,
    Legend,
    NamePlate,
    ScaledLabel,
    SeatSummary,
    TwoLineLabel,
)
from pokerdesk.ui.table.felt.poses import Poses, pose_cards, seat_areas
from pokerdesk.ui.table.felt.sprites import Sprites
from pokerdesk.ui.table.widgets import scale_text, shrunk
from pokerdesk.ui.theme import em, is_dark, set_role

_Align = Qt.AlignmentFlag
_RESTYLING = (QEvent.Type.PaletteChange, QEvent.Type.FontChange, QEvent.Type.LayoutRequest)


class Felt(QWidget):
    """Shows scenes in the style that `settings` ask for. Its owner adds a footer of controls."""

    posed = Signal()
    """`poses` or `areas` are new."""

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._cloth = Cloth(self)
        self._laid_out_for: tuple[bool, int, int] | None = None
        self._footer: QWidget | None = None
        self._covered = QRect()
        set_role(self, "felt")
        self.setAccessibleName(tr("Table"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene: Scene | None = None
        self.scale = 1.0
        self.areas = lay_out(self.minimumSizeHint(), 0, preset())
        self.poses: Poses = {}
        self.marks: dict[Card, QColor] = {}
        """Cards to ring, for the keyboard's focus."""
        self.sprites = Sprites(self)
        self.plates = [NamePlate(self) for _ in range(MAX_SEATS)]
        self.bubbles = [Bubble(self) for _ in range(MAX_SEATS)]
        self.legend = Legend(self)
        self.caption = TwoLineLabel(self, 1.15, _Align.AlignHCenter)
        self.undealt = TwoLineLabel(self, 1, _Align.AlignHCenter)
        self.prompt = TwoLineLabel(self, 1.25, _Align.AlignCenter)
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
        if before is None or before.board.rules != board.rules:
            self._lay_out()
        self._label(scene)
        self.poses = pose_cards(scene, self.areas, self._settings.clockwise)
        if before is None or not self.isVisible():
            self.sprites.place(self.poses)
        elif before.deal != scene.deal and not board.history:
            self.sprites.deal(self.poses, self.areas.pile, pace)
        else:
            swept = {card for turn in board.last_trick for card in cards_of(turn.play)}
            self.sprites.move(self.poses, pace, swept, self.plates[board.turn].geometry())
        self.posed.emit()

    def seat_areas(self, seat: int) -> SeatAreas:
        """Return where `seat` sits in the scene that is shown."""
        assert self.scene
        return seat_areas(seat, self.scene.anchor, self.areas, self._settings.clockwise)

    def cover(self, area: QRect) -> None:
        """Hide the labels that a panel over `area` would cut through; an empty one hides none."""
        if area != self._covered:
            self._covered = area
            self._show_labels()

    def drop(self) -> None:
        """Let a dragged card slide into its place."""
        self.sprites.move(self.poses, PACES[self._settings.speed], set(), self.rect())
        self.update()

    def deal_out(self) -> None:
        """Deal the cards again for show, if nothing has been played yet."""
        pace = PACES[self._settings.speed]
        if self.scene and not self.scene.board.history and pace.flight:
            self.sprites.deal(self.poses, self.areas.pile, pace)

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
        with QPainter(self) as painter:
            self._cloth.paint(painter, self.areas.pile)
            self.sprites.paint(painter, event.rect(), self.marks)

    def _restyle(self, name: str) -> None:
        if name in ("four_colour", "clockwise"):
            self._lay_out()

    def _needs(self) -> tuple[bool, int, int]:
        """What the layout depends on, besides the size: the look and the footer's height."""
        return is_dark(), em(), self._footer.sizeHint().height() if self._footer else 0

    def _lay_out(self) -> None:
        size = self.size().expandedTo(self.minimumSizeHint())
        self.scale, footer = text_scale(size), self._footer
        scale_text(self, self.scale)
        self._laid_out_for = self._needs()
        rules = self.scene.board.rules if self.scene else preset()
        areas = self.areas = lay_out(size, self._laid_out_for[2], rules)
        if footer:
            footer.setGeometry(areas.footer)
        self.legend.setGeometry(areas.legend)
        self.caption.setGeometry(areas.caption)
        self.prompt.setGeometry(areas.prompt)
        self.undealt.setGeometry(areas.undealt_caption)
        for label in self.findChildren(ScaledLabel):
            label.scale = self.scale
        self.sprites.four_colour = self._settings.four_colour
        if self.scene:
            self._label(self.scene)
            self.poses = pose_cards(self.scene, areas, self._settings.clockwise)
        self.sprites.place(self.poses)
        self.posed.emit()

    def _label(self, scene: Scene) -> None:
        board = scene.board
        latest = {turn.seat: turn for turn in board.trick or board.last_trick}
        for seat in range(len(scene.players)):
            areas = self.seat_areas(seat)
            self.plates[seat].show_seat(_summary(scene, seat))
            self.plates[seat].setGeometry(areas.plate)
            turn = latest.get(seat)
            self.bubbles[seat].say(
                commentary.action(turn) if turn else "", bool(turn and turn.play)
            )
            bubble = QRect(areas.bubble)
            if not board.counts[seat] and bubble.top() > areas.fan.top() > areas.plate.bottom():
                bubble.moveTop(areas.fan.top())  # no cards lie between it and the plate
            self.bubbles[seat].setGeometry(bubble)
        for unused in self.bubbles[len(scene.players) :]:
            unused.clear()
        self.legend.show_order(board.rules)
        self.caption.say(*commentary.pile_caption(board, [each.name for each in scene.players]))
        undealt = ngettext("{count} card not dealt", "{count} cards not dealt", scene.undealt)
        self.undealt.say("", undealt.format(count=scene.undealt) if scene.undealt else "")
        self._show_labels()

    def _show_labels(self) -> None:
        seats = len(self.areas.seats)
        unused = [*self.plates[seats:], *self.bubbles[seats:]]
        for label in (*self.plates, *self.bubbles, self.caption, self.undealt, self.prompt):
            label.setVisible(label not in unused and not self._covered.intersects(label.geometry()))


def _summary(scene: Scene, seat: int) -> SeatSummary:
    board, player = scene.board, scene.players[seat]
    details = [level_name(player.level)] if player.level else []
    if scene.totals:
        details.append((signed if details else commentary.points)(scene.totals[seat]))
    on_turn = board.turn == seat and not board.over
    place = board.out.index(seat) + 1 if seat in board.out else None
    return SeatSummary(player.name, " · ".join(details), board.counts[seat], on_turn, place)
