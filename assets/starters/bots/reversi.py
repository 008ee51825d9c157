import random

CORNERS = ["a1", "h1", "a8", "h8"]


def move(state):
    moves = state.moves()
    for cell in moves:
        if cell in CORNERS:
            return cell
    return random.choice(moves)
