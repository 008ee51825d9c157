"""How likely each shot was to hit, by what its gunner could see."""

from collections import Counter

from game.battleship.ai import Admiral
from game.battleship.field import Chart, Mark, cell_text
from game.battleship.fleet import SIZE, Ship, spots
from game.battleship.rules import Battle
from game.engine.model import LEFT, UP, Cell, Search, Text
from game.engine.model.review import MoveReviewer, Note, Scale, in_turn, percent

MARGIN = 0.02
"""The map is an estimate, and cannot tell chances apart that are closer than this."""


def likelihoods(chart: Chart) -> Search[dict[Cell, float]]:
    """Each target's chance of a ship. Every ship's spots are counted as if the others were not there."""
    wounds, afloat = chart.wounds, Counter(chart.afloat)
    blocked = {cell for cell, mark in chart.marks.items() if mark is not Mark.HIT}
    left: dict[int, list[Ship]] = {}
    for decks in afloat:
        fitting = (ship for ship in spots(decks) if blocked.isdisjoint(ship.cells))
        left[decks] = [
            ship for ship in fitting if wounds.isdisjoint(ship.surroundings) and not wounds >= set(ship.cells)
        ]
        yield
    miss = dict.fromkeys(chart.targets, 1.0)
    unhurt = {decks: float(ships) for decks, ships in afloat.items()}
    for wound in sorted(wounds):
        if wound.moved(LEFT) not in wounds and wound.moved(UP) not in wounds:  # One wound stands for its row.
            through = [ship for decks in left for ship in left[decks] if wound in ship.cells]
            ways = [ship for ship in through for _ in range(afloat[ship.decks])]
            _lay(ways, 1, miss)
            for ship in ways:
                unhurt[ship.decks] -= 1 / len(ways)
    for decks, ships in unhurt.items():
        if ships > 1e-9:
            _lay([ship for ship in left[decks] if wounds.isdisjoint(ship.cells)], ships, miss)
            yield
    return {cell: 1 - chance for cell, chance in miss.items()}


def _lay(ways: list[Ship], ships: float, miss: dict[Cell, float]) -> None:
    """Lower each cell's chance of a miss, for so many ships that may each lie in any of these ways."""
    for cell, crossing in Counter(cell for ship in ways for cell in ship.cells).items():
        if cell in miss:
            miss[cell] *= (1 - crossing / len(ways)) ** ships


def decks_hit(battle: Battle, side: int) -> int:
    """How many of a side's shots have hit."""
    return sum(mark in (Mark.HIT, Mark.SUNK) for mark in battle.fields[1 - side].chart.marks.values())


class BattleshipReviewer(MoveReviewer[Battle]):
    """A loss is the chance of a hit that was given up. The lead is in decks hit."""

    scale = Scale("chance", mistake=0.2, blunder=0.6, span=(-10, 10))

    def judge(self, before: Battle, move: str, after: Battle) -> Search[Note]:
        chart, shot = before.enemy_chart, Cell.named(move, SIZE)
        odds = yield from likelihoods(chart)
        best = max(odds, key=odds.__getitem__)
        loss = odds[best] - odds[shot]
        # The hint weighs the ships a little differently, and whoever follows it is not to blame.
        if odds[shot] and (loss < MARGIN or shot in (yield from Admiral(chart).favourites())):
            best, loss = shot, 0
        felt = loss if odds[shot] else max(loss, self.scale.mistake)
        chance = Text("why.shot", percent=percent(odds[shot])) if odds[shot] else Text("why.no_ship_fits")
        better = Text("why.better_shot", cell=cell_text(best), percent=percent(odds[best]))
        return Note(
            move,
            best.name,
            loss,
            self.scale.mark(loss, felt),
            side=before.turn,
            lead=decks_hit(after, 0) - decks_hit(after, 1),
            text=in_turn(chance, better) if loss else chance,
            odds=odds,
            harm=felt / self.scale.mistake,
        )


REVIEWER = BattleshipReviewer
