import pytest
from PySide6.QtGui import QAccessible

from pokerdesk.cards import DECK, Rank, Suit
from pokerdesk.ui.widgets.cards import INDEX, CardStrip, back, face, suit_colour

pytestmark = pytest.mark.usefixtures("qapp")


def blots(image, inked):
    """Count the separate patches of ink in the image."""
    points = ((x, y) for x in range(image.width()) for y in range(image.height()))
    left, count = {point for point in points if inked(image.pixelColor(*point))}, 0
    while left:
        count += 1
        patch = [left.pop()]
        for x, y in patch:
            near = left & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            left -= near
            patch += near
    return count


def test_every_card_can_be_told_from_the_top_of_its_left_quarter():
    corners = [face(card, 60).toImage().copy(0, 0, int(60 * INDEX), 34) for card in DECK]
    assert len({bytes(corner.constBits()) for corner in corners}) == 52


@pytest.mark.parametrize("rank", [rank for rank in Rank if rank <= Rank.TEN])
def test_a_number_card_has_that_many_pips_clear_of_each_other(rank):
    card = next(card for card in DECK if (card.rank, card.suit) == (rank, Suit.HEARTS))
    middle = face(card, 80).toImage().copy(20, 4, 40, 104)
    assert blots(middle, lambda colour: colour.green() < 150) == rank


def test_pixmaps_are_sharp_and_painted_once():
    pixmap = face(DECK[0], 80, 1.5)
    assert (pixmap.width(), pixmap.height(), pixmap.devicePixelRatio()) == (120, 168, 1.5)
    assert face(DECK[0], 80, 1.5).cacheKey() == pixmap.cacheKey()
    assert face(DECK[0], 120, 1).devicePixelRatio() == 1


def test_the_cache_lets_old_sizes_go(monkeypatch):
    monkeypatch.setattr("pokerdesk.ui.widgets.cards.pixmaps._LEAST_CACHE_KB", 12_000)
    first = back(1000).cacheKey()
    for width in range(1001, 1008):
        back(width)
    assert back(1000).cacheKey() != first


def test_the_four_colour_deck_has_four_colours():
    assert len({suit_colour(suit).name() for suit in Suit}) == 2
    assert len({suit_colour(suit, True).name() for suit in Suit}) == 4
    assert face(DECK[0], 40).toImage() != face(DECK[0], 40, 1, True).toImage()


def test_a_strip_names_its_cards_to_screen_readers(qtbot):
    strip = CardStrip(DECK[:2])
    qtbot.addWidget(strip)
    name = QAccessible.queryAccessibleInterface(strip).text(QAccessible.Text.Name)
    assert name == "two of clubs, two of diamonds"
