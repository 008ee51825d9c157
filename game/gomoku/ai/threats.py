"""Forced wins. A threat leaves few replies, so these searches are narrow and see far beyond alpha-beta."""

from game.engine.model import Budget, Search
from game.gomoku.ai.windows import BIT, MISSING, THROUGH, Survey, members

LONGEST_ATTACK = 20
"""The most fours in a row that the computer looks for."""
MOST_THREATS = 8
"""The same for an attack that mixes threes and fours."""


class Fours:
    """A search for a win by fours alone. Each four leaves one reply, so the search is narrow and deep."""

    nodes_per_slice = 30

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._hopeless: dict[tuple[int, int], int] = {}

    def winning_line(self, survey: Survey, most: int = LONGEST_ATTACK) -> Search[list[int]]:
        """The mover's marks, at most so many, up to one that threatens five in two cells; or none."""
        mine = survey.mine
        key = (survey.empty, mine.threes)
        if self._hopeless.get(key, 0) >= most:
            return []
        cells = survey.gaps(mine.threes)
        if survey.theirs.fours:  # The reply made a four of its own: only a block that is a four goes on.
            blocks = survey.gaps(survey.theirs.fours)
            cells &= blocks if blocks.bit_count() == 1 else 0
        for cell in members(cells):
            if self.budget.is_spent:
                return []
            self.budget.spend()
            if self.budget.nodes % self.nodes_per_slice == 0:
                yield
            replies = survey.gaps(mine.threes & THROUGH[cell]) ^ BIT[cell]
            if replies.bit_count() > 1:
                return [cell]
            reply = replies.bit_length() - 1
            threes = mine.threes & MISSING[cell] | mine.twos & THROUGH[cell]
            if not threes & MISSING[reply]:  # No four can follow, so the position is not worth making.
                continue
            if rest := (yield from self.winning_line(survey.after_both(cell, reply), most - 1)):
                return [cell, *rest]
        self._hopeless[key] = most
        return []

    def shortest_line(self, survey: Survey) -> Search[list[int]]:
        """Find a win, then shorter ones while there are any."""
        line = yield from self.winning_line(survey)
        while line and (shorter := (yield from self.winning_line(survey, len(line) - 1))):
            line = shorter
        return line


class Threats:
    """A search for a win by open threes and fours, whatever the defender replies."""

    nodes_per_slice = 30

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._hopeless: dict[tuple[int, int], int] = {}
        self._was_cut_short = False

    def first_threat(self, survey: Survey) -> Search[int | None]:
        """The cell that begins the mover's shortest such win, if one is found."""
        for most in range(1, MOST_THREATS + 1):
            self._was_cut_short = False
            cell = yield from self._attack(survey, most, zone=0)
            if cell is not None or not self._was_cut_short:
                return cell
        return None

    def _attack(self, survey: Survey, most: int, zone: int) -> Search[int | None]:
        """A winning threat. Once begun, an attack keeps to its `zone`: the windows through its own marks."""
        key = (survey.empty, survey.mine.ones)
        if most == 0 or self._hopeless.get(key, 0) >= most:
            self._was_cut_short = True
            return None
        threes, open_twos = survey.mine.threes, survey.open_among(survey.mine.twos)
        if zone:
            threes, open_twos = threes & zone, open_twos & zone
        cells = survey.gaps(threes)
        if not survey.open_among(survey.theirs.threes):  # Against an open three, only a four is in time.
            cells |= survey.inner_gaps(open_twos)
        for cell in sorted(members(cells), key=survey.promise, reverse=True):
            if not (yield from self._can_defend(survey.after(cell), most - 1, zone | THROUGH[cell])):
                return cell
        self._hopeless[key] = most
        return None

    def _can_defend(self, survey: Survey, most: int, zone: int) -> Search[bool]:
        """Whether the mover, under threat, has a reply that holds. Out of nodes, the answer is yes."""
        self.budget.spend()
        if self.budget.nodes % self.nodes_per_slice == 0:
            yield
        if self.budget.is_spent or survey.mine.fours:
            return True
        if survey.theirs.fours:
            replies = members(survey.gaps(survey.theirs.fours))
            if len(replies) > 1:
                return False
        elif open_threes := survey.open_among(survey.theirs.threes):
            blocks = survey.defences(open_threes)
            replies = sorted(members(blocks), key=survey.promise, reverse=True)
            replies += members(survey.gaps(survey.mine.threes) & ~blocks)
        else:
            return True
        for reply in replies:
            if not (yield from self._goes_on_to_win(survey.after(reply), most, zone)):
                return True
        return False

    def _goes_on_to_win(self, survey: Survey, most: int, zone: int) -> Search[bool]:
        """Whether the attacker still wins after a reply. A reply that is a four must be blocked first."""
        if survey.theirs.fours:
            block, *others = members(survey.gaps(survey.theirs.fours))
            if others:
                return False
            return not (yield from self._can_defend(survey.after(block), most, zone | THROUGH[block]))
        if survey.open_among(survey.mine.threes):
            return True
        return (yield from self._attack(survey, most, zone)) is not None
