"""The `igroteka` command line."""

import argparse
import importlib.util
import io
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from game.__main__ import main as play
from sitebuilder.arena import run_arena
from sitebuilder.build import build_homework, build_scorm, build_single_file, build_site
from sitebuilder.checks import run_checks
from sitebuilder.errors import BuildError
from sitebuilder.failures import exit_status
from sitebuilder.new_game import new_game
from sitebuilder.parts.content import LANGUAGES
from sitebuilder.parts.games import choose_games
from sitebuilder.serve import serve
from sitebuilder.targets.homework import Homework
from sitebuilder.targets.scorm import Assignment

PORTS = range(65536)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    if arguments[:1] == ["play"]:  # Its flags depend on the game, and its exceptions are for a debugger.
        play(arguments[1:], "igroteka play")
        return 0
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A path may have letters that the output lacks.
    return exit_status(lambda: _run(options))


def _run(options: argparse.Namespace) -> None:
    _refuse_undecodable(options)
    options.run(options)


def _refuse_undecodable(options: argparse.Namespace) -> None:
    """A path may hold any bytes, but a text goes into the site."""
    for value in vars(options).values():
        for text in value if isinstance(value, list) else [value]:
            if isinstance(text, str) and any("\ud800" <= letter <= "\udfff" for letter in text):
                raise BuildError(f"{text!a} is not UTF-8. Set the terminal to UTF-8, and type it again.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="igroteka", description="Build, serve and test the Igroteka site.")
    commands = parser.add_subparsers(required=True, metavar="command")

    build = commands.add_parser("build", help="write the static site, one HTML file or a SCORM package")
    build.set_defaults(run=_build)
    build.add_argument(
        "--out", type=Path, metavar="PATH", help="the site's folder (default: site), or the package's file"
    )
    build.add_argument(
        "--single-file", type=Path, metavar="FILE", help="write one HTML file that runs from disk"
    )
    build.add_argument("--workshop", action="store_true", help="put the workshop in the single file too")
    build.add_argument("--no-download", action="store_true", help="do not offer the single files on the site")
    build.add_argument(
        "--no-solutions", dest="solutions", action="store_false", help="leave out the exercises' solutions"
    )
    scorm = build.add_argument_group("a SCORM 1.2 package")
    scorm.add_argument(
        "--scorm", metavar="ID", help="package this game, or exercises such as tetris-1,snake-2, for a course"
    )
    scorm.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="set a game option"
    )
    scorm.add_argument("--target", type=int, metavar="N", help="the result that earns 100")
    scorm.add_argument("--pass-mark", type=int, metavar="N", help="the grade that passes (default: 100)")
    scorm.add_argument("--lang", choices=LANGUAGES, help="the language (default: the student's browser's)")

    serve = commands.add_parser("serve", help="build, serve on this machine, and rebuild on every change")
    serve.set_defaults(run=_serve)
    serve.add_argument("--port", type=_port, default=8000, help="0 takes any free port (default: 8000)")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")

    commands.add_parser("play", help="play a game in a desktop window")

    new = commands.add_parser("new", help="write a working game to start from")
    new.set_defaults(run=lambda options: new_game(options.id, real_time=options.real_time))
    new.add_argument("id", metavar="ID", help="its name in links and in Python, such as space_race")
    new.add_argument("--real-time", action="store_true", help="a game of ticks, not of turns")

    exercises = commands.add_parser("exercises", help="try exercises untouched, solved and solved wrongly")
    exercises.set_defaults(run=_exercises)
    exercises.add_argument("id", nargs="?", metavar="ID", help="only this game's")
    exercises.add_argument("number", nargs="?", type=int, metavar="N", help="only this one, in detail")

    _add_arena(commands.add_parser("arena", help="run a tournament of bots that you trust: it is no sandbox"))

    test = commands.add_parser("test", help="run the linters, the type checkers and all the tests")
    test.set_defaults(run=_test)
    test.add_argument("--only", choices=("lint", "pytest"), help="run one half of the checks")
    test.add_argument("pytest", nargs="*", metavar="ARGUMENT", help="passed to pytest; put -- before options")

    bench = commands.add_parser("bench", help="measure speed, size and memory in Chromium, beside baselines")
    bench.set_defaults(run=_bench)
    bench.add_argument(
        "--students", type=int, metavar="N", help="measure only the marking of so large a class"
    )
    bench.add_argument(
        "--bots", type=_within(int, 2, 40), metavar="N", help="measure only a tournament of so many"
    )
    bench.add_argument(
        "--against",
        type=Path,
        metavar="DIR",
        help="an earlier release's built site, to time `hard` moves against",
    )

    for command in (build, serve):
        command.add_argument("--games", type=_names, metavar="A,B", help="keep only these games")
        command.add_argument(
            "--add",
            action="append",
            default=[],
            type=Path,
            metavar="PATH",
            help="put a student's program on the menu: a .py file, a folder or a zip (repeatable)",
        )
    for command in (build, serve, test, bench):
        command.add_argument(
            "--prebuilt", action="store_true", help="download pygame-ce instead of compiling it"
        )
    return parser


