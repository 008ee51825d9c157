"""Working the hand from the keyboard."""

from game.engine.model import ARROW_STEPS, Text
from game.jigsaw.hand import Hand
from game.jigsaw.pieces import Group

CURSOR_STEPS = {"next": 1, "previous": -1}


def press(hand: Hand, control: str) -> Text:
    """Do what a key asks, short of putting a group down, and say where that leaves the hand."""
    if hand.held:
        if control in ARROW_STEPS:
            hand.step(ARROW_STEPS[control])
        elif control == "cancel":
            hand.let_go()
    elif control == "cancel" and (hand.selection or hand.selection.awaits_box):
        hand.selection.clear()
        return Text("jigsaw.unselected")
    elif hand.chosen is None:
        hand.choose_loose()
    elif control in ARROW_STEPS or control in CURSOR_STEPS:
        _move_cursor(hand, hand.chosen, control)
    elif control == "mark":
        hand.selection.toggle(hand.chosen)
        return of_selection(hand)
    elif control == "select" and hand.selection.awaits_box:
        hand.selection.stretch_box(hand.chosen.area.centre)
        hand.selection.close_box(hand.puzzle.groups)
        return of_selection(hand)
    elif control == "select":
        hand.lift(hand.chosen)
        return Text("jigsaw.lifted")

    group, cut = hand.held or hand.chosen, hand.puzzle.cut
    assert group is not None
    column, row = round(group.area.left / cut.piece_width), round(group.area.top / cut.piece_height)
    return Text("jigsaw.chosen", count=len(group.pieces), column=column + 1, row=row + 1)


def of_selection(hand: Hand) -> Text:
    """How many pieces are selected."""
    return Text("jigsaw.selected", count=len(hand.selection)) if hand.selection else Text("jigsaw.unselected")


def _move_cursor(hand: Hand, start: Group, control: str) -> None:
    """While a box is awaited, the cursor draws it."""
    if control in ARROW_STEPS:
        hand.choose_toward(ARROW_STEPS[control])
    else:
        hand.choose_next(CURSOR_STEPS[control])
    if hand.selection.awaits_box:
        for group in (start, hand.chosen or start):
            hand.selection.stretch_box(group.area.centre)
