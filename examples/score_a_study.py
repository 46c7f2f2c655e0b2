"""Scores a study by participant and trial: python score_a_study.py study.csv

The file has a row for each move, with the position after it and the seconds since the trial began.
The rows of study.csv are made up.
"""

import sys

import hanoi
import pandas as pd


def score(trial: pd.DataFrame) -> pd.Series:
    start, goal = trial["start"].iloc[0], trial["goal"].iloc[0]
    log = "\n".join(trial["position"])
    report = hanoi.check(log, len(start), start=start, goal=goal, notation="{position}", steps=True)
    steps = pd.DataFrame(report.steps, columns=["line", "wasted", "seen_at"])
    # A step's line is its row in the trial.
    pauses = trial["seconds"].diff().fillna(trial["seconds"]).iloc[steps["line"] - 1]
    return pd.Series(
        {
            "verdict": report.verdict,
            "moves": report.moves,
            "wasted": steps["wasted"].sum(),
            "returns": steps["seen_at"].count(),
            "first_pause": pauses.iloc[0],
            "median_pause": pauses.median(),
        }
    )


# Positions must stay text, or "012" would become 12.
moves = pd.read_csv(sys.argv[1], dtype={"start": str, "goal": str, "position": str})
print(moves.groupby(["participant", "trial"]).apply(score).to_string())
