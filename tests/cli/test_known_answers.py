import sys


def test_the_file_is_what_the_recursion_makes(sh, root):
    data = root / "tests" / "data"
    assert (
        sh(sys.executable, data / "make_known_answers.py")
        == (data / "known_answers.tsv").read_text()
    )


def test_the_command_gives_them(hanoi, known_answers):
    for row in known_answers:
        puzzle = [
            "--pegs",
            row["pegs"],
            "--rules",
            row["rules"],
            "--from",
            row["start"],
            "--to",
            row["goal"],
        ]
        line = hanoi(
            "move", row["disks"], row["step"], *puzzle, "--format", "{disk} {from} {to} {position}"
        )
        assert line.split() == [row[key] for key in ("disk", "from", "to", "position")]
