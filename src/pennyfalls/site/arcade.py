"""The whole arcade as static files, which install to a home screen and play offline."""

import hashlib
import json

from pennyfalls.config.catalogue import GAMES
from pennyfalls.config.loading import load_config
from pennyfalls.site.assets import PICTURES, built_file
from pennyfalls.site.lobby import lobby_page
from pennyfalls.site.page import game_page

ICONS = {f"icon-{side}.png": f"{side}x{side}" for side in (192, 512)}
MANIFEST = {
    "name": "Pennyfalls",
    "description": "Play-money games.",
    "start_url": "index.html",
    "scope": "./",
    "display": "standalone",
    "background_color": "#17122b",
    "theme_color": "#17122b",
    "icons": [
        {"src": file, "sizes": sizes, "type": "image/png", "purpose": purpose}
        for file, sizes in ICONS.items()
        for purpose in ("any", "maskable")
    ],
}


def arcade_files() -> dict[str, bytes]:
    files = {
        "index.html": lobby_page(exported=True).encode(),
        "manifest.json": json.dumps(MANIFEST, indent=2).encode(),
    }
    files |= {icon: (PICTURES / icon).read_bytes() for icon in ICONS}
    for slug in GAMES:
        page = game_page(load_config(slug), lobby="../index.html", arcade="../")
        files[f"{slug}/index.html"] = page.encode()
    # A browser installs a worker again only when its bytes change.
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    release = json.dumps({"version": version, "files": list(files)})
    worker = built_file("offline/main.js").decode()
    return files | {"offline.js": f"const RELEASE = {release};\n{worker}".encode()}
