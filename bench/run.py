"""The rows of the benchmark. Run it with scripts/bench."""

import json
import os
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import HEADER, Ceiling, Cost, Row, peak_mib, same_bytes, shell, timed

Rows = Iterator[Row | Ceiling]
PLAIN = "hanoi solve 28 --format plain"


def size_of(command: str) -> int:
    return int(shell(f"{command} | discard"))


def zeros(size: int) -> str:
    return f"dd if=/dev/zero bs=128K count={size} iflag=count_bytes status=none"


def scattered(disks: int, seed: int) -> str:
    """The options for a puzzle between two random positions."""
    generator = random.Random(seed)
    for end in "from", "to":
        Path(f"{end}{disks}").write_text("".join(generator.choices("ABC", k=disks)))
    return f"{disks} --from @from{disks} --to @to{disks}"


def stream() -> Rows:
    same_bytes(PLAIN, "recursion_buffered 28")
    size = size_of(PLAIN)
    ours, limit = timed(f"{PLAIN} | discard"), timed(f"reread {size} | discard")
    work = "`solve 28 --format plain`, piped"
    yield Row(
        work, "buffered C recursion", 13, ours, timed("recursion_buffered 28 | discard"), limit
    )
    yield Row(work, "`dd` of zeros", 4, ours, timed(f"{zeros(size)} | discard"), limit)

    csv = "hanoi solve 25 --format csv"
    same_bytes(csv, "recursion_printf 25")
    yield Row(
        "`solve 25 --format csv`, piped",
        "C recursion with `printf`",
        25,
        timed(f"{csv} | discard"),
        timed("recursion_printf 25 | discard"),
        timed(f"reread {size_of(csv)} | discard"),
    )

    to_file = "hanoi solve 27 --format plain"
    yield Row(
        "`solve 27 --format plain` to a file",
        "`dd` of zeros",
        0.9,
        timed(f"{to_file} -o out", before="rm -f out"),
        timed(f"{zeros(size_of(to_file))} of=out", before="rm -f out"),
    )

    def most_memory() -> float:
        window = "hanoi solve 64 --first 2^63-2^23 --last 2^63+2^23"
        variants = ["--format plain", "--format jsonl", "--format gym --rules cyclic"]
        puzzles = [f"{window} {variant}" for variant in variants] + ["hanoi solve 64 --pegs 4"]
        return max(peak_mib(command) for command in puzzles)

    yield Ceiling("peak memory of `solve 64`", " MiB", 16, most_memory)


def puzzles() -> Rows:
    classic = timed(f"{PLAIN} | discard", per=size_of(PLAIN))
    for name, puzzle in {
        "random positions": scattered(34, seed=1),
        "adjacent rules": "18 --rules adjacent",
        "cyclic rules": "20 --rules cyclic",
        "four pegs": "290 --pegs 4",
    }.items():
        command = f"hanoi solve {puzzle} --last 2^28 --format plain"
        size = size_of(command)
        yield Row(
            f"2^28 moves, {name}, bytes a second",
            "the classic tower",
            0.5,
            timed(f"{command} | discard", per=size),
            classic,
            timed(f"reread {size} | discard", per=size),
        )


def batch() -> Rows:
    def microseconds(name: str) -> Cost:
        command = (
            f"batch --benchmark_filter={name} --benchmark_min_time=0.1 --benchmark_format=json"
        )
        return lambda: float(json.loads(shell(command))["benchmarks"][0]["real_time"])

    kernel, formula, copy = map(microseconds, ["kernel", "formula", "copy"])
    yield Row(
        "`moves_at`, 16,384 random steps", "the bits formula, scalar", 8, kernel, formula, copy
    )


