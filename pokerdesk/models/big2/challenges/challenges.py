"""Turns a match into a challenge and a challenge into a match, and words both results."""

from collections.abc import Iterable

from pokerdesk.big2.challenge import Challenge, Entrant
from pokerdesk.big2.key_types import listed
from pokerdesk.big2.match import Match, Player, Setup
from pokerdesk.big2.reckoning import signed
from pokerdesk.bots.characters import CHARACTERS, bot_called, character_of
from pokerdesk.models import day_clock
from pokerdesk.models.big2.daily.todays_deal import day_of, day_title
from pokerdesk.models.big2.matches.match_list import ListedMatch
from pokerdesk.models.big2.profiles.profiles import Profiles
from pokerdesk.models.big2.setup.new_matches import with_default_names
from pokerdesk.storage.challenges import write_challenge
from pokerdesk.storage.identities import is_rules_title, player_id, rules_title
from pokerdesk.storage.setups import own_name
from pokerdesk.text import ngettext, tr

_STAND_IN = "expert"
"""Plays for the other people of a shared screen, as in par."""


def own_seat(setup: Setup, profiles: Profiles) -> int:
    """Return the current profile's seat, or else the first person's, or else the first."""
    own = (seat for seat in setup.people if profiles.is_current(player_id(setup.players[seat])))
    return [*own, *setup.people, 0][0]


def challenge_at(setup: Setup, seat: int, points: Iterable[int], had_help: bool) -> Challenge:
    """Return the challenge of whoever scored `points`, deal by deal, in `seat` of `setup`."""
    player = setup.players[seat]
    sender = Entrant(own_name(player), player.character or player.portrait, (*points,), had_help)
    name = None if is_rules_title(setup.rules_name, setup.rules) else setup.rules_name
    return Challenge(setup.rules, name, _bots(setup, seat), setup.first_deal, sender)


def challenge_of(match: Match, seat: int) -> Challenge:
    """Return the challenge of `seat` in the finished `match`."""
    points = (record.scores[seat] for record in match.records)
    return challenge_at(match.setup, seat, points, match.had_help)


def setup_for(challenge: Challenge, player: Player) -> Setup:
    """Return the match in which `player` takes up `challenge`."""
    bots = with_default_names([bot_called(bot or _STAND_IN) for bot in challenge.bots])
    players = *bots[: challenge.seat], player, *bots[challenge.seat + 1 :]
    name = challenge.rules_name or rules_title(challenge.rules)
    return Setup(challenge.rules, name, players, challenge.deals, first_deal=challenge.first_deal)


def own_attempt(
    challenge: Challenge, rows: Iterable[ListedMatch], profiles: Profiles
) -> ListedMatch | None:
    """Return the first of `rows` in which the current profile sat down to the same match."""

    def is_same(row: ListedMatch) -> bool:
        setup, summary, seat = row.summary.setup, row.summary, challenge.seat
        deals = summary.deal if summary.over else None if setup.target else setup.deals
        return (
            (setup.first_deal, deals) == (challenge.first_deal, challenge.deals)
            and setup.rules == challenge.rules
            and _bots(setup, seat) == challenge.bots
            and profiles.is_current(player_id(setup.players[seat]))
        )

    return min(filter(is_same, rows), key=lambda row: row.summary.started, default=None)


def as_player(entrant: Entrant) -> Player:
    """Return `entrant` with a name and a face to show."""
    if entrant.portrait in CHARACTERS:
        return CHARACTERS[entrant.portrait].player
    return Player(entrant.name or tr("Your friend"), portrait=entrant.portrait)


def message(challenge: Challenge) -> str:
    """Return the text to send: a line for people, which shows no card, and then the code."""
    text = ngettext(
        "Big 2: I scored {points} in {count} deal. Can you beat that with my cards?",
        "Big 2: I scored {points} in {count} deals. Can you beat that with my cards?",
        challenge.deals,
    )
    boast = text.format(points=signed(sum(challenge.sender.points)), count=challenge.deals)
    return f"{boast}\n{invitation(challenge)}"


def invitation(challenge: Challenge) -> str:
    """Return the code of `challenge`, under a line on what to do with it."""
    how = tr("Copy this message, and choose Game › Paste a Challenge in pokerdesk's Big 2 tab.")
    return f"{how}\n{write_challenge(challenge)}"


def description(challenge: Challenge) -> str:
    """Return the length, the opponents and the rules of `challenge`."""
    setup = setup_for(challenge, Player(tr("You")))
    deals = ngettext("{count} deal", "{count} deals", setup.deals).format(count=setup.deals)
    return tr("{deals} against {names} · {rules}").format(
        deals=day_title(day) if (day := day_of(setup)) else deals,
        names=listed(player.name for player in setup.players if not player.is_person),
        rules=setup.rules_name,
    )


def is_of_a_day_to_come(challenge: Challenge) -> bool:
    """Return whether `challenge` is the deal of a day that has begun only further east."""
    day = day_of(setup_for(challenge, Player(tr("You"))))
    return bool(day and day > day_clock.today())


def verdict(own: Entrant, rival: Entrant) -> str:
    """Return who did better with the same cards."""
    if not (gap := sum(own.points) - sum(rival.points)):
        return tr("A tie, with the same cards")
    text = tr("You beat {name} by {gap}") if gap > 0 else tr("{name} wins by {gap}")
    return text.format(name=as_player(rival).name, gap=abs(gap))


def race_text(rival: Entrant, match: Match) -> str:
    """Return how the person in `match` stands against `rival`, over the deals finished so far."""
    lines, done = [_score_to_beat(rival)], len(match.finished)
    if done and match.setup.people:
        own, theirs = match.totals[match.setup.people[0]], sum(rival.points[:done])
        text = tr("After deal {count}: you {own}, they {theirs}.")
        lines.append(text.format(count=done, own=signed(own), theirs=signed(theirs)))
    return "\n".join(lines)


def race_result(rival: Entrant, match: Match) -> tuple[str, str, bool]:
    """Return the `verdict` on the finished `match`, the score of `rival`, and if it is beaten."""
    own = challenge_of(match, [*match.setup.people, 0][0]).sender
    return verdict(own, rival), _score_to_beat(rival), sum(own.points) > sum(rival.points)


def _score_to_beat(rival: Entrant) -> str:
    text = tr("{name} scored {points} with these cards.")
    return text.format(name=as_player(rival).name, points=signed(sum(rival.points)))


def _bots(setup: Setup, played: int) -> tuple[str | None, ...]:
    def key(player: Player) -> str:
        character = character_of(player)
        return character.key if character else player.level or _STAND_IN

    return tuple(None if seat == played else key(each) for seat, each in enumerate(setup.players))
