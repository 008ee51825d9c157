"""`pack`, which backtracks, and the huddled fleets that it makes."""

from itertools import combinations

import game
from game.battleship import GAME, fleet
from game.engine.model import Cell, Dice
from game.workshop.checking import expect, expect_at_least, expect_not, expect_text, open_game, slow

EDGES = {
    "left": lambda cell: cell.column < 4,
    "right": lambda cell: cell.column > 5,
    "top": lambda cell: cell.row < 4,
    "bottom": lambda cell: cell.row > 5,
}


def drawn(ships):
    decks = {cell for ship in ships for cell in ship.cells}
    return "\n".join("".join(".S"[Cell(column, row) in decks] for column in range(10)) for row in range(10))


def expect_legal(ships, lengths, room, asked):
    board = drawn(ships)
    expect(sorted(ship.decks for ship in ships), sorted(lengths), f"ship.decks  # {asked}", board=board)
    outside = {cell.name for ship in ships for cell in ship.cells if cell not in room}
    expect(sorted(outside), [], f"ship.cells - room  # {asked}", board=board)
    is_touching = any(one.touches(other) for one, other in combinations(ships, 2))
    expect(is_touching, False, f"ship.touches(other)  # {asked}", board=board)


def expect_packed(lengths, columns, rows, seed):
    room, asked = set(Cell.every(columns, rows)), f"pack({lengths}, set(Cell.every({columns}, {rows})), dice)"
    ships = fleet.pack(list(lengths), room, Dice.seeded(seed))
    expect_not(ships, None, asked)
    expect(len(room), columns * rows, f"len(room)  # {asked}")
    expect_legal(ships, lengths, room, asked)


def edge_of(ships, asked):
    """The edge of a huddled fleet. Any other fleet fails."""
    expect_legal(list(ships), fleet.DECKS, set(Cell.every(10, 10)), asked)
    edges = [
        edge
        for edge, is_in_strip in EDGES.items()
        if all(is_in_strip(cell) == (ship.decks > 1) for ship in ships for cell in ship.cells)
    ]
    expect(len(edges), 1, f"len(edges)  # {asked}", board=drawn(ships))
    return edges[0]


def check_packs_a_roomy_place():
    expect_packed([3, 2, 1], 6, 6, seed=1)
    expect_packed([], 2, 2, seed=1)


def check_backs_out_of_dead_ends():
    for seed in range(3):
        expect_packed([4, 2, 2], 10, 1, seed)
        expect_packed([3, 1, 1], 3, 3, seed)


def check_knows_when_nothing_fits():
    for lengths, columns, rows in (([4], 3, 3), ([2, 2], 4, 1), ([3, 3, 1], 3, 3)):
        ships = fleet.pack(list(lengths), set(Cell.every(columns, rows)), Dice.seeded(1))
        expect(ships, None, f"pack({lengths}, set(Cell.every({columns}, {rows})), dice)")


@slow
def check_a_huddled_fleet_keeps_to_an_edge():
    fleets, edges = [], set()
    while len(edges) < 2 and len(fleets) < 10:
        fleets.append(fleet.Fleet.huddled(Dice.seeded(len(fleets))))
        edges.add(edge_of(fleets[-1], "Fleet.huddled(dice)"))
    expect_at_least(len(edges), 2, "len(set(edges))  # Fleet.huddled(dice) × 10")
    expect(
        fleet.Fleet.huddled(Dice.seeded(0)) == fleets[0],
        True,
        "huddled(Dice.seeded(0)) == huddled(Dice.seeded(0))",
    )


@slow
def check_the_button_huddles_your_fleet():
    tools = [control.name for control in GAME.controls if control.place == "tools"]
    expect("huddle" in tools, True, 'Control("huddle", place="tools") in controls')
    expect_text("battleship.control.huddle")
    opened = open_game(seed=1)
    opened.press("huddle")
    placed = opened.match.state.fields[0].fleet
    edge_of(placed, "battle.fields[PERSON].fleet")
    opened.play("a1")
    opened.press("huddle")
    expect(
        opened.match.state.fields[0].fleet == placed,
        True,
        "fleet == placed  # battle.has_begun",
        board=opened,
    )


@slow
def check_a_cunning_computer_huddles():
    cunning = game.start("battleship", seed=1, cunning=True).fields[1].fleet
    edge_of(cunning, "battle.fields[COMPUTER].fleet")
    expect_text("battleship.option.cunning")
    plain = game.start("battleship", seed=1).fields[1].fleet
    expect_not(drawn(plain), drawn(cunning), "battle.fields[COMPUTER].fleet  # cunning=False")
