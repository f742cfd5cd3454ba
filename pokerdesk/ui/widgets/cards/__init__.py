"""The deck's art, drawn as vectors.

- `face(card, width, ratio, four_colour)` and `back(width, ratio)` give cached pixmaps, `width` by
  `height(width)` logical pixels, with corners of radius `CORNER * width` and no shadow. The
  back is the one chosen in Preferences, which `theme.card_back()` names.
- The leftmost `INDEX` of a card's width shows its rank and suit.
- `draw_rank`, `draw_suit`, `draw_star`, `suit_path` and `suit_colour` serve tiles and legends.
- `CardStrip` shows a few example cards.
"""

from pokerdesk.ui.widgets.cards.art import ASPECT, CORNER, INDEX, PAPER
from pokerdesk.ui.widgets.cards.pixmaps import back, face, height
from pokerdesk.ui.widgets.cards.strip import ROW_STEP, CardStrip
from pokerdesk.ui.widgets.cards.symbols import (
    draw_rank,
    draw_star,
    draw_suit,
    suit_colour,
    suit_path,
)

__all__ = [
    "ASPECT",
    "CORNER",
    "INDEX",
    "PAPER",
    "ROW_STEP",
    "CardStrip",
    "back",
    "draw_rank",
    "draw_star",
    "draw_suit",
    "face",
    "height",
    "suit_colour",
    "suit_path",
]
