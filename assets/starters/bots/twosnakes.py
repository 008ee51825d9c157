def distance(one, other):
    return abs(one.column - other.column) + abs(one.row - other.row)


def move(state):
    safe = [way for way in state.moves() if state.is_free(state.ahead(way))]
    if not safe:
        return state.moves()[0]
    return min(safe, key=lambda way: distance(state.ahead(way), state.apple))
