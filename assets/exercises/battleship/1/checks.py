"""A fleet of six long ships."""

import game
from game.workshop.checking import expect

LENGTHS = [5, 4, 3, 3, 2, 2]


def check_both_fleets_are_new():
    battle = game.start("battleship", seed=1)
    for field in battle.fields:
        expect([ship.decks for ship in field.fleet], LENGTHS, "[ship.decks for ship in fleet]", board=battle)


def check_the_largest_comes_first():
    expect(game.start("battleship", seed=1).enemy_chart.afloat, LENGTHS, "list(DECKS)")


def check_nineteen_hits_win():
    battle = game.start("battleship", seed=2, extra_shot=True)
    decks = [cell for ship in battle.fields[1].fleet for cell in ship.cells]
    for cell in decks:
        battle = battle.play(cell.name)
    expect(len(battle.fields[1].shots), 19, "len(field.shots)", board=battle)
    expect(battle.outcome and battle.outcome.winner, 0, "battle.outcome.winner", board=battle)
