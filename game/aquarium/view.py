"""Draws the fish and what they see, and steers the pike toward a finger or the mouse."""

from math import sin

import pygame
from pygame import Vector2

from game.aquarium.art import COATS, Pose, carp_picture, pike_figure
from game.aquarium.compass import STEPS, bearing, turn_between
from game.aquarium.fish import Fish
from game.aquarium.graph import PopulationGraph
from game.aquarium.rules import Aquarium
from game.aquarium.speech import AquariumSpeech
from game.aquarium.tank import Tank, bubble_picture
from game.engine.draw import Stroke, TickView, Tween, faded, mix, place
from game.engine.model import Event
from game.engine.table import TickTable

CARP_LENGTH, PIKE_LENGTH = 46, 165
HEADING_STEP = 5
"""Carp are drawn at every fifth degree, so that their pictures can be kept."""
TAIL_RATES = 13
TAIL_DELAY = 0.05
"""Seconds from one rate's first beat to the next's, so that no frame has every pose to draw."""
ARRIVED = 45
"""The pike has reached a tapped point when it is this near."""
GRAPH_HEIGHT, GRAPH_WIDTH, GAP = 72, 150, 8
"""In CSS pixels: the graph's height under the tank, its width beside it, and the room between them."""
SWAPPED = {"left": "up", "up": "left", "right": "down", "down": "right"}


