"""Rounds that begin with moves already made, and the links and texts that give a round to somebody else."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from game.engine.model import Deal, Game, IllegalMove, MalformedMove, Options, TurnGame, finish
from game.engine.model.games import S
from game.engine.model.options import Value
from game.engine.model.picture import OWN_PICTURE
from game.engine.model.transcript import MOST_MOVES, Transcript, for_link, write
from game.engine.play.links import Link
from game.engine.play.match import Match
from game.engine.play.messages import Transcribed
from game.engine.play.saves import TurnProgress
from game.engine.play.turns import TurnMatch


def made(game: Game[Any], start: Any, text: str) -> tuple[Any, TurnProgress]:
    """The start, fully dealt, and a text's moves from it. Such a round has no time limit."""
    if not isinstance(game, TurnGame):
        raise MalformedMove("common.has_no_moves")
    transcript = Transcript.read(text)
    words = transcript.words(game, start)
    with suppress(IllegalMove, MalformedMove):  # It is refused again below, with its number.
        if words and (dealing := game.late_deal(start, start.spelled(words[0]))):
            start = finish(dealing)
    moves = transcript.moves(game, start)
    return start, TurnProgress(start.position, moves, len(moves), (0, 0), out_of_time=False, overtime=True)


@contextmanager
def naming_lack_of_seed(game: Game[Any], link: Link) -> Iterator[None]:
    """A move that the rules forbid may be right for a deal that the link has left out."""
    try:
        yield
    except IllegalMove as refusal:
        if link.seed is None and link.position is None and depends_on_seed(game, link.options):
            raise IllegalMove("common.needs_seed", cause=refusal.text) from None
        raise


def depends_on_seed(game: Game[Any], options: Options) -> bool:
    return bool(game.deal(Deal(0, options)).position != game.deal(Deal(1, options)).position)


def goes_on_from(match: Match, earlier: Match) -> bool:
    """Whether a round is an earlier one with more moves made, as when the other player's link has come."""
    if not (isinstance(match, TurnMatch) and isinstance(earlier, TurnMatch)):
        return False
    is_by_link = earlier.round.given is not None or len(earlier.people) > 1
    has_same_start = match.history.states[0].position == earlier.history.states[0].position
    moves = _moves_to_give(earlier)
    return is_by_link and has_same_start and match.history.moves[: len(moves)] == moves


def pasted_deal(match: Match, text: str) -> Deal:
    """The deal that a text's tags name, or else the one on the board."""
    if not isinstance(match, TurnMatch):
        raise MalformedMove("common.has_no_moves")
    game, transcript = match.game, Transcript.read(text)
    tags = transcript.tags
    kept = {option.name: match.options[option.name] for option in game.options if not option.hidden}
    named = {
        option.name: tags[option.name] for option in game.options if option.name in tags and not option.live
    }
    position = tags.get(game.notation.position_tag.lower(), tags.get("position"))
    if position is not None or "seed" in tags:
        query = kept | named | {"seed": tags.get("seed", match.seed)}
        link = Link.read(query if position is None else query | {"position": position}, game)
        return Deal(Deal.read_seed(link.seed), link.options, link.position)
    if named:
        return Deal(match.seed, game.read_options(kept | named))
    start = match.history.states[0]
    words = transcript.words(game, start)
    if not words:
        raise MalformedMove("replay.no_moves")
    if not depends_on_seed(game, match.options) and not _can_begin_with(start, words[0]):
        return Deal(match.seed, game.read_options(kept))
    return _deal_of(match)


def transcribe(match: TurnMatch[S]) -> Transcribed:
    """The game so far, as a link's query and as text."""
    game, deal, moves = match.game, _deal_of(match), _moves_to_give(match)
    link: dict[str, Value] = {"seed": deal.seed}
    if deal.position is not None:
        link["position"] = deal.position
        tags = {game.notation.position_tag: deal.position}
    else:
        link |= game.link_options(match.history.states[0])
        shaping = [
            option.name
            for option in game.options
            if not (option.live or option.cosmetic or option.hidden) and deal.options.meet(option.needs)
        ]
        told = link | {name: deal.options[name] for name in shaping}
        tags = {name.capitalize(): str(value).lower() for name, value in told.items()}
        tags = tags if depends_on_seed(game, deal.options) else {}
    link["moves"] = for_link(moves)
    text = write(game, match.history.states, moves, tags)
    is_too_long = len(moves) > MOST_MOVES
    return {
        "type": "transcribed",
        "link": link,
        "text": text,
        "count": len(moves),
        "is_too_long": is_too_long,
    }


def _moves_to_give(match: TurnMatch[S]) -> list[str]:
    """A look back keeps the later moves; an undo takes them back."""
    history = match.history
    return history.moves[: None if match.is_looking else history.made]


def _deal_of(match: TurnMatch[S]) -> Deal:
    """A deal that gives this very start anywhere: by its seed if that can be, or else by its position."""
    game, start, moves = match.game, match.history.states[0], match.history.moves
    position = match.round.position
    options = Options(match.options | (game.link_options(start) if position is None else {}))
    deal = Deal(match.seed, options, position)
    begun = game.begin(deal)
    is_same = begun.position == start.position or bool(moves and game.late_deal(begun, moves[0]))
    stays_on_device = any(OWN_PICTURE.fullmatch(str(value)) for value in options.values())
    return deal if is_same and not stays_on_device else Deal(match.seed, options, start.position)


def _can_begin_with(start: S, word: str) -> bool:
    try:
        start.play(word)
    except (IllegalMove, MalformedMove):
        return False
    return True