def _add_arena(arena: argparse.ArgumentParser) -> None:
    arena.description = (
        "Run a round robin of bots. This is no sandbox: a bot can do whatever you can on this computer, "
        "so give it only files that you trust. The site's #/arena runs any file safely."
    )
    arena.set_defaults(run=_arena)
    arena.add_argument("id", metavar="ID", help="the game, such as reversi")
    arena.add_argument(
        "bots", nargs="+", type=Path, metavar="BOT", help="a .py file with move(state), or a folder of them"
    )
    arena.add_argument("--level", action="append", default=[], help="enter a built-in level (repeatable)")
    arena.add_argument(
        "--rounds",
        type=_within(int, 1, 1000),
        default=1,
        metavar="N",
        help="in each, every pair plays a game from both sides (default: 1)",
    )
    arena.add_argument(
        "--seconds",
        type=_within(float, 0.05, 30),
        default=1,
        metavar="S",
        help="the time for a move (default: 1)",
    )
    arena.add_argument(
        "--seed",
        type=_within(int, 0, 999_999_999),
        default=1,
        metavar="N",
        help="one seed repeats a tournament (default: 1)",
    )
    arena.add_argument("--csv", type=Path, metavar="FILE", help="write the table there too")


def _within(kind: type[float], low: float, high: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        with suppress(ValueError):
            if low <= (number := kind(text.replace(",", "."))) <= high:
                return number
        raise argparse.ArgumentTypeError(f"give a {'whole ' * (kind is int)}number from {low} to {high}")

    return read


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) not in PORTS:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {PORTS[-1]}")
    return int(text)


def _build(options: argparse.Namespace) -> None:
    if options.scorm is not None:
        _build_scorm(options)
        return
    if options.option or options.target is not None or options.pass_mark is not None or options.lang:
        raise BuildError("--option, --target, --pass-mark and --lang go with --scorm.")
    if options.single_file:
        build_single_file(
            options.single_file,
            options.games,
            prebuilt=options.prebuilt,
            workshop=options.workshop,
            solutions=options.solutions,
            added=options.add,
        )
        print(f"Wrote {options.single_file}")
    if options.out or not options.single_file:
        out = options.out or Path("site")
        build_site(
            out,
            options.games,
            prebuilt=options.prebuilt,
            download=not options.no_download,
            solutions=options.solutions,
            added=options.add,
        )
        print(f"Wrote {out}")


def _build_scorm(options: argparse.Namespace) -> None:
    if options.single_file or options.games or options.add:
        raise BuildError("--scorm says what goes in, so it takes neither --single-file, --games nor --add.")
    if "-" in options.scorm:
        _build_homework(options)
        return
    assignment = Assignment.of(options.scorm, options.option, options.target, options.lang, options.pass_mark)
    out = build_scorm(options.out or Path(f"{assignment.game}.zip"), assignment, prebuilt=options.prebuilt)
    marks = f"A result of {assignment.target} or better earns 100. The pass mark is {assignment.pass_mark}."
    print(f"Wrote {out}. {marks}")


def _build_homework(options: argparse.Namespace) -> None:
    if options.option or options.target is not None:
        raise BuildError("--option and --target go with a game. Exercises are graded by their checks.")
    homework = Homework.of(options.scorm, options.pass_mark, options.lang, solutions=options.solutions)
    out = build_homework(options.out or Path("exercises.zip"), homework, prebuilt=options.prebuilt)
    print(f"Wrote {out}. The grade is the share of checks passed. The pass mark is {homework.pass_mark}.")


def _serve(options: argparse.Namespace) -> None:
    games = None if options.games is None else choose_games(options.games)
    serve(options.port, games, prebuilt=options.prebuilt, open_browser=not options.no_open, added=options.add)


def _exercises(options: argparse.Namespace) -> None:
    from sitebuilder.exercise_trials import try_exercises  # It loads pygame.

    try_exercises(list(choose_games(options.id and [options.id])), options.number)


def _arena(options: argparse.Namespace) -> None:
    run_arena(
        options.id,
        options.bots,
        levels=options.level,
        rounds=options.rounds,
        seed=options.seed,
        seconds=options.seconds,
        csv=options.csv,
    )


def _test(options: argparse.Namespace) -> None:
    lint, tests = options.only != "pytest", options.only != "lint"
    run_checks(options.pytest, lint=lint, tests=tests, prebuilt=options.prebuilt)


def _bench(options: argparse.Namespace) -> None:
    if options.students is not None and not 1 <= options.students <= 1000:
        raise BuildError("--students is a whole number from 1 to 1000, which is all that one table holds.")
    if options.against and not (options.against / "index.html").is_file():
        raise BuildError(f"{options.against} is not a built site: it has no index.html.")
    if importlib.util.find_spec("playwright") is None:
        raise BuildError('Playwright is missing. Run `python run.py bench`, or `pip install ".[test]"`.')
    from sitebuilder.bench import run_benchmark

    print(
        run_benchmark(
            prebuilt=options.prebuilt, students=options.students, bots=options.bots, against=options.against
        )
    )
