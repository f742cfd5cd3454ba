"""Big 2 again, by brute force and from the rules' wording alone. It imports nothing of the game's.

Cards are strings such as "Td", a move is a frozenset of them (empty to pass), and rules are JSON.
"""

from collections import Counter
from hashlib import sha256
from itertools import combinations

ORDER = "3456789TJQKA2"
RUNS = ["34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA"]
PASS = frozenset()
STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(5)
PLACE_POINTS = {4: [5, 3, 1, 0], 3: [3, 1, 0], 2: [1, 0]}

DEFAULTS = {
    "seats": 4,
    "dragon": False,
    "exchange": False,
    "suits": "cshd",
    "straights": [*RUNS, "JQKA2"],
    "flushes": True,
    "flush_order": "suit",
    "triples": True,
    "quads_with_kicker": True,
    "four_card_plays": False,
    "match_type": False,
    "bombs": False,
    "pass_locks": False,
    "must_block": False,
    "winner_leads": False,
    "last_single": "any",
    "scoring": "winner-collects",
    "multipliers": [[10, 2], [13, 3]],
    "twos_double": False,
    "bombs_double": False,
    "finish_doubles": False,
}
PRESETS = {
    "puso-dos": {},
    "classic": {"suits": "dchs", "straights": ["A2345", "23456", *RUNS]},
    "hong-kong": {
        "suits": "dchs",
        "straights": [*RUNS, "34562", "345A2"],
        "flush_order": "high-card",
        "winner_leads": True,
    },
    "taiwan": {
        "suits": "cdhs",
        "straights": ["A2345", *RUNS, "34562"],
        "flushes": False,
        "match_type": True,
        "bombs": True,
    },
    "filipino": {"scoring": "places"},
    "indonesia": {
        "suits": "dchs",
        "straights": [*RUNS, ["345A2", "34562"]],
        "pass_locks": True,
        "winner_leads": True,
        "scoring": "penalties",
        "multipliers": [[11, 2], [13, 3]],
    },
}


def every_key(rules):
    keys = DEFAULTS | PRESETS[rules.get("preset", "puso-dos")] | rules
    return {"hand_size": 13 if keys["seats"] == 4 else 17} | keys


def numbered_deck(number):
    deck = [rank + suit for rank in ORDER for suit in "cdhs"]
    return sorted(deck, key=lambda card: sha256(f"{number}:{card}".encode()).digest())


class Judge:
    """What needs no more than the rules: plays, their order and penalties."""

    def __init__(self, rules):
        self.rules = every_key(rules)
        self.runs = {
            frozenset(run): (rung, run[-1])
            for rung, item in enumerate(self.rules["straights"])
            for run in ([item] if isinstance(item, str) else item)
        }

    def height(self, card):
        return ORDER.index(card[0]), self.rules["suits"].index(card[1])

    def run_of(self, cards):
        """The rung of the straight that five cards make, and its deciding rank; or None."""
        return self.runs.get(frozenset(card[0] for card in cards))

    def value(self, cards):
        """A tuple that orders the plays of one size, or None if `cards` are no play."""
        different = len({card[0] for card in cards})
        if different not in (1, 2, 5):
            return None
        if different == 5 and len({card[1] for card in cards}) > 1 and not self.run_of(cards):
            return None
        rules, ranks = self.rules, Counter(card[0] for card in cards)
        shape = sorted(ranks.values(), reverse=True)
        main = max(ranks, key=lambda rank: (ranks[rank], ORDER.index(rank)))
        high = ORDER.index(main)

        def suit(rank):
            return max(rules["suits"].index(card[1]) for card in cards if card[0] == rank)

        if shape in ([1], [2]) or (shape == [2, 2] and rules["four_card_plays"]):
            return 0, high, suit(main)
        if (shape == [3] and rules["triples"]) or (shape == [4] and rules["four_card_plays"]):
            return 1, high
        if shape == [3, 2]:
            return FULL_HOUSE, high
        if shape == [4, 1] and rules["quads_with_kicker"]:
            return QUADS, high
        if shape != [1] * 5:
            return None
        suited = len({card[1] for card in cards}) == 1
        if run := self.run_of(cards):
            return STRAIGHT_FLUSH if suited else STRAIGHT, run[0], suit(run[1])
        if not (suited and rules["flushes"]):
            return None
        return {
            "suit": (FLUSH, suit(main), high),
            "high-card": (FLUSH, high, suit(main)),
            "ranks": (FLUSH, sorted(map(ORDER.index, ranks), reverse=True), suit(main)),
        }[rules["flush_order"]]

    def plays(self, hand):
        subsets = (cards for size in range(1, 6) for cards in combinations(hand, size))
        return [frozenset(cards) for cards in subsets if self.value(cards)]

    def is_bomb(self, cards):
        return self.rules["bombs"] and len(cards) == 5 and self.value(cards)[0] >= QUADS

    def beats(self, mine, theirs):
        a, b = self.value(mine), self.value(theirs)
        if self.is_bomb(mine) or self.is_bomb(theirs):
            return self.is_bomb(mine) and (not self.is_bomb(theirs) or a > b)
        if self.rules["match_type"] and len(mine) == 5 and a[0] != b[0]:
            return False
        return len(mine) == len(theirs) and a > b

    def is_banned(self, hand):
        top = "2" + self.rules["suits"][-1]
        banned = {"any": [], "not-top": [top], "not-two": ["2c", "2d", "2h", "2s"]}
        return len(hand) == 1 and next(iter(hand)) in banned[self.rules["last_single"]]

    def holds_big_play(self, cards):
        """Whether `cards` hold a four of a kind or a straight flush."""
        suited = (five for five in combinations(cards, 5) if len({c[1] for c in five}) == 1)
        return 4 in Counter(card[0] for card in cards).values() or any(map(self.run_of, suited))

    def penalty(self, hand, last_play):
        rules = self.rules
        factors = [factor for least, factor in rules["multipliers"] if len(hand) >= least]
        points = len(hand) * max(factors, default=1)
        if rules["twos_double"]:
            points *= 2 ** sum(card[0] == "2" for card in hand)
        if rules["bombs_double"] and self.holds_big_play(hand):
            points *= 2
        all_twos = {card[0] for card in last_play} == {"2"}
        if rules["finish_doubles"] and (all_twos or self.holds_big_play(last_play)):
            points *= 2
        return points


