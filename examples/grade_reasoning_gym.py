"""Grades answers to reasoning-gym's tower_of_hanoi dataset, and says where each went wrong.

Standard input has a line of JSON for each entry of the dataset, with the model's reply as "reply".
"""

import json
import sys
from typing import Any

import hanoi


def grade(entry: dict[str, Any], reply: str) -> hanoi.Report:
    puzzle = entry["metadata"]
    return hanoi.check(
        reply,
        puzzle["num_disks"],
        strict=True,
        notation="gym",
        pegs=puzzle["num_pegs"],
        labels=range(1, puzzle["num_pegs"] + 1),
        start=str(puzzle["start_peg"]),
        goal=str(puzzle["target_peg"]),
    )


if __name__ == "__main__":
    for line in sys.stdin:
        entry = json.loads(line)
        report = grade(entry, entry["reply"])
        print(f"{report.score:.2f}  {report.verdict}: {report.message}")
