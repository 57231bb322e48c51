"""Which files make one program."""

import json
from pathlib import Path, PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import api
from judge.errors import UsageError
from judge.toolchain.project import find_programs
from judge.toolchain.project.outline import outline
from judge.toolchain.project.reading import Submission
from tests.judging import RIGHT_SUM, judge_text, why, write_sum_problem
from tests.zips import write_tree

PROJECTS = Path(__file__).parent / "projects"
LANGUAGES = {".py": "python", ".c": "c", ".cpp": "cpp", ".java": "java", ".js": "javascript"}
ADD_C = "int add(int a, int b) { return a + b; }"
MAIN_C = "int add(int, int);\nint main() { return add(0, 0); }"
JAVA_MAIN = "class Main { public static void main(String[] a) { new Stack(); } }"


def encoded(files):
    return {PurePosixPath(path): text.encode() for path, text in files.items()}


def find(files, starters=(), function=None, driver=()):
    found = find_programs(encoded(files), LANGUAGES, encoded(dict(starters)), function, encoded(dict(driver)))  # fmt: skip
    programs = {
        str(path): sorted([source.name, *dict(source.companions)])
        for path, source in found.programs.items()
    }
    return programs, {str(path): reason for path, reason in found.unused.items()}


@pytest.mark.parametrize("folder", sorted(PROJECTS.glob("AC/*")), ids=lambda path: path.name)
def test_a_project_is_built_whole(session, need, folder):
    solution = Submission(folder, session.config).program()
    need(solution.language)
    judgement = judge_text(session, solution, times=3)
    assert judgement.verdict == "AC", why(judgement)


@pytest.mark.parametrize(
    ("files", "blame"),
    [
        ({"src/main.c": MAIN_C, "src/add.c": "\nint add(int a, int b) { return c; }"}, "add.c:2:"),
        ({"main.py": "from lib.add import add\nprint(add())", "lib/add.py": "def add():\n    return 1 / 0"}, "at lib/add.py:2: return 1 / 0"),
        ({"Main.java": JAVA_MAIN.replace("Stack", "util.Stack"), "util/Stack.java": "package util;\npublic class Stack { int x = 1 / 0; }"}, "at util/Stack.java:2"),
    ],
)  # fmt: skip
def test_the_file_with_the_fault_is_blamed(session, need, tmp_path, files, blame):
    solution = Submission(write_tree(tmp_path, files), session.config).program()
    need(solution.language)
    assert blame in why(judge_text(session, solution))


def test_two_programs_share_a_helper_and_leave_each_other_out():
    other = "int add(int, int);\nint helper() { return 1; }\nint main() { add(1, 2); }"
    files = {"p1.c": f"{MAIN_C} int helper();", "p2.c": other, "add.c": ADD_C, "old.c": "int f() {"}
    assert find(files) == (
        {"p1.c": ["add.c", "p1.c"], "p2.c": ["add.c", "p2.c"]},
        {"old.c": "starts no program, and no other file uses it"},
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("b.c", "main(a, b) int a; { return 0; }"),
        ("b.cpp", "#if A\nvoid f() {\n#else\nvoid f() {\n#endif\n}\nsigned main() {}"),
        ("b.py", "import sys;[print(x) for x in sys.stdin]"),
        ("b.js", "require('fs').writeFileSync(1, '3')"),
    ],
)
def test_an_odd_program_is_found_beside_a_plain_one(name, text):
    assert list(find({"a.py": "print(1)", name: text})[0]) == ["a.py", name]


def test_each_version_takes_the_files_nearest_to_it():
    files = {f"{v}/{name}": text + f"// {v}" for v in ("v1", "v2") for name, text in {"main.c": MAIN_C, "add.c": ADD_C}.items()}  # fmt: skip
    programs = find_programs(encoded(files), LANGUAGES).programs
    assert [source.text_of("add.c")[-2:] for source in programs.values()] == ["v1", "v2"]


def test_a_solution_named_like_a_module_is_not_imported_but_a_students_own_module_is():
    files = {"a.py": "import heapq, queue\nprint(1)", "heapq.py": "print(2)", "queue.py": "x = 1"}
    assert find(files)[0] == {"a.py": ["a.py", "queue.py"], "heapq.py": ["heapq.py"]}


@pytest.mark.parametrize("sent", [{}, {"hw/Main.java": JAVA_MAIN.replace(" ", "  ")}])
def test_a_starter_is_built_in_whether_or_not_it_was_sent(sent):
    starters = {"Main.java": JAVA_MAIN, "Stack.java": "class Stack { /* to do */ }"}
    programs, _ = find({"hw/Stack.java": "class Stack {}", **sent}, starters)
    assert programs == {"hw/Stack.java": ["Main.java", "Stack.java"]}


def test_a_starter_stays_in_the_folder_where_the_student_kept_it():
    files = {"src/main.c": '#include "../include/add.h"\nint main() {}', "include/add.h": ADD_C}
    programs, _ = find(files, {"add.h": ADD_C})
    assert programs == {"src/main.c": ["include/add.h", "src/main.c"]}


def test_a_starter_alone_is_no_program():
    starters = {"Main.java": JAVA_MAIN}
    assert find(starters, starters) == ({}, {"Main.java": "is the starter code, unchanged"})


