from collections import Counter, deque
from dataclasses import dataclass
from enum import Enum, Flag
from types import SimpleNamespace
from typing import NamedTuple

import pygame
import pytest

import game
from game.catalog import GAME_IDS
from game.workshop import objects, wire
from game.workshop.glance import glance


class Colour(Enum):
    RED = 1


class Side(Flag):
    LEFT = 1
    TOP = 2


@dataclass(frozen=True, slots=True)
class Cell:
    x: int
    colour: Colour = Colour.RED


class Point(NamedTuple):
    x: int
    y: int


class Ship(pygame.sprite.Sprite):
    def __init__(self):
        super().__init__()
        self.rect = pygame.Rect(1, 2, 3, 4)


class Trap(list):
    __slots__ = ("full", "unset")

    def _spring(self, *_):
        raise SystemExit("The student's code ran.")

    __repr__ = __iter__ = __len__ = __getattribute__ = __eq__ = __bool__ = _spring
    costly = property(_spring)


def rows(value, *path, start=0):
    return objects.branch({"it": value}, [".it", *path], start)["rows"]


def opened(value, *path):
    return {row["name"]: row["value"] for row in rows(value, *path)}


@pytest.mark.parametrize(
    ("value", "words", "inside"),
    [
        (Cell(1), "Cell(x=1, colour=Colour.RED)", {"x": "1", "colour": "Colour.RED"}),
        (Point(1, 2), "Point(x=1, y=2)", {"x": "1", "y": "2"}),
        (Side.LEFT | Side.TOP, "Side.LEFT|TOP", {}),
        ((1,), "(1,)", {"[0]": "1"}),
        ({(0, 1): "a"}, "{(0, 1): 'a'}", {"[(0, 1)]": "'a'"}),
        (Counter("aa"), "Counter({'a': 2})", {"['a']": "2"}),
        ({5}, "{5}", {"[0]": "5"}),
        (set(), "set()", {}),
        (deque([1.5]), "deque([1.5])", {"[0]": "1.5"}),
        (pygame.Vector2(1, 2), "Vector2(x=1.0, y=2.0)", {"x": "1.0", "y": "2.0"}),
        (pygame.Surface((3, 4)), "Surface(width=3, height=4)", {"width": "3", "height": "4"}),
        (10**5000, "<int of 16610 bits>", {}),
        ("ab" * 10**6, "'" + "ab" * 49 + "…", {}),
        (Cell, "<class Cell>", {}),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_value_is_named_and_opened(value, words, inside):
    assert (glance(value), opened(value)) == (words, inside)


def test_a_group_opens_into_its_sprites():
    group = pygame.sprite.Group(Ship())
    assert [(row["kind"], row["opens"]) for row in rows(group)] == [("Ship", True)]
    assert opened(group, "0", ".rect") == {"x": "1", "y": "2", "width": "3", "height": "4"}


def test_none_of_the_students_code_runs():
    trap = Trap([7])
    trap.full = 1
    assert opened([trap]) == {"[0]": "Trap([7])"}
    assert opened(trap) == {"full": "1", "[0]": "7"}


def test_a_long_collection_comes_in_pages():
    page = objects.branch({"it": list(range(10**5))}, [".it"], 100)
    assert page["total"] == 10**5
    assert [row["value"] for row in page["rows"]] == [str(n) for n in range(100, 100 + objects.PAGE)]


def test_a_cycle_is_marked_and_does_not_open():
    world = SimpleNamespace(fish=[])
    world.fish.append(world)
    assert [(row["isCycle"], row["opens"]) for row in rows(world, ".fish")] == [(True, False)]


def test_keys_that_look_alike_lead_to_their_own_values():
    table = {object(): ["first"], object(): ["second"]}
    assert [opened(table, row["key"]) for row in rows(table)] == [{"[0]": "'first'"}, {"[0]": "'second'"}]


def test_a_branch_is_found_again_in_new_objects_and_is_empty_once_gone():
    roots = {"state": Cell(1)}
    objects.offer(lambda: roots)
    for state, total in ((Cell(2), 2), (None, 0)):
        roots["state"] = state
        wire.receive("objects", {"id": 9, "path": [".state"], "start": 0})
        assert (wire.sent[-1]["id"], wire.sent[-1]["total"]) == (9, total)
    assert rows(Cell(1), ".gone", "0") == []


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_game_opens(game_id):
    state = game.start(game_id, seed=1)
    assert rows(state)
    for row in rows(state):
        assert bool(rows(state, row["key"])) == row["opens"]
