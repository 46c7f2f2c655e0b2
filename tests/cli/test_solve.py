"""The commands that ask about a solution."""

import csv
import io
import json
import shlex
import subprocess

import pytest

FORMATS = ["text", "plain", "judge", "csv", "jsonl", "list", "gym"]


def recursion(disks, source, target, spare):
    if disks:
        yield from recursion(disks - 1, source, spare, target)
        yield disks, source, target
        yield from recursion(disks - 1, spare, target, source)


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("solve 1", "Move disk 1 from A to C\n"),
        ("solve 2 --format plain", "1 A B\n2 A C\n1 B C\n"),
        ("solve 2 --format judge", "3\n1 2\n1 3\n2 3\n"),
        ("solve 2 --format judge --first 2", "2\n1 3\n2 3\n"),
        ("solve 1 --format csv", "step,disk,from,to\n1,1,A,C\n"),
        ("solve 1 --format jsonl", '{"step":1,"disk":1,"from":"A","to":"C"}\n'),
        ("solve 2 --format list", "[[1,0,1],[2,0,2],[1,1,2]]\n"),
        ("solve 1 --format list --labels 1,b,03", '[[1,1,"03"]]\n'),
        ("solve 1 --format gym --from b", "Move disk 1 from Peg 2 to Peg 3\n"),
        ("solve 2 --last 1 --format '{step}. {from}->{to} {position}'", "1. A->B AB\n"),
        ("""solve 1 --format '{"d":{disk}}'""", '{"d":1}\n'),
        ("solve 0 --format list", "[]\n"),
        ("solve 5 --from B --to B --format judge", "0\n"),
        ("move 1000000 2^999999", "Move disk 1000000 from A to C\n"),
        ("move 3 4 1 --format list", "[[3,0,2],[1,0,2]]\n"),
        ("move 3 4 --format judge", "1 3\n"),
        ("position 4 0b0101 0 --to B", "ACBA\nAAAA\n"),
        ("position 3 3 --format stacks", "[[3],[2,1],[]]\n"),
        ("position 2 1 --labels left,middle,right", "left,middle\n"),
        ("step 3 [[3],[2,1],[]] ccc", "3\n7\n"),
        ("step 3 122 --labels 1,2,3", "3\n"),
        ("count 010", "1023\n"),
        ("count 64 --disk 1", f"{2**63}\n"),
        ("count 3 --from ABB --to BAA", "5\n"),
        ("count 3 --from ACC --rules AB,BC,CA,AC", "10\n"),
        ("next 2 --from AB --to BA --format plain", "2 A C\n1 B C\n"),
        ("next 2 --from C --format list", "[]\n"),
    ],
)
def test_output(hanoi, line, output):
    assert hanoi(*shlex.split(line)) == output


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("move 3 1 8", "step 8 is past the end: 3 disks take 7 moves (steps 1 to 7)"),
        ("move 3 0", "steps 1 to 7"),
        ("move 3 -1", "'-1' is negative"),
        ("move 3 1.5", "fractional"),
        ("move 3 9^9^9^9", "2^10,000,000"),
        ("move 1000 2^1000", "step 2^1000 is past the end: 1000 disks take 2^1000-1 moves"),
        ("move 3 @missing", "'missing'"),
        ("move 3", "needs K"),
        ("position 3 8", "steps 0 to 7"),
        ("count 3 4", "too many"),
        ("count 3 --disk 2^64+1", "disks are 1 to 3"),
        ("count 10000001", "10,000,000"),
        ("solve 3 --first 8", "past the end"),
        ("solve 3 --first 5 --last 4", "comes after"),
        ("solve 3 --shard 3/2", "I from 1 to M"),
        ("solve 3 --from D", "no peg 'D': the pegs are A, B and C"),
        ("solve 3 --from A --from B", "more than once"),
        ("solve 3 --format xml", "unknown format 'xml'"),
        ("solve 3 --format {peg}", "unknown template field '{peg}'"),
        ("solve 3 --method fast", "unknown method 'fast'"),
        ("solve 3 --method bits --rules cyclic", "--method applies only"),
        ("solve 65 --method bits", "64 disks"),
        ("solve 3 --colour", "unknown option '--colour'"),
        ("solve 33 --pegs 4 --from B" + "A" * 32, "search limit of 16"),
        ("count 3 --by peg", "use disk or move"),
        ("count 3 --by disk --disk 1", "not both"),
        ("count 10001 --by move", "limit is 10,000"),
        ("count 3 --by move --last 8", "past the end"),
        ("pddl", "either N"),
        ("pddl 1001", "limit is 1,000"),
        ("pddl 3 --rules cyclic", "classic rules"),
        ("solve 3 --rules cyclic --format pddl", "classic rules"),
        ("solve 11 --pegs 5 --from BAAAAAAAAAA", "2^24"),
        ("solver 3", "unknown command"),
        ("tasks 3 --distance 6", "they take 7 moves"),
    ],
)
def test_refusal(hanoi, line, cause):
    assert cause in hanoi.refusal(*shlex.split(line))