def test_a_function_starts_where_it_is_defined():
    files = {"try.py": "print(1)", "sol.py": "import util\ndef solution(a): pass", "util.py": "x = 1"}  # fmt: skip
    assert find(files, function="solution")[0] == {"sol.py": ["sol.py", "util.py"]}


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": kind, "source": [text]} for kind, text in cells]})


@pytest.mark.parametrize(
    ("name", "text", "language", "leniency"),
    [
        ("a.ipynb", notebook(("markdown", "Hi"), ("code", "%time\nx = 3"), ("code", "print(x)")), "python", "notebook"),
        ("sol.py.txt", "x = 3\nprint(x)", "python", "text-file"),
        ("a.txt", "# mine\nprint(3)", "python", "text-file"),
        ("a.txt", '#include <stdio.h>\nint main() { puts("3"); }', "c", "text-file"),
    ],
)  # fmt: skip
def test_code_in_another_kind_of_file_is_judged_with_a_note(session, need, write, name, text, language, leniency):  # fmt: skip
    need(language)
    judgement = judge_text(session, Submission(write(name, text), session.config).program())
    assert (judgement.verdict, judgement.language) == ("AC", language)
    assert judgement.leniencies == (leniency,)


def test_prose_and_data_are_not_code():
    assert find({"README.txt": "My program calls\nprint(x) at the end.", "in.txt": "1 2"}) == ({}, {})  # fmt: skip


def test_a_single_file_brings_the_files_that_it_names_but_no_other_solution(config, write):
    write("Node.java", "class Node {}")
    write("Stack.java", "class Stack { public static void main(String[] a) {} }")
    path = write("A.java", JAVA_MAIN.replace("new", "new Node(); new"))
    assert list(dict(Submission(path, config).program().companions)) == ["Node.java"]


def test_run_takes_a_zip(write, tmp_path):
    from zipfile import ZipFile

    with ZipFile(tmp_path / "hw.zip", "w") as archive:
        archive.writestr("hw/main.py", "import adding")
        archive.writestr("hw/adding.py", RIGHT_SUM)
    assert api.run(write_sum_problem(write), tmp_path / "hw.zip", samples=True).verdict == "AC"


def test_a_folder_of_several_programs_is_refused_with_their_names(config, tmp_path):
    folder = write_tree(tmp_path, {"a.py": "print(1)", "b.py": "print(2)"})
    with pytest.raises(UsageError, match=r"2 programs.*a\.py, b\.py"):
        Submission(folder, config).program()


NAMES = st.builds("{}{}{}".format, *map(st.sampled_from, (["", "src/", "main/", "../"], ["main", "add", "Stack", "-x"], [*LANGUAGES, ".h", ".txt", ".ipynb", ".py.txt"])))  # fmt: skip
TEACHERS = st.sampled_from(["main.c", "add.h", "Main.java", "Stack.java", "main.py", "main.js"])
TEXTS = st.sampled_from([ADD_C, MAIN_C, JAVA_MAIN, "class Stack {}", "import add\nprint()", '#include "add.h"', "require('./add')", "", "{", "/*"])  # fmt: skip


@given(st.dictionaries(NAMES, TEXTS), st.dictionaries(TEACHERS, TEXTS, max_size=2), st.booleans())  # fmt: skip
def test_any_files_give_programs_that_can_be_staged(files, teachers, is_driver):
    role = {"driver" if is_driver else "starters": encoded(teachers)}
    found = find_programs(encoded(files), LANGUAGES, **role)
    assert {*found.programs, *found.unused} <= {*encoded(files)}
    assert found.programs.keys().isdisjoint(found.unused)
    for source in found.programs.values():
        paths = [source.name, *(path for path, _ in source.companions)]
        assert len(set(paths)) == len(paths)
        assert source.entry in ("", *paths)
        assert not any(path.startswith(("/", "../", "main/")) for path in paths)


def test_a_text_file_may_be_named_with_dots_alone():
    [program] = find_programs(
        {PurePosixPath("..txt"): b"print(1)"}, {".py": "python"}
    ).programs.values()
    assert program.language == "python"


def test_a_file_costs_memory_once_however_many_programs_and_packages_it_meets():
    files = {PurePosixPath(f"{name}.py"): b"import shared\nprint(1)" for name in "ab"}
    files[PurePosixPath("shared.py")] = b"value = 1"
    programs = find_programs(files, {".py": "python"}).programs.values()
    assert len({id(data) for program in programs for _, data in program.companions}) == 1
    heading = f"package {'p' * 1000};" + "".join(f"import p{n}.*;" for n in range(20))
    needs = outline(PurePosixPath("A.java"), heading + " ".join(f"w{n}" for n in range(5000))).needs
    assert len(needs) < 21_000
    assert sum(len(name) > 300 for name in needs) == 0


def test_a_link_beside_a_file_is_refused(config, write):
    solution = write("repo/main.c", '#include "secret.h"\nint main() {}')
    solution.with_name("secret.h").symlink_to(write("private.h", "int secret;"))
    with pytest.raises(UsageError, match=r"needs secret\.h, which is a link"):
        Submission(solution, config)


def test_a_folder_may_be_named_like_a_class_file(session, need, tmp_path):
    need("java")
    main = "public class Main { public static void main(String[] words) { new Helper(); } }"
    write_tree(tmp_path, {"cs101.class/Main.java": main, "lib/Helper.java": "class Helper {}"})
    program = session.build(Submission(tmp_path, session.config).program())
    assert (program.folder / "Main.class").is_file()
