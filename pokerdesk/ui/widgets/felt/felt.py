"""The felt itself: paints the cards of a scene and keeps its labels in their places."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from pokerdesk.big2.rules import MAX_SEATS, preset
from pokerdesk.cards import Card
from pokerdesk.models.big2.play import commentary
from pokerdesk.models.big2.play.events import last_trick_winner
from pokerdesk.models.big2.play.pace import PACES, Pace
from pokerdesk.models.big2.play.scene import Scene
from pokerdesk.storage.settings import Settings
from pokerdesk.text import tr
from pokerdesk.ui.widgets.builders import open_dialog, scale_text, text_scale_to_fit
from pokerdesk.ui.widgets.cards import height
from pokerdesk.ui.widgets.felt.areas import Band, SeatAreas, lay_out, text_scale
from pokerdesk.ui.widgets.felt.cloth import Cloth
from pokerdesk.ui.widgets.felt.effects_layer import EffectsLayer
from pokerdesk.ui.widgets.felt.frames import FrameTimer
from pokerdesk.ui.widgets.felt.labels import LastTrickButton, Legend, ScaledLabel, TwoLineLabel
from pokerdesk.ui.widgets.felt.last_trick import LastTrick
from pokerdesk.ui.widgets.felt.poses import Poses, pose_cards, seat_areas
from pokerdesk.ui.widgets.felt.seats import NamePlate, SeatSummary, SeatTag
from pokerdesk.ui.widgets.felt.sprites import Sprites
from pokerdesk.ui.widgets.theme import colours, em, is_dark, set_role

_Align = Qt.AlignmentFlag
_RESTYLING = (QEvent.Type.PaletteChange, QEvent.Type.FontChange, QEvent.Type.LayoutRequest)


class Felt(QWidget):
    """Shows scenes in the style that `settings` ask for. Its owner adds a footer of controls.

    With `hints`, it leaves room for one above the hand.
    """

    posed = Signal()
    """`poses` or `areas` are new."""

    def __init__(self, settings: Settings, hints: bool = False) -> None:
        super().__init__()
        self._settings, self._band = settings, Band.HINT if hints else Band.PROMPT
        self._inviting = False
        """Whether carried cards would be played if they were let go."""
        self._cloth = Cloth(self)
        self._laid_out_for: tuple[bool, int, int] | None = None
        self._footer: QWidget | None = None
        self._covered = QRect()
        self._carried = QRect()
        """Where the dragged cards are: the words there would be painted over them."""
        set_role(self, "felt")
        self.setAccessibleName(tr("Table"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene: Scene | None = None
        self.scale = 1.0
        self.areas = lay_out(self.minimumSizeHint(), 0, preset())
        self.poses: Poses = {}
        self.marks: dict[Card, QColor] = {}
        """Cards to ring, for the keyboard's focus."""
        self.frames = FrameTimer(self)
        self.sprites = Sprites(self, self.frames)
        self.effects = EffectsLayer(self, self.frames, self.sprites)
        self.plates = [NamePlate(self) for _ in range(MAX_SEATS)]
        self.tags = [SeatTag(self) for _ in range(MAX_SEATS)]
        self.speech = [plate.speech for plate in self.plates]
        self.legend = Legend(self)
        self.caption = TwoLineLabel(self, 1.15, _Align.AlignCenter)
        self.undealt = TwoLineLabel(self, 1, _Align.AlignHCenter)
        self.prompt = TwoLineLabel(self, 1.35, _Align.AlignCenter)
        self.last_trick = LastTrickButton(self)
        self.last_trick.clicked.connect(self.show_last_trick)
        settings.changed.connect(self._restyle)

    @property
    def pace(self) -> Pace:
        """The durations of movements: none where the system asks for reduced motion."""
        return PACES["instant" if _motion_is_reduced() else self._settings.speed]

    def set_footer(self, footer: QWidget) -> None:
        """Keep `footer`, a child of the felt, along the bottom edge."""
        self._footer = footer
        self._lay_out()

    def set_band(self, band: Band) -> None:
        """Leave room for `band` above the hand."""
        self._band = band
        self._lay_out()

    def present(self, scene: Scene) -> None:
        """Show `scene`, moving the cards there from the last one."""
        before, self.scene = self.scene, scene
        if scene == before:
            return
        pace, board = self.pace, scene.board
        if before is None or before.board.rules != board.rules:
            self._lay_out()
        self._label(scene)
        self.poses = pose_cards(scene, self.areas, self._settings.clockwise)
        if before is None or not self.isVisible():
            self.sprites.place(self.poses)
        elif before.deal != scene.deal and not board.history:
            self.sprites.deal(self.poses, self.areas.pile, pace)
        else:
            self.sprites.move(self.poses, pace, board.rules.cards(board.played))
        self.posed.emit()

    def seat_areas(self, seat: int) -> SeatAreas:
        """Return where `seat` sits in the scene that is shown."""
        assert self.scene
        return seat_areas(seat, self.scene.anchor, self.areas, self._settings.clockwise)

    def hide_labels_under(self, area: QRect) -> None:
        """Hide the labels that a panel over `area` would cut through; an empty one hides none."""
        if area != self._covered:
            self._covered = area
            self._show_labels()

    def carry(self, preview: Scene, held: Poses, inviting: bool) -> None:
        """Show `held` cards over a `preview` of where they would go; `inviting` rings the pile."""
        poses = pose_cards(preview, self.areas, self._settings.clockwise)
        self.sprites.move(poses, self.pace)
        self.sprites.set_dragged(held)
        self._carried = QRect()
        for pose in held.values():
            self._carried |= QRect(int(pose.x), int(pose.y), int(pose.width), height(pose.width))
        self._show_labels()
        if inviting != self._inviting:
            self._inviting = inviting
            self.update()

    def drop(self) -> None:
        """Let carried cards slide into their places."""
        self._inviting, self._carried = False, QRect()
        self._show_labels()
        self.sprites.move(self.poses, self.pace)
        self.update()

    def deal_out(self) -> None:
        """Deal the cards again for show, if nothing has been played yet."""
        if self.scene and not self.scene.board.history and self.pace.flight:
            self.sprites.deal(self.poses, self.areas.pile, self.pace)

    def fly_over_panel(self, cards: Collection[Card]) -> None:
        """Show `cards`, on their way to the pile, above any panel that has covered their hand."""
        if self._covered.isValid():
            way = self.areas.pile | self._covered
            self.effects.play(self.sprites.flight(cards, way), 0, self.pace.flight)

    def skip(self) -> None:
        """End whatever is moving."""
        self.effects.stop()
        if self.sprites.moving:
            self.sprites.place(self.poses)

    def show_last_trick(self) -> None:
        """Open every turn of the last trick."""
        assert self.scene
        names = [player.name for player in self.scene.players]
        open_dialog(LastTrick(self.scene.board, names, self._settings.four_colour, self.window()))

    def minimumSizeHint(self) -> QSize:
        """Return the least room in which the text stays whole."""
        return QSize(em(44), em(38)) * text_scale_to_fit(0)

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
            self.effects.paint(painter, under_cards=True)
            if self._inviting:
                zone, reach = QRectF(self.areas.pile), em(0.5)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(colours().gold, 2.5, Qt.PenStyle.DashLine))
                painter.setBrush(QColor(255, 255, 255, 30))
                painter.drawRoundedRect(zone.adjusted(0, -reach, 0, reach), 2 * reach, 2 * reach)
            self.sprites.paint(painter, event, self.marks)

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
        areas = self.areas = lay_out(size, self._laid_out_for[2], rules, self._band)
        if footer:
            footer.setGeometry(areas.footer)
        self.effects.setGeometry(self.rect())
        self.last_trick.setGeometry(areas.last_trick)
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
        self.sprites.refit(self.poses)
        self.posed.emit()

    def _label(self, scene: Scene) -> None:
        board, names = scene.board, [player.name for player in scene.players]
        for seat in range(len(names)):
            areas = self.seat_areas(seat)
            self.plates[seat].show_seat(_summary(scene, seat))
            self.plates[seat].setGeometry(areas.plate)
            self.tags[seat].say(commentary.seat_state(board, seat), seat not in board.passed)
            self.tags[seat].setGeometry(areas.tag)
        self.legend.show_order(board.rules)
        self.caption.say(commentary.pile_caption(board, names))
        taken = any(turn.play for turn in board.last_trick) and not board.over
        self.last_trick.show_winner(names[last_trick_winner(board)] if taken else "")
        self.undealt.say("", commentary.undealt_caption(board.rules, scene.undealt))
        self._show_labels()

    def _show_labels(self) -> None:
        seats = len(self.areas.seats)
        unused: list[QWidget] = [*self.plates[seats:], *self.tags[seats:]]
        unused += (
            [] if self.last_trick.winner and self.areas.last_trick.isValid() else [self.last_trick]
        )
        words = self.caption, self.undealt, self.prompt, self.last_trick
        for label in (*self.plates, *self.tags, *words):
            box = label.geometry()
            crossed = label in words and self._carried.intersects(box)
            label.setVisible(not (label in unused or crossed or self._covered.intersects(box)))


def _summary(scene: Scene, seat: int) -> SeatSummary:
    board, total = scene.board, scene.totals[seat] if scene.totals else None
    on_turn = board.turn == seat and not board.over
    place = board.out.index(seat) + 1 if seat in board.out else None
    return SeatSummary(scene.players[seat], total, board.counts[seat], on_turn, place)


def _motion_is_reduced() -> bool:
    if not hasattr(Qt, "MotionPreference"):  # older versions of Qt do not say
        return False
    hints = QGuiApplication.styleHints()  # PySide drops its child along with this name
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
