from pathlib import Path

import pytest

from judge.errors import UsageError
from judge.problem.infer import infer_problem


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("백준/Gold/1916.\u2005최소비용 구하기/최소비용 구하기.py", "1916"),
        ("프로그래머스/3/43163. 단어 변환/단어 변환.java", "43163"),
        ("백준/Gold/1916. 제목에 2842/제목에 2842.py", "1916"),
        ("1916.py", "1916"),
        ("1916 title.py", "1916"),
        ("1916/Main.java", "1916"),
        ("boj_1916.cpp", "1916"),
        ("B1916_title.java", "1916"),
        ("01916.cpp", "1916"),
        ("１９１６.py", "1916"),
        ("2023/week3/1916_2.py", "1916"),
        ("1916/retry_2024.py", "1916"),
        ("1916/240301.py", "1916"),
        ("2842/1916.py", "1916"),
        ("1916/1000~1999/main.py", "1916"),
    ],
)
def test_inferred(config, path, expected):
    assert infer_problem(Path("/solutions", path), config).id == expected


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("1916_2842.py", "1916 .*, 2842"),
        ("1916/98765.py", "98765, which you do not have"),
        ("SWEA/1916.py", "do not have"),
        ("프로그래머스/1916.py", "do not have"),
        ("main.py", "cannot tell"),
    ],
)
def test_not_guessed(config, path, cause):
    with pytest.raises(UsageError, match=cause):
        infer_problem(Path("/solutions", path), config)
