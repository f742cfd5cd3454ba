from pokerdesk.big2.match import Player
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.ui.widgets.portraits import MOODS, people_portraits, portrait, portrait_name


def test_every_portrait_is_a_disc_that_differs_in_every_mood(qapp):
    players = [each.player for each in CHARACTERS.values()] + [Player("Bo", "casual")]
    players += [Player("Ana", portrait=name) for name in people_portraits()]
    images = [portrait(player, 32, 2, mood).toImage() for player in players for mood in MOODS]
    assert len({bytes(image.constBits()) for image in images}) == len(images) == 72
    for image in images:
        assert (image.width(), image.devicePixelRatio()) == (64, 2)
        assert [image.pixelColor(at, at).alpha() for at in (0, 12, 32)] == [0, 255, 255]


def test_a_name_from_a_file_is_never_used_as_a_path():
    assert portrait_name(Player("Ana", portrait="../icon")) == portrait_name(Player("Ana"))
    assert portrait_name(Player("Bo", "casual", "../icon")) == "robot"


def test_unnamed_people_at_one_table_look_different():
    assert len({portrait_name(Player(f"Player {seat}")) for seat in range(1, 5)}) == 4
