"""The manylinux wheel needs nothing of the system. `scripts/portable wheel` runs this."""

import os
import re
import zipfile

import pytest

BUNDLED = ["gmp", "fmt", "hwy"]


@pytest.fixture(scope="module")
def wheel(root):
    (path,) = (root / "build" / "package").glob("*.whl")
    return path


def test_it_is_for_every_later_python_and_an_old_glibc(wheel):
    assert "-cp312-abi3-" in wheel.name
    assert int(re.search(r"manylinux_2_(\d+)", wheel.name)[1]) <= 35


def test_it_has_the_notices(wheel):
    notices = " ".join(name for name in zipfile.ZipFile(wheel).namelist() if "/licenses/" in name)
    for name in [*BUNDLED, "boost", "json", "nanobind", "robin_map", "LGPL"]:
        assert name in notices
    [source] = [name for name in notices.split() if name.endswith("GMP-source.txt")]
    assert re.search(r"apt-get source gmp=\d", zipfile.ZipFile(wheel).read(source).decode())


def test_it_does_the_main_job_without_the_systems_libraries(sh, wheel, tmp_path):
    sh(os.environ["HANOI_WHEEL_PYTHON"], "-m", "venv", tmp_path)
    sh(tmp_path / "bin" / "pip", "install", "--no-index", wheel)
    # An empty file of the same name comes first in the search, and cannot be loaded.
    hidden = re.findall(rf"lib(?:{'|'.join(BUNDLED)})\.so\S*(?= \()", sh("/sbin/ldconfig", "-p"))
    assert len(hidden) >= len(BUNDLED)
    for name in hidden:
        (tmp_path / name).touch()
    bare = {
        "env": {"PATH": f"{tmp_path}/bin:/usr/bin", "LD_LIBRARY_PATH": str(tmp_path)},
        "cwd": "/",
    }
    assert sh("bash", "-c", "hanoi solve 9 | hanoi check 9", **bare).startswith("optimal")
    program = (
        "import hanoi; print(hanoi.solve(200).length == 2**200 - 1, hanoi.check('AC', 1).passed)"
    )
    assert sh("python", "-c", program, **bare) == "True True\n"
