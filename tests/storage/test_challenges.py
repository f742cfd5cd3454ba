import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from pokerdesk.big2.challenge import Challenge, Entrant
from pokerdesk.big2.errors import RuleError
from pokerdesk.big2.match import Player
from pokerdesk.big2.rules import preset
from pokerdesk.models.big2.challenges.challenges import challenge_of, message, setup_for
from pokerdesk.storage.challenges import MAX_TEXT, read_challenge, write_challenge
from pokerdesk.storage.identities import rules_id
from tests.helpers import challenge_code, house, played_to_end, rules_for, setup_of

CODE = (Path(__file__).parent / "samples/challenge-1.txt").read_text("ascii").strip()
SENDER = Entrant("José", "flower", (12, -3), True)
SAMPLE = Challenge(
    house("hong-kong", seats=3, bombs=True), "Family", ("luna", None, "casual"), 42, SENDER
)
FIELDS = ["puso-dos", {}, "", "- pip", 1, "", "", [0], 0]


def with_field(place, value):
    return challenge_code(repr([*FIELDS[:place], value, *FIELDS[place + 1 :]]).replace("'", '"'))


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"[31/01, 20:15] Tita: kaya mo? {CODE} 😀 [sent from my phone]",
        textwrap.indent(textwrap.fill(CODE, 5), "> > ").replace("\n", "\r\n"),
        "=\n".join(textwrap.wrap(CODE, 70)),
        "\u200b".join(CODE.lower()),
        f"看［{CODE[1:-1].replace(':', '：')}］。",
    ],
)
def test_the_sample_is_read_however_it_was_wrapped(text):
    assert read_challenge(text) == SAMPLE


def test_the_presets_that_codes_name_keep_their_meaning():
    identities = {
        "puso-dos": "44136fa355b3678a",
        "classic": "4decb080c5b88d8d",
        "hong-kong": "81fb330e6b635501",
        "taiwan": "3f86126ba192ee06",
        "filipino": "0c6fdd6b7c7f7c2c",
        "indonesia": "6fb8f43ddaa6a1ec",
    }
    assert {name: rules_id(preset(name)) for name in identities} == identities


def test_any_rules_survive():
    for rules in map(rules_for, range(40)):
        sent = SAMPLE._replace(rules=rules, bots=(None, *["pip"] * (rules.seats - 1)))
        assert read_challenge(write_challenge(sent)) == sent


def test_the_same_moves_give_a_friend_the_same_match():
    rules = house("indonesia", seats=3, exchange=True)
    sent = played_to_end(setup_of("casual", None, "beginner", rules=rules, target=12, first_deal=9))
    challenge = read_challenge(message(challenge_of(sent, 1)))
    again = played_to_end(setup_for(challenge, Player("Zoe")))
    assert [each.deal for each in again.records] == [each.deal for each in sent.records]
    assert (challenge.sender.name, sum(challenge.sender.points)) == ("Bo", sent.totals[1])


def test_experts_stand_in_for_the_others_at_a_shared_screen():
    match = played_to_end(replace(setup_of(None, None, "casual", None), deals=1))
    players = setup_for(challenge_of(match, 1), Player("Zoe")).players
    assert [player.level for player in players] == ["expert", None, "casual", "expert"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("see you at 8", "no challenge"),
        (CODE[:60], "cut short"),
        (CODE[:40] + CODE[48:], "changed on its way"),
        (CODE.replace("OM4", "OM5", 1), "changed on its way"),
        ("[BIG2:1:]", "changed on its way"),
        (CODE.replace(":1:", ":2:"), "newer version"),
        (CODE + " " * MAX_TEXT, "over 50,000 characters"),
        (challenge_code("[" * 9000), "changed on its way"),
        (with_field(0, "nowhere"), "preset"),
        (with_field(1, {"cheat": 1}), "cheat"),
        (with_field(3, "pip bao"), "one seat to play"),
        (with_field(3, "- wizard"), "wizard"),
        (with_field(3, "- pip pip pip pip"), "seats"),
        (with_field(4, 0), ">= 1"),
        (with_field(5, "x" * 25), "1 to 24 characters"),
        (with_field(7, [0] * 1001), "<= 1000"),
    ],
    ids=range(16),
)
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        read_challenge(text)
