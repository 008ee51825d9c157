"""Play without sight: the grids' words, what is announced, and typed lines."""

import re
import tomllib
from pathlib import Path

import pytest

import game
from game import catalog
from game.engine.host import Display
from game.engine.host.headless import HeadlessHost
from game.engine.model import TurnGame
from game.engine.model.english import BLANK, find_english
from game.engine.play.sight.grids import CELLS_A_FRAME
from game.engine.play.sight.typed import Vocabulary
from game.engine.spoken import column_letters

TEXTS = tomllib.loads((Path(__file__).parents[2] / "assets/texts/extras/sight.toml").read_text("utf-8"))
WORDS = {
    name: [word for texts in TEXTS.values() for word in texts["word"][name]] for name in TEXTS["en"]["word"]
}
SIX = ("fifteen", "reversi", "gomoku", "giveaway", "minesweeper", "battleship")
# With any that `igroteka new` has added.
OF_CELLS = [
    each for each in catalog.GAME_IDS if isinstance(catalog.load(each), TurnGame) and each != "jigsaw"
]
FIELD = "ooooo/ooooo/ooooo/ooooo/.*..*"
TWO_WAYS = "W:Wa1,e1:Bd2,d4,f2,f4,f6,b8"


def english(words):
    if not isinstance(words, dict):
        return str(words)
    key, values = words["key"], words["values"]
    wording = TEXTS["en"][key.removeprefix("sight.")] if key.startswith("sight.") else find_english(key)
    return BLANK.sub(
        lambda blank: english(values[blank[1]]) if blank[2] is None else blank[2 + (values[blank[1]] != 1)],
        wording,
    )


class Listener(HeadlessHost):
    """Knows only what a screen reader would be told."""

    def __init__(self, game_id, **link):
        self.names, self.heard = {}, []
        super().__init__(game_id, link, display=Display(400, 400))
        self.tell("listen", words=WORDS)

    def send(self, message):
        super().send(message)
        told = self.sent[-1]
        if told["type"] == "cells":
            self.names |= {
                (told["grid"], column, row): english(words) for column, row, words in told["changes"]
            }
        elif told["type"] == "announce":
            self.heard.append(english(told["text"]))
        elif told["type"] == "answer":
            self.heard += map(english, told["phrases"])

    def hear(self):
        """All that is said until the game waits for the player again."""
        self.run(2)
        while self.match.phase == "playing" and (self.match.thinker or not self.match.awaits_person):
            self.run(hertz=2)
        heard, self.heard = " ".join(self.heard), []
        return heard

    def type(self, line):
        self.tell("typed", text=line)
        return self.hear()

    def cell(self, name, grid=0):
        (found,) = (
            (place, words)
            for place, words in self.names.items()
            if place[0] == grid and re.match(rf"{name}\b", words)
        )
        return found

    def click(self, name, grid=0, presses=True):
        self.tell("reach", grid=grid, at=self.cell(name, grid)[0][1:], presses=presses)
        return self.hear()

    def count(self, kind):
        return sum(message["type"] == kind for message in self.sent)


@pytest.mark.parametrize("game_id", OF_CELLS)
def test_a_typed_move_is_made_told_and_shown_in_the_grid(game_id):
    player = Listener(game_id, seed=1)
    names, move = dict(player.names), player.match.state.moves()[0]
    heard = player.type(f" {move.upper()}. ")
    assert player.match.history.moves[0] == move
    assert player.type("last") in heard != ""
    assert player.names != names


@pytest.mark.parametrize("game_id", OF_CELLS)
def test_the_grids_lie_over_the_drawn_cells_and_are_sent_only_on_change(game_id):
    player = Listener(game_id, seed=1)
    plans, view = player.last("grids")["grids"], player.session.view
    assert len(plans) == (2 if game_id == "battleship" else 1)
    assert [round(share * 400) for share in plans[0]["area"]] == [*view.grid.area]
    assert len(set(player.names.values())) >= view.grid.columns * view.grid.rows
    assert len(player.names) == len(plans) * view.grid.columns * view.grid.rows
    for (grid, column, row), words in player.names.items():
        point = view.grid.left + column * view.grid.cell_size, view.grid.top + row * view.grid.cell_size
        assert grid or re.match(rf"{view.grid.cell_at(point).name}\b", words.lower())
    sent = len(player.sent)
    player.run(5)
    player.point("move", (200, 200))
    assert player.sent[sent:] == []


