from pokerdesk.coach.grades import Grade, GradedMove
from pokerdesk.models.big2.review.summary import key_turns


def test_a_third_key_turn_must_be_a_mistake_or_have_moved_the_chance():
    verdicts = {turn: GradedMove(Grade.BEST) for turn in range(4)}
    assert key_turns(verdicts, [0.9, 0.5, 0.02, 0.01, 0]) == [0, 1]
    assert key_turns(verdicts, [0.9, 0.5, 0.2, 0.01, 0]) == [0, 1, 2]
    verdicts[3] = GradedMove(Grade.MISTAKE, 3)
    assert key_turns(verdicts, [0.9, 0.5, 0.02, 0.01, 0]) == [0, 1, 3]


def test_a_close_call_is_not_said_to_have_decided_the_deal():
    verdicts = {turn: GradedMove(Grade.BEST) for turn in range(3)}
    assert key_turns(verdicts, [0.9, 0.3, 0.1, 0], close=[0]) == [1, 2]