class Referee(Judge):
    """Runs one deal from `deck`, after a deal whose winner and loser were `previous`, if any."""

    def __init__(self, rules, deck, previous=None):
        super().__init__(rules)
        rules, size = self.rules, self.rules["hand_size"]
        self.seats = range(rules["seats"])
        self.hands = [set(deck[seat * size : (seat + 1) * size]) for seat in self.seats]
        left_over = deck[len(self.seats) * size :]
        self.odd_card = left_over[0] if len(left_over) == 1 else None
        self.previous, self.out, self.history, self.passed = previous, [], [], set()
        self.table = self.holder = self.turn = None
        self.last_play, self.exchanging = PASS, False
        dragons = [seat for seat in self.seats if len({c[0] for c in self.hands[seat]}) == 13]
        if dragons and rules["dragon"] and size == 13 and rules["scoring"] != "places":
            self.out.append(max(dragons, key=lambda s: max(map(self.height, self.hands[s]))))
        elif previous and rules["exchange"]:
            winner, loser = previous
            self.give(max(self.hands[loser], key=self.height), loser, winner)
            self.turn, self.exchanging = winner, True
        else:
            self.begin()

    def give(self, card, giver, taker):
        self.hands[giver].remove(card)
        self.hands[taker].add(card)

    def begin(self):
        self.free_lead = bool(self.previous and self.rules["winner_leads"])
        lowest = min(self.seats, key=lambda seat: min(map(self.height, self.hands[seat])))
        self.turn = self.previous[0] if self.free_lead else lowest
        if self.odd_card:
            self.hands[self.turn].add(self.odd_card)
        self.first_hands = [sorted(hand) for hand in self.hands]
        self.plays_held = [self.plays(hand) for hand in self.hands]

    @property
    def over(self):
        needed = len(self.seats) - 1 if self.rules["scoring"] == "places" else 1
        return len(self.out) == needed

    def still_in_after(self, seat):
        others = [*self.seats[seat + 1 :], *self.seats[:seat]]
        return [other for other in others if other not in self.out]

    def legal(self):
        hand = self.hands[self.turn]
        if self.exchanging:
            return {frozenset([card]) for card in hand}
        moves = {play for play in self.plays_held[self.turn] if play <= hand}
        moves = {play for play in moves if not self.is_banned(hand - play)}
        if not self.history and not self.free_lead:
            moves = {play for play in moves if min(hand, key=self.height) in play}
        if self.table:
            moves = {play for play in moves if self.beats(play, self.table)} | {PASS}
        next_seat = self.still_in_after(self.turn)[0]
        if self.rules["must_block"] and len(self.hands[next_seat]) == 1:
            highest = frozenset([max(hand, key=self.height)])
            moves = {play for play in moves if len(play) != 1 or play == highest}
            if highest in moves:
                moves.discard(PASS)
        return moves

    def play(self, move):
        seat = self.turn
        if self.exchanging:
            self.give(*move, *self.previous)
            self.exchanging = False
            self.begin()
            return
        self.history.append({"seat": seat, "cards": sorted(move)})
        self.hands[seat] -= move
        if move:
            self.table, self.holder, self.last_play = move, seat, move
            if not self.rules["pass_locks"]:
                self.passed = set()
        else:
            self.passed.add(seat)
        if not self.hands[seat]:
            self.out.append(seat)
        if self.over:
            return
        waiting = [s for s in self.still_in_after(seat) if s not in {self.holder, *self.passed}]
        if waiting:
            self.turn = waiting[0]
        else:
            gone = self.holder in self.out
            self.turn = self.still_in_after(self.holder)[0] if gone else self.holder
            self.table, self.passed = None, set()

    def penalties(self):
        hands = [() if seat in self.out else self.hands[seat] for seat in self.seats]
        return [self.penalty(hand, self.last_play) for hand in hands]

    def scores(self):
        winner, owed = self.out[0], self.penalties()
        match self.rules["scoring"]:
            case "winner-collects":
                return [sum(owed) if seat == winner else -owed[seat] for seat in self.seats]
            case "settle":
                return [sum(theirs - mine for theirs in owed) for mine in owed]
            case "penalties":
                return [-mine for mine in owed]
            case "winner-only":
                twos = sum(card[0] == "2" for card in self.last_play)
                return [2**twos if seat == winner else 0 for seat in self.seats]
        order = self.out + self.still_in_after(winner)
        return [PLACE_POINTS[len(order)][order.index(seat)] for seat in self.seats]

    def winner_and_loser(self):
        return self.out[0], max(self.still_in_after(self.out[0]), key=self.penalties().__getitem__)
