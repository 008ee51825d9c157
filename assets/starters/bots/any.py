import random


def move(state):
    return random.choice(state.moves())
