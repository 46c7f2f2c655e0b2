"""The baseline for strict grading: the last `moves = [...]` of each row, replayed on lists."""

import json
import re
import sys

MOVE = re.compile(r"\[\s*(\d+)\s*,\s*([012])\s*,\s*([012])\s*\]")


def solves(answer: str, disks: int) -> bool:
    pegs: list[list[int]] = [list(range(disks, 0, -1)), [], []]
    for disk, source, target in MOVE.findall(answer.rpartition("moves =")[2]):
        leaving, reaching = pegs[int(source)], pegs[int(target)]
        if not leaving or leaving[-1] != int(disk) or (reaching and reaching[-1] <= leaving[-1]):
            return False
        reaching.append(leaving.pop())
    return len(pegs[2]) == disks


if __name__ == "__main__":
    for line in sys.stdin:
        row = json.loads(line)
        print(json.dumps({**row, "solved": solves(row["answer"], row["disks"])}))
