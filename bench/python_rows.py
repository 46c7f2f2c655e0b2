"""The rows for the Python module."""

import time
from collections.abc import Callable, Iterator

import hanoi
import numpy as np
import reasoning_gym
from harness import Cost, Row, shell
from numpy.typing import NDArray


def clocked(call: Callable[[], object]) -> Cost:
    def cost() -> float:
        began = time.perf_counter()
        call()
        return time.perf_counter() - began

    return cost


def formula(k: NDArray[np.uint64]) -> tuple[NDArray[np.generic], ...]:
    before = k - np.uint64(1)
    return np.bitwise_count(k ^ before), (k & before) % 3, ((k | before) + 1) % 3


def rows() -> Iterator[Row]:
    answer = shell("hanoi solve 20 --format gym")
    dataset = reasoning_gym.create_dataset("tower_of_hanoi", size=1, seed=1)
    entry = {"metadata": {"num_disks": 20, "num_pegs": 3, "start_peg": 1, "target_peg": 3}}
    assert dataset.score_answer(answer, entry) == hanoi.check(answer, 20).score == 1
    yield Row(
        "`hanoi.check` of 20 disks in `gym` format",
        "reasoning-gym's scorer",
        30,
        clocked(lambda: hanoi.check(answer, 20)),
        clocked(lambda: dataset.score_answer(answer, entry)),
        clocked(lambda: answer.count("\n")),
    )

    solution = hanoi.solve(60, goal="B")
    steps = np.random.default_rng(1).integers(1, 2**60, 10**6, dtype=np.uint64)
    copy = steps.copy()
    assert all(map(np.array_equal, solution.moves_at(steps), formula(steps)))
    yield Row(
        "Python's `moves_at`, a million steps",
        "the bits formula in NumPy",
        10,
        clocked(lambda: solution.moves_at(steps)),
        clocked(lambda: formula(steps)),
        clocked(lambda: np.copyto(copy, steps)),
    )
