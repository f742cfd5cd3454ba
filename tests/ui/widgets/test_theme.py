import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from pokerdesk.storage.settings import CARD_BACKS, FELTS, Settings
from pokerdesk.ui.shell.swatches import TablePreview
from pokerdesk.ui.widgets import theme
from pokerdesk.ui.widgets.colours import DARK, LIGHT, look_colours
from pokerdesk.ui.widgets.segmented import Segmented


@pytest.fixture
def settings(qapp, home):
    font, settings = qapp.font(), Settings(home)
    look = theme.AppStyle(settings)
    yield settings
    settings.felt, settings.card_back = FELTS[0], CARD_BACKS[0]
    qapp.fontChanged.disconnect(look._apply)
    qapp.focusChanged.disconnect(look._ring_focus)
    qapp.styleHints().colorSchemeChanged.disconnect(look._apply)
    qapp.styleHints().unsetColorScheme()
    qapp.setStyleSheet("")
    qapp.setPalette(QPalette())
    qapp.setFont(font)


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("felt", FELTS)
@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_text_has_the_contrast_that_wcag_asks_for(dark, felt):
    look = look_colours(dark, felt)
    inks = ("text", "muted", "accent", "good", "warning", "bad", "hand_a", "hand_b")
    pairs = [(ink, paper) for ink in inks for paper in ("window", "panel")]
    pairs += [("on_accent", paper) for paper in ("accent", "hand_a", "hand_b")]
    pairs += [("text", "accent_soft"), ("text", "warning_soft"), ("muted", "sunken")]
    pairs += [("felt_text", "felt"), ("felt_muted", "felt"), ("on_gold", "gold")]
    for pair in pairs:
        darker, lighter = sorted(luminance(getattr(look, name)) + 0.05 for name in pair)
        assert lighter / darker >= 4.5, pair


def test_the_override_restyles_open_widgets(qtbot, settings):
    button = theme.set_role(QPushButton("Play"), "primary")
    qtbot.addWidget(button)
    button.show()
    for scheme, look in (("dark", DARK), ("light", LIGHT)):
        settings.colour_scheme = scheme
        assert theme.colours() is look
        assert button.grab().toImage().pixelColor(6, 12) in (look.accent, look.accent_hover)


def test_restyling_keeps_the_font_that_a_widget_was_last_given(qtbot, settings):
    label = QLabel("One Pair")
    qtbot.addWidget(label)
    label.show()
    for scale, scheme, role in ((1.3, "dark", "muted"), (1.9, "light", "error")):
        label.setFont(chosen := theme.font(scale, bold=True))
        settings.colour_scheme = scheme
        assert (label.font().pointSizeF(), label.font().bold()) == (chosen.pointSizeF(), True)
        theme.set_role(label, role)
        assert (label.font().pointSizeF(), label.font().bold()) == (chosen.pointSizeF(), True)


def test_each_felt_and_card_back_shows_at_once(qtbot, settings):
    preview, seen = TablePreview(settings), []
    qtbot.addWidget(preview)
    preview.show()
    for felt in FELTS:
        settings.felt = felt
        cloth = preview.grab().toImage().pixelColor(preview.width() // 2, 18)
        assert cloth.hue() == pytest.approx(look_colours(False, felt).felt.hue(), abs=8)
    for settings.card_back in CARD_BACKS:
        picture = preview.grab().toImage()
        assert picture not in seen
        seen.append(picture)


def test_a_new_card_back_reaches_a_widget_that_paints_its_own_background(qtbot, settings):
    class Table(QWidget):
        def paintEvent(self, event):
            painted.append(theme.card_back())

    window, painted = QWidget(), []
    qtbot.addWidget(window)
    Table(window).setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
    with qtbot.waitActive(window):
        window.show()
    qtbot.waitUntil(lambda: bool(painted))
    settings.card_back = CARD_BACKS[1]
    qtbot.waitUntil(lambda: painted[-1] == CARD_BACKS[1])


def test_the_system_is_followed_until_overridden(qapp, settings, monkeypatch):
    hints = qapp.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert theme.is_dark()
    settings.colour_scheme = "light"
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert not theme.is_dark()


def test_sizes_follow_the_system_font(qapp, settings):
    before, sheet = theme.em(10), qapp.styleSheet()
    qapp.setFont(theme.font(2))
    assert theme.em(10) == pytest.approx(2 * before, rel=0.1)
    assert qapp.styleSheet() != sheet


@pytest.mark.parametrize("role", ["primary", "segment"])
def test_a_filled_button_shows_its_focus_as_a_ring_apart_from_its_fill(qtbot, settings, role):
    settings.colour_scheme = "light"
    qtbot.addWidget(window := QWidget())
    other, button = QPushButton(window), theme.set_role(QPushButton("Deal", window), role)
    button.setCheckable(True)
    button.setChecked(role == "segment")
    with qtbot.waitActive(window):
        window.show()

    def edge():
        image = button.grab().toImage()
        return [image.pixelColor(x, image.height() // 2) for x in (1, 3, 6)]

    button.setFocus()
    gap = LIGHT.panel if role == "primary" else LIGHT.sunken
    assert edge() == [LIGHT.text, gap, LIGHT.accent]
    other.setFocus()
    assert edge() == [LIGHT.accent] * 3


def test_segments_are_chosen_by_mouse_and_arrow_keys(qtbot):
    segments, chosen = Segmented({3: "three", 5: "five", 7: "seven"}), []
    qtbot.addWidget(segments)
    segments.chosen.connect(chosen.append)
    with qtbot.waitActive(segments):
        segments.show()
    QTest.mouseClick(segments.button(5), Qt.MouseButton.LeftButton)
    segments.button(5).setFocus()
    QTest.keyClick(segments.button(5), Qt.Key.Key_Right)
    assert chosen == [5, 7]
    assert segments.value() == 7
