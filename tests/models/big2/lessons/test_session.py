import pytest

from pokerdesk.cards.notation import parse_cards
from pokerdesk.models.big2.lessons.course import lessons
from pokerdesk.models.big2.lessons.session import LessonSession
from pokerdesk.models.big2.play.controller import Phase
from pokerdesk.models.services import Services
from pokerdesk.storage.settings import Settings

KEYS = [lesson.key for lesson in lessons()]


@pytest.fixture
def services(qapp, home):
    services = Services(Settings(home), home)
    yield services
    services.close()


def begin(services, key=None):
    session = LessonSession(services.progress, services.settings, services.worker)
    if key:
        session.begin(session.lessons[KEYS.index(key)])
    return session


def make(session, cards):
    session.controller.play(cards)
    while session.controller.phase is Phase.BOT:
        session.controller.step()


def test_each_lesson_counts_its_steps_and_is_done_only_at_its_end(services):
    session = begin(services)
    for lesson in lessons():
        count, number = sum(len(example.steps) for example in lesson.examples), 0
        for example in lesson.examples:
            for step in example.steps:
                number += 1
                assert session.speech()[:3] == (
                    lesson.teacher,
                    f"Step {number} of {count}",
                    step.says,
                )
                assert not session.is_done(lesson)
                make(session, session.right_cards)
            assert session.speech().words == example.summary
            assert session.go_on() == (example is not lesson.examples[-1] or lesson.key != KEYS[-1])
        assert session.is_done(lesson)


def test_only_a_step_that_shows_its_move_points_at_it_and_it_calls_no_other_wrong(services):
    session = begin(services, "pairs")
    deal, before = session.controller.match.deal, session.speech()
    assert before.cards == set(parse_cards("5c 5h"))
    make(session, parse_cards("Jc Js Jh"))
    assert session.controller.match.deal == deal
    assert session.speech() == before._replace(heading="Allowed, but try my move")
    session = begin(services, "counting")
    assert not session.speech().cards & session.right_cards


def test_either_of_two_equal_moves_is_played(services):
    session = begin(services, "short-hand")
    for move in ("Ad", "Tc Th"):
        make(session, parse_cards(move))
    assert session.right_cards == set(parse_cards("7s 7h"))


@pytest.mark.parametrize(
    ("done", "first"),
    [
        (KEYS[:1], "passing"),
        (KEYS[:6], "counting"),
        (["counting"], "keeping-lead"),
        (KEYS, "counting"),
    ],
)
def test_it_begins_at_the_first_lesson_left_at_the_players_level(services, done, first):
    for key in done:
        services.progress.mark_lesson_done(key)
    assert begin(services).lesson.key == first
