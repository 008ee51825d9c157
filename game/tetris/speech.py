"""Tetris in words."""

from game.engine.model import Event, Text
from game.engine.speech import Reading, TickSpeech
from game.tetris.rules import Round
from game.tetris.sprint import Sprint


class TetrisSpeech(TickSpeech[Round]):
    def readings(self) -> dict[str, Reading]:
        if isinstance(self.world, Sprint):
            return {"rows_left": self.world.rows_left}
        return {"level": self.world.level, "lines": self.world.lines}

    def result_values(self) -> dict[str, str | float | Text]:
        return {"rows": self.world.goal} if isinstance(self.world, Sprint) else {}

    def of_event(self, event: Event) -> Text | None:
        if event.name == "clear" and isinstance(self.world, Sprint):
            return Text("tetris.to_go", rows=self.world.rows_left)
        if event.name == "clear":
            return Text("tetris.cleared", rows=len(self.world.cleared), score=self.world.score)
        return Text("tetris.new_level", level=self.world.level) if event.name == "level" else None
