import json
import shutil

import pytest

from judge.errors import ProblemError, UsageError
from judge.problem import adding, registry
from judge.problem.infer import infer_problem
from judge.problem.library import find_problem, list_problems
from tests.problem.layouts.packages import ARCHIVED, KATTIS, RIGHT, lay_out
from tests.zips import zipped

PAIR = {"1.in": "1", "1.out": "1"}


@pytest.fixture(autouse=True)
def _own_registry(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def archive(tmp_path):
    for number in ("90001", "1916", "2024"):
        lay_out(tmp_path / "archive/testcase/boj" / number, ARCHIVED)
    special = {"metadata.yaml": "timeLimitMs: 1\nisSpecialJudge: true"}
    lay_out(tmp_path / "archive/testcase/boj/90002", ARCHIVED | special)
    return tmp_path / "archive"


def test_add_then_list_run_and_remove(cli, archive, write):
    added = cli("add", archive)
    assert "Added 4 problems" in added.stdout
    assert "90002 accepts more than one output" in added.stdout
    listed = cli("list", "--search", "9000", "--json").json["problems"]
    assert listed[0] == {"id": "90001", "title": "Sum", "source": "archive"}
    done = cli("run", write("boj_90001.py", RIGHT))
    assert done.returncode == 0
    assert "speed was not tested" in done.stdout
    assert cli("run", "90002", "boj_90001.py").returncode == 3
    assert cli("add", "--remove", "archive", "--json").json == {"removed": 4}
    assert not registry.shelves()
    assert (archive / "testcase/boj/90001/metadata.yaml").exists()


def test_a_bundled_problem_wins_a_tie(config, archive):
    adding.add(archive, config)
    assert find_problem("1916", config).title == find_problem("bundled:1916", config).title != "Sum"
    assert infer_problem(archive.parent / "1916.py", config).title != "Sum"
    assert find_problem("archive:1916", config).title == "Sum"
    assert [one.id for one in list_problems(config, "1916")] == ["1916", "archive:1916"]


def test_other_ties_are_told_apart_by_source(config, archive, tmp_path):
    other = {"problem.yaml": "title: Other\nsource: https://school.programmers.co.kr"}
    adding.add(archive, config)
    adding.add(lay_out(tmp_path / "anywhere/90001", other), config, "mine")
    with pytest.raises(
        UsageError, match=r"archive:90001 or mine:90001|mine:90001 or archive:90001"
    ):
        find_problem("90001", config)
    assert find_problem("mine:90001", config).title == "Other"
    assert infer_problem(tmp_path / "백준/90001.py", config).title == "Sum"
    assert infer_problem(tmp_path / "프로그래머스/90001.py", config).title == "Other"


def test_a_year_is_not_taken_for_an_id(config, archive, tmp_path):
    adding.add(archive, config)
    assert infer_problem(tmp_path / "2024/Main.java", config).id == "2024"
    with pytest.raises(UsageError):
        infer_problem(tmp_path / "2024/dijkstra.py", config)


def test_one_folder_may_mix_layouts_and_repeat_names(config, tmp_path, write):
    for place in ("one/a/test", "two/a"):
        lay_out(tmp_path / "mixed" / place, PAIR)
    write("mixed/sum.zip", zipped(KATTIS))
    write("mixed/input.txt", "scratch")
    assert sorted(adding.add(tmp_path / "mixed", config).ids) == ["one-a", "sum", "two-a"]
    assert find_problem("two-a", config).folder == tmp_path / "mixed/two/a"


def test_only_a_name_that_is_not_utf8_is_passed_over(config, tmp_path):
    for name in ("1.\u2005합", "\udcc7\udcd5"):
        lay_out(tmp_path / "many" / name, PAIR)
    added = adding.add(tmp_path / "many", config)
    assert added.ids == ["1.\u2005합"]
    assert "not UTF-8" in added.unusable[0]


def test_adding_again_follows_the_folder(config, archive):
    adding.add(archive, config)
    shutil.rmtree(archive / "testcase/boj/90001")
    with pytest.raises(UsageError, match="is gone"):
        find_problem("90001", config)
    adding.add(archive, config)
    assert [one.id for one in list_problems(config, "9000")] == ["90002"]


def test_a_zip_outlives_its_download_and_a_failed_update(config, write):
    download = write("sum.zip", zipped(KATTIS))
    adding.add(download, config)
    download.write_bytes(zipped(KATTIS | {"include/c/a.c": ""}))
    with pytest.raises(ProblemError):
        adding.add(download, config)
    download.unlink()
    assert find_problem("sum", config).title == "Sum"
    assert adding.remove(str(download)) == 1
    assert not list((registry.data_folder() / "packages").iterdir())


@pytest.mark.parametrize(("name", "message"), [(".", "found no problem"), ("absent", "no such")])
def test_nothing_to_add(config, tmp_path, name, message):
    with pytest.raises(UsageError, match=message):
        adding.add(tmp_path / name, config)


@pytest.mark.parametrize(
    ("text", "message"), [('{"format": 2}', "newer judge"), ('{"for', "damaged")]
)
def test_an_index_that_cannot_be_read_spares_the_bundled_problems(config, archive, text, message):
    adding.add(archive, config)
    assert json.loads(registry.index_path(archive).read_text())["format"] == 1
    registry.index_path(archive).write_text(text)
    with pytest.raises(UsageError, match=message):
        find_problem("90001", config)
    assert find_problem("1916", config).id == "1916"
