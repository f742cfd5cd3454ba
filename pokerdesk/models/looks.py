"""What the felts and the card backs are called, and which of them may be chosen."""

from pokerdesk.storage.settings import TOUR_LOOKS, Settings
from pokerdesk.text import pgettext


def look_titles(setting: str) -> dict[str, str]:
    """Return the title of each value of `setting`, which is "felt" or "card_back"."""
    felts = {
        "green": pgettext("felt", "Green"),
        "blue": pgettext("felt", "Blue"),
        "wine": pgettext("felt", "Wine red"),
        "violet": pgettext("felt", "Violet"),
        "slate": pgettext("felt", "Slate"),
        "orchid": pgettext("felt", "Orchid"),
        "tea": pgettext("felt", "Tea"),
        "lagoon": pgettext("felt", "Lagoon"),
        "midnight": pgettext("felt", "Midnight"),
    }
    backs = {
        "classic": pgettext("card back", "Classic"),
        "waves": pgettext("card back", "Waves"),
        "lattice": pgettext("card back", "Lattice"),
        "sunburst": pgettext("card back", "Sunburst"),
        "bamboo": pgettext("card back", "Bamboo"),
        "harlequin": pgettext("card back", "Harlequin"),
        "stars": pgettext("card back", "Night sky"),
        "terraces": pgettext("card back", "Terraces"),
    }
    return {"felt": felts, "card_back": backs}[setting]


def offered_looks(settings: Settings, setting: str) -> dict[str, str]:
    """Return the `look_titles` that are free, or that someone at this computer has won."""
    won = *settings.looks_won, getattr(settings, setting)
    titles = look_titles(setting)
    return {name: title for name, title in titles.items() if name not in TOUR_LOOKS or name in won}
