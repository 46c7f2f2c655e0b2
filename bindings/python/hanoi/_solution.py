"""A solution and its moves."""

from __future__ import annotations

import copyreg
import reprlib
from collections.abc import Iterator
from itertools import chain
from math import prod
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _core, _values

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    Bytes = NDArray[np.uint8]


class Move(NamedTuple):
    """Disk 1 is the smallest. Pegs count from 0."""

    disk: int
    source: int
    target: int


def _outputs(shape: tuple[int, ...]) -> tuple[Bytes, Bytes, Bytes]:
    """Three empty arrays. Large ones lie on huge pages, or faults would cost more than moves."""
    import numpy as np

    huge_page = 2**21
    size = 3 * prod(shape)
    if size < huge_page // 2:
        block = np.empty(size, np.uint8)
    else:
        block = np.empty(size + 2 * huge_page, np.uint8)  # NumPy asks for them from 4 MiB on
        block = block[-block.ctypes.data % huge_page :][:size]
    disks, sources, targets = (third.reshape(shape) for third in np.split(block, 3))
    return disks, sources, targets


class Solution(_core.Solution):
    """The shortest solution of a puzzle, as `solve` returns it. It is computed, never stored.

    Steps count from 1, and may be of any size. One that is out of range raises IndexError.
    """

    def __init__(self, puzzle: _values.Puzzle) -> None:
        self._puzzle = puzzle
        super().__init__(puzzle.native())

    @property
    def length(self) -> int:
        """The number of moves."""
        return self._length()

    @property
    def proved(self) -> bool:
        """False for a tower on five or more pegs, where the length is only presumed shortest."""
        return self._proved()

    def position(self, step: int) -> str:
        """The peg of each disk, largest first, after a step from 0 to `length`."""
        return self._position(index(step))

    def stacks(self, step: int) -> list[list[int]]:
        """The same position as the disks on each peg, from bottom to top."""
        return self._stacks(index(step))

    def step(self, position: _values.Position) -> int | None:
        """The step at which the solution reaches a position, or None if it never does."""
        return self._step(_values.position(position))

    def moves_of(self, disk: int) -> int:
        """How often a disk moves."""
        return self._moves_of(index(disk))

    def moves_by_disk(self, first: int = 1, last: int | None = None) -> dict[int, int]:
        """How often each disk moves from step `first` to step `last`. No move is made."""
        by_disk, _ = self._counts(index(first), self.length if last is None else index(last))
        return dict(enumerate(by_disk, 1))

    def moves_by_pegs(self, first: int = 1, last: int | None = None) -> dict[tuple[int, int], int]:
        """The same for each (source, target) that the rules allow."""
        return self._counts(index(first), self.length if last is None else index(last))[1]

    def moves(self, first: int = 1, last: int | None = None) -> Iterator[Move]:
        """The moves from step `first` to step `last`, both included, computed as they are read."""
        moves = self._moves(index(first), self.length if last is None else index(last))
        return chain.from_iterable(iter(moves.take_some, []))

    def moves_at(self, steps: ArrayLike) -> tuple[Bytes, Bytes, Bytes]:
        """The disks, sources and targets of many steps, as NumPy arrays of the same shape.

        This is for a classic tower of up to 64 disks, and needs NumPy.
        """
        import numpy as np

        # NumPy would turn a list that holds both 1 and 2**63 into floats.
        array = steps if isinstance(steps, np.ndarray) else np.array(steps, dtype=object)
        if array.dtype.kind not in "iuO":
            raise TypeError(f"steps must be integers, not {array.dtype}")
        if array.dtype.kind == "O":
            for step in map(index, array.flat):
                if not 0 <= step < 2**64:
                    self.move(step)
        elif array.dtype.kind == "i" and array.size and array.min() < 0:
            self.move(array.min())
        same_bits = array.view(np.uint64) if array.dtype == np.int64 else array
        outputs = _outputs(array.shape)
        self._fill_moves(np.require(same_bits, np.uint64, ["C", "A"]), *outputs)
        return outputs

    def svg(self, step: int = 0) -> str:
        """A picture of the position after a step, with the last move marked."""
        return self._svg(index(step))

    def graph(self, step: int = 0) -> str:
        """The graph of all positions as SVG, with the solution and its position after a step."""
        return _values.Svg(self._graph(index(step)))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __iter__(self) -> Iterator[Move]:
        return self.moves()

    def __reduce__(self) -> tuple[type[Solution], tuple[_values.Puzzle]]:
        return Solution, (self._puzzle,)

    def __repr__(self) -> str:
        disks, pegs, rules, start, goal, labels = self._puzzle
        given = {"start": start, "goal": goal, "labels": labels}
        shown = "".join(f", {key}={reprlib.repr(value)}" for key, value in given.items() if value)
        moves = _core.brief(self.length)
        return f"<hanoi.Solution of {moves} moves: disks={disks}, {pegs=!s}, {rules=}{shown}>"


def _pickle_method(method: Any) -> tuple[Any, tuple[object, str]]:
    return getattr, (method.__self__, method.__name__)


# So that `pool.map(solution.move, steps)` works, as it does for a method written in Python.
copyreg.pickle(type(_core.Solution.__new__(_core.Solution).move), _pickle_method)
