"""The rows for the Python module."""

import random
import re
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import hanoi
import numpy as np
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


def plain_move(k: int) -> tuple[int, int, int]:
    return (k & -k).bit_length(), (k & k - 1) % 3, ((k | k - 1) + 1) % 3


def plain_position(k: int) -> str:
    source, target, pegs = 0, 1, []
    for bit in f"{k:040b}":
        if bit == "1":
            pegs.append("ABC"[target])
            source = 3 - source - target
        else:
            pegs.append("ABC"[source])
            target = 3 - source - target
    return "".join(pegs)


def plain_step(position: str) -> int | None:
    source, target, spare, k = "A", "B", "C", 0
    for peg in position:
        if peg == source:
            target, spare, k = spare, target, 2 * k
        elif peg == target:
            source, spare, k = spare, source, 2 * k + 1
        else:
            return None
    return k


def recursion(disks: int, source: int, target: int) -> Iterator[tuple[int, int, int]]:
    if disks > 0:
        yield from recursion(disks - 1, source, 3 - source - target)
        yield disks, source, target
        yield from recursion(disks - 1, 3 - source - target, target)


class PlainGame:
    def __init__(self, disks: int) -> None:
        self.stacks: list[list[int]] = [list(range(disks, 0, -1)), [], []]
        self.pegs = [0] * disks

    def legal_moves(self) -> list[tuple[int, int, int]]:
        stacks = self.stacks
        return [
            (stacks[a][-1], a, b)
            for a, b in ((0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1))
            if stacks[a] and (not stacks[b] or stacks[a][-1] < stacks[b][-1])
        ]

    def play(self, source: int, target: int) -> None:
        leaving, reaching = self.stacks[source], self.stacks[target]
        if not leaving or (reaching and reaching[-1] < leaving[-1]):
            raise ValueError
        self.pegs[leaving[-1] - 1] = target
        reaching.append(leaving.pop())

    @property
    def remaining(self) -> int:
        moves, target = 0, 2
        for disk in range(len(self.pegs) - 1, -1, -1):
            if self.pegs[disk] != target:
                moves += 1 << disk
                target = 3 - target - self.pegs[disk]
        return moves


def wander(game: hanoi.Game | PlainGame, choices: list[int]) -> int | None:
    remaining = None
    for choice in choices:
        _, source, target = game.legal_moves()[choice]
        game.play(source, target)
        remaining = game.remaining
    return remaining


def each(function: Callable[[Any], object], values: Sequence[Any]) -> Cost:
    def run() -> None:
        for value in values:
            function(value)

    return clocked(run)


def single_rows() -> Iterator[Row]:
    generator = random.Random(1)
    solution = hanoi.solve(40, goal="B")
    steps = [generator.randrange(1, 2**40) for _ in range(10**5)]
    cases: dict[str, tuple[Callable[[Any], object], Sequence[Any]]] = {
        "move": (plain_move, steps),
        "position": (plain_position, steps),
        "step": (plain_step, list(map(solution.position, steps))),
    }
    for name, (plain, values) in cases.items():
        ours = getattr(solution, name)
        assert list(map(ours, values)) == list(map(plain, values))
        yield Row(
            f"Python's `{name}` at 40 disks",
            "plain Python",
            2,
            each(ours, values),
            each(plain, values),
        )

    assert list(hanoi.solve(9)) == list(recursion(9, 0, 2))
    yield Row(
        "iterating a Python solution of 20 disks",
        "a recursive generator",
        10,
        clocked(lambda: deque(hanoi.solve(20), 0)),
        clocked(lambda: deque(recursion(20, 0, 2), 0)),
    )

    choices = generator.choices([0, 1, -1], k=10**5)
    assert wander(hanoi.Game(8), choices) == wander(PlainGame(8), choices)
    yield Row(
        "a step of `hanoi.Game` at 8 disks",
        "plain Python with lists",
        4,
        clocked(lambda: wander(hanoi.Game(8), choices)),
        clocked(lambda: wander(PlainGame(8), choices)),
    )


MOVE = re.compile(r"Move disk (\d+) from ([ABC]) to ([ABC])")


def plain_reward(completions: list[str], **columns: Any) -> list[float]:
    """A verifier as people write one: all or nothing, and for towers only."""
    rewards = []
    tasks = zip(completions, columns["disks"], columns["from"], columns["to"], strict=True)
    for text, disks, start, goal in tasks:
        pegs: dict[str, list[int]] = {"A": [], "B": [], "C": [], start: list(range(disks, 0, -1))}
        for disk, source, target in MOVE.findall(text.rpartition("<answer>")[2]):
            leaving, reaching = pegs[source], pegs[target]
            if not leaving or leaving[-1] != int(disk) or (reaching and reaching[-1] < leaving[-1]):
                break
            reaching.append(leaving.pop())
        rewards.append(float(len(pegs[goal]) == disks))
    return rewards


def reward_row() -> Row:
    tasks = hanoi.tasks(5, 256, prompt=True, strict=True)
    columns = {key: [task[key] for task in tasks] for key in tasks[0]}
    columns["prompts"] = columns.pop("prompt")
    moves = [shell(f"hanoi solve 5 --from {task['from']} --to {task['to']}") for task in tasks]
    completions = [f"The usual recursion solves it.\n<answer>\n{text}</answer>" for text in moves]
    assert hanoi.reward(completions, **columns) == plain_reward(completions, **columns)
    return Row(
        "strict `hanoi.reward`, 256 completions of five disks, one core",
        "a plain Python verifier",
        3,
        each(lambda _: hanoi.reward(completions, **columns), range(50)),
        each(lambda _: plain_reward(completions, **columns), range(50)),
    )


def rows() -> Iterator[Row]:
    yield from single_rows()
    yield reward_row()

    import reasoning_gym  # slow to import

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
