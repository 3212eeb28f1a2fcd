"""A game as one HTML page that needs nothing else. The server and the exporter give the same."""

import base64
import gzip
from functools import cache
from typing import Any

from pennyfalls.config.figures import shipped_figures
from pennyfalls.config.loading import LoadedConfig, load_config
from pennyfalls.site.assets import built_file, bundle, templates
from pennyfalls.site.rules_source import rules_source


def game_page(config: LoadedConfig, lobby: str | None = None) -> str:
    """The page starts in `config`. Beside a shipped one, it offers the other shipped ones."""
    config.require_ready()
    model = type(config.values)
    slug = model.RULES.SLUG
    offered = [load_config(slug, name) for name in model.SHIPPED] if config.shipped else [config]
    boot = {
        "slug": slug,
        "rules": {"module": model.RULES.__module__, "name": model.RULES.__name__},
        "source": rules_source(model.RULES.__module__),
        "configs": [_offer(choice) for choice in offered],
        "startingConfig": config.name,
        "lobby": lobby,
    }
    return templates.get_template("game.html").render(
        title=config.values.title,
        blurb=model.BLURB,
        bundle=bundle(slug),
        boot=boot,
        interpreter=_packed_interpreter(),
    )


def _offer(config: LoadedConfig) -> dict[str, Any]:
    return {
        "name": config.name,
        "saveName": config.name if config.shipped else f"custom-{config.name}",
        "settings": config.values.settings(),
        "figures": shipped_figures(config.values),
    }


@cache
def _packed_interpreter() -> str:
    # Compressed before base64, which would otherwise defeat most of the server's compression.
    return base64.b64encode(gzip.compress(built_file("micropython.wasm"), mtime=0)).decode()