def test_nothing_is_sent_to_a_page_that_does_not_listen_or_for_a_game_without_cells():
    deaf = HeadlessHost("reversi")
    deaf.press("left")
    assert {"grids", "cells"}.isdisjoint(message["type"] for message in deaf.sent)
    assert deaf.last("announce")["text"]["key"] == "common.cell"
    for game_id in ("jigsaw", "snake"):
        player = Listener(game_id)
        player.tell("typed", text="row 1")
        assert player.count("grids") == player.count("answer") == 0


def test_the_grid_follows_the_games_cursor_and_a_cell_is_not_also_announced():
    player = Listener("giveaway", opponent="human")
    player.tell("resume")
    player.hear()
    player.press("up")
    plan = player.last("grids")["grids"][0]
    assert (player.names[0, *plan["cursor"]], plan["shows_cursor"], player.hear()) == ("e6, empty.", True, "")
    assert player.click("c3", presses=False) == ""
    player.press("select")
    assert player.hear().startswith("c3 is picked. Go to: b4, d4.")
    assert (player.cell("c3")[1], player.cell("d4")[1]) == (
        "c3, white man. Picked.",
        "d4, empty, can be played.",
    )
    player.tell("configure", options={"opponent": "computer", "side": "black"}, seed=1)
    assert player.names[0, 0, 0] == "h1, empty."


def test_both_sides_moves_are_told_in_order_with_what_they_flipped():
    player = Listener("reversi", level="easy", seed=1)
    assert player.cell("f5")[1] == "f5: flips 1 disc"
    assert player.type("moves") == "4 moves: c4 d3 e6 f5"
    heard = player.type("F-5")
    mine, theirs = re.fullmatch(r"(Black: f5.*?White 1\.) (White: .*) Your move\.", heard).groups()
    assert mine == "Black: f5, 1 disc flipped: e5. Black 4, White 1."
    assert player.type("last") == theirs
    assert re.fullmatch(
        r"Black: 3\. Clock, Black: \d:\d\d\. White: 3\. .* To move: Black\.", player.type("score")
    )
    assert player.type("a1") == player.type("a1") == player.click("a1") != ""
    assert player.type("undo").startswith("At the start.")
    assert player.type("undo") == "There is no move to undo."
    assert player.type("redo").startswith(f"After move 2 of 2. {theirs}")
    assert re.fullmatch(r"Try ..\.", hint := player.type("hint"))
    assert (player.type("hint"), player.match.history.made) == (hint, 2)


def test_a_pass_is_told():
    state = game.start("reversi")
    *opening, last = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"]
    for move in opening:
        state = state.play(move)
    player = Listener("reversi", opponent="human", position=state.position)
    assert player.type(last).endswith("No move for Black: the turn passes. To move: White.")
    assert player.type("last") == "No move for Black: the turn passes."


def test_rows_columns_and_cells_are_read_in_any_language():
    player = Listener("reversi")
    row = "a4 to c4, empty. d4, white disc. e4, black disc. f4 to h4, empty."
    for line in ("row 4", "Row4", " ROW: 4.", "“ряд 4”", "Строка 4", "第4行", "行４", "第 4 行"):
        assert player.type(line) == row, line
    column = "d1 to d3, empty. d4, white disc. d5, black disc. d6 to d8, empty."
    for line in ("column d", "col 4", "столбец D", "第4列", "列d"):
        assert player.type(line) == column, line
    assert player.type("клетка е4") == player.type("格子e4") == "e4, black disc."
    assert row in player.type("board")
    assert player.type("?") == player.type("？") == player.type("справка") == player.type("help")
    assert player.type("счет") == player.type("Счёт")
    assert player.match.history.made == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("row 9", "from 1 to 8"), ("row", "from 1 to 8"), ("row 0", "from 1 to 8"), ("row ²³", "from 1 to 8"),
        ("column z", "by its letter"), ("column 0", "by its letter"), ("cell", "from a1 to h8"),
        ("z9", "from a1 to h8"), ("rows", "neither a move nor"), ("score 3", "neither a move nor"),
        ("flag", "neither a move nor"), ("d4", "already a disc"), ("pass", "only when you have no move"),
        ("9" * 201, "at most 200"), ("last", "No move has"),
    ],
)  # fmt: skip
def test_a_bad_line_is_refused_with_its_cause(line, cause):
    player = Listener("reversi")
    assert cause in player.type(line)
    assert player.match.history.made == 0


