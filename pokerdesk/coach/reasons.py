"""Why one move rather than another: facts that were checked, the most important first."""

from collections.abc import Iterator
from itertools import chain, islice

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.cards import show
from pokerdesk.coach.claims import Claim, Fact
from pokerdesk.coach.comparison import (
    NEARLY_OUT,
    MoveComparison,
    is_hopeless,
    is_much_the_same,
    percent,
)
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.forced_wins import ForcedWinReasons
from pokerdesk.coach.last_cards import LastCardReasons
from pokerdesk.coach.losses import LossReasons
from pokerdesk.coach.minor_reasons import MinorReasons
from pokerdesk.text import ngettext, tr


def reasons(view: View, better: Candidate, other: Candidate) -> list[Fact]:
    """Return what speaks for `better` and not for `other` in `view`; it may be nothing."""
    if better.move and better.move.mask == view.mask:
        return [Fact(Claim.GOES_OUT, tr("These are your last cards: you go out."))]
    return list(_Reasons(view, better, other).facts())


class _Reasons(MoveComparison):
    def facts(self) -> Iterator[Fact]:
        compared = self._view, self._better, self._other
        if self._better.forced:
            yield ForcedWinReasons(*compared).fact()
            return
        losses, lesser = LossReasons(*compared), MinorReasons(*compared)
        urgent = chain(LastCardReasons(*compared).facts(), losses.before_the_end())
        if not self._rival and is_hopeless(self._view, self._better):
            urgent = chain(urgent, losses.in_case_of_a_loss())
        told: dict[object, Fact] = {}
        for fact in chain(
            urgent, self._about_combinations(), self._about_the_lead(), self._about_cards_to_shed()
        ):
            about = self._rival if fact.claim is Claim.SHEDS_LOW else fact.play
            told.setdefault(about or fact.claim, fact)
        minor = chain(lesser.beside_the_other(), losses.in_case_of_a_loss(), lesser.own_merits())
        yield from told.values() or islice(minor, 1)

    def _about_combinations(self) -> Iterator[Fact]:
        """Yield the facts about the combinations that each move keeps or breaks up."""
        if not (rival := self._rival):
            return
        move, kept = self._move, self._planner.plan_after(rival)
        mine, theirs = len(self._rest), self._planner.fewest_plays_after(rival)
        left = [rival, *(play for play in self._view.plays if not play.mask & rival.mask)]
        split = (play for play in self._rest if 0 != play.mask & rival.mask != play.mask)
        # A flush with a sixth card survives the loss of one, so that is not breaking it up.
        broken = next((p for p in split if not any(is_much_the_same(q, p) for q in left)), None)
        also_split = (p for p in kept if move and 0 != p.mask & move.mask != p.mask)
        as_bad = broken and any(len(play.cards) >= len(broken.cards) for play in also_split)
        if broken and not move and len(broken.cards) < 5 and self._is_high(rival):
            return  # high cards are kept for their height, and are often split later
        if broken and broken.kind is not rival.kind and not as_bad:
            text = tr("Playing {other} would break up your {play}.")
            if move:
                text = tr("It keeps your {play} whole, which {other} would break up.")
            yield self._fact(Claim.OTHER_BREAKS, text, broken)
        elif move and mine < theirs and mine == self._planner.fewest_plays_after(move):
            text = ngettext(
                "After {move}, the rest goes in {count} play; after {other} it takes {against}.",
                "After {move}, the rest goes in {count} plays; after {other} it takes {against}.",
                mine,
            )
            if longest := next((p for p in self._rest if len(p.cards) == 5), None):
                text = ngettext(
                    "It leaves {count} play, your {play}; {other} leaves {against}.",
                    "It leaves {count} plays, your {play} among them; {other} leaves {against}.",
                    mine,
                )
            yield self._fact(Claim.FEWER_PLAYS, text, longest, mine, theirs)
        elif move and move.kind is rival.kind and move.mask & rival.mask:
            shed, spared = move.mask & ~rival.mask, rival.mask & ~move.mask
            if shed.bit_length() + 4 <= spared.bit_length():
                text = tr("Made this way, it uses up {shed} and leaves you the higher {spared}.")
                shed_cards, spared_cards = map(self._view.rules.cards, (shed, spared))
                text = text.format(shed=show(shed_cards), spared=show(spared_cards))
                yield Fact(Claim.BETTER_SPARES, text)

    def _about_the_lead(self) -> Iterator[Fact]:
        """Yield the facts about who gets the lead, now and later."""
        move, rival, beatable = self._move, self._rival, self._planner.can_be_beaten
        if move and is_hopeless(self._view, self._better):
            return
        weaker = any(not self._is_high(play) for play in self._rest)
        if move and (fact := self._follows_with_a_high_play(move) or self._wins_the_trick(move)):
            yield fact
        elif not move and rival and self._is_better_split(rival):
            text = tr("Do not spend {other} at once: played singly, each card can win a trick.")
            yield self._fact(Claim.KEEPS_HIGH_SINGLES, text, rival)
        elif rival and weaker and (saved := self._high_play_saved(rival)):
            text = tr("Higher plays may be out, so keep your {play} until it is surer to win.")
            if self._leading:
                text = tr("Lead a weaker play first, and keep your {play} to win the lead back.")
            elif move:
                text = tr("It answers cheaply, and keeps your {play} to fight for the lead.")
            elif not beatable(saved):
                text = tr("Nobody can beat your {play}, so it can wait until you need the lead.")
            elif self._other.lead >= 0.7:
                text = tr("Your {play} is seldom beaten, so it can wait until you need the lead.")
            elif saved.kind is Kind.SINGLE:
                text = ngettext(
                    "{count} unseen card still beats your {play}, so let the others spend first.",
                    "{count} unseen cards still beat your {play}, so let the others spend first.",
                    self._unseen_above(saved.key),
                )
            if not (move and self._leading) or saved.beats(move):
                yield self._fact(Claim.SAVES, text, saved, self._unseen_above(saved.key))
        if move and move.kind is Kind.SINGLE and self._is_high(move) and len(cards_of(rival)) != 1:
            twins = (p for p in self._rest if p.kind is move.kind and p.key.rank is move.key.rank)
            if (twin := next(twins, None)) and self._is_high(twin):
                text = tr("High cards are worth splitting: your {play} can win a trick too.")
                if beatable(move) and self._better.lead < 0.5:
                    text = tr(
                        "It will probably be beaten, but that draws out a higher card and makes "
                        "your {play} stronger."
                    )
                yield self._fact(Claim.SPLITS_HIGH_PAIR, text, twin)
        goes_out_on_it = len(cards_of(move)) in self._view.opponent_counts
        if move and self._leading and beatable(move) and not goes_out_on_it:
            tops = [play for play in self._rest if play.beats(move) and self._is_high(play)]
            if tops and (len(cards_of(rival)) != len(move.cards) or rival in tops):
                text = tr("Shed {move} while you still hold your {play} to fight for the lead.")
                yield self._fact(Claim.LEAD_COMES_BACK, text, max(tops, key=lambda p: p.strength))

    def _wins_the_trick(self, move: Play) -> Fact | None:
        """Return the fact that `move` wins the trick far more often than the rival, if it does."""
        beatable, rival = self._planner.can_be_beaten, self._rival
        then = self._better.course.next_lead
        # A lead that an opponent could go out on is nothing to look forward to.
        counts = [count for count in self._view.opponent_counts if count <= NEARLY_OUT]
        if not then and all(len(play.cards) in counts for play in self._weak):
            return None
        if not beatable(move) and (not rival or beatable(rival)):
            text = tr("Nobody can beat {move}, so you lead next.")
            if then:
                text = tr("Nobody can beat {move}, so you lead next, with your {play}.")
            return self._fact(Claim.UNBEATABLE, text, then)
        lead, rival_lead = percent(self._better.lead), percent(self._other.lead)
        least = 70 if not (self._leading or self._is_high(move)) else 40 if rival else 25
        if lead < max(rival_lead + 20, least):
            return None
        if self._leading:
            text = tr(
                "With {move} you keep the lead about {count}% of the time, against {against}% "
                "with {other}."
            )
            keeps = len(move.cards) >= max(len(cards_of(rival)), 2)
            return self._fact(Claim.LIKELY_LEADS, text, None, lead, rival_lead) if keeps else None
        if then:
            text = tr(
                "It wins the trick about {count}% of the time, and then you lead your {play}."
            )
        elif rival:
            text = tr(
                "It wins the trick about {count}% of the time, against {against}% for {other}."
            )
        else:
            text = tr("It wins the trick, and so the lead, about {count}% of the time.")
        return self._fact(Claim.LIKELY_LEADS, text, then, lead, rival_lead)

    def _is_kept(self, play: Play) -> bool:
        """Whether the coach holds `play` whole after the better move, and seldom makes it next."""
        return play in self._rest and not play.mask & self._better.course.soon

    def _is_better_split(self, play: Play) -> bool:
        """Whether the coach goes on to play two or more cards of `play` as high singles."""
        singles = [p for p in self._rest if p.kind is Kind.SINGLE and p.mask & play.mask]
        may_win = not is_hopeless(self._view, self._better)
        return may_win and len(play.cards) < 5 and sum(map(self._is_high, singles)) > 1

    def _follows_with_a_high_play(self, move: Play) -> Fact | None:
        """Return why the high answer `move` is spent now, if an earlier pass or a spare says."""
        board, beatable = self._view.board, self._planner.can_be_beaten
        if not board.to_beat or not self._is_high(move) or not beatable(move):
            return None
        own = [turn.play for turn in board.trick if turn.seat == self._view.seat]
        helped = (p for p in self._view.plays if board.to_beat.beats(p))
        if own[-1:] == [None] and any(map(self._is_high, helped)):
            text = tr("Waiting has drawn out their {play}, so now is the time for {move}.")
            return self._fact(Claim.WAITED, text, board.to_beat)
        sure = next((p for p in self._rest if p.beats(move) and not beatable(p)), None)
        if sure and self._better.lead < 0.7:
            text = tr("It wins the trick or draws out a higher play, and you keep your {play}.")
            return self._fact(Claim.DRAWS_OUT, text, sure)
        return None

    def _high_play_saved(self, rival: Play) -> Play | None:
        """Return any high play that the better move keeps and `rival` would spend."""
        if not self._is_high(rival) or (self._move and self._is_high(self._move)):
            return None
        if not self._move:
            return rival
        return next((p for p in self._rest if (p.kind, p.key) == (rival.kind, rival.key)), None)

    def _about_cards_to_shed(self) -> Iterator[Fact]:
        """Yield the facts about which cards are best played now."""
        move, rival = self._move, self._rival
        if not move:
            return
        plan, counts = self._planner.plan_after(None), self._view.opponent_counts
        is_hard_to_follow_with = len(move.cards) == 5 or not self._is_high(move)
        if not rival or (rival not in plan and not self._leading):
            if move in plan and not self._is_high(move):
                yield self._why_it_is_spare(move)
        elif len(move.cards) > len(rival.cards) and self._leading and is_hard_to_follow_with:
            text = tr("Play your {play} while you lead: a chance to follow with it may not come.")
            yield self._fact(Claim.SHEDS_MORE, text, move)
        elif move.kind is rival.kind is Kind.PAIR and self._goes_last(move, rival):
            text = tr("A low pair can be your last play, so keep {other} and shed {move} now.")
            yield self._fact(Claim.LOWEST_GOES_LAST, text, rival)
        elif len(move.cards) == len(rival.cards) and rival.beats(move) and rival in self._rest:
            text = tr("Spend no more than you need: {other} can follow a higher play later.")
            if self._leading:
                text = tr("Lead low: {move} has the least chance to follow someone else's play.")
            lower = (
                p
                for p in self._view.legal
                if p and move.beats(p) and p.key.rank is not move.key.rank
            )
            if (
                len(move.cards) not in counts
                and not any(lower)
                and rival.key.rank is not move.key.rank
            ):
                yield self._fact(Claim.SHEDS_LOW, text)
        elif move.kind is rival.kind is Kind.SINGLE and 1 not in counts:
            above, more = self._unseen_above(move.key), self._unseen_above(rival.key)
            lowest = [play.key.rank for play in self._planner.singles_after(move)[:1]]
            if lowest == [rival.key.rank] and self._goes_last(move, rival):
                text = tr(
                    "Your lowest single can be your last play, so keep {other} and get rid of "
                    "{move} now."
                )
                yield self._fact(Claim.LOWEST_GOES_LAST, text, rival)
            if 0 < above < more - 2 and 2 * above < self._view.unseen.bit_count():
                text = ngettext(
                    "The others must spend more to beat {move}: {count} unseen card does, "
                    "against {against} for {other}.",
                    "The others must spend more to beat {move}: {count} unseen cards do, "
                    "against {against} for {other}.",
                    above,
                )
                yield self._fact(Claim.HARDER_TO_BEAT, text, None, above, more)
        elif self._leading and len(rival.cards) > len(move.cards) and self._is_kept(rival):
            text = tr(
                "Keep your {play} for later: it can answer a lower one, or be your last play."
            )
            yield self._fact(Claim.KEEPS_FOR_LATER, text, rival)

    def _goes_last(self, move: Play, lower: Play) -> bool:
        """Whether the coach sheds the middling `move` first, and ends on `lower`."""
        is_higher = move.beats(lower) and move.key.rank is not lower.key.rank
        last = self._better.course.plays[-1:] == (lower,) and self._is_kept(lower)
        may_win = not is_hopeless(self._view, self._better)
        return is_higher and last and may_win and not self._is_high(move)

    def _why_it_is_spare(self, move: Play) -> Fact:
        """Return the fact that the low `move` is no part of the plays that the hand keeps."""
        rank = move.key.rank
        users = [play for play in self._rest if any(card.rank is rank for card in play.cards)]
        if len(move.cards) < 5 and [len(play.cards) for play in users] == [5]:
            text = tr("You can spare {move}: your {play} is whole without it.")
            return self._fact(Claim.SHEDS_SPARE, text, users[0])
        text = tr("Your {play} can go now, without using up a lead.")
        in_five = any(len(p.cards) == 5 and p.mask & move.mask for p in self._view.plays)
        if move.kind is Kind.SINGLE and not (users or in_five) and move.key != self._view.hand[-1]:
            text = tr("Your {play} is a loose card, and can go without using up a lead.")
        return self._fact(Claim.SHEDS_LOOSE, text, move)
