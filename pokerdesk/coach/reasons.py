"""Why one move rather than another: facts that were checked, the most important first."""

from collections.abc import Iterator
from itertools import chain, islice

from pokerdesk.big2.board import cards_of
from pokerdesk.big2.plays import Kind, Play
from pokerdesk.big2.view import View
from pokerdesk.cards import show
from pokerdesk.coach.claims import Claim, Fact
from pokerdesk.coach.comparison import NEARLY_OUT, MoveComparison, is_much_the_same
from pokerdesk.coach.figures import Candidate
from pokerdesk.coach.losses import LossReasons
from pokerdesk.text import ngettext, tr

_HOPELESS = 0.03
"""With less chance of going out, the lead is beside the point."""
_FAIR_CHANCE = 0.3
"""What happens in such a share of the guessed deals is worth a mention."""


def reasons(view: View, better: Candidate, other: Candidate) -> list[Fact]:
    """Return what speaks for `better` and not for `other` in `view`; it may be nothing."""
    if better.move and better.move.mask == view.mask:
        return [Fact(Claim.GOES_OUT, tr("These are your last cards: you go out."))]
    return list(_Reasons(view, better, other).facts())


def _percent(chance: float) -> int:
    """Return `chance` to the nearest 5%, and never 100%, since it comes from guessed deals."""
    return min(5 * round(20 * chance), 95)


