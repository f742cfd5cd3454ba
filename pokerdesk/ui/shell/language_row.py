"""The choice of language in Preferences."""

from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton

from pokerdesk.storage.settings import Settings
from pokerdesk.text import LANGUAGES, tr
from pokerdesk.ui.shell.language import catalogue, current_language, has_font, shown_language
from pokerdesk.ui.widgets.fields import ComboBox
from pokerdesk.ui.widgets.sheet import text
from pokerdesk.ui.widgets.theme import em


class LanguageRow(QHBoxLayout):
    """Edits `settings.language`, with a note on who translated, and a button to `restart`."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.box, self.note = ComboBox(), text("", "caption")
        self.restart = QPushButton(autoDefault=False)
        self.box.addItem(tr("Same as the system"), "system")
        without_font = {
            "zh_TW": tr("Traditional Chinese (needs a font)"),
            "zh_CN": tr("Simplified Chinese (needs a font)"),
        }
        for language, name in LANGUAGES.items():
            self.box.addItem(name if has_font(language) else without_font[language], language)
        self.box.setCurrentIndex(self.box.findData(settings.language))
        self.box.currentIndexChanged.connect(self._choose)
        label = QLabel(tr("Lan&guage"))
        label.setBuddy(self.box)
        self.setContentsMargins(em(1.4), 0, 0, 0)
        self.setSpacing(em(0.8))
        self.addWidget(label)
        self.addWidget(self.box)
        self.addWidget(self.restart)
        self.addWidget(self.note, 1)
        self._write_note()

    def _choose(self) -> None:
        self._settings.language = self.box.currentData()
        self._write_note()

    def _write_note(self) -> None:
        """Write the note and the button in the language chosen, which their reader knows."""
        choice = self._settings.language
        language = shown_language(choice)
        gettext, lines = catalogue(language).gettext, []
        if not has_font(choice):
            lines.append(tr("Install a Chinese font, such as Noto Sans CJK, and restart."))
        self.restart.setText(gettext("Restart now"))
        self.restart.setHidden(not has_font(choice) or language == current_language())
        if language != "en":
            lines.append(gettext("Translated by an AI model; not checked by native speakers."))
        self.note.setText("\n".join(lines))
