"""The templates of the diagram and the tables. They escape whatever comes from the code."""

from collections.abc import Callable
from pathlib import Path

import jinja2
from markupsafe import Markup

from game.workshop.report import diagram

TEMPLATES = Path(__file__).with_name("templates")


def templates(*folders: Path) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*folders, TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(sizes=diagram, prose=prose)
    return environment


def prose(text: str, link_of: Callable[[str], str | None] = lambda name: None) -> Markup:
    """Text as HTML, with each name in backticks set as code, and linked if it has a link."""
    pieces = text.split("`")
    for index in range(1, len(pieces), 2):
        link = link_of(pieces[index])
        pieces[index] = Markup('<code lang="en">{}</code>').format(pieces[index])
        if link:
            pieces[index] = Markup('<a href="{}">{}</a>').format(link, pieces[index])
    return Markup().join(pieces)
