"""Spares the suite work whose outcome it does not look at. Each takes a `pytest.MonkeyPatch`."""


def search_briefly(patch):
    """Have the master and the coach think ahead as little as they can."""
    patch.setattr("pokerdesk.bots.search.search._GUESSES", dict.fromkeys((2, 3, 4), (8, 8)))
    patch.setattr("pokerdesk.bots.search.search._LAPS", dict.fromkeys((2, 3, 4), 0))
    patch.setattr("pokerdesk.bots.search.tells._SWAPS", 2)
    patch.setattr("pokerdesk.coach.analysis._GUESSES_OUT_OF_TURN", 4)
    patch.setattr("pokerdesk.coach.analysis._LAPS_OUT_OF_TURN", 0)


def share_card_pictures(patch):
    """Paint each card once for all windows, where the app keeps few to save memory."""
    from pokerdesk.ui.widgets.felt import card_pixmaps  # Qt loads only for the tests that use it

    paint, kept = card_pixmaps._posed_card, {}

    def posed_card(pose, *look):
        key = pose.card or card_pixmaps.card_back(), pose.width, pose.dim, pose.starred, *look
        if key not in kept:
            if len(kept) > 1000:
                kept.clear()
            kept[key] = paint(pose, *look)
        return kept[key]

    patch.setattr(card_pixmaps, "_posed_card", posed_card)
    patch.setattr("pokerdesk.ui.widgets.cards.pixmaps._LEAST_CACHE_KB", 100_000)
