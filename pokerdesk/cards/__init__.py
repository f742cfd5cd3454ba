"""Cards, their notation, and the shapes that they form in any game."""

from pokerdesk.cards.card import DECK, Card, Rank, Suit, show

__all__ = ["DECK", "Card", "Rank", "Suit", "show"]
