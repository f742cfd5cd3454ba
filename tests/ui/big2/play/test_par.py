from dataclasses import replace
from threading import Event

import pytest

from pokerdesk.big2.match import Match
from pokerdesk.big2.reckoning import signed
from pokerdesk.bots.characters import CHARACTERS
from pokerdesk.models.big2.play.par import against_par, par_text, pars
from tests.helpers import played_by_seats, setup_of


def against(*keys, **length):
    setup = setup_of(**length)
    return replace(setup, players=(setup.players[0], *(CHARACTERS[key].player for key in keys)))


def test_the_result_gives_what_an_expert_in_your_seat_really_scores(open_table):
    match = Match.start("m", against("pip", "kiko", "luna", first_deal=5))
    experts, mine = (played_by_seats(match, level) for level in ("expert", "random"))
    par, gap = experts.totals[0], experts.totals[0] - mine.totals[0]
    assert gap > 0
    table = open_table(mine)
    label = table.page.overlays.result.par
    table.wait(lambda: label.text().startswith("Par"))
    assert label.isVisible()
    assert label.text() == (
        f"Par is {signed(par)}, the expert's score with your cards. You were {gap} short."
    )


def test_experts_stand_in_for_the_other_people():
    match = Match.start("m", setup_of(None, "casual", None, "beginner", first_deal=3))
    totals, mine = played_by_seats(match, "expert").totals, played_by_seats(match, "random")
    assert pars(mine) == {0: totals[0], 2: totals[2]}
    assert par_text(mine, {0: 4, 2: -1}).endswith("Ana +4, Cy −1.")
    with pytest.raises(InterruptedError):
        pars(mine, lambda: True)


def test_par_is_beaten_and_matched():
    assert against_par(5, -2).endswith("You beat it by 7.")
    assert against_par(-2, -2).endswith("You matched it.")


def test_a_smaller_win_than_par_is_not_called_short():
    assert against_par(9, 13) == "Par is +13: with your cards, the expert scores 4 more."
    assert against_par(-3, 13).endswith("You were 16 short.")


def test_the_next_deal_does_not_wait_for_par_and_bots_alone_have_none(open_table, monkeypatch):
    began, stopped = Event(), Event()

    def endless(match, cancelled):
        began.set()
        while not cancelled():
            stopped.wait(0.001)
        stopped.set()

    monkeypatch.setattr("pokerdesk.ui.big2.play.par_label.pars", endless)
    table = open_table(played_by_seats(Match.start("m", setup_of())))
    table.wait(began.is_set)
    table.press("N")
    table.wait(stopped.is_set)
    table.tab.kept_page("table").controller.load(
        played_by_seats(Match.start("b", setup_of(*["casual"] * 4, deals=1)))
    )
    assert table.page.overlays.result.isVisible()
    assert not table.page.overlays.result.par.isVisible()
