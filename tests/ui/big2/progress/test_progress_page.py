from dataclasses import replace

from PySide6.QtWidgets import QLabel

from pokerdesk.big2.match import Match
from pokerdesk.coach.puzzles import shipped_puzzles
from pokerdesk.coach.rating import DEALS_UNTIL_KNOWN, Mistake, RatedDeal, rating
from pokerdesk.coach.themes import Theme
from pokerdesk.models.big2.progress import statistics
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.storage.deal_reports import ASSISTED, DealReport
from pokerdesk.storage.history import History
from pokerdesk.storage.progress import Achievements
from tests.helpers import played_on


def test_every_empty_section_leads_to_a_new_match(open_table):
    table = open_table(on_start_page=True)
    start = table.page
    for name in ("overview", "deals", "matches"):
        table.click(start.profile.progress)
        table.click(table.page.sections.button(name))
        section = table.page.section
        play = section.play if name == "overview" else section.placeholder.play
        table.wait(play.isVisible)
        assert not table.page.grab().isNull()
        table.click(play)
        assert table.page is start


def test_the_overview_follows_the_progress_and_leads_to_practice(open_table):
    table = open_table(on_start_page=True)
    table.press("Ctrl+T")
    page, overview = table.page, table.page.section
    assert (overview.rating.text(), overview.kinds.isVisible()) == ("Provisional", False)
    puzzles = [*shipped_puzzles()][:2]
    mistakes = {
        each.key: Mistake(replace(each, theme=theme), cost)
        for each, theme, cost in zip(puzzles, (Theme.ORDER, Theme.FORCED_WIN), (2, 3), strict=True)
    }
    rated = [RatedDeal(2.0, 6)] * DEALS_UNTIL_KNOWN
    table.tab.services.progress.add(Achievements(mistakes=mistakes, rated=dict(enumerate(rated))))
    assert overview.rating.text() == str(rating(rated).value)
    assert not any("±" in each.text() for each in page.findChildren(QLabel))
    assert not page.grab().isNull()
    table.click(overview.practise)
    assert table.page.session.theme is Theme.FORCED_WIN
    table.click(table.page.back)
    overview.menu.actions()[1].trigger()
    assert table.page.session.theme is Theme.ORDER
    table.click(table.page.back)
    assert table.page is page
    table.press("Esc")
    assert table.page is table.tab.kept_page("start")


def test_few_of_many_deals_are_worded_though_they_arrive_out_of_sight(
    open_table, home, monkeypatch
):
    match, worded = played_on(Match.start("m", first_setup())), set()
    reports = (DealReport(replace(match, key=f"{n}"), ASSISTED, n) for n in range(100))
    History(home).record(*reports)
    monkeypatch.setattr(statistics, "when", lambda moment: worded.add(moment) or "")
    table = open_table(on_start_page=True)
    table.tab.open("progress", "deals")
    deals = table.page.section.deals
    table.wait(deals.isVisible)
    assert 0 < len(worded) < deals.model().rowCount() / 2


def test_a_card_of_the_form_opens_its_deal_in_review(open_table, home, quick_search):
    setups = (replace(first_setup(), first_deal=number) for number in (1, 2))
    matches = [played_on(Match.start(f"{each.first_deal}", each)).assist() for each in setups]
    History(home).record(*map(DealReport.of, matches))
    table = open_table(on_start_page=True)
    table.press("Ctrl+T")
    page, overview = table.page, table.page.section
    table.wait(overview.won.text)
    assert [card.isEnabled() for card in overview.cards] == [True] * 2 + [False] * 8
    assert overview.records.accessibleName().startswith("Pip: ")
    table.click(overview.cards[1])
    table.wait(lambda: table.page is not page)
    assert table.page.review.match.deal == matches[1].deal
    table.press("Esc")
    assert table.page is page
