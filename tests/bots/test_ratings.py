from hashlib import sha256

import pytest

from pokerdesk.assets import resource
from pokerdesk.big2.match import Player
from pokerdesk.bots.characters import habit_of
from pokerdesk.bots.ratings import rating_scale


def test_the_scale_was_measured_with_the_shipped_weights():
    measured = rating_scale().weights
    shipped = {name: sha256(resource(f"weights/{name}").read_bytes()) for name in measured}
    assert measured == {name: digest.hexdigest()[:12] for name, digest in shipped.items()}
    assert {"expert.npz", "value.npz"} <= measured.keys()


@pytest.mark.parametrize(
    ("rating", "level"),
    [(None, "casual"), (900, "beginner"), (1650, "casual"), (1780, "strong"), (1950, "expert")],
)
def test_a_person_is_taken_for_the_level_nearest_their_rating(rating, level):
    assert habit_of(Player("Ana", rating=rating)).level == level
