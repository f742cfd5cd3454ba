"""Every page and dialog of the Big 2 tab. A new one is an entry here; tiles keep this order."""

from PySide6.QtWidgets import QWidget

from pokerdesk.models.big2.daily.todays_deal import counted_day
from pokerdesk.models.services import Services
from pokerdesk.text import tr
from pokerdesk.ui.big2.page import Group, Page, Tile
from pokerdesk.ui.big2.start import tile_art

_UI, _MODELS = "pokerdesk.ui.big2", "pokerdesk.models.big2"


def _has_match(services: Services, in_front: QWidget) -> bool:
    return bool(services.store.current) and not services.store.loading


def _has_deal_to_review(services: Services, in_front: QWidget) -> bool:
    saved, is_table = services.store.current, in_front.objectName() == "table"
    return bool(is_table and saved and saved.match.deal.over and saved.match.deal.board.history)


def _has_finished_match(services: Services, in_front: QWidget) -> bool:
    saved = services.store.current
    return bool(in_front.objectName() == "table" and saved and saved.match.over)


def _has_rival(services: Services, in_front: QWidget) -> bool:
    saved = services.store.current
    return bool(saved and saved.rival and saved.match.over)


PAGES = (
    Page("start", f"{_UI}.start.start_page:StartPage", is_kept=True),
    Page("new", f"{_UI}.start.start_page:choose_new_match"),
    Page("table", f"{_UI}.play.match_page:MatchPage", is_kept=True),
    Page("loading", f"{_UI}.matches.loading_page:open_page"),
    Page("matches", f"{_UI}.progress.progress_page:show_matches"),
    Page("open", f"{_UI}.matches.match_files:ask_to_open"),
    Page("save", f"{_UI}.matches.match_files:ask_to_save", can_open=_has_match),
    Page(
        "rules",
        f"{_UI}.setup.rules_dialog:show_rules",
        can_open=lambda services, _: not services.store.loading,
    ),
    Page("review", f"{_UI}.review.review_page:open_page", can_open=_has_deal_to_review),
    Page("practice", f"{_UI}.review.practice_page:open_page"),
    Page("progress", f"{_UI}.progress.progress_page:ProgressPage"),
    Page("profile", f"{_UI}.profiles.profile_dialog:show_profile"),
    Page("merge", f"{_UI}.profiles.profile_dialog:ask_to_merge"),
    Page(
        "day_result",
        f"{_UI}.daily.day_dialog:show_result",
        can_open=lambda services, _: counted_day(services.store.current),
    ),
    Page("challenge", f"{_UI}.challenges.result_dialog:show_result", can_open=_has_finished_match),
    Page("comparison", f"{_UI}.challenges.result_dialog:show_result", can_open=_has_rival),
    Page(
        "paste",
        f"{_UI}.challenges.paste_dialog:ask_for_challenge",
        can_open=lambda _, in_front: in_front.objectName() != "analysis",  # it pastes positions
    ),
    Page(
        "tour",
        f"{_UI}.tour.tour_page:TourPage",
        Tile(Group.PLAY, lambda: tr("The tour"), tile_art.island, f"{_MODELS}.tour.tile:lines"),
    ),
    Page("map", f"{_UI}.tour.tour_page:back_to_map"),
    Page(
        "today",
        f"{_UI}.daily.todays_deal:go_to_todays_deal",
        Tile(
            Group.PLAY, lambda: tr("Today's deal"), tile_art.calendar, f"{_MODELS}.daily.tile:lines"
        ),
    ),
    Page(
        "puzzles",
        f"{_UI}.puzzles.puzzles_page:open_page",
        Tile(
            Group.LEARN, lambda: tr("Puzzles"), tile_art.question, f"{_MODELS}.puzzles.tile:lines"
        ),
    ),
    Page(
        "lessons",
        f"{_UI}.lessons.lessons_page:LessonsPage",
        Tile(
            Group.LEARN,
            lambda: tr("Lessons"),
            tile_art.first_steps,
            f"{_MODELS}.lessons.tile:lines",
        ),
    ),
    Page(
        "pad",
        f"{_UI}.pad.evenings_page:EveningsPage",
        Tile(
            Group.REAL_CARDS,
            lambda: tr("Score pad"),
            tile_art.score_pad,
            f"{_MODELS}.pad.tile:lines",
        ),
    ),
    Page("scoring", f"{_UI}.pad.scoring_page:ScoringPage"),
    Page("evening", f"{_UI}.pad.ending_page:EndingPage"),
    Page(
        "analysis",
        f"{_UI}.analysis.analysis_page:AnalysisPage",
        Tile(
            Group.REAL_CARDS,
            lambda: tr("Analyse"),
            tile_art.magnifier,
            f"{_MODELS}.analysis.tile:lines",
        ),
    ),
    Page("play_on", f"{_UI}.analysis.analysis_page:play_on"),
)
