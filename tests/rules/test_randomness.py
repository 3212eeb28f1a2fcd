from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from pennyfalls.rules.bag import SHARED, TICKETS, fill_bag, shared_odds
from pennyfalls.rules.bits import count_bits, lowest_bit
from pennyfalls.rules.rng import Rng, below, next_word, pick, running_totals, stream_seed


def test_the_generator_matches_splitmix64s_reference_output():
    rng = Rng(1234567)
    assert [next_word(rng) for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_a_draw_is_unbiased_where_a_plain_remainder_would_favour_low_values():
    rng, third = Rng(1), 2**61
    thirds = Counter(below(rng, 3 * third) // third for _ in range(6000))
    assert chisquare([thirds[index] for index in range(3)]).pvalue > 0.001


def test_pick_follows_the_weights_and_never_takes_a_zero():
    rng = Rng(1)
    picks = Counter(pick(rng, running_totals([0, 1, 0, 3, 0])) for _ in range(4000))
    assert set(picks) == {1, 3}
    assert chisquare([picks[1], picks[3]], [1000, 3000]).pvalue > 0.001


@given(st.lists(st.integers(0, 10**15), min_size=1, max_size=13).filter(any))
def test_a_bag_gives_each_symbol_exactly_its_share(weights):
    bag, totals = fill_bag(weights), shared_odds(weights)
    assert len(bag) == TICKETS
    for symbol, (low, high) in enumerate(pairwise([0, *totals])):
        shared = bag.count(SHARED) * Fraction(high - low, totals[-1] or 1)
        assert (bag.count(symbol) + shared) / TICKETS == Fraction(weights[symbol], sum(weights))


def test_neighbouring_seeds_share_no_stream():
    assert len({stream_seed(seed, stream) for seed in range(50) for stream in range(50)}) == 2500


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="seed"):
        Rng(seed)


@given(st.integers(1, 2**63 - 1))
def test_bit_helpers(word):
    assert count_bits(word) == word.bit_count()
    assert lowest_bit(word) == (word & -word).bit_length() - 1
