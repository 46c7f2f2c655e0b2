"""Prints known_answers.tsv, by recursion alone. It shares nothing with the library."""

import random
import sys
from functools import cache

PEGS = "ABCDEF"
ARCS = {"classic": "AB AC BA BC CA CB", "adjacent": "AB BA BC CB", "cyclic": "AB BC CA"}


@cache
def parked(disks, pegs):
    """The shortest length for a tower, and the most disks that can be parked to reach it."""
    if disks == 1:
        return 1, 0
    splits = range(1, disks) if pegs > 3 else [disks - 1]
    rest = lambda m: 1 if disks - m == 1 else parked(disks - m, pegs - 1)[0]  # noqa: E731
    length, most = min((2 * parked(m, pegs)[0] + rest(m), -m) for m in splits)
    return length, -most


def phases(low, high, a, b, pegs, rules):
    spare = min(set(pegs) - {a, b})
    if rules != "classic" and a + b not in ARCS[rules]:
        small, big = (low, high - 1), (high, high)
        legs = [(small, a, b), (big, a, spare), (small, b, a), (big, spare, b), (small, a, b)]
        return [(*disks, x, y, pegs, rules) for disks, x, y in legs]
    top = low + parked(high - low + 1, len(pegs))[1] - 1
    others = pegs if top + 1 == high else pegs.replace(spare, "")
    return [
        (low, top, a, spare, pegs, rules),
        (top + 1, high, a, b, others, rules),
        (low, top, spare, b, pegs, rules),
    ]


@cache
def length(low, high, a, b, pegs, rules):
    if low > high:
        return 0
    if low == high and (rules == "classic" or a + b in ARCS[rules]):
        return 1
    return sum(length(*phase) for phase in phases(low, high, a, b, pegs, rules))


def play(transfer, step, position):
    """Returns the move at a step, and leaves the disks where they are after it."""
    if length(*transfer) == 1:
        position[transfer[0]] = transfer[3]
        return transfer[0], transfer[2], transfer[3]
    for phase in phases(*transfer):
        if step <= length(*phase):
            return play(phase, step, position)
        step -= length(*phase)
        position.update(dict.fromkeys(range(phase[0], phase[1] + 1), phase[3]))
    raise IndexError(step)


def main():
    sys.setrecursionlimit(10_000)
    generator = random.Random(1)
    puzzles = [(n, 3, "classic", *ends) for n in (1, 3, 32, 63, 64, 65) for ends in ("AC", "CB")]
    puzzles += [(n, 3, rules, "A", "C") for n in (3, 41) for rules in ("adjacent", "cyclic")]
    puzzles += [
        (7, 4, "classic", "A", "D"),
        (65, 4, "classic", "C", "A"),
        (64, 6, "classic", "B", "F"),
    ]
    puzzles += [(1000, 3, "classic", "A", "C")]
    print("disks pegs rules start goal step disk from to position".replace(" ", "\t"))
    for disks, pegs, rules, start, goal in puzzles:
        whole = (1, disks, start, goal, PEGS[:pegs], rules)
        for smaller in range(1, disks):  # fills the cache without deep recursion
            parked(smaller, pegs)
        last = length(*whole)
        steps = {1, last // 4 + 1, last // 2 + 1, last // 2 + 2, last, generator.randint(1, last)}
        for step in sorted(step for step in steps if step <= last):
            position = dict.fromkeys(range(disks, 0, -1), start)
            move = play(whole, step, position)
            print(
                disks, pegs, rules, start, goal, step, *move, "".join(position.values()), sep="\t"
            )


if __name__ == "__main__":
    main()
