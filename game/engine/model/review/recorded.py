"""Reviewing a game that a program gives as its moves."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from game.engine.model.errors import BadOption, MalformedMove
from game.engine.model.games import Deal, Game, TurnGame
from game.engine.model.review.notes import Note
from game.engine.model.transcript import MOST_MOVES, Transcript, played_out


def review_record(
    game: Game[Any], moves: Iterable[str], seed: object, position: str | None, options: Mapping[str, object]
) -> list[Note]:
    """`moves` is a list, or one text, whose tags may tell the deal where the arguments do not."""
    if not isinstance(game, TurnGame) or (reviewer := game.reviewer()) is None:
        raise BadOption("why.no_review", name=game.id)
    if not isinstance(moves, Iterable) or isinstance(moves, bytes):
        raise MalformedMove("common.not_a_move", move=repr(moves))
    transcript = Transcript.read(moves) if isinstance(moves, str) else None
    tags = transcript.tags if transcript else {}
    tagged = {
        option.name: tags[option.name] for option in game.options if option.name in tags and not option.live
    }
    chosen = game.read_options({**tagged, **options})
    seed = tags.get("seed") if seed is None else seed
    if position is None:
        position = tags.get(game.notation.position_tag.lower(), tags.get("position"))
    start = game.begin(Deal(0 if seed is None else Deal.read_seed(seed), chosen, position, seed is not None))
    words = transcript.words(game, start) if transcript else list(islice(moves, MOST_MOVES + 1))
    if len(words) > MOST_MOVES:
        raise MalformedMove("common.too_many_moves", limit=MOST_MOVES)
    return [note for note in reviewer.review(*played_out(game, start, words)) if note]
