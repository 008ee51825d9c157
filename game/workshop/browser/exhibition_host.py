"""The host of a game in which bots have the seats."""

from pathlib import Path

from game import catalog
from game.engine.play.host import Listener
from game.engine.play.session import Session
from game.workshop.browser.studio_host import StudioHost
from game.workshop.declaring import declare
from game.workshop.exhibition.staging import Exhibition


class ExhibitionHost(StudioHost):
    def __init__(self, exhibition: Exhibition) -> None:
        super().__init__(Path(catalog.__file__).parent / exhibition.game.id)
        self._exhibition = exhibition

    def meet(self, session: Listener) -> None:
        assert isinstance(session, Session)
        self._exhibition.take_over(session)


async def exhibit(exhibition: Exhibition, language: str) -> None:
    host = ExhibitionHost(exhibition)
    with host.reporting_crashes():
        await host.serve(declare(exhibition.game.id, language, exhibition.declaration()))
