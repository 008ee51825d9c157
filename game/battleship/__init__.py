"""Battleship: find and sink the computer's fleet before it sinks yours."""

from game.battleship.ai import GUNNERS, Admiral
from game.battleship.field import cell_text
from game.battleship.rules import PERSON, Battle
from game.engine.model import (
    CELL,
    CURSOR,
    Choice,
    Control,
    Deal,
    Effort,
    Hint,
    Notation,
    Options,
    Ranking,
    Scored,
    Search,
    Text,
    Toggle,
    TurnGame,
)


class Battleship(TurnGame[Battle]):
    id = "battleship"
    ranking = Ranking("shots", "least", target=55)
    options = (Choice("level", tuple(GUNNERS), "medium", live=True), Toggle("extra_shot", False))
    daily = ({"level": "medium"},)
    controls = (
        *CURSOR,
        Control("redeal", ("d",), icon="shuffle", place="tools"),
        Control("arrange", ("a",), icon="move", place="tools"),
        Control("turn", ("t",)),
    )
    status = ("side0", "side1", "shots", "time")
    notation = Notation(CELL)

    def deal(self, deal: Deal) -> Battle:
        """Place both fleets at random."""
        return Battle.dealt(deal.dice(), extra_shot=deal.options.is_on("extra_shot"))

    def read_position(self, position: str, deal: Deal) -> Battle:
        return Battle.from_position(position)

    def carry_over(self, arranged: Battle, start: Battle) -> Battle:
        """The person's fleet stays as they placed it."""
        return start.with_own_fleet(arranged.fields[PERSON].fleet)

    def side_names(self, options: Options) -> tuple[Text | str, ...]:
        """The person and the computer."""
        return (Text("common.you"), Text("common.computer"))

    def analyse(self, state: Battle, effort: Effort) -> Search[Scored[str]]:
        """Hand the public chart to the level's gunner. The score is the chance of a hit."""
        gunner = GUNNERS[effort.level](state.enemy_chart)
        cell = yield from gunner.aim(effort.dice)
        return Scored(cell.name, (yield from gunner.chance_of_hit(cell)) if effort.needs_score else None)

    def hint(self, state: Battle, effort: Effort) -> Search[Hint]:
        """The best gunner's shot, with the hits that it follows up."""
        gunner = Admiral(state.enemy_chart)
        cell = yield from gunner.aim(effort.dice)
        key = "battleship.hint_finish" if gunner.wounds else "battleship.hint_search"
        return Hint(cell.name, Text(key, cell=cell_text(cell)), tuple(sorted(gunner.wounds)))


GAME = Battleship()
