import os
import signal

import pytest
from distributed import LocalCluster

from pennyfalls import load_config, simulate
from pennyfalls.lab.chunks import Chunks

CANDY = "candy-kingdom-rush"


def test_a_cluster_gives_the_same_figures_though_a_worker_is_killed():
    rounds, killed = 150_000_000, []
    alone = simulate(CANDY, rounds=rounds, seed=5)
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        victim = cluster.workers[0].pid

        def kill_one(so_far, _rounds):
            if not killed:
                os.kill(victim, signal.SIGKILL)
                killed.append(so_far.tally.rounds)

        shared = simulate(
            CANDY, rounds=rounds, seed=5, scheduler=cluster.scheduler_address, on_progress=kill_one
        )
    assert killed[0] < rounds / 10
    assert shared | {"rounds_per_second": 0} == alone | {"rounds_per_second": 0}


def test_a_worker_with_other_rules_refuses_its_chunks(monkeypatch):
    values = load_config(CANDY).values
    chunks = Chunks(values.RULES.simulation(values.settings(), 1), 10)
    monkeypatch.setattr("pennyfalls.lab.chunks.source_digest", lambda driver: "other")
    with pytest.raises(ValueError, match="same Pennyfalls"):
        chunks.play_batch(range(1))


def test_totals_stay_exact_past_a_hundred_billion_rounds():
    values = load_config(CANDY, "high").values
    simulation = values.RULES.simulation(values.settings(), 1)
    one = total = Chunks(simulation, 10**7).play(0)
    for _ in range(23):
        total = total.plus(total)
    assert total.rounds > 10**12
    assert total.squares() == one.squares() << 23 > 2**63
    simulation.tally = one
    once = simulation.figures()
    simulation.tally = total
    assert simulation.figures()["rtp"] == once["rtp"]
    assert simulation.figures()["sd"] == pytest.approx(once["sd"], rel=1e-6)
