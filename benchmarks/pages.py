"""The games in Chromium. With no GPU, frame rate would time the rasteriser, so none is given."""

import gzip
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from playwright.sync_api import Page, sync_playwright

from benchmarks.report import Line
from pennyfalls import load_config
from pennyfalls.config.catalogue import GAMES
from pennyfalls.site.page import game_page
from tests.support.chromium import launch
from tests.support.serving import serving

CANDY, SANDS, SNAKE, LUCKY, BOOM = GAMES[:5]
HERE = Path(__file__).parent
PROBE = (HERE / "probe.js").read_text("utf-8")
PYODIDE = HERE / "node_modules/pyodide"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
PYODIDE_PAGE = """<script type="module">
import { loadPyodide } from "/pyodide/pyodide.mjs";
window.getGameState = await loadPyodide();
</script>"""
NOTE_WHEN_READY = """Object.defineProperty(window, "getGameState", {
  set() { window.readyAt = performance.now() },
})"""
# Frames come at once and draw nothing, so that a long run takes no longer than its script.
HURRY = """{
  const channel = new MessageChannel(), waiting = [];
  channel.port1.onmessage = () => {
    const now = performance.now();
    for (const callback of waiting.splice(0)) callback(now);
  };
  window.requestAnimationFrame = (callback) => {
    if (waiting.push(callback) === 1) channel.port2.postMessage(null);
  };
}"""
LOADS = 7
SHOWINGS = 3

Opener = Callable[..., Page]


def _title(slug: str) -> str:
    return load_config(slug).values.title


@contextmanager
def _browser() -> Iterator[Opener]:
    """Each page has a context of its own, so nothing is cached, and closes the one before it."""
    pages = {slug: game_page(load_config(slug)) for slug in GAMES} | {"pyodide": PYODIDE_PAGE}
    app = FastAPI()
    app.get("/{name}.html")(lambda name: HTMLResponse(pages[name]))
    app.mount("/pyodide", StaticFiles(directory=PYODIDE))
    with serving(app) as site, sync_playwright() as playwright:
        browser = launch(playwright)

        def open_page(name: str, script: str, query: str = "") -> Page:
            for context in browser.contexts:
                context.close()
            page = browser.new_page(viewport={"width": 390, "height": 844})
            page.set_default_timeout(600_000)
            page.add_init_script(script)
            page.goto(f"{site}/{name}.html{query}")
            page.wait_for_function("window.readyAt || window.getGameState", polling=100)
            return page

        yield open_page


def _hurried(open_page: Opener, slug: str, query: str = "") -> Page:
    page = open_page(slug, HURRY + PROBE, query)
    page.evaluate("probe.drawing = false; probe.frames = null")
    page.evaluate("setPlaybackSpeed", 0 if slug == SNAKE else 100_000)
    return page


def start_up() -> Iterator[Line]:
    whole = sum(len(gzip.compress((PYODIDE / name).read_bytes())) for name in PYODIDE_FILES)
    with _browser() as open_page:
        times = [
            [open_page(name, NOTE_WHEN_READY).evaluate("readyAt") for name in ("pyodide", *GAMES)]
            for _ in range(LOADS)
        ]
    pyodide, *games = map(median, zip(*times, strict=True))
    yield Line("Bare Pyodide", f"{pyodide:,.0f} ms, {whole / 1000:,.0f} KB")
    for slug, ready in zip(GAMES, games, strict=True):
        size = len(gzip.compress(game_page(load_config(slug)).encode()))
        result = f"{ready:,.0f} ms (1/{pyodide / ready:.1f}), {size / 1000:,.0f} KB"
        met = ready <= pyodide / 3 and size < whole / 8
        yield Line(_title(slug), f"{result} (1/{whole / size:.1f})", "1/3, and 1/8", met)


def rules_time() -> Iterator[Line]:
    cases = [
        (CANDY, "medium", "spin", 3000, 4),
        (SANDS, "balanced", "spin", 2000, 16),
        (SANDS, "original", "spin", 500, 16),
        (SNAKE, "classic", "tick", 5000, 2),
    ]
    with _browser() as open_page:
        for slug, config, command, count, target in cases:
            page = _hurried(open_page, slug, f"?config={config}")
            # Silent and unseen, or the mixer and the rasteriser would take both cores at this pace.
            page.add_style_tag(content="body { display: none }")
            page.evaluate("probe.calls = []")
            page.evaluate("([slug, count]) => probe.play(slug, count)", [slug, count])
            calls = page.evaluate("probe.calls")
            took = np.percentile([ms for _, kind, ms in calls if kind == command], 99)
            measure = f"{_title(slug)} `{config}`, a {command} at the 99th percentile"
            yield Line(measure, f"{took:.1f} ms", f"{target} ms", took <= target)
            longest = max(ms for _, _, ms in calls)
            yield Line("its longest call of any kind", f"{longest:.1f} ms", "50 ms", longest < 50)

        page = open_page(CANDY, "")
        page.get_by_role("button", name="Simulation").click()
        page.get_by_role("button", name="Run simulation").click()
        finished = page.get_by_text("Finished 100,000 rounds").inner_text()
        seconds = float(re.findall(r"in ([\d.]+) s", finished)[0])
        yield Line("100,000 Candy rounds in the page", f"{seconds} s", "40 s", seconds <= 40)


