import random


def move(state):
    moves = state.moves()
    gifts = [each for each in moves if state.play(each).must_capture]
    return random.choice(gifts or moves)
