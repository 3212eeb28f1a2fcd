STEPS = 3000


def next_command(random, state):
    if random.random() < (0.3 if state["busted"] else 0.005):
        return {"type": "new_session"}
    if random.random() < 0.5:
        return {"type": "bet", "step": random.choice([1, 1, -1])}
    return {"type": "roll"}


def check(before, events, after):
    assert 0 <= after["bet"] <= after["bank"] <= 200
    assert after["bet"] % 5 == 0
    assert after["busted"] == (after["bank"] == 0) == (after["bet"] == 0)
    if events[0]["type"] == "roll":
        lead = after["player"] - after["house"]
        change = before["bet"] * ((lead > 0) - (lead < 0))
        assert after["bank"] == min(before["bank"] + change, 200)
        assert after["round"] == before["round"] + 1
    elif events[0]["type"] == "bet":
        assert (after["bank"], after["round"]) == (before["bank"], before["round"])