class AquariumView(TickView[Aquarium]):
    """The tank, its fish and the population graph."""

    tank: Tank
    """Where the world lies on the canvas."""
    graph: PopulationGraph | None
    """The graph under the tank, or beside it; the menu's picture has none."""

    def __init__(self, table: TickTable[Aquarium]) -> None:
        super().__init__(table)
        self.speech = AquariumSpeech(table)
        self.target: Vector2 | None = None
        """The point of the world that the player wants the pike to swim to."""
        self.gulps: list[tuple[Event, Tween]] = []
        """The last few meals, each with the bubbles that rise from it."""

    def layout(self) -> None:
        """Put the graph under the tank or beside it, whichever leaves the tank larger."""
        room, pixel = self.display.area, self.display.density
        height, width, gap = (round(size * pixel) for size in (GRAPH_HEIGHT, GRAPH_WIDTH, GAP))
        upright = room.height - height > room.width
        above = Tank.fitted(pygame.Rect(0, 0, room.width, room.height - height - gap), upright=upright)
        beside = Tank.fitted(pygame.Rect(0, 0, room.width - width - gap, room.height), upright=upright)
        if above.scale >= beside.scale:
            self.tank, frame = above, above.frame
            area = pygame.Rect(frame.left, frame.bottom + gap, frame.width, height)
        else:
            self.tank, frame = beside, beside.frame
            area = pygame.Rect(frame.right + gap, frame.top, width, frame.height)
        self.graph = PopulationGraph(area, self.display)

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        """Water, sand and weeds."""
        self.tank.draw(canvas, self.palette)

    def draw(self, canvas: pygame.Surface) -> None:
        """The graph; then, from the back, sectors, carp, the pike and bubbles."""
        # Nothing here is marked `still`: with so much moving, a whole frame is quicker than its patches.
        if self.graph:
            self.graph.draw(canvas, self.world)
        canvas.set_clip(self.tank.water)
        if self.table.options.is_on("sectors"):
            self._draw_sectors(canvas)
        self._draw_carp(canvas)
        self._draw_pike(canvas)
        if not self.display.calm:
            self._draw_bubbles(canvas)
        if self.target is not None and not self.world.outcome:
            pixel = self.display.density
            centre = self.tank.on_canvas(*self.target)
            pygame.draw.aacircle(canvas, self.palette.focus, centre, 10 * pixel, round(2 * pixel))
        canvas.set_clip(None)

    def on_press(self, stroke: Stroke) -> None:
        """Send the pike to the finger."""
        self.on_hover(stroke.point)

    def on_drag(self, stroke: Stroke) -> None:
        """Lead the pike."""
        self.on_hover(stroke.point)

    def on_hover(self, point: Vector2 | None) -> None:
        """Lead the pike with the mouse, no button needed. A finger's target outlasts its lifting."""
        if self.world.steered:
            self.target = None if point is None else self.tank.in_world(point)

    def orient(self, actions: list[str]) -> list[str]:
        """Keys take over from the mouse, and follow the screen when the tank stands upright."""
        if actions:
            self.target = None
        return [SWAPPED.get(action, action) for action in actions] if self.tank.is_upright else actions

    def steer(self) -> list[str]:
        """Turn the pike a little toward its target."""
        if self.target is None:
            return []
        pike = self.world.pike
        way = self.target - (pike.x, pike.y)
        if way.length() < ARRIVED and not self.gestures.strokes:
            self.target = None
        turn = turn_between(pike.heading, bearing(*way))
        if abs(turn) <= pike.agility / 2:
            # The two cancel out, and so hold the pike's heading even close to a wall.
            return ["clockwise", "anticlockwise"]
        return ["clockwise" if turn > 0 else "anticlockwise"]

    def on_event(self, event: Event) -> None:
        """A carp has been eaten: gulp, and blow bubbles."""
        self.gulps = [*self.gulps[-7:], (event, self.animate(0.9))]
        self.table.sound("aquarium.gulp")

    def _shown_place(self, fish: Fish, behind: float = 0) -> tuple[float, float]:
        """Where to draw a fish's head, or a point behind it, between the last two ticks."""
        across, down = STEPS[fish.heading]
        behind += fish.stride * (1 - self.table.blend)
        return self.tank.on_canvas(fish.x - across * behind, fish.y - down * behind)

    def _bend(self, rate: float, steps: int) -> float:
        """The swing of a tail, in a few steps so that pictures can be reused."""
        return 0 if self.display.calm else round(sin(self.world.seconds * rate) * steps) / steps

    def _tail_bends(self, rate: float) -> list[float]:
        """Carp's tails beat at a few rates near this one, so that a school does not swim in step."""
        return [
            self._bend(rate + lag / 6, steps=1) * 0.6 if self.now > lag * TAIL_DELAY else 0
            for lag in range(TAIL_RATES)
        ]

    def _draw_carp(self, canvas: pygame.Surface) -> None:
        tank, palette = self.tank, self.palette
        length = max(4, round(CARP_LENGTH * tank.scale))
        calm, scared = self._tail_bends(10), self._tail_bends(20)
        for carp in self.world.carp:
            heading = round(tank.shown_heading(carp.heading) / HEADING_STEP) * HEADING_STEP % 360
            bend = (scared if carp.fright else calm)[carp.number % TAIL_RATES]
            picture = carp_picture(carp.number % COATS, heading, bend, length, palette)
            place(canvas, picture, self._shown_place(carp, behind=CARP_LENGTH * 0.25))

    def _draw_pike(self, canvas: pygame.Surface) -> None:
        """The one large fish is turned afresh in every frame, so that it turns without steps."""
        pike = self.world.pike
        heading, prey = self.tank.shown_heading(pike.heading), pike.prey_among(self.world.carp)
        gapes = prey is not None and pike.distance_to(prey) < CARP_LENGTH * 1.5
        pose = Pose.heading(heading, self._bend(9, steps=2) * 0.7)
        figure = pike_figure(pose, gapes, max(4, round(PIKE_LENGTH * self.tank.scale)), self.palette)
        picture = pygame.transform.rotozoom(figure, -heading, 0.5)
        area = picture.get_rect(center=self._shown_place(pike, behind=PIKE_LENGTH * 0.38))
        canvas.blit(picture, area, special_flags=pygame.BLEND_ALPHA_SDL2)

    def _sector(self, fish: Fish) -> list[tuple[float, float]]:
        x, y = self._shown_place(fish)
        reach, half = fish.sight.reach * self.tank.scale, fish.sight.angle // 2
        heading = self.tank.shown_heading(fish.heading)
        rim = (STEPS[(heading + turn) % 360] for turn in range(-half, half + 1, 10))
        return [(x, y), *((x + across * reach, y + down * reach) for across, down in rim)]

    def _draw_sectors(self, canvas: pygame.Surface) -> None:
        """A thin outline for each carp, and a filled sector for the pike."""
        palette = self.palette
        calm, alarmed = mix(palette.water, palette.blue, 0.45), mix(palette.water, palette.orange, 0.7)
        for carp in self.world.carp:
            pygame.draw.lines(canvas, alarmed if carp.fright else calm, True, self._sector(carp))
        sector = self._sector(self.world.pike)
        area = pygame.draw.lines(canvas, palette.red, True, sector, round(2 * self.display.density))
        tint = pygame.Surface(area.size, pygame.SRCALPHA)
        pygame.draw.polygon(tint, faded(palette.red, 0.2), [(x - area.x, y - area.y) for x, y in sector])
        canvas.blit(tint, area, special_flags=pygame.BLEND_ALPHA_SDL2)

    def _draw_bubbles(self, canvas: pygame.Surface) -> None:
        """A steady thread from the sand, and a burst from each meal."""
        water, scale = self.tank.water, self.tank.scale
        for index in range(9):
            risen = (self.world.seconds * 0.11 + index * 0.382) % 1
            x = water.left + water.width * 0.79 + sin(risen * 18 + index) * 9 * scale
            radius = max(2, round((4 + index % 3 * 2) * scale))
            place(canvas, bubble_picture(radius, self.palette), (x, water.bottom - risen * water.height))
        for meal, rising in self.gulps:
            if not rising.is_done:
                for index in range(6):
                    burst = Vector2(38 * rising.progress, 0).rotate(index * 60 + sum(meal.place))
                    centre = (burst - (0, 45 * rising.linear)) * scale + self.tank.on_canvas(*meal.place)
                    radius = max(1, round((6 + index % 3 * 2) * (1 - rising.linear**3) * scale))
                    place(canvas, bubble_picture(radius, self.palette), centre)
