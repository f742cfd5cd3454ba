"""The players' round portraits, from resources/portraits.

Each file defines a face for every mood, and wears the calm one.
"""

from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from pokerdesk.assets import resource
from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import MAX_SEATS
from pokerdesk.bots.characters import character_of
from pokerdesk.storage.identities import OWNER, player_id
from pokerdesk.text import pgettext

MOODS = ("calm", "happy", "sad", "surprised")


def people_portraits() -> dict[str, str]:
    """Return the portraits that a person can choose, each with a few words that describe it."""
    return {
        "cap": pgettext("portrait", "Green cap"),
        "bob": pgettext("portrait", "Bobbed hair"),
        "curls": pgettext("portrait", "Curls"),
        "glasses": pgettext("portrait", "Round glasses"),
        "flower": pgettext("portrait", "Flower in long hair"),
        "beard": pgettext("portrait", "Red beard"),
        "bun": pgettext("portrait", "Silver bun"),
        "hat": pgettext("portrait", "Straw hat"),
    }


def portrait_name(player: Player) -> str:
    """Return which picture shows `player`. A person who chose none always gets the same one."""
    if player.level:
        character = character_of(player)
        return character.key if character else "robot"
    names, person = list(people_portraits()), player_id(player)
    if player.portrait and player.portrait in names:
        return player.portrait
    unnamed = {OWNER: 0} | {f"seat:{seat + 1}": seat for seat in range(MAX_SEATS)}
    return names[unnamed.get(person, crc32(person.encode()) % len(names))]


def portrait_icon(player: Player, size: int, ratio: float) -> QIcon:
    """Return the `portrait` of `player`, for a button or a menu."""
    return QIcon(portrait(player, size, ratio))


def portrait(player: Player, size: int, ratio: float, mood: str = "calm") -> QPixmap:
    """Return `player` in one of `MOODS`, as a disc `size` logical pixels wide at pixel `ratio`."""
    name, pixels = portrait_name(player), max(1, round(size * ratio))
    key, disc = f"portrait {name} {mood} {pixels}@{ratio}", QPixmap()
    if not QPixmapCache.find(key, disc):
        drawing = resource(f"portraits/{name}.svg").read_bytes()
        square, disc = QPixmap(pixels, pixels), QPixmap(pixels, pixels)
        with QPainter(square) as painter:
            QSvgRenderer(drawing.replace(b'"#calm"', f'"#{mood}"'.encode())).render(painter)
        disc.fill(Qt.GlobalColor.transparent)
        with QPainter(disc) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(square)
            painter.drawEllipse(QRectF(disc.rect()))
        disc.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, disc)
    return disc
