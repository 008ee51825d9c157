import assert from "node:assert/strict";
import { test } from "node:test";
import {
  classAround,
  classOf,
  importsOf,
  membersOfClass,
  ownModule,
  topLevelNames,
} from "../../web/js/workshop/editor/names.js";

const CODE = `import pygame as pg, os.path
from pygame.locals import *
from game.tetris.well import (
    Well,  # the field
    WIDTH as W,
)

SPEED: int = 3
скорость = 2
screen = pg.display.set_mode((640, 480))
if SPEED == 3: pass

class Ship(Thing[int], pg.sprite.Sprite):
    lives: int = 3

    def __init__(self):
        self.rect = self.image.get_rect()
        self.shots: list[int] = []
        local = 1

    async def sink(self):
        self.

def main():
    ship = Ship()
`;
const THING = "class Thing:\n    def move(self): ...\n";

test("a module offers what it defines, in any alphabet", () => {
  assert.deepEqual(topLevelNames(CODE), ["SPEED", "скорость", "screen", "Ship", "main"]);
});

test("imports are known by their whole names", () => {
  const { named, starred } = importsOf(CODE);
  assert.deepEqual(Object.fromEntries(named), {
    pg: "pygame",
    os: "os",
    Well: "game.tetris.well.Well",
    W: "game.tetris.well.WIDTH",
  });
  assert.deepEqual(starred, ["pygame.locals"]);
});

test("a module is found in a game's package and beside a program", () => {
  const files = new Map(Object.entries({ "well.py": "well", "ai/__init__.py": "ai" }));
  assert.equal(ownModule("game.tetris.well", { files, game: "tetris" }), "well");
  assert.equal(ownModule("ai", { files, game: null }), "ai");
  assert.equal(ownModule("pygame", { files, game: null }), undefined);
});

test("self is the class round it, with its ancestors' members", () => {
  assert.equal(classAround(CODE, CODE.indexOf("self.\n") + 5), "Ship");
  assert.equal(classAround(CODE, CODE.indexOf("ship = ")), undefined);
  assert.deepEqual(membersOfClass("Ship", [CODE, THING]), {
    names: ["lives", "__init__", "rect", "image", "shots", "sink", "move"],
    foreign: ["pg.sprite.Sprite"],
  });
});

test("a variable's class is told by how it is made", () => {
  const kinds = ["screen", "self.rect", "self.shots", "ship", "local"].map((name) => classOf(CODE, name));
  assert.deepEqual(kinds, ["pygame.Surface", "pygame.Rect", "builtins.list", "Ship", undefined]);
});

test("a class that inherits from itself has an end", () => {
  assert.deepEqual(membersOfClass("A", ["class A(A):\n    x = 1"]).names, ["x"]);
});
