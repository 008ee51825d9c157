"""What a browser with no JSPI cannot do. The error card says, in the student's language, what to change."""


class LoopCannotWait(RuntimeError):
    def __init__(self) -> None:
        super().__init__("this browser gives events only to a loop that has `await asyncio.sleep(0)`")


class InputCannotWait(RuntimeError):
    def __init__(self) -> None:
        super().__init__("this browser can wait for an answer only in `await asyncio.to_thread(input)`")
