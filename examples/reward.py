"""A reward for reinforcement learning: 1 for a shortest solution, a little for progress."""

from typing import Any

import hanoi


def reward(task: dict[str, Any], completion: str) -> float:
    report = hanoi.check(completion, task["disks"], start=task["from"], goal=task["to"])
    if report.passed:
        return 0.5 + 0.5 * report.score
    return 0.25 * (report.progress or 0)


if __name__ == "__main__":
    [task] = hanoi.tasks(2, start="A", goal="C", prompt=True)
    for completion in "A->B, A->C, B->C", "A->C, C->B, A->C, B->C", "A->B, A->C", "I give up.":
        print(f"{reward(task, completion):.3f}  {completion}")
