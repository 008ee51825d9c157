import random


def move(state):
    moves = state.moves()
    for hit in state.hits:
        for cell in state.neighbours(hit):
            if cell in moves:
                return cell
    return random.choice(moves)