@pytest.mark.parametrize("method", ["", "recursive", "ruler", "bits", "pairs", "pivot"])
def test_many_blocks_equal_recursion(hanoi, method):
    moves = list(recursion(18, "B", "A", "C"))
    words = ["solve", 18, "--from", "B", "--to", "A", *(["--method", method] if method else [])]
    plain = [f"{disk} {source} {target}" for disk, source, target in moves]
    assert hanoi(*words, "--format", "plain").splitlines() == plain
    rows = [f"{step},{line.replace(' ', ',')}" for step, line in enumerate(plain, 1)]
    assert hanoi(*words, "--format", "csv", "--first", 777).splitlines()[1:] == rows[776:]


@pytest.mark.parametrize("name", FORMATS)
def test_more_shards_than_moves_still_join(hanoi, name):
    shards = [hanoi("solve", 2, "--format", name, "--shard", f"{i}/5") for i in range(1, 6)]
    assert "".join(shards) == hanoi("solve", 2, "--format", name)


def test_steps_past_2_to_the_53_are_json_strings(hanoi):
    rows = hanoi("solve", 60, "--format", "jsonl", "--first", "2^53", "--last", "2^53+1")
    assert [json.loads(row)["step"] for row in rows.splitlines()] == [2**53, str(2**53 + 1)]


def test_labels_stay_text(hanoi):
    labels = ['a"b', "c\\\td", "é;"]
    words = ["solve", 2, "--labels", ",".join(labels), "--format"]
    assert json.loads(hanoi(*words, "list"))[2][1:] == labels[1:]
    assert list(csv.reader(io.StringIO(hanoi(*words, "csv"))))[1][2:] == labels[:2]


def test_ten_million_disks_and_back(hanoi, tmp_path):
    (tmp_path / "position").write_text(hanoi("position", "1e7", "2^9999999+5"))
    (tmp_path / "step").write_text(hanoi("step", "1e7", f"@{tmp_path}/position"))
    assert hanoi("position", "1e7", f"@{tmp_path}/step") == "C" + "B" * 9_999_996 + "CAB\n"


def test_a_conversation_gets_each_answer_before_the_next_question(hanoi):
    with hanoi.start("position", 3, "-", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as talk:
        for question, answer in [(b"\xef\xbb\xbf 3 \r\n", b"ABB\n"), (b"\r\n7\n", b"CCC\n")]:
            talk.stdin.write(question)
            talk.stdin.flush()
            assert talk.stdout.readline() == answer


def test_a_bad_line_is_reported_with_its_number(hanoi):
    result = hanoi.run("move", 3, "-", "--format", "plain", stdin="1\n\n8\n2\n")
    assert (result.returncode, result.stdout) == (2, b"1 A C\n")
    assert b"line 3: step 8" in result.stderr


def test_a_position_off_the_solution_is_a_no(hanoi):
    assert hanoi("step", 2, "BA", "AB", status=1) == "none\n1\n"


def test_an_unproved_length_says_so(hanoi):
    assert b"presumed" in hanoi.run("count", 9, "--pegs", 5).stderr
    assert not hanoi.run("count", 9, "--pegs", 4).stderr


def test_options_in_each_of_their_spellings(hanoi, tmp_path):
    assert hanoi("step", "--labels=-1,0,1", 2, "-1,0", "--", "1,1") == "1\n3\n"
    assert hanoi("solve", "--labels", "-1,0,1", 1, f"-o{tmp_path}/out") == ""
    assert (tmp_path / "out").read_text() == "Move disk 1 from -1 to 1\n"
    assert "unknown option '--form'" in hanoi.refusal("solve", 1, "--form", "csv")
    assert "--format needs a value" in hanoi.refusal("solve", 1, "--format")
    assert "--json takes no value" in hanoi.refusal("check", 1, "--json=1")
