"""The suggested order through the exercises."""

import tomllib

from game.workshop.exercises import FOLDER, LANGUAGES, read_exercise
from sitebuilder.workshop.exercises import FIRST_COURSE, course

UNITS = tomllib.loads(FIRST_COURSE.read_text(encoding="utf-8"))["units"]


def test_it_names_real_exercises_once_each_and_begins_with_the_simplest_concepts():
    steps = [read_exercise(FOLDER / key.replace("-", "/")) for unit in UNITS for key in unit["exercises"]]
    assert len({(step.game, step.number) for step in steps}) == len(steps)
    taught = [concept for step in steps for concept in step.concepts]
    met = [taught.index(concept) for concept in ("constant", "loop", "class", "recursion")]
    assert met == sorted(met)
    assert {"encapsulation", "inheritance", "polymorphism"} <= set(taught)


def test_each_unit_is_worded_in_every_language():
    for unit in UNITS:
        assert len({unit[language][part] for language in LANGUAGES for part in ("title", "about")}) == 6


def test_a_site_with_fewer_games_keeps_the_units_that_it_can_teach():
    units = course(["snake"])["units"]
    assert [unit["exercises"] for unit in units] == [["snake-1"], ["snake-2"], ["snake-4"]]