def test_no_command_is_a_move_or_another_command():
    spellings = [word for words in WORDS.values() for word in words]
    assert len(spellings) == len(set(spellings))
    vocabulary = Vocabulary(WORDS)
    for command, words in WORDS.items():
        assert {vocabulary.split(word, [*WORDS]) for word in words} == {(command, "")}
    cells = [f"{column_letters(column)}{gap}7" for column in range(50) for gap in ("", " ")]
    moves = [move for game_id in SIX if game_id != "minesweeper" for move in game.start(game_id).moves()]
    known = [command for command in WORDS if command != "my"]
    assert {vocabulary.split(move, known)[0] for move in (*cells, *moves, "pass", "cd4", "Ж7")} == {None}


@pytest.mark.parametrize("language", TEXTS)
def test_every_command_that_help_names_is_answered(language):
    player = Listener("gomoku", level="easy")
    player.type("g7")
    for line in re.split("[,、]", re.split("[:：]", TEXTS[language]["commands"])[1]):
        heard = player.type(line)
        assert heard, line
        assert not re.search("neither|Name a|is not", heard), line


def test_fifteen_takes_a_tile_or_a_cell():
    player = Listener("fifteen", position="1 2 3 4 5 6 0 7 8")
    assert player.type("row 3") == "a3, the gap. b3, tile 7. c3, tile 8."
    assert player.type("moves") == "2 moves: 7 4"
    assert "is the gap" in player.click("a3")
    assert "not beside the gap" in player.type("8")
    assert player.type("c3").count("moved") == 2
    assert (player.match.phase, player.cell("c3")[1]) == ("over", "c3, the gap.")
    assert player.type("7") == "The game is over."


def test_a_chain_of_jumps_is_typed_whole_or_square_by_square():
    chain = max(game.start("giveaway", position=TWO_WAYS).moves(), key=len)
    whole, stepwise = (Listener("giveaway", opponent="human", position=TWO_WAYS) for _ in range(2))
    assert "Capturing is compulsory" in whole.type("a1-b2")
    assert chain in whole.type("moves")
    taken = re.search(r"Taken: (.*?)\.", whole.type(chain.upper().replace(":", "x")))[1]
    assert len(taken.split()) == chain.count(":") > 1
    for square in chain.split(":"):
        assert stepwise.type(square)
    assert stepwise.match.history.moves == whole.match.history.moves == [chain]


def test_minesweeper_takes_flags_and_chords_by_name_or_as_python_spells_them():
    player = Listener("minesweeper", position=FIELD)
    assert player.type("row 5") == "a5 to e5, closed."
    assert player.type("moves") == "5 closed squares, 5 of them beside a number: a5 to e5"
    assert "needs exactly 1" in player.type("chord b4")
    assert player.type("flag b5") == player.type("last") == "b5, flag."
    assert player.type("Flag (1, 4)") == "b5, closed."
    assert player.type("插旗b5") == "b5, flag."
    assert "chord b4" in player.type("moves")
    assert player.type("вокруг b4") == "2 squares opened, between a5 and c5. a5, 1. c5, 1."
    assert player.type("hint").endswith("That is: open d5.")
    assert "takes 1 cell" in player.type("flag")
    assert "from a1 to e5" in player.type("f5")
    player.type("flag d5")
    assert player.click("e5") == "e5, exploded mine."
    assert player.cell("d5")[1] == "d5, wrong flag."


def test_the_largest_field_is_told_over_several_frames_and_a_flag_costs_one_cell():
    player = Listener("minesweeper", width=50, height=50, mines=500, no_guess=0)
    player.run(10)
    assert (len(player.names), player.cell("ax50")[1]) == (2500, "ax50, closed.")
    assert "squares opened" in player.type("aa30")
    player.run(10)
    field = player.match.state.field
    assert sum(words.endswith("closed.") for words in player.names.values()) == 2500 - field.opened
    assert max(len(each["changes"]) for each in player.sent if each["type"] == "cells") <= CELLS_A_FRAME
    count = player.count("cells")
    player.type("flag a1")
    assert (player.count("cells") - count, len(player.last("cells")["changes"])) == (1, 1)


