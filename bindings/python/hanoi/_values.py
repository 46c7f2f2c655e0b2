"""Python values, spelled as the library reads them."""

import operator
from collections.abc import Sequence
from typing import NamedTuple, SupportsIndex

from . import _core

Position = str | Sequence[Sequence[int]]
"""A peg such as "A", a label for each disk such as "ABB", or stacks from bottom to top."""

Labels = str | Sequence[str | int]
"""A name for each peg: "1,2,3" or ["left", "middle", "right"]."""


def number(value: SupportsIndex) -> str:
    integer = operator.index(value)
    return str(integer) if integer.bit_length() < 1000 else hex(integer)


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    return value.encode(errors="replace").decode()


def position(value: Position) -> str:
    if isinstance(value, str):
        return text(value, "a position")
    try:
        return str([[operator.index(disk) for disk in stack] for stack in value])
    except TypeError:
        raise TypeError(
            "a peg or position must be a str such as 'A' or 'ABB', or stacks such as "
            f"[[3], [2, 1], []], not {type(value).__name__}"
        ) from None


def whole(value: int | str) -> int:
    """An integer from JSON, where a large one is a string."""
    return _core.parse_number(value) if isinstance(value, str) else value


class Puzzle(NamedTuple):
    disks: str
    pegs: str
    rules: str
    start: str | None
    goal: str | None
    labels: str | None

    def native(self) -> _core.Puzzle:
        return _core.Puzzle(*self)


def puzzle(
    disks: int,
    start: Position | None,
    goal: Position | None,
    pegs: int,
    rules: str,
    labels: Labels | None,
) -> Puzzle:
    if labels is not None and not isinstance(labels, str):
        labels = ",".join(map(str, labels))
    return Puzzle(
        number(disks),
        number(pegs),
        text(rules, "rules"),
        None if start is None else position(start),
        None if goal is None else position(goal),
        None if labels is None else text(labels, "labels"),
    )
