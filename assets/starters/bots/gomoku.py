import random

SIZE = 13


def move(state):
    mine = "XO"[state.turn]
    rows = [state.position[row * SIZE : (row + 1) * SIZE] for row in range(SIZE)]
    for number, row in enumerate(rows, 1):
        if mine + "-" in row:
            column = row.index(mine + "-") + 1
            return "abcdefghijklm"[column] + str(number)
    return random.choice(state.moves())
