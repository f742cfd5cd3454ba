"""The table at which a decision of a review is tried again."""

from pokerdesk.models.big2.play.controller import Controller
from pokerdesk.models.big2.review.retry import Retry
from pokerdesk.models.big2.review.review import Review
from pokerdesk.models.command import Command
from pokerdesk.ui.big2.navigator import Navigator
from pokerdesk.ui.big2.play.play_page import PlayPage


def open_page(navigator: Navigator, review: Review) -> PlayPage:
    """Return a table that plays on from the turn that `review` is at, and saves nothing."""
    services = navigator.services
    controller = Controller(review.practice(), services.settings, services.worker)
    page = PlayPage(controller, services.speaker, {"leave": Command(navigator.back)})
    retry = Retry(controller, review.match.deal.board.history[review.turn])
    retry.said.connect(page.side.say)
    page.side.say(retry.reminder)
    return page
