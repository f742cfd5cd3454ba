"""The named colours of the light and dark looks. Painters get them from `theme.colours()`."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor


class Colours(NamedTuple):
    """One look's colours. They are shared: copy one with `QColor(colour)` before changing it."""

    window: QColor
    panel: QColor
    """Panels, inputs and lists, a step in front of the window."""
    sunken: QColor
    """Wells, tracks and empty slots."""
    button: QColor
    hover: QColor
    border: QColor
    outline: QColor
    """A stronger border, for controls such as check boxes."""
    text: QColor
    muted: QColor
    disabled: QColor
    accent: QColor
    accent_hover: QColor
    accent_soft: QColor
    """A tint of the accent that `text` can be read on."""
    on_accent: QColor
    focus: QColor
    good: QColor
    warning: QColor
    warning_soft: QColor
    bad: QColor
    hand_a: QColor
    """With `hand_b`, two marks that colour-blind people can tell apart; `on_accent` suits both."""
    hand_b: QColor
    felt: QColor
    felt_edge: QColor
    felt_text: QColor
    felt_muted: QColor
    gold: QColor
    """What matters most on the felt: whose turn it is, the winner."""
    on_gold: QColor


_LIGHT_AND_DARK = {
    "window": ("#f1f2ef", "#171b1e"),
    "panel": ("#ffffff", "#22282c"),
    "sunken": ("#e4e7e3", "#111416"),
    "button": ("#ffffff", "#2e363b"),
    "hover": ("#ebeeea", "#3a444a"),
    "border": ("#d5dad5", "#373f45"),
    "outline": ("#838d88", "#78858c"),
    "text": ("#1b2320", "#e9edeb"),
    "muted": ("#56615c", "#a5b0ad"),
    "disabled": ("#98a19c", "#6a7578"),
    "accent": ("#0e7352", "#4cc79a"),
    "accent_hover": ("#0a5f43", "#6bd6ae"),
    "accent_soft": ("#d9eee4", "#1f4338"),
    "on_accent": ("#ffffff", "#0a1c16"),
    "focus": ("#1667d9", "#8ec1ff"),
    "good": ("#15703a", "#62d08b"),
    "warning": ("#8a5700", "#f0bd5a"),
    "warning_soft": ("#fdf1d3", "#403418"),
    "bad": ("#b7212e", "#ff8f8f"),
    "hand_a": ("#1f62c4", "#7db4ff"),
    "hand_b": ("#ad5000", "#ffb067"),
    "felt_text": ("#ffffff", "#f2f7f4"),
    "gold": ("#f7cb5c", "#f0c455"),
    "on_gold": ("#2b2003", "#2b2003"),
}
_FELT_COLOURS = ("felt", "felt_edge", "felt_muted")
_FELTS = {
    "green": (("#1b7350", "#15543d"), ("#0f4d35", "#0b2f23"), ("#d2eadd", "#b2d2c2")),
    "blue": (("#1f6296", "#19466c"), ("#133f63", "#0d263c"), ("#d5e6f5", "#b4cce2")),
    "wine": (("#872f42", "#612432"), ("#581b29", "#36121b"), ("#f4dade", "#dfbcc2")),
    "violet": (("#5b4890", "#413468"), ("#3a2c61", "#231b3b"), ("#e4def6", "#c9c1e2")),
    "slate": (("#4b5963", "#343f47"), ("#2f3941", "#1b2227"), ("#e0e6ea", "#bfc9cf")),
    "orchid": (("#8c3576", "#642754"), ("#5b1f4b", "#38132e"), ("#f7dcef", "#e2bdd7")),
    "tea": (("#7d5226", "#5a3c1e"), ("#513315", "#32200e"), ("#f5e6d0", "#dfc9ab")),
    "lagoon": (("#0b6f7a", "#0b5059"), ("#074950", "#052c31"), ("#d3f0f2", "#acd6da")),
    "midnight": (("#26306b", "#1b224b"), ("#161c44", "#0d1129"), ("#d9ddf7", "#b7bde3")),
}


@cache
def look_colours(dark: bool, felt: str) -> Colours:
    """Return the colours of the light or `dark` look, with those of the felt named `felt`."""
    pairs = _LIGHT_AND_DARK | dict(zip(_FELT_COLOURS, _FELTS[felt], strict=True))
    return Colours(**{name: QColor(pair[dark]) for name, pair in pairs.items()})


LIGHT, DARK = look_colours(False, "green"), look_colours(True, "green")
