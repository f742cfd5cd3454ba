from dataclasses import replace
from gettext import NullTranslations

import pytest

from pokerdesk import text
from pokerdesk.big2.keys import KEYS
from pokerdesk.big2.rules import Rules, preset, preset_names
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.identities import player_id, rules_id
from pokerdesk.storage.setups import setup_from_json, setup_to_json
from tests.helpers import house

IDS = {
    "puso-dos": "44136fa355b3678a",
    "classic": "4decb080c5b88d8d",
    "hong-kong": "81fb330e6b635501",
    "taiwan": "3f86126ba192ee06",
    "filipino": "0c6fdd6b7c7f7c2c",
    "indonesia": "6fb8f43ddaa6a1ec",
}


class Shouting(NullTranslations):
    def gettext(self, message):
        return message if "{" in message else message.upper()


def test_the_presets_identities_never_change():
    assert {name: rules_id(preset(name)) for name in preset_names()} == IDS


def test_a_key_added_with_a_default_changes_no_identity(monkeypatch):
    rules = house("classic")
    monkeypatch.setitem(KEYS, "new", KEYS["bombs"])
    monkeypatch.setattr(Rules, "new", False, raising=False)
    assert rules_id(rules) == IDS["classic"]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ({"preset": "filipino"}, {"scoring": "places"}, True),
        ({"flushes": False}, {"flushes": False, "flush_order": "ranks"}, True),
        ({"straights": [["345A2", "34562"]]}, {"straights": [["34562", "345a2"]]}, True),
        ({"straights": ["345A2", "34562"]}, {"straights": ["34562", "345A2"]}, False),
        ({"seats": 2}, {"seats": 2, "hand_size": 13}, False),
        ({"seats": 3, "hand_size": 13}, {}, False),
    ],
)
def test_rules_share_an_identity_when_they_play_alike(one, other, same):
    assert (rules_id(Rules.from_json(one)) == rules_id(Rules.from_json(other))) == same


def test_a_setup_is_stored_alike_in_every_language_and_read_in_the_users(monkeypatch):
    english = setup_to_json(replace(first_setup(), first_deal=1))
    monkeypatch.setattr(text, "_catalogue", Shouting())
    assert setup_to_json(replace(first_setup(), first_deal=1)) == english
    setup = setup_from_json(english, 2)
    assert (setup.names[0], setup.rules_name) == ("YOU", "PUSO-DOS (PUSOY DOS)")
    assert player_id(setup.players[0]) == "owner"
