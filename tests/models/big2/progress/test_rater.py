from dataclasses import replace

import pytest

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import Match
from pokerdesk.bots.levels import choose
from pokerdesk.coach import report
from pokerdesk.coach.grades import decisions
from pokerdesk.coach.puzzles import Puzzle
from pokerdesk.coach.rating import DEALS_UNTIL_KNOWN, Mistake, RatedDeal, rating
from pokerdesk.coach.themes import Theme
from pokerdesk.models.big2.progress.progress import among_players
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.deal_reports import DealReport
from pokerdesk.storage.history import History
from pokerdesk.storage.progress import Achievements, ProgressFile
from tests.helpers import played_by_seats, played_on, setup_of

RATED = RatedDeal(2.0, 6)


def finished(key="m", level="casual", setup=None):
    return played_by_seats(Match.start(key, setup or replace(first_setup(), first_deal=5)), level)


def idle(qtbot, services):
    services.store.wait()
    qtbot.waitUntil(lambda: not services.rater.working, timeout=30_000)
    services.store.wait()


def test_a_real_deal_is_rated_as_the_coach_reports_it(qtbot, start_services, home):
    services, whole = start_services(), finished(level="expert")
    late = whole.deal.rewound([*decisions(whole.deal, 0)][-1])
    match = whole.with_record(replace(whole.record, deal=late))
    experts = choose("expert", late.view())
    other = next(move for move in late.view().legal if move != experts)
    match = played_by_seats(match.play(cards_of(other)), "expert")
    services.store.open(match)
    idle(qtbot, services)
    stored, players = ProgressFile(home).load(), match.setup.players
    assert [*stored.rated.values()] == [report.rated_deal(match.deal, 0, players)]
    found = report.mistakes(match.deal, 0, players)
    assert [*stored.mistakes.values()] == [among_players(each, match.setup) for each in found]


@pytest.mark.parametrize("setup", [None, setup_of()], ids=["unnamed", "named"])
def test_only_a_lone_players_unassisted_deals_are_rated_and_each_once(
    qtbot, start_services, home, monkeypatch, setup
):
    own, (ana, *bots), asked = finished(setup=setup), setup_of().players, []
    moment = own.deal.rewound(next(iter(decisions(own.deal, 0))))
    puzzle = Puzzle.at(moment, moment.view().legal[:1], Theme.ORDER, 1, False)
    monkeypatch.setattr(report, "rated_deal", lambda deal, *_: asked.append(deal) or RATED)
    monkeypatch.setattr(report, "mistakes", lambda *_: [Mistake(puzzle, 3.0)])
    visit = replace(setup_of(), players=(replace(ana, person="guest:owner"), *bots))
    shared = finished("shared", setup=setup_of(None, None, "casual", "casual"))
    others = finished("helped").assist(), finished("guest", setup=visit), shared
    left = played_on(Match.start("left", first_setup()), 6)
    History(home).record(*map(DealReport.of, (own, *others, left)))
    for _ in range(2):
        idle(qtbot, services := start_services())
        assert [*services.progress.achieved.rated.values()] == [RATED]
    assert asked == [own.deal]
    assert services.progress.own_puzzles() == [replace(puzzle, players=own.setup.players)]


def test_the_rating_is_worded_only_once_it_is_known(start_services):
    progress, deals = start_services().progress, [RATED] * DEALS_UNTIL_KNOWN
    progress.add(Achievements(rated=dict(enumerate(deals[1:]))))
    assert not progress.rating_text
    progress.add(Achievements(rated=dict(enumerate(deals))))
    assert progress.rating_text == f"Rating {rating(deals).value}"