BUSIEST = {
    CANDY: "runSpin({ board: ['DDDDDD', 'DDDDDD', 'CCCCCC', 'CCCCCC', 'WWW666'] })",
    SANDS: "runSpin({ board: [...'RRCCGGPPVV'].map((symbol) => symbol.repeat(10)) })",
    SNAKE: """(async () => {
      for (let second = 0; second < 40; second++) {
        await probe.play("snake-royale", 1);
        const direction = ["up", "left", "down", "right"][second % 4];
        await sendCommand({ type: "turn", direction });
        await new Promise((resolve) => setTimeout(resolve, 350));
      }
    })()""",
    LUCKY: """(async () => {
      for (let roll = 0; roll < 5; roll++) await sendCommand({ type: "roll", dice: [6, 1] });
    })()""",
    BOOM: """(async () => {
      for (let run = 0; run < 4; run++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: "r" }));
        setGameState({ explode_on_roll: 2 });
        await new Promise((resolve) => setTimeout(resolve, 4200));
      }
    })()""",
}


def frames() -> Iterator[Line]:
    with _browser() as open_page:
        for slug, busiest in BUSIEST.items():
            seen = []
            for _ in range(SHOWINGS):
                page = open_page(slug, PROBE, "?seed=1")
                page.keyboard.press("Shift")
                page.evaluate("probe.frames.clear()")
                page.evaluate(busiest)
                seen += page.evaluate("[...probe.frames.values()]")
            script = np.percentile([frame["script"] for frame in seen], 95)
            draws = np.percentile([frame["draws"] for frame in seen], 95)
            measure = f"{_title(slug)}, its busiest moment at the 95th percentile"
            result = f"{script:.1f} ms of script, {draws:.0f} draw calls"
            yield Line(measure, result, "4 ms", script <= 4)


# Growth that is no leak: newly compiled code, the music's notes, and rows of past rounds.
SLACK = {"heap MB": 0.3, "Python MB": 0, "textures": 0, "audio nodes": 100, "elements": 100}


def _footprint(page: Page) -> dict[str, float]:
    page.wait_for_timeout(6000)  # for the last sounds to end
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(200)
    metrics: dict[str, Any] = {
        metric["name"]: metric["value"]
        for metric in session.send("Performance.getMetrics")["metrics"]
    }
    return {
        "heap MB": round(metrics["JSHeapUsedSize"] / 1e6, 1),
        "Python MB": round(page.evaluate("probe.memory.buffer.byteLength") / 1e6),
        "textures": page.evaluate("probe.textures"),
        "audio nodes": metrics["AudioHandlers"],
        "elements": metrics["Nodes"],
    }


def leaks() -> Iterator[Line]:
    """Snake's ticks are an hour on Insane. They and the dice's rolls hold over 200 restarts."""
    commands = {CANDY: 1000, SANDS: 1000, SNAKE: 51_500, LUCKY: 1000, BOOM: 1500}
    restart = {LUCKY: "for (let n = 0; n < 200; n++) await sendCommand({ type: 'new_session' });"}
    with _browser() as open_page:
        for slug, count in commands.items():
            page = _hurried(open_page, slug)
            page.keyboard.press("Shift")  # a gesture, which starts the sound
            page.evaluate("probe.calls = null")
            footprints = []
            for _ in range(3):
                play = f"await probe.play('{slug}', {count}); {restart.get(slug, '')}"
                page.evaluate(f"async () => {{ {play} }}")
                footprints.append(_footprint(page))
            result = ", ".join(
                f"{name} " + " → ".join(f"{each[name]:g}" for each in footprints) for name in SLACK
            )
            # The first stretches warm the page up.
            _, before, after = footprints
            flat = all(after[name] <= before[name] + slack for name, slack in SLACK.items())
            yield Line(f"{_title(slug)}, every {count:,} commands", result, "flat", flat)