class _Reasons(MoveComparison):
    def facts(self) -> Iterator[Fact]:
        if self._better.forced:
            yield self._forced_win()
            return
        losses = LossReasons(self._view, self._better, self._other)
        urgent = chain(self._about_last_cards(), losses.before_the_end())
        told: dict[object, Fact] = {}
        for fact in chain(
            urgent, self._about_combinations(), self._about_the_lead(), self._about_cards_to_shed()
        ):
            about = self._rival if fact.claim is Claim.SHEDS_LOW else fact.play
            told.setdefault(about or fact.claim, fact)
        minor = chain(self._minor_facts(), losses.in_case_of_a_loss(), self._own_merits())
        yield from told.values() or islice(minor, 1)

    def _forced_win(self) -> Fact:
        if not self._move:
            text = tr("Passing wins by force: whatever is played now, you still go out next.")
        elif self._planner.can_be_beaten(self._move):
            text = tr("This wins by force: even if {move} is beaten, you still go out next.")
            sure = (p for p in self._rest if p not in self._weak and p.beats(self._move))
            if regains := next(sure, None):
                text = tr(
                    "This wins by force: if {move} is beaten, your {play} can take the lead back."
                )
                return self._fact(Claim.FORCES_WIN, text, regains)
        elif len(self._rest) == 1:
            text = tr("This wins by force: nobody can beat {move}, and you go out on your {play}.")
        elif len(self._weak) == 1:
            text = tr(
                "This wins by force: play the cards that nobody can beat, and keep your {play} "
                "for last."
            )
        elif not self._weak:
            text = tr("This wins by force: nobody can beat any play that you have left.")
        elif self._can_regain_every_lead():
            text = tr(
                "This wins by force: nobody can beat {move}, and you keep enough top cards to win "
                "the lead back after each low one."
            )
        else:
            text = tr("This wins by force, however the cards lie: nobody can beat {move}.")
        return self._fact(Claim.FORCES_WIN, text, (self._weak or self._rest)[0])

    def _can_regain_every_lead(self) -> bool:
        """Whether each weak play but the last is a single, with an unbeatable card to follow it."""
        singles = sum(play.kind is Kind.SINGLE for play in self._weak)
        tops = sum(
            not self._unseen_above(card)
            for play in self._rest
            if play not in self._weak and len(play.cards) < 5
            for card in play.cards
        )
        return min(singles, tops) >= len(self._weak) - 1

    def _about_last_cards(self) -> Iterator[Fact]:
        """Yield the facts about an opponent who is nearly out."""
        view, move, rival, counts = self._view, self._move, self._rival, self._view.opponent_counts
        size, holder = len(cards_of(rival)), view.board.holder
        if move and rival and size in counts and self._planner.can_be_beaten(rival):
            if size == len(move.cards) == 1 and self._unseen_above(move.key) < self._unseen_above(
                rival.key
            ):
                text = ngettext(
                    "An opponent has one card left. {count} unseen card would let them out on "
                    "{other}, and {against} on {move}.",
                    "An opponent has one card left. {count} unseen cards would let them out on "
                    "{other}, and {against} on {move}.",
                    self._unseen_above(rival.key),
                )
                above = self._unseen_above(rival.key), self._unseen_above(move.key)
                yield from self._why_not_the_safest(move)
                yield self._fact(Claim.OTHER_FEEDS_LOWER, text, None, *above)
            elif size == 1 < len(move.cards):
                text = tr("An opponent's last card could beat {other}, but cannot answer {move}.")
                yield self._fact(Claim.OTHER_FEEDS, text)
            elif size <= NEARLY_OUT and len(move.cards) not in counts:
                text = ngettext(
                    "An opponent with {count} card could go out on {other}, but not on {move}.",
                    "An opponent with {count} cards could go out on {other}, but not on {move}.",
                    size,
                )
                yield self._fact(Claim.OTHER_LETS_OUT, text, None, size)
        elif move and not rival and holder is not None:
            if len(move.cards) == 1 == counts[0] and holder != view.board.next_seat(view.seat):
                text = tr("The next player has one card: a pass would leave them less to beat.")
                to_beat = view.board.to_beat
                if to_beat and self._unseen_above(move.key) < self._unseen_above(to_beat.key):
                    yield self._fact(Claim.BLOCKS, text, None, 1)
            elif 0 < (held := view.board.counts[holder]) <= NEARLY_OUT and (
                self._is_high(move) or self._better.lead >= _FAIR_CHANCE
            ):
                text = ngettext(
                    "If everyone passes, a player with only {count} card leads next.",
                    "If everyone passes, a player with only {count} cards leads next.",
                    held,
                )
                yield self._fact(Claim.BLOCKS, text, None, held)

    def _why_not_the_safest(self, move: Play) -> Iterator[Fact]:
        """Why the single `move` is risked against a last card, when a higher one is in hand."""
        safest = [play for play in self._view.plays if play.kind is Kind.SINGLE][-1]
        risky = [
            play for play in self._planner.singles_after(safest) if self._unseen_above(play.key)
        ]
        if self._unseen_above(safest.key) < self._unseen_above(move.key) and len(risky) > 1:
            text = tr(
                "Your {play} is safer against a last card, but a lower one must get past it some "
                "time, so risk {move} now."
            )
            yield self._fact(Claim.PUTS_RISK_OFF, text, safest)

    def _about_combinations(self) -> Iterator[Fact]:
        """Yield the facts about the combinations that each move keeps or breaks up."""
        if not (rival := self._rival) or self._only_waits_with(rival):
            return
        move, kept = self._move, self._planner.plan_after(rival)
        mine, theirs = len(self._rest), min(len(kept), len(self._other.course.plays))
        left = [rival, *(play for play in self._view.plays if not play.mask & rival.mask)]
        split = (play for play in self._rest if 0 != play.mask & rival.mask != play.mask)
        # A flush with a sixth card survives the loss of one, so that is not breaking it up.
        broken = next((p for p in split if not any(is_much_the_same(q, p) for q in left)), None)
        also_split = (p for p in kept if move and 0 != p.mask & move.mask != p.mask)
        as_bad = broken and any(len(play.cards) >= len(broken.cards) for play in also_split)
        if broken and broken.kind is not rival.kind and not as_bad:
            text = tr("Playing {other} would break up your {play}.")
            if move:
                text = tr("It keeps your {play} whole, which {other} would break up.")
            yield self._fact(Claim.OTHER_BREAKS, text, broken)
        elif move and mine < theirs:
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
        if move and self._better.win.mean < _HOPELESS and self._view.rules.counts_penalties:
            return
        weaker = any(not self._is_high(play) for play in self._rest)
        if move and (fact := self._wins_the_trick(move)):
            yield fact
        elif not move and rival and self._is_better_split(rival):
            text = tr("Do not spend {other} at once: played singly, each card can win a trick.")
            yield self._fact(Claim.KEEPS_HIGH_SINGLES, text, rival)
        elif rival and weaker and (saved := self._high_play_saved(rival)):
            text = tr("Hold your {play} back for now, and let the others spend high cards first.")
            if self._leading:
                text = tr("Lead a weaker play first, and keep your {play} to win the lead back.")
            elif move:
                text = tr("It answers cheaply, and keeps your {play} to fight for the lead.")
            elif self._only_waits_with(saved):
                text = tr(
                    "Let the others spend cards first: if the trick comes round again, you may "
                    "still play your {play}."
                )
            elif not beatable(saved):
                text = tr("Nobody can beat your {play}, so it can wait until you need the lead.")
            if not (move and self._leading) or saved.beats(move):
                yield self._fact(Claim.SAVES, text, saved)
        if move and move.kind is Kind.SINGLE and self._is_high(move) and len(cards_of(rival)) != 1:
            twins = (p for p in self._rest if p.kind is move.kind and p.key.rank is move.key.rank)
            if (twin := next(twins, None)) and self._is_high(twin):
                text = tr("A high pair is worth splitting: your {play} can win a trick too.")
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
        lead, rival_lead = _percent(self._better.lead), _percent(self._other.lead)
        if lead < max(rival_lead + 20, 40 if rival else 25):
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
        return len(play.cards) < 5 and sum(map(self._is_high, singles)) > 1

    def _only_waits_with(self, play: Play) -> bool:
        """Whether the better move is a pass, after which the high `play` is often made next."""
        is_soon = not play.mask & ~self._better.course.soon and not self._view.rules.pass_locks
        return not self._move and is_soon and self._is_high(play)

    def _high_play_saved(self, rival: Play) -> Play | None:
        """Return any high play that the better move keeps and `rival` would spend."""
        if not self._is_high(rival) or (self._move and self._is_high(self._move)):
            return None
        like = [p for p in self._rest if p.kind is rival.kind and p.key.rank is rival.key.rank]
        if not self._move:
            return rival if like or self._only_waits_with(rival) else None
        return next((play for play in like if play.key == rival.key), None)

    def _about_cards_to_shed(self) -> Iterator[Fact]:
        """Yield the facts about which cards are best played now."""
        move, rival = self._move, self._rival
        if not move:
            return
        plan, counts = self._planner.plan_after(None), self._view.opponent_counts
        if not rival or (rival not in plan and not self._leading):
            if move in plan and not self._is_high(move):
                text = tr("Your {play} can go now, without using up a lead.")
                *lower_cards, _ = self._view.hand
                twins = sum(card.rank is move.key.rank for card in self._view.hand)
                if len(move.cards) == twins == 1 and move.key in lower_cards:
                    text = tr("Your {play} is a loose card, and can go without using up a lead.")
                yield self._fact(Claim.SHEDS_LOOSE, text, move)
        elif len(move.cards) > len(rival.cards) and self._leading and not self._is_high(move):
            text = tr("Play your {play} while you lead: a chance to follow with it may not come.")
            yield self._fact(Claim.SHEDS_MORE, text, move)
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
            last = self._better.course.plays[-1:] == (rival,) and self._is_kept(rival)
            if last and lowest == [rival.key.rank] != [move.key.rank] and not self._is_high(move):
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

    def _minor_facts(self) -> Iterator[Fact]:
        """Yield what can still beat an answer, for when there is no better reason."""
        move, rival = self._move, self._rival
        if self._leading or self._better.win.mean < _HOPELESS:
            return
        if move and rival:
            higher = rival.beats(move) and rival.key.rank is not move.key.rank
            if higher and not move.mask & rival.mask and 1 not in self._view.opponent_counts:
                text = tr("You need not spend {other}: {move} is a cheaper answer.")
                yield self._fact(Claim.CHEAPER, text)
        elif move and move.kind is Kind.SINGLE:
            above = self._unseen_above(move.key)
            if above and self._is_high(move) and self._better.lead >= 0.1:
                text = ngettext(
                    "Only {count} unseen card is above {move}, so it may win you the lead.",
                    "Only {count} unseen cards are above {move}, so it may win you the lead.",
                    above,
                )
                yield self._fact(Claim.FEW_BEAT, text, None, above)

    def _caught_with(self, play: Play) -> float:
        """How often each card of `play`, at least, is in hand at the end after the other move."""
        return min(self._other.course.caught.get(card, 0) for card in play.cards)

    def _own_merits(self) -> Iterator[Fact]:
        """Yield what the move does by itself, for when nothing sets it apart from the other."""
        move, lead = self._move, _percent(self._better.lead)
        if not move:
            if self._rival and (beaten := _percent(1 - self._other.lead)) > 50:
                text = tr(
                    "Here {other} is beaten about {count}% of the time, so it is unlikely to win "
                    "you the lead."
                )
                yield self._fact(Claim.OTHER_LIKELY_BEATEN, text, None, beaten)
        elif lead >= 100 * _FAIR_CHANCE:
            text = tr("It wins the trick, and so the lead, about {count}% of the time.")
            yield self._fact(Claim.MAY_LEAD, text, None, lead)
        elif (caught := self._caught_with(move)) >= _FAIR_CHANCE:
            text = tr(
                "Shed it while you can: after {other}, you are left with {move} about {count}% of "
                "the time."
            )
            yield self._fact(Claim.OTHER_STRANDS, text, move, _percent(caught))
        elif not self._leading and not self._is_high(move):
            text = tr("Your {play} can go now, without using up a lead.")
            yield self._fact(Claim.FOLLOWS, text, move)
        elif len(move.cards) > 1:
            text = tr("It gets rid of {count} cards in one turn.")
            yield self._fact(Claim.SHEDS_SEVERAL, text, None, len(move.cards))
        elif self._leading and 2 * self._unseen_above(move.key) > self._view.unseen.bit_count():
            text = tr(
                "Use the lead on a low card: {move} beats only {count} of the {against} unseen."
            )
            unseen = self._view.unseen.bit_count()
            below = unseen - self._unseen_above(move.key)
            yield self._fact(Claim.USES_LEAD, text, None, below, unseen)
        elif 0 < 2 * (above := self._unseen_above(move.key)) <= self._view.unseen.bit_count():
            text = tr("It sheds a card, and only {count} of the {against} unseen can beat it.")
            yield self._fact(Claim.FEW_BEAT, text, None, above, self._view.unseen.bit_count())
