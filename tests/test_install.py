"""The wheel works outside the checkout, read-only, for a user with no privileges."""

import json
import os
import shutil
import site
import stat
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.conftest import ROOT

NOBODY = 65534
SOLUTIONS = ROOT / "problems/1916/solutions"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder],
        cwd=ROOT,
        check=True,
        capture_output=True,
    )
    return next(folder.glob("*.whl"))


def test_it_installs_one_top_level_name(wheel):
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name} == {
            "judge"
        }


def test_run_stress_and_grade_work_from_it(wheel):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        folder.chmod(0o755)
        shutil.unpack_archive(wheel, folder / "site", "zip")
        (folder / "home/class").mkdir(parents=True)
        shutil.copy(SOLUTIONS / "AC/dijkstra.py", folder / "home/class/right.py")
        shutil.copy(SOLUTIONS / "WA/undirected.py", folder / "home/class/wrong.py")
        thief = f"print(open('{folder}/site/judge/bundled/problems/1916/samples/1.out').read())"
        (folder / "home/thief.py").write_text(thief)
        python, user = sys.executable, None
        if os.geteuid() == 0:
            python, user = python_for_anyone(folder / "site"), NOBODY
            os.chown(folder / "home", NOBODY, NOBODY)

        def judge(*words):
            env = {
                "HOME": str(folder / "home"),
                "PYTHONPATH": str(folder / "site"),
                "PATH": "/usr/bin:/bin",
            }
            done = subprocess.run(
                [python, "-B", "-m", "judge", *words, "--json"],
                cwd=folder / "home",
                env=env,
                user=user,
                group=user,
                capture_output=True,
                text=True,
            )
            assert done.stderr == ""
            return json.loads(done.stdout)

        assert judge("run", "1916", "class/right.py")["verdict"] == "AC"
        assert (
            "PermissionError"
            in judge("run", "1916", "thief.py", "--samples", "--no-shrink")["tests"][0]["reason"]
        )
        assert judge("stress", "1916", "class/wrong.py")["verdict"] == "WA"
        graded = judge("grade", "1916", "class", "--out", "results")["students"]
        assert [student["results"][0]["verdict"] for student in graded] == ["AC", "WA"]


def python_for_anyone(libraries):
    """Root's own Python may lie in a folder that nobody else can enter."""
    own = Path(sys.executable).resolve().parent
    is_open = all(folder.stat().st_mode & stat.S_IXOTH for folder in (own, *own.parents))
    places = os.pathsep.join([str(own)] * is_open + ["/usr/bin", "/usr/local/bin"])
    python = shutil.which(f"python3.{sys.version_info.minor}", path=places)
    if python is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "no Python that another user can run"
        )
    needed = (
        "annotated_doc",
        "charset_normalizer",
        "dateutil",
        "jinja2",
        "markupsafe",
        "msgspec",
        "psutil",
        "pygments",
        "pyseccomp",
        "rich",
        "shellingham",
        "six",
        "typer",
        "yaml",
    )
    for entry in Path(site.getsitepackages()[0]).iterdir():
        if entry.stem in needed or "mypyc" in entry.name:
            (shutil.copytree if entry.is_dir() else shutil.copy)(entry, libraries / entry.name)
    return python
