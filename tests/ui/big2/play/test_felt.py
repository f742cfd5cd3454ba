"""Hands on the cards, the hint, the moments, and the end of a match."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.match import DealRecord, Match
from pokerdesk.cards import show
from pokerdesk.cards.notation import parse_card, parse_cards
from pokerdesk.models.big2.play import endings
from pokerdesk.models.big2.play.reactions import Reactions
from pokerdesk.ui.big2.play.hint_panel import Page
from pokerdesk.ui.widgets.cards import height
from pokerdesk.ui.widgets.felt import effects
from pokerdesk.ui.widgets.felt.cloth import Cloth
from pokerdesk.ui.widgets.felt.frames import FrameTimer
from pokerdesk.ui.widgets.gestures import gesture_guard
from tests.helpers import house, played_on, position, setup_of

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
HAND, OTHER = "3s 3h 5d 9c 9s 9h Kd", "4c 6c 7d"


def match_at(*hands, on=None, levels=(), deals=10):
    deal = position(*hands or (HAND, OTHER), on=on)
    setup = setup_of(*levels, rules=deal.board.rules, deals=deals)
    return Match("key", setup, (DealRecord(1, deal),))


def raised(table):
    return show(card for card in table.page.hand.cards if card in table.page.hand.raised)


def played(table):
    return [show(cards_of(play)) for seat, play in table.match.deal.board.history if seat == 0]


def drag(table, card, *stops, before_release=lambda: None):
    button = table.card(parse_card(card))
    QTest.mousePress(button, LEFT)
    for stop in stops:
        QTest.mouseMove(button, button.mapFromParent(stop))
    before_release()
    QTest.mouseRelease(button, LEFT, pos=button.mapFromParent(stops[-1]))


def centre(table, card):
    return table.card(parse_card(card)).geometry().center()


def above(table, card):
    return centre(table, card) - QPoint(0, 40)


def test_a_sweep_raises_the_cards_that_it_crosses_and_never_plays(open_table):
    table = open_table(match_at())
    drag(table, "9c", centre(table, "Kd"), centre(table, "9h"))
    assert raised(table) == "9♣ 9♠ 9♥"
    table.press("Esc")
    pile = table.page.felt.areas.pile.center()
    drag(table, "3s", centre(table, "3h"), QPoint(centre(table, "3h").x(), pile.y()))
    assert (raised(table), played(table)) == ("3♠ 3♥", [])


def test_cards_are_played_only_when_dropped_on_the_table(open_table):
    table = open_table(match_at())
    areas, hand = table.page.felt.areas, table.page.hand.cards
    pile = areas.pile.center()
    for short in (areas.prompt.center(), QPoint(-30, pile.y())):
        drag(table, "5d", above(table, "5d"), pile, short)
    table.pick(parse_cards("3s 5d"))
    drag(table, "5d", pile)
    assert table.prompt.note
    assert (played(table), table.page.hand.cards) == ([], hand)
    table.pick(parse_cards("5d 3h"))
    drag(table, "3h", pile)
    assert played(table) == ["3♠ 3♥"]


@pytest.mark.parametrize(("card", "across"), [("3s", 24), ("Kd", -24)])
def test_an_end_card_can_be_dragged_straight_to_the_pile(open_table, card, across):
    table = open_table(match_at())
    slanting = centre(table, card) + QPoint(across, -15)
    drag(table, card, slanting, table.page.felt.areas.pile.center())
    assert played(table) == [show(parse_cards(card))]


def test_words_give_way_to_the_cards_that_are_dragged_across_them(open_table):
    table, seen = open_table(match_at(on="4h")), []
    caption = table.page.felt.caption
    stops = above(table, "3s"), caption.geometry().center()
    drag(table, "3s", *stops, before_release=lambda: seen.append(caption.isVisible()))
    assert (seen, caption.isVisible()) == ([False], True)


def test_a_drag_plays_nothing_if_the_table_has_moved_on_meanwhile(open_table):
    table = open_table(match_at(on="3c"))
    table.page.controller.pause(True)
    table.press("P")
    drag(
        table,
        "Kd",
        above(table, "Kd"),
        table.page.felt.areas.pile.center(),
        before_release=table.page.controller.step,
    )
    assert table.page.hand.may_play(parse_cards("Kd"))
    assert played(table) == [""]


def test_a_right_click_plays_what_is_raised_and_passes_only_if_nothing_is(open_table):
    table = open_table(match_at(on="4h"))
    table.pick(parse_cards("3s"))
    QTest.mouseClick(table.page.felt, RIGHT)
    assert played(table) == []
    table.pick(parse_cards("3s 5d"))
    QTest.mouseClick(table.card(parse_card("Kd")), RIGHT)
    table.settle()
    QTest.mouseClick(table.page.side, RIGHT)
    assert played(table) == ["5♦"]
    QTest.mouseClick(table.page.felt, RIGHT)
    assert played(table) == ["5♦", ""]
    table.click(table.buttons["undo"])
    assert played(table) == ["5♦"]


@pytest.mark.parametrize(
    ("clicks", "up"),
    [("9c", "9♣ 9♠"), ("9c 9s", "9♣ 9♠"), ("9c 9h", "9♣ 9♥"), ("9c 9c", ""), ("3s", "3♠")],
)
def test_one_click_raises_a_partner_when_a_pair_must_be_beaten(open_table, clicks, up):
    table = open_table(match_at(on="4h 4s"))
    table.pick(map(parse_card, clicks.split()))
    assert raised(table) == up


def test_a_forced_pass_pales_no_card_and_makes_pass_the_largest_button(open_table):
    table = open_table(match_at(on="2s"))
    assert not any(pose.dim for pose in table.page.felt.poses.values())
    shown = {name: button for name, button in table.buttons.items() if button.isVisible()}
    table.wait(lambda: max(shown, key=lambda name: shown[name].width()) == "pass")


def test_the_play_to_beat_is_named_once_and_lies_over_the_one_that_it_beat(open_table):
    table = open_table(played_on(match_at("3s 3h 4d", "Kc Ks 5d"), 2))
    felt = table.page.felt
    assert table.accessible_text(felt).lower().count("pair of kings") == 1
    assert list(felt.poses)[-4:] == [*parse_cards("3s 3h Kc Ks")]


def test_the_side_panel_folds_away_and_comes_back_for_a_message(open_table):
    table = open_table(match_at())
    table.click(table.page.fold_button)
    table.wait(lambda: table.page.felt.width() == table.page.width())
    assert "Deal 1 of 10" in table.page.fold_button.text()
    table.page.side.say("Saved.")
    assert (table.page.side.isVisible(), table.settings.side_panel) == (True, False)
    table.press("F9")
    assert table.page.side.isHidden()
    table.press("F9")
    assert (table.page.side.isVisible(), table.settings.side_panel) == (True, True)


def test_a_hint_shows_its_moves_and_plan_and_leaves_nothing_for_the_next_person(open_table):
    table = open_table(match_at("4c Ac Ad", "9h 5d 6d", levels=(None, None)))
    table.click(table.page.overlays.curtain.button)
    table.press("H")
    table.wait(lambda: table.page.hand.shown_hint)
    panel = table.page.overlays.hint
    assert panel.isVisible()
    assert not panel.grab().isNull()
    assert panel.moves[0].accessibleName().endswith("100% to go out first")
    assert "which nobody can beat" in panel.accessibleDescription()
    table.click(panel.tabs[Page.MOVES])
    table.click(panel.moves[1])
    assert table.page.hand.raised == set(panel.moves[1].advice.candidate.move.cards)
    assert [row.isChecked() for row in panel.moves] == [False, True, False, False]
    table.press("Esc")
    assert (panel.isHidden(), table.prompt.isVisible()) == (True, True)
    table.press("H")
    assert panel.moves[0].isChecked()
    table.pick(table.page.hand.raised ^ {parse_card("4c")})
    table.press("Return")
    assert not any(part.accessibleName() for part in (panel, *panel.moves))


MOMENTS = {
    "a trick": (("9c 9h 3s 4d", OTHER), "9c 9h", 10, {"ripples"}),
    "a big play": (("9c 9h 9s 3s 3h 4d 5d", OTHER), "9c 9h 9s 3s 3h", 10, {"sunburst", "stars"}),
    "a last card": (("9c 3s", OTHER), "3s", 10, {"ripples"}),
    "a deal": (("9c", OTHER), "9c", 10, {"flight", "stars", "confetti"}),
    "a match": (("9c", OTHER), "9c", 1, {"flight", "stars", "confetti", "firework"}),
}


def effects_playing(table):
    playing = table.page.felt.effects.playing
    return {each.effect.paint.__qualname__.split(".")[-3] for each in playing}


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_moment_has_its_look_until_a_click_skips_it(open_table, monkeypatch, moment):
    hands, cards, deals, look = MOMENTS[moment]
    table = open_table(match_at(*hands, deals=deals), speed="slow")
    felt = table.page.felt
    table.page.hand.play(parse_cards(cards))
    if moment == "a trick":
        assert not effects_playing(table)
        table.page.controller.step()
    assert effects_playing(table) == look
    monkeypatch.setattr(gesture_guard(), "_unread_until", 0)
    QTest.mouseClick(table.window.windowHandle(), LEFT, pos=QPoint(300, 300))
    assert not felt.frames.running
    assert (effects_playing(table), felt.sprites.moving) == (set(), False)


def test_effects_paint_only_inside_their_areas(qapp):
    spot, table = QRect(270, 170, 60, 60), QRect(0, 0, 600, 400)
    for effect in (
        effects.ripples(spot, effects.GOLD, 3),
        effects.stars(spot, 120, 14),
        effects.sunburst(spot),
        effects.confetti(table, 20),
        effects.firework(table, 1),
    ):
        image = QImage(table.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        for step in range(10):
            with QPainter(image) as painter:
                effect.paint(painter, step / 10)
        painted = QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()
        assert painted.isValid()
        assert effect.area.contains(painted)


@pytest.mark.parametrize("reduced", ["by the speed", "by the system"])
def test_with_reduced_motion_a_win_is_gold_and_still(open_table, monkeypatch, reduced):
    by_system = reduced == "by the system"
    monkeypatch.setattr("pokerdesk.ui.widgets.felt.felt._motion_is_reduced", lambda: by_system)
    table = open_table(match_at("9c", OTHER), speed="normal" if by_system else "instant")
    table.page.hand.play(parse_cards("9c"))
    assert table.page.overlays.result.title.cheering
    assert not table.page.felt.frames.running


def test_a_new_layout_cuts_no_animation_short(open_table):
    table = open_table(match_at("9c", OTHER), speed="slow")
    table.page.hand.play(parse_cards("9c"))
    table.page.felt.resize(table.page.felt.size() - QSize(0, 1))
    assert table.page.felt.sprites.moving
    assert "confetti" in effects_playing(table)


def test_a_loss_is_quiet_and_kind(open_table):
    table = open_table(match_at("3c 5d", "2d"), speed="slow")
    table.page.hand.play(parse_cards("3c"))
    table.page.controller.step()
    title = table.page.overlays.result.title
    assert (title.cheering, title.note) == (False, "So close: only 1 card left.")
    assert "confetti" not in effects_playing(table)


def test_a_remark_shows_at_its_seat_until_the_next_deal(open_table):
    table = open_table(match_at())
    felt = table.page.felt
    table.page.controller.findChild(Reactions).reacted.emit(1, "sad", "Next time…")
    assert (felt.speech[1].text(), felt.plates[1].mood) == ("Next time…", "sad")
    assert felt.speech[1].isVisible()
    table.page.controller.load(match_at())
    assert (felt.speech[1].isVisible(), felt.plates[1].mood) == (False, "calm")


def test_a_remark_goes_once_the_person_has_moved_on(open_table):
    table = open_table(match_at(), reactions=False)
    table.page.controller.findChild(Reactions).reacted.emit(1, "happy", "My lead!")
    table.page.hand.play(parse_cards("Kd"))
    assert not table.page.felt.speech[1].isVisible()


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_remark_covers_no_card(open_table, seats):
    table = open_table(played_on(Match.start("key", setup_of(rules=house(seats=seats)))))
    felt = table.page.felt
    cards = [QRect(int(x), int(y), wide, height(wide)) for x, y, wide, *_ in felt.poses.values()]
    for bubble in felt.speech[1:seats]:
        bubble.say("happy", "Thank you for the deal.")
        box = QRect(bubble.mapTo(felt, QPoint()), bubble.size())
        assert bubble.isVisible()
        assert not any(box.intersects(card) for card in cards)


@pytest.mark.parametrize("scoring", ["places", "usual"])
def test_the_last_card_flies_over_the_panel_that_replaces_the_hand(
    open_table, monkeypatch, scoring
):
    rules = house(scoring="places") if scoring == "places" else None
    deal = position("9c", OTHER, "4d 8d", rules=rules)
    match = Match("key", setup_of(rules=deal.board.rules), (DealRecord(1, deal),))
    monkeypatch.setattr(FrameTimer, "now", 0)
    table = open_table(match, speed="slow")
    felt = table.page.felt
    felt.skip()
    card = felt.poses[parse_card("9c")]
    blank = QPoint(int(card.x + 0.9 * card.width), int(card.y + 0.1 * card.width))
    table.page.hand.play(parse_cards("9c"))
    assert table.page.overlays.panel.geometry().contains(blank)
    assert felt.grab().toImage().pixelColor(blank).lightness() > 240


def test_a_celebration_keeps_one_picture_of_the_felt_and_then_none(open_table, monkeypatch):
    monkeypatch.setattr(FrameTimer, "now", 0)
    table = open_table(match_at("9c", OTHER), speed="slow")
    layer, pictures = table.page.felt.effects, []
    table.page.hand.play(parse_cards("9c"))
    for now in (1000, 1400, 1800, 9000):
        monkeypatch.setattr(FrameTimer, "now", now)
        table.page.felt.sprites._advance()
        layer._advance()
        pictures.append(layer._backdrop)
    assert pictures[0] is pictures[1] is pictures[2]
    assert [picture.isNull() for picture in pictures] == [False, False, False, True]


def test_the_cloth_covers_its_widget_from_pictures_a_fraction_of_the_size(qtbot):
    qtbot.addWidget(widget := QWidget())
    widget.resize(1591, 1027)
    cloth, image = Cloth(widget), QImage(widget.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        cloth.paint(painter, QRect(400, 200, 800, 200))
    assert QRegion(QBitmap.fromImage(image.createAlphaMask())) == QRegion(image.rect())
    kept = [cloth._layers._glow, *(picture for _, picture in cloth._layers._parts)]
    assert sum(picture.width() * picture.height() for picture in kept) < 1591 * 1027 / 6


def finished(first_deal, deals=4):
    match = played_on(Match.start("key", setup_of(deals=deals, first_deal=first_deal)))
    while not match.over:
        match = played_on(match.next_deal())
    return match


def test_a_match_ends_on_standings_with_its_story_and_a_rematch(open_table):
    match = finished(1)
    table = open_table(match)
    panel, scores = table.page.overlays.standings, [record.scores for record in match.records]
    assert not panel.grab().isNull()
    assert [row.finisher.total for row in panel.rows] == sorted(match.totals, reverse=True)
    assert sum(row.finisher.deals_won for row in panel.rows) == 4
    assert panel.chart.totals[2] == [sum(each[2] for each in scores[:n]) for n in range(5)]
    assert panel.chart.accessibleDescription().count("won by") == 4
    table.click(panel.buttons["last_deal"])
    table.click(table.page.overlays.result.buttons["standings"])
    table.click(panel.buttons["start"])
    assert table.page is table.tab.kept_page("start")
    table.tab.open("table")
    table.click(panel.buttons["rematch"])
    table.wait(lambda: table.match.key != match.key)
    assert (table.match.setup.players, len(table.match.records)) == (match.setup.players, 1)
    assert table.match.record.number != 1


@pytest.mark.parametrize(
    ("leads", "told"),
    [
        ([5, 9, 2], "Ahead from start to finish, and won by 2 points."),
        ([5, 0, 1], "Took the lead on the very last deal, and won by 1 point."),
        ([-5, 3, 8], "Took the lead for good in deal 2, and won by 8 points."),
        ([4, -4, 0], "They finished level on 0 points."),
    ],
)
def test_the_story_says_when_the_lead_was_taken(leads, told):
    start = match_at()
    records = [DealRecord(number, start.deal) for number in range(3)]
    for record, before, after in zip(records, [0, *leads], leads, strict=False):
        gain = after - before
        record.__dict__["settlement"] = SimpleNamespace(points=(gain, 0))
    assert endings.story(Match("key", start.setup, tuple(records))) == told
