"""The start page's corner: the portrait that opens Progress, and the menu of profiles."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QSizePolicy, QWidget

from pokerdesk.text import tr
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.widgets.builders import button, escape_ampersands
from pokerdesk.ui.widgets.portraits import portrait_icon
from pokerdesk.ui.widgets.theme import em


class ProfileBar(QWidget):
    """Shows whoever is at the screen, with their rating once the progress has been read."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, services = navigator, navigator.services
        self._profiles = services.profiles
        self.progress = button("", partial(navigator.open, "progress"))
        self.progress.setStyleSheet("text-align: left")
        self.progress.setToolTip(tr("Your progress"))
        self.switch, self.menu = QPushButton(tr("Profiles") + " "), QMenu(navigator)
        self.switch.setMenu(self.menu)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(em(0.3))
        for part in (self.progress, self.switch):
            part.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
            part.setCursor(Qt.CursorShape.PointingHandCursor)
            row.addWidget(part)
        self.menu.aboutToShow.connect(self._fill_menu)
        self._profiles.changed.connect(self._refresh)
        services.started.connect(self._follow_progress)
        self.set_scale(1)

    def set_scale(self, scale: float) -> None:
        """Make the portrait `scale` times its usual size. Below 1, the words take one line."""
        self._scale, side = scale, em(2.6 * scale if scale >= 1 else 1.1)
        self.progress.setIconSize(QSize(side, side))
        self._refresh()

    def _follow_progress(self) -> None:
        self._navigator.services.progress.changed.connect(self._refresh)

    def _refresh(self) -> None:
        services, profile = self._navigator.services, self._profiles.current
        rated = services.progress.rating_text if services.is_started else ""
        size, ratio = self.progress.iconSize().width(), self.devicePixelRatioF()
        self.progress.setIcon(portrait_icon(profile.player, size, ratio))
        lines = escape_ampersands(profile.title), rated or tr("Your progress")
        self.progress.setText(" " + ("\n " if self._scale >= 1 else " · ").join(lines))

    def _fill_menu(self) -> None:
        menu, profiles, go = self.menu, self._profiles, self._navigator.open
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        others = [profile for profile in profiles.all if profile != profiles.current]
        for profile in others:
            icon = portrait_icon(profile.player, em(2), self.devicePixelRatioF())
            words = tr("Switch to {name}").format(name=escape_ampersands(profile.title))
            menu.addAction(icon, words, partial(profiles.choose, profile.id))
        menu.addAction(tr("New profile…"), partial(go, "profile"))
        menu.addSeparator()
        menu.addAction(tr("Name and portrait…"), partial(go, "profile", profiles.current))
        if others:
            merge = menu.addMenu(tr("Merge with"))
            for profile in others:
                merge.addAction(
                    f"{escape_ampersands(profile.title)}…", partial(go, "merge", profile)
                )
