STEPS = 2000


def next_command(random, state):
    return {"type": "restart" if random.random() < (0.6 if state["exploded"] else 0.03) else "roll"}


def check(before, events, after):
    assert 0 <= after["roll"] <= (10 if after["exploded"] else 9)
    assert after["exploded"] == (after["next"] is None) == (after["summary"] is not None)
    if events[0]["type"] == "roll":
        assert 1 <= after["last_face"] <= 6
        assert after["roll"] == before["roll"] + 1
        assert after["total"] == before["total"] + after["last_face"]
        assert after["exploded"] == (events[1]["type"] == "explosion")
    elif events[0]["type"] == "restart":
        assert (after["roll"], after["total"], after["last_face"]) == (0, 0, None)