def test_a_frame_that_draws_tells_one_row_and_the_rest_follows():
    player = Listener("reversi", opponent="human")
    player.run(2)
    before = len(player.sent)
    player.tap(player.match.view.grid.centre((5, 4)))
    player.run(30)
    told = [each["changes"] for each in player.sent[before:] if each["type"] == "cells"]
    assert len(told) > 2
    assert all(len({row for _, row, _ in changes}) == 1 for changes in told)
    assert (player.cell("f5")[1], player.cell("e5")[1]) == ("f5, black disc.", "e5, black disc.")


def test_battleship_tells_nothing_of_the_hidden_fleet_and_every_shot_once():
    player = Listener("battleship", seed=1, level="easy", extra_shot=1)
    assert {words.partition(", ")[2] for (grid, *_), words in player.names.items() if grid == 0} == {
        "not yet shot."
    }
    assert sum("ship" in words for words in player.names.values()) == 20
    assert player.type("ряд 2") == "A2 to J2, not yet shot."
    assert player.type("В3").startswith("You: C3, ")
    assert "your own field" in player.click("A1", grid=1)
    assert "before the first shot" in player.type("shuffle")
    shots = player.match.history.made
    while not player.match.outcome:
        heard = player.type(player.match.state.moves()[0])
        assert len(re.findall("(?:You|Computer): ", heard)) == player.match.history.made - shots
        shots = player.match.history.made
    assert not any("not yet" in words for words in player.names.values())


def test_the_fleet_is_placed_by_typing_or_in_the_grid():
    fleet = "SSSS.SSS../........../SSS.SS.SS./........../SS.S.S.S.S/" + "/".join(["." * 10] * 5)
    player = Listener("battleship", position=f"{fleet} {fleet} 0 alternate")
    assert player.type("fleet").startswith("You have 10 ships afloat. A1 to D1, a ship of 4 decks.")
    assert "A7 to A10, a ship of 4 decks." in player.type("down b1 a7")
    assert player.type("my row 7") == player.type("我的第7行") == "A7, a ship of 4 decks. B7 to J7, empty."
    assert "may not touch" in player.type("across a7 a4")
    assert "whole ship" in player.type("вправо А7 К9")
    assert "no ship on J10" in player.type("turn j10")
    assert re.search(r"A(\d+) to D\1", player.type("turn a7"))
    player.click("G1", grid=1)
    assert player.cell("F1", grid=1)[1] == "F1, in hand: a ship of 3 decks, across."
    player.click("F2", grid=1, presses=False)
    assert player.cell("F2", grid=1)[1].endswith("no room here.")
    player.click("J9", grid=1, presses=False)
    assert player.last("grids")["grids"][1]["cursor"] == [7, 8]
    assert "placed" in player.click("H9", grid=1)
    assert player.type("my cell j9") == "J9, a ship of 3 decks."
    assert player.type("shuffle").count("a ship of") == 10
    assert player.click("A1").startswith("You: A1")


def test_typing_starts_a_computer_that_moves_first_and_ends_a_pause():
    player = Listener("gomoku", side="noughts", level="easy")
    assert re.fullmatch(r"Crosses: \w+\. Your move\.", player.type(""))
    player.tell("pause")
    assert player.type("moves").startswith("168 moves: a1 to m1 ")
    assert player.match.phase == "playing"


def test_the_grid_and_the_questions_follow_a_review_which_speaks_for_itself():
    player = Listener("reversi", moves="f5,d6,c3", opponent="human")
    player.tell("review")
    player.tell("goto", made=1)
    player.run(10)
    assert (player.cell("d6")[1], player.hear()) == ("d6, empty.", "")
    assert player.type("last").startswith("Black: f5")
    assert player.type("moves") == "You are looking at an earlier position."
    assert player.last("status")["headline"]["key"] == "review.headline"
    player.type("f4")
    player.tell("close_review")
    assert (player.cell("d6")[1], player.match.history.moves) == ("d6, white disc.", ["f5", "d6", "c3"])
