"""Builds Big 2 positions for tests, and ranks poker hands with an independent evaluator."""

from base64 import b32encode
from dataclasses import replace
from functools import cache
from random import Random
from zlib import crc32

import treys

from pokerdesk.big2.board import Board, cards_of
from pokerdesk.big2.deal import Deal
from pokerdesk.big2.dealing import StartingPosition, deal_out, numbered_hands
from pokerdesk.big2.match import Match, Player, Setup
from pokerdesk.big2.plays import identify
from pokerdesk.big2.position import Position
from pokerdesk.big2.random_rules import random_rules
from pokerdesk.big2.rules import Rules, preset, preset_names
from pokerdesk.bots.characters import bot_called, choose_for
from pokerdesk.bots.levels import choose
from pokerdesk.cards import DECK
from pokerdesk.cards.notation import parse_cards
from pokerdesk.poker.games import FIVE_CARDS, THREE_CARDS

_TREYS_CARDS = {card: treys.Card.new(card.code) for card in DECK}
_treys_evaluator = cache(treys.Evaluator)


def independent_rank(cards):
    """The rank that treys gives five to seven cards: 1 is a royal flush, and 7462 the worst."""
    return _treys_evaluator().evaluate([_TREYS_CARDS[card] for card in cards], [])


def rules_for(seed):
    """The presets for the first seeds, then random rule sets."""
    names = preset_names()
    return preset(names[seed]) if seed < len(names) else random_rules(Random(seed))


def house(name="puso-dos", **keys):
    return Rules.from_json({"preset": name, **keys})


def play_of(text, rules):
    return identify(parse_cards(text), rules)


def position(*hands, rules=None, on=None):
    """An endgame with seat 0 to move, after the last seat's play `on` or else on a lead."""
    rules = (rules or preset()).with_seats(len(hands), 13)
    dealt = tuple(rules.sort(parse_cards(hand)) for hand in hands)
    gone = rules.mask(rules.deck) - sum(map(rules.mask, dealt))
    to_beat = play_of(on, rules) if on else None
    holder = len(hands) - 1 if on else None
    board = Board(rules, 0, tuple(map(len, dealt)), True, None, gone, (), to_beat, holder)
    return Deal.at(StartingPosition(dealt, board))


def played_out(seed, level="random", rules=None):
    """A finished deal; every third one follows a deal that had a winner and a loser."""
    rules = rules or rules_for(seed)
    previous = (seed % rules.seats, (seed + 1) % rules.seats) if seed % 3 == 2 else ()
    deal = Deal.at(deal_out(rules, numbered_hands(rules, seed), *previous))
    while not deal.over:
        deal = deal.play(cards_of(choose(level, deal.view(), seed)))
    return deal


def snapshot(deal):
    """What the seat to move would remember of `deal`, but for its turns."""
    board, view = deal.board, deal.view()
    hands = tuple(view.hand if seat == view.seat else () for seat in range(board.rules.seats))
    return Position(
        board.rules, hands, board.counts, board.turn, cards_of(board.to_beat), board.holder or 0,
        board.passed, board.rules.cards(board.played), board.free_lead,
    )  # fmt: skip


def reshuffled(deal, seat, rng):
    """The same deal as `seat` sees it, with the hidden cards shared out anew."""
    rules, view = deal.board.rules, deal.view(seat)
    hidden = [card for card in rules.cards(view.unseen) if card not in view.known_holders]
    rng.shuffle(hidden)
    hands = list(deal.start.hands)
    for other in rules.seats_after(seat):
        free = [card for card in deal.hand(other) if card not in view.known_holders]
        kept = [card for card in hands[other] if card not in free]
        hands[other] = rules.sort(kept + [hidden.pop() for _ in free])
    return Deal(replace(deal.start, hands=tuple(hands)), deal.board)


def setup_of(*levels, rules=None, names=("Ana", "Bo", "Cy", "Di"), **length):
    """A match's setup; a level of None seats a person. By default, one person and casual bots."""
    seats = rules.seats if rules else 4
    players = tuple(map(Player, names, levels or (None, *["casual"] * (seats - 1))))
    return Setup(rules or preset(), "House" if rules else "Puso-Dos", players, **length)


def played_on(match, turns=1000, level="casual"):
    """The match after `turns` more turns of its deal, or at that deal's end."""
    for _ in range(turns):
        if match.deal.over:
            break
        match = match.play(cards_of(choose(level, match.deal.view())))
    return match


def played_by_seats(match, level="casual"):
    """The match at its deal's end, with each bot playing as itself and each person at `level`."""
    while not match.deal.over:
        view = match.deal.view()
        player = match.setup.players[view.seat]
        bot = bot_called(level) if player.is_person else player
        match = match.play(cards_of(choose_for(bot, view, match.record.number)))
    return match


def played_to_end(setup, level="casual"):
    """The finished match of `setup`, played as `played_by_seats` does."""
    match = Match("m", setup)
    while not match.over:
        match = played_by_seats(match.next_deal(), level)
    return match


def challenge_code(body):
    """The code of a challenge that holds any `body`, with a check that is right."""
    data = body.encode() if isinstance(body, str) else body
    return f"[BIG2:1:{b32encode(data + crc32(data).to_bytes(4, 'big')).decode().rstrip('=')}]"


def request_for(deal, level):
    """The engine request of the seat to move."""
    return {
        "rules": deal.board.rules.to_json(),
        "level": level,
        "seed": 7,
        "seat": deal.board.turn,
        "hand": [card.code for card in deal.view().hand],
        "history": [
            {"seat": seat, "cards": [card.code for card in cards_of(play)]}
            for seat, play in deal.board.history
        ],
        "free_lead": deal.board.free_lead,
    } | ({"odd_card": deal.board.odd_card.code} if deal.board.odd_card else {})


def scores_request_for(deal):
    """The engine request for the result of a finished deal."""
    request = request_for(deal, "random")
    shared = {key: request[key] for key in request.keys() - {"seat", "hand", "level", "seed"}}
    return shared | {"hands": [[card.code for card in hand] for hand in deal.start.hands]}


def game_of(size, ace_low=False):
    """The game in which any of `size` cards may make the hand."""
    return (
        replace(THREE_CARDS, is_switched=ace_low) if size == 3 else replace(FIVE_CARDS, held=size)
    )
