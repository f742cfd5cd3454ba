"""The fields of a remembered position: the hands and counts, the play to beat, and the turns."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QWidget

from pokerdesk.big2.position_text import PERSON
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.bots.levels import LEVELS, level_name
from pokerdesk.models.big2.analysis.draft import SEEN, TO_BEAT, TURNS, player_for, sitter
from pokerdesk.models.big2.analysis.session import AnalysisSession
from pokerdesk.text import pgettext, tr
from pokerdesk.ui.big2.analysis.card_box import CardBox
from pokerdesk.ui.widgets.builders import escape_ampersands, label
from pokerdesk.ui.widgets.fields import ComboBox, SpinBox
from pokerdesk.ui.widgets.theme import em

_SITTERS = (PERSON, *CHARACTERS, *LEVELS)
_SEATS = range(MAX_SEATS)


class PositionForm(QWidget):
    """Edits the draft of `session`. The lists and counts of seat 0, the user's, are left out."""

    def __init__(self, session: AnalysisSession) -> None:
        super().__init__()
        self._session = session
        examples = {0: tr("Pick below, or type: {cards}").format(cards="5c 9d Ad")}
        examples |= dict.fromkeys(_SEATS[1:], tr("Whole hand"))
        examples |= {TO_BEAT: tr("Nothing: a lead"), SEEN: tr("Cards played earlier")}
        examples[TURNS] = tr("From here on: {turns}").format(turns="3c 3d, pass, 9h 9s")
        self.boxes = {place: CardBox(session, place, words) for place, words in examples.items()}
        self.sitters = {seat: self._sitter_list(seat) for seat in _SEATS[1:]}
        self.counts = {seat: SpinBox(maximum=18) for seat in _SEATS[1:]}
        self.holder, self.turn = _short_list(tr("Played by")), _short_list(tr("To play"))
        self.passed = [QCheckBox() for _ in _SEATS]
        self.free_lead = QCheckBox(tr("May lead anything"))
        self._moment = label(tr("Before the turns below:"), "caption")
        self._passed_title, self._turn_title = label(tr("Passed")), label()
        for seat, count in self.counts.items():
            _word_count(count, is_guess=True)
            count.setFixedWidth(count.sizeHint().width())  # so that no field moves with the words
            count.valueChanged.connect(partial(session.set_count, seat))
        for control in (self.holder, self.turn):
            control.activated.connect(self._read_seats)
        for box in (*self.passed, self.free_lead):
            box.clicked.connect(self._read_seats)
        self._lay_out()

    def refresh(self) -> None:
        """Show the draft, with only the fields that its rules and its moment call for."""
        draft, position = self._session.draft, self._session.draft.position
        seats, unreadable, sizes = position.rules.seats, draft.unreadable(), position.sizes
        for place, box in self.boxes.items():
            box.setVisible(place not in _SEATS[seats:])
            if not box.isHidden():
                box.refresh(place in unreadable)
        for seat, count in self.counts.items():
            for widget in (count, self.sitters[seat]):
                widget.setVisible(seat < seats)
            if seat < seats:
                self._show_seat(seat, sizes[seat])
        _show_names(self.holder, [tr("by {name}").format(name=name) for name in draft.names])
        _show_names(self.turn, draft.names)
        self.holder.setCurrentIndex(position.holder)
        self.holder.setEnabled(bool(position.to_beat))
        self.turn.setCurrentIndex(position.turn)
        self._turn_title.setText(tr("First to play") if position.turns else tr("To play"))
        self._moment.setVisible(bool(position.turns))
        asks_passes = bool(position.passed or (position.rules.pass_locks and position.to_beat))
        self._passed_title.setVisible(asks_passes)
        for seat, check in enumerate(self.passed):
            check.setVisible(asks_passes and seat < seats)
            check.setText(escape_ampersands(draft.names[seat]) if seat < seats else "")
            check.setChecked(seat in position.passed)
        self.free_lead.setVisible(position.is_fresh and any(position.hands))
        self.free_lead.setChecked(position.free_lead)

    def _show_seat(self, seat: int, size: int) -> None:
        draft, count = self._session.draft, self.counts[seat]
        player, is_known = draft.players[seat], bool(draft.position.hands[seat])
        person = player if player.is_person else player_for(PERSON, seat)
        self.sitters[seat].setItemText(0, person.name)
        self.sitters[seat].setCurrentIndex(_SITTERS.index(sitter(player)))
        given = draft.position.counts[seat]
        is_guess, size = not is_known and given is None, size if given is None else given
        with QSignalBlocker(count):
            _word_count(count, is_guess)
            if count.value() != size:
                count.setValue(size)
        count.setEnabled(not is_known or given is not None)
        count.setAccessibleName(tr("Cards left: {name}").format(name=player.name))

    def _sitter_list(self, seat: int) -> ComboBox:
        box = _short_list(tr("Who sits here"))
        box.setMaxVisibleItems(len(_SITTERS))
        box.addItems(["", *(each.name for each in CHARACTERS.values()), *map(level_name, LEVELS)])
        box.activated.connect(lambda row: self._session.set_sitter(seat, _SITTERS[row]))
        return box

    def _read_seats(self) -> None:
        position = replace(
            self._session.draft.position,
            holder=self.holder.currentIndex(),
            turn=self.turn.currentIndex(),
            passed=frozenset(seat for seat in _SEATS if self.passed[seat].isChecked()),
            free_lead=self.free_lead.isChecked(),
        )
        self._session.edit_position(position)

    def _lay_out(self) -> None:
        passes, turn = _row(*self.passed), _row(self.turn, self.free_lead)
        turn.addStretch()
        title, boxes = self._session.draft.title, self.boxes
        rows: list[tuple[QWidget, QWidget | QHBoxLayout]] = [
            (label(title(0)), boxes[0]),
            *((self.sitters[s], _row(self.counts[s], boxes[s])) for s in _SEATS[1:]),
            (label(title(TO_BEAT)), _row(boxes[TO_BEAT], self.holder)),
            (self._passed_title, passes),
            (label(title(SEEN)), boxes[SEEN]),
            (self._turn_title, turn),
            (label(title(TURNS)), boxes[TURNS]),
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(em(0.35))
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._moment, 0, 0, 1, 2)
        for row, (heading, fields) in enumerate(rows, 1):
            grid.addWidget(heading, row, 0)
            grid.addLayout(_row(fields) if isinstance(fields, QWidget) else fields, row, 1)


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget, isinstance(widget, CardBox))
    return row


def _word_count(count: SpinBox, is_guess: bool) -> None:
    words = pgettext("cards", "{count} left?") if is_guess else pgettext("cards", "{count} left")
    prefix, _, suffix = words.partition("{count}")
    if (prefix, suffix) != (count.prefix(), count.suffix()):
        count.setPrefix(prefix)
        count.setSuffix(suffix)


def _short_list(name: str) -> ComboBox:
    box = ComboBox(accessibleName=name, minimumContentsLength=5)
    box.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def _show_names(box: ComboBox, names: list[str]) -> None:
    if names != [box.itemText(row) for row in range(box.count())]:
        box.clear()
        box.addItems(names)
