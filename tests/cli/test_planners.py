"""Our problems and plans, in a planner that is not ours."""

import json

import pytest
from pyperplan import grounding
from pyperplan.pddl.parser import Parser
from pyperplan.search import breadth_first_search

PUZZLES = [
    "1",
    "4",
    "3 --from ABB --to BAA",
    "4 --pegs 4 --from DABC --to BBAD",
    "3 --pegs 11 --to K",
    "3 --labels x,y,z --from y --to xzy",
]


@pytest.mark.parametrize("puzzle", [line.split() for line in PUZZLES], ids=PUZZLES)
def test_our_plan_works_in_the_planner_and_its_plan_in_check(hanoi, tmp_path, puzzle):
    (tmp_path / "domain").write_text(hanoi("pddl", "--domain"))
    (tmp_path / "problem").write_text(hanoi("pddl", *puzzle))
    parser = Parser(tmp_path / "domain", tmp_path / "problem")
    task = grounding.ground(parser.parse_problem(parser.parse_domain()))
    actions = {action.name: action for action in task.operators}
    plan = hanoi("solve", *puzzle, "--format", "pddl").splitlines()
    state = task.initial_state
    for name in plan:
        assert actions[name].applicable(state)
        state = actions[name].apply(state)
    assert task.goal_reached(state)

    steps = range(1, len(plan) + 1)
    assert hanoi("move", *puzzle, *steps, "--format", "pddl").splitlines() == plan
    assert plan[0] in hanoi("next", *puzzle, "--format", "pddl")
    theirs = "\n".join(action.name for action in breadth_first_search(task))
    for options in ["--notation", "pddl"], ["--notation", "pddl", "--strict"], []:
        if options or "--labels" not in puzzle:
            report = json.loads(hanoi("check", *puzzle, "--json", *options, stdin=theirs))
            assert (report["verdict"], report["notation"]) == ("optimal", "pddl")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("(move d1 d3 peg3)", "disk_elsewhere"),
        ("(move d1 peg1 peg3)", "disk_elsewhere"),
        ("(move d2 d3 peg3)", "disk_buried"),
        ("(move d1 d2 peg4)", "no_such_peg"),
        ("(move d1 d2 d0)", "no_such_disk"),
        ("(MOVE  D1 D2 D3)", "same_peg"),
    ],
)
def test_what_a_disk_lies_on_is_checked(hanoi, move, reason):
    report = json.loads(hanoi("check", 3, "--json", "--notation", "pddl", stdin=move, status=1))
    assert report["error"]["reason"] == reason