def growth() -> Rows:
    def position(disks: int, puzzle: str) -> Cost:
        Path(f"step{disks}").write_text(hex(random.Random(1).getrandbits(disks - 8)))
        return timed(f"hanoi position {puzzle} @step{disks} | discard")

    def ratio(large: Cost, small: Cost) -> Cost:
        return lambda: large() / small()

    sizes = 10**7, 10**6
    for name, costs in {
        "a tower": [position(disks, str(disks)) for disks in sizes],
        "random positions": [position(disks, scattered(disks, seed=2)) for disks in sizes],
    }.items():
        yield Ceiling(f"`position`, {name}: time for 10^7 disks over 10^6", "×", 15, ratio(*costs))


def limits() -> Rows:
    rules = ["adjacent", "cyclic", "AB,BC,CA,AC", "AB,BA,BC,CB,AC"]  # all shapes, up to renaming
    ends = ["10000", scattered(10_000, seed=3)]
    options = [f"{end} --rules {rule}" for rule in rules for end in ends]
    options += [f"10000 --pegs {pegs}" for pegs in range(4, 27)]
    commands = []
    for number, puzzle in enumerate(options):
        Path(f"length{number}").write_text(shell(f"hanoi count {puzzle} 2>/dev/null") + "-7")
        commands.append(f"hanoi move {puzzle} @length{number}")
    work = "`move` at 10,000 disks, worst rules or pegs"
    yield Row(
        work,
        "`solve 28 --format plain \\| wc -l`",
        1,
        lambda: max(timed(command)() for command in commands),
        timed(f"{PLAIN} | wc -l"),
    )
    yield Ceiling(f"peak memory of {work}", " MiB", 256, lambda: max(map(peak_mib, commands)))


def check() -> Rows:
    def checking(name: str) -> Cost:
        shell(f"hanoi solve 25 --format {name} -o {name}")
        return timed(f"hanoi check 25 <{name}", per=size_of(f"cat {name}"))

    source = "hanoi solve 25 --format plain"
    yield Row(
        "`check` of `solve 25 --format plain`, piped",
        "C replay with `scanf`",
        25,
        timed(f"{source} | hanoi check 25"),
        timed(f"{source} | replay_scanf 25"),
        timed(f"{source} | wc -l"),
    )
    yield Ceiling(
        "peak memory of that `check`", " MiB", 64, lambda: peak_mib("hanoi check 25", source)
    )
    plain = checking("plain")
    for name in "text", "gym", "list":
        ours = checking(name)
        limit = timed(f"wc -l <{name}", per=size_of(f"cat {name}"))
        yield Row(
            f"`check` of `{name}` from a file, bytes a second", "`plain`", 0.5, ours, plain, limit
        )

    answer = "Here is my solution.\n\n" + shell(
        "hanoi solve 7 --format '{step}. Disk {disk}: {from} -> {to}'"
    )
    Path("rows").write_text((json.dumps({"disks": 7, "answer": answer}) + "\n") * 5000)
    cores = sorted(os.sched_getaffinity(0))
    two, one = (
        f"taskset -c {','.join(map(str, cores[:count]))} hanoi grade rows >/dev/null"
        for count in (2, 1)
    )
    yield Row(
        "`grade` of 5,000 answers on two cores",
        "one core",
        1.6,
        timed(two),
        timed(one),
        timed(one, per=2),
    )


def page() -> Rows:
    seek = f"node {Path(__file__).resolve().parent / 'seek.mjs'}"
    work = "a seek on the page at 64 disks, with its layout: the slowest 5%"
    yield Ceiling(work, " ms", 16.7, lambda: float(shell(seek)))


def python() -> Rows:
    import python_rows  # slow to import

    yield from python_rows.rows()


def main(build: Path, wanted: list[str]) -> None:
    groups = {
        group.__name__: group
        for group in [stream, puzzles, batch, growth, limits, check, python, page]
    }
    if unknown := set(wanted) - set(groups):
        sys.exit(f"unknown group {min(unknown)}: the groups are {', '.join(groups)}")
    os.environ["PATH"] = f"{build}:{build / 'bench'}:{os.environ['PATH']}"
    print(HEADER)
    with tempfile.TemporaryDirectory(dir=build) as scratch:
        os.chdir(scratch)
        for name in wanted or groups:
            for row in groups[name]():
                print(row.measure(), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
