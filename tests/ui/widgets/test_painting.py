import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from pokerdesk.models.hands.results import Equity, HandResult
from pokerdesk.ui.hands.result_layout import ResultLayout
from pokerdesk.ui.widgets.painting import draw_cached
from pokerdesk.ui.widgets.theme import em


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_stamp_is_sharp_to_the_device_pixel_and_painted_once(qapp, ratio):
    painted = []

    def hairline(painter, box):
        painted.append(box)
        painter.fillRect(QRectF(1 / ratio, 0, 1 / ratio, box.height()), Qt.GlobalColor.black)

    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        for _ in range(2):
            draw_cached(painter, QRectF(0, 0, 4, 4), "hairline", hairline)
    assert [image.pixelColor(x, 1).red() for x in range(3)] == [255, 0, 255]
    assert len(painted) == 1


def test_wins_and_ties_stay_on_one_line_in_a_narrow_panel(qapp):
    found = HandResult("Range", equity=Equity(0.5, "Equity 50%", "Wins 48.06% · ties 10.38%"))
    wide, narrow = (
        ResultLayout(found, 0, QSizeF(em(width), em(20)), 1, False).in_panel() for width in (44, 22)
    )
    assert narrow.height <= wide.height
