"""A drop-down list of rule sets, in which each preset says what sets it apart."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from pokerdesk.big2.explain import preset_difference, preset_title
from pokerdesk.big2.rules import preset_names
from pokerdesk.models.rows_model import Index
from pokerdesk.text import tr
from pokerdesk.ui.widgets.fields import ComboBox
from pokerdesk.ui.widgets.painting import Align, draw_text, fill_round
from pokerdesk.ui.widgets.theme import colours, em

_NOTE = Qt.ItemDataRole.AccessibleDescriptionRole


class RulesBox(ComboBox):
    """Lists the presets and then other rule sets."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent=parent)
        self.setAccessibleName(tr("Rules"))
        self.setItemDelegate(_NoteDelegate(self))
        self.setMinimumContentsLength(18)
        self.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def offer(self, others: Iterable[str]) -> None:
        """List the presets, and then the names of `others`."""
        self.clear()
        self.addItems([*map(preset_title, preset_names()), *others])
        for row, name in enumerate(preset_names()):
            self.setItemData(row, preset_difference(name), _NOTE)

    def showPopup(self) -> None:
        """Open the list wide enough for its notes."""
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + em(2))
        super().showPopup()


class _NoteDelegate(QStyledItemDelegate):
    """Writes a row's name, over its note if it has one."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        lines, metrics = [*filter(None, (index.data(), index.data(_NOTE)))], option.fontMetrics
        width = max(map(metrics.horizontalAdvance, lines), default=0)
        return QSize(width, len(lines) * metrics.height() + em(0.8))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, line = colours(), option.rect.toRectF().adjusted(em(0.6), em(0.4), 0, 0)
        line.setHeight(option.fontMetrics.height())
        painter.save()
        if option.state & option.state.State_Selected:
            fill_round(painter, option.rect.toRectF(), 5, look.accent_soft)
        painter.setFont(option.font)
        for words, ink in ((index.data(), look.text), (index.data(_NOTE) or "", look.muted)):
            draw_text(painter, line, words, ink, Align.AlignLeft)
            line.translate(0, line.height())
        painter.restore()
