"""The web app behind `pennyfalls play`."""

from functools import cache

from fastapi import FastAPI, HTTPException
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse, RedirectResponse

from pennyfalls.config.catalogue import GAMES
from pennyfalls.config.loading import LoadedConfig, load_config
from pennyfalls.site.page import game_page


def create_app(chosen: LoadedConfig | None = None) -> FastAPI:
    """Serves every game in its default config, but for the game that `chosen` belongs to."""
    app = FastAPI(openapi_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=4)

    @cache
    def page(slug: str) -> str:
        return game_page(chosen if chosen and chosen.values.game == slug else load_config(slug))

    @app.get("/")
    def home() -> RedirectResponse:
        return RedirectResponse(f"{GAMES[0]}/")

    @app.get("/{slug}/")
    def game(slug: str) -> HTMLResponse:
        if slug not in GAMES:
            raise HTTPException(404, "There is no such game.")
        return HTMLResponse(page(slug), headers={"Cache-Control": "no-cache"})

    if chosen:
        page(chosen.values.game)  # so that a problem stops the command, not the first visit
    return app
