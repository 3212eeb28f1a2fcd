import pytest
from playwright.sync_api import expect

from pennyfalls import export
from tests.support.configs import edited
from tests.support.frames import open_stepped, overlap
from tests.support.pages import SIZES

SEEDED = "/snake-royale/?seed=1"
EMPTY = {"bots": [], "respawn_in": 10**6, "food": [0, 0]}
TICK_MS = 105


def started(open_page, path=SEEDED, **options):
    game = open_stepped(open_page, path, **options)
    game.page.keyboard.press("Space")
    game.patch(**EMPTY)
    return game


def crash(game):
    game.page.evaluate("setPlaybackSpeed(20)")
    game.step(20)
    expect(game.button("Restart")).to_be_visible()


def test_a_run_by_keyboard_from_start_to_game_over_to_restart(open_page):
    game = open_stepped(open_page, "/snake-royale/")
    page, keys = game.page, game.page.keyboard
    card = page.get_by_role("dialog", name="SNAKE ROYALE")
    expect(card).to_contain_text(
        "You are the red glowing snake. Eat pellets, grab power ups, dodge enemy snakes, "
        "and stay inside the shrinking arena."
    )
    expect(game.button("Normal")).to_have_attribute("aria-pressed", "true")
    for key in ("Shift+Tab", "Shift+Tab", "Enter", "Enter"):
        keys.press(key)
    expect(card).to_be_hidden()
    game.patch(**EMPTY | {"food": [9, 11]})
    for key in ("ArrowUp", "ArrowLeft", "Space", "Enter"):
        keys.press(key)
    game.advance(87)
    assert game.state["player"][0] == [9, 11]
    assert game.text(".hud") == "SCORE 10Best 10 · Length 5Bots 0 · Storm 0% · Hard"

    game.patch(**EMPTY)
    for key, head in zip("wasd", ([9, 10], [8, 10], [8, 11], [9, 11]), strict=True):
        game.patch(player=game.state["player"][:3])
        keys.press(key)
        game.advance(86)
        assert game.state["player"][0] == head
    crash(game)
    over = page.get_by_role("dialog", name="GAME OVER")
    for words in ("You hit the wall.", "Score 10", "Bots alive 0"):
        expect(over).to_contain_text(words)
    expect(over).to_contain_text("Pick a difficulty and press Restart.")
    expect(page.locator("#live")).to_contain_text("Game over. You hit the wall.")

    keys.press("Space")
    state = game.state
    assert (state["phase"], state["score"], len(state["bots"])) == ("playing", 0, 7)
    state = game.reload().state
    assert (state["phase"], state["bests"]["hard"], state["bests"]["normal"]) == ("paused", 10, 0)


def test_a_run_by_touch_from_start_to_game_over_to_restart(open_page):
    game = open_stepped(open_page, SEEDED, has_touch=True)
    game.button("Start").tap()
    game.patch(**EMPTY)
    left, top, right, bottom = game.box(".joystick")
    screen = game.page.context.new_cdp_session(game.page)
    stick = game.page.locator(".stick")

    def touch(kind, *offsets):
        points = [{"x": (left + right) / 2 + x, "y": (top + bottom) / 2 + y} for x, y in offsets]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", (0, 0))
    for offset, direction in (((20, -30), "up"), ((-30, 20), "left"), ((9, 40), "down")):
        touch("touchMove", offset)
        expect(stick).to_have_css("translate", f"{offset[0]}px {offset[1]}px")
        game.advance(TICK_MS + 1)
        assert game.state["direction"] == direction
    touch("touchEnd")
    expect(stick).to_have_css("translate", "none")
    crash(game)
    game.button("Insane").tap()
    game.button("Restart").tap()
    assert (game.state["phase"], game.state["tick_ms"]) == ("playing", 70)


def test_the_same_ticks_a_second_at_any_frame_rate(open_page):
    game = started(open_page)
    for rate in (30, 60, 144):
        game.page.evaluate("setPlaybackSpeed(1)")
        game.start(type="quit")
        game.start(type="start")
        game.patch(**EMPTY)
        game.step(rate, 1000 / rate)
        assert game.state["tick"] == 1000 // TICK_MS, rate


def test_the_snake_glides_between_ticks(open_page):
    game = started(open_page)
    game.advance(TICK_MS + 1)
    left, top, right, bottom = game.box(".board")
    middle_of_its_row = round(top + (bottom - top) * 12.88 / 24.76)

    def nose():
        line = game.canvas(after_ms=TICK_MS / 4)[
            middle_of_its_row, round(left) + 30 : round(right) - 30
        ]
        return (line.min(axis=1) > 200).nonzero()[0].max()

    assert nose() < nose() < nose()
    assert game.state["tick"] == 1


def test_a_hidden_tab_pauses_and_nothing_is_caught_up(open_page):
    game = started(open_page)
    game.step(10)
    game.set_hidden(True)
    game.set_hidden(False)
    game.step(1, 30_000)
    assert (game.state["phase"], game.state["tick"]) == ("paused", 1)
    game.button("Resume").click()
    game.step(1, 30_000)
    assert (game.state["phase"], game.state["tick"]) == ("playing", 1)
    for key, phase in (("p", "paused"), ("p", "playing"), ("Escape", "paused")):
        game.page.keyboard.press(key)
        assert game.state["phase"] == phase
    game.button("End run").click()
    expect(game.button("Start")).to_be_visible()


@pytest.mark.parametrize("size", SIZES)
def test_the_layout_leaves_the_board_clear(open_page, size):
    game = open_stepped(open_page, SEEDED, size=size, reduced_motion="reduce")
    assert game.layout_faults() == []
    game.button("Start").click()
    game.patch(**EMPTY, score=12_340, shields=2, slow=90)
    assert game.text(".effects") == "SHIELD x2ENEMIES SLOWED"
    assert game.layout_faults() == []
    panels = [".hud", ".joystick", ".controls", ".effects"]
    for panel in (".help", ".legend"):
        expect(game.page.locator(panel)).to_be_visible(visible=size == "desktop")
        panels += [panel] * (size == "desktop")
    board = game.box(".board")
    assert [panel for panel in panels if overlap(game.box(panel), board)] == []
    width, height = SIZES[size]
    assert max((board[2] - board[0]) / width, (board[3] - board[1]) / height) > 0.8
    game.patch(shields=0, player=[[31, 5], [30, 5]])
    game.advance(10 * TICK_MS)
    expect(game.button("Restart")).to_be_visible()
    assert game.layout_faults() == []


def test_the_largest_config_plays_in_the_page(open_page, tmp_path):
    level = {"bots": 20, "move_ms": 30, "shrink_ticks": 41, "power_up_ticks": 1}
    changes = {"grid.columns": 64, "grid.rows": 64, "bots.shortest": 20, "bots.longest": 20}
    changes |= {f"difficulties.normal.{key}": value for key, value in level.items()}
    file = export("snake-royale", tmp_path / "game.html", edited("snake-royale", changes))
    game = open_stepped(open_page, f"{file.as_uri()}?seed=1")
    assert len(game.state["bots"]) == 20
    game.button("Start").click()
    crash(game)
