"""Takes the lobby's pictures, the app's icons and the docs' screenshots. Names of games limit it
to those games' pictures."""

import io
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from pennyfalls.config.catalogue import GAMES
from pennyfalls.site.assets import PICTURES
from pennyfalls.site.server import create_app
from tests.support.chromium import launch
from tests.support.serving import serving

DOCS = Path(__file__).parents[1] / "docs/pictures"
# A script that brings a game to a moment worth showing.
MOMENTS = {
    "candy-kingdom-rush": """setPlaybackSpeed(9);
        await runSpin({ board: ["1A234D", "5W61B2", "3C4S56", "2X135A", "6B42D1"] })""",
    "snake-royale": """setPlaybackSpeed(0);
        await sendCommand({ type: "start", difficulty: "insane" });
        setGameState({ score: 240, shields: 1, direction: "right",
            zone: { left: 2, top: 1, right: 29, bottom: 22 },
            player: [[17, 12], [16, 12], [15, 12], [14, 12], [14, 13], [14, 14], [13, 14],
                [12, 14], [11, 14], [10, 14], [10, 13], [10, 12], [9, 12], [8, 12]] })""",
    "lucky-roll": "setPlaybackSpeed(9); await sendCommand({ type: 'roll', dice: [6, 3] })",
    "boom-roll": """setPlaybackSpeed(9); setGameState({ explode_on_roll: 10 });
        await sendCommand({ type: "roll", face: 5 }); setPlaybackSpeed(0)""",
}
# Left, top, right and bottom, for the games whose cards are too small to hold a whole screen.
CROPS = {
    "snake-royale": (300, 200, 900, 500),
    "lucky-roll": (270, 150, 930, 480),
    "boom-roll": (310, 70, 1070, 450),
}
SETTLE_MS = 2500


def open_page(browser: Browser, address: str, width: int, height: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_default_timeout(120_000)
    page.goto(address)
    return page


def save(page: Page, file: Path, width: int, crop: tuple[int, int, int, int] | None = None) -> None:
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB").crop(crop)
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    picture.save(file, quality=72, method=6)
    page.close()


def main(slugs: list[str]) -> None:
    with serving(create_app()) as site, sync_playwright() as playwright:
        browser = launch(playwright)
        for slug in slugs or GAMES:
            page = open_page(browser, f"{site}/{slug}/?seed=4", 1200, 600)
            page.wait_for_function("window.getGameState")
            page.evaluate(f"async () => {{ {MOMENTS.get(slug, '')} }}")
            page.wait_for_timeout(SETTLE_MS)
            save(page, PICTURES / f"{slug}.webp", 900, CROPS.get(slug))
        if slugs:
            return
        for side in (192, 512):
            icon = open_page(browser, (PICTURES / "icon.svg").as_uri(), side, side)
            save(icon, PICTURES / f"icon-{side}.png", side)
        save(open_page(browser, site, 1440, 900), DOCS / "lobby.webp", 1440)

        lab = open_page(browser, f"{site}/lab/", 1440, 900)
        lab.get_by_role("textbox", name="Seed").fill("1")
        for config in ("high", "medium"):
            with lab.expect_response("**/check"):
                lab.get_by_role("combobox", name="Start from").select_option(config)
            lab.get_by_role("button", name="Simulate").click()
            lab.get_by_text("Running…").wait_for()
            lab.get_by_text("rounds a second").wait_for()
        lab.get_by_role("heading", name="Maths lab").click()
        save(lab, DOCS / "lab.webp", 1440)


if __name__ == "__main__":
    main(sys.argv[1:])
