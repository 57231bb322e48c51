"""Systems unlike this one, as far as this one can be made to resemble them."""

import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path, PurePosixPath

import pytest
from msgspec import structs

from judge.engine.session import Session
from judge.problem.library import find_problem
from judge.sandbox import landlock, runner
from judge.search.assess import Plan, assess
from judge.search.suite import RandomCases, Suite
from judge.system import install_command, usable_cores
from tests.conftest import ROOT
from tests.judging import RIGHT_SUM, judge_text, source, why, write_sum_problem

# Like GCC on Fedora for Arm: no static libraries, and char is unsigned unless told otherwise.
ODD_GCC = """#!/bin/sh
case " $* " in *" -static "*) exit 1;; esac
exec gcc -funsigned-char "$@"
"""
REFUSING_KERNEL = """
import errno, os, sys, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
for call in ("ptrace", "memfd_create", "landlock_create_ruleset"):
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), call)
for option in (21, 22):  # PR_GET_SECCOMP, PR_SET_SECCOMP
    rules.add_rule(pyseccomp.ERRNO(errno.EINVAL), "prctl", pyseccomp.Arg(0, pyseccomp.EQ, option))
rules.load()
os.execv(sys.executable, [sys.executable, "-m", "judge", *sys.argv[1:]])
"""


def session_with(config, language, **changes):
    changed = {language: structs.replace(config.languages[language], **changes)}
    return Session(structs.replace(config, languages=config.languages | changed))


def python(*words):
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run([sys.executable, *words], env=env, capture_output=True, text=True)


def test_a_program_is_linked_statically_where_it_can_be(session, need):
    need("c")
    library = subprocess.check_output(["gcc", "-print-file-name=libc.a"], text=True)
    program = session.build(source("c", "int main() {}"))
    assert (b"/ld-linux" not in (program.folder / "main").read_bytes()) == library.startswith("/")


def test_no_static_libraries_and_an_unsigned_char(config, need, write):
    need("c")
    tool = write("bin/odd-gcc", ODD_GCC)
    tool.chmod(0o755)
    text = '#include <stdio.h>\nint main() { char minus = -1; printf("%d", minus + 4); }'
    with session_with(config, "c", tool=str(tool)) as session:
        judgement = judge_text(session, source("c", text))
    assert judgement.verdict == "AC", why(judgement)


@pytest.mark.skipif(not Path("/usr/include/c++/v1").exists(), reason="libc++ is not installed")
def test_clang_with_a_library_that_lacks_the_all_in_one_header(config, need):
    need("clang++")
    flags = (*config.languages["cpp"].flags, "-stdlib=libc++")
    text = (
        "#include <bits/stdc++.h>\n#include <conio.h>\nint main() { std::cout << std::gcd(6, 9); }"
    )
    with session_with(config, "cpp", tool="clang++", flags=flags) as session:
        judgement = judge_text(session, source("cpp", text))
    assert (judgement.verdict, judgement.leniencies) == ("AC", ("conio.h",)), why(judgement)


def test_solutions_may_run_on_another_python_than_the_judge(config, need, write):
    need("pypy")
    problem = find_problem(write_sum_problem(write), config)
    with session_with(config, "python", tool="pypy3") as session, Suite(session, problem) as suite:
        judgement = assess(suite, source("python", RIGHT_SUM), Plan(random=RandomCases(5)))
    assert judgement.verdict == "AC", why(judgement)


def test_a_stack_limit_that_is_refused(session, monkeypatch):
    monkeypatch.setattr(runner, "_rlimits", lambda *_: [(resource.RLIMIT_STACK, 2, 1)])
    assert judge_text(session, source("python", "print(3)")).verdict == "AC"


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("return deep(400000) < 0;", "JE"),
        ("volatile char big[40 << 20]; big[0] = 0; return deep(9) < big[0];", "JE"),
        ("*(volatile int *)0 = deep(9);", "RE"),
    ],
)
def test_a_low_hard_stack_limit_is_not_the_solutions_fault(cli, need, write, body, verdict):
    need("c")
    deep = "int deep(int n) { volatile char pad[64] = {1}; return n ? deep(n - 1) + pad[0] : 0; }"
    write("deep.c", f"{deep}\nint main() {{ {body} }}")
    done = cli(
        *("run", write_sum_problem(write), "deep.c", "--samples", "--json"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20)),
    )
    assert done.json["verdict"] == verdict
    assert ("ulimit" in done.stdout) == (verdict == "JE")


def test_no_ptrace_memfd_seccomp_or_landlock(write):
    done = python("-c", REFUSING_KERNEL, "run", write_sum_problem(write), write("a.py", RIGHT_SUM))
    assert done.returncode == 0, done.stdout + done.stderr
    assert "no Landlock" in done.stderr
    assert "no seccomp" in done.stderr


@pytest.mark.skipif(not landlock.version(), reason="this kernel has no Landlock")
def test_the_file_of_a_rule_on_9p_stays_open(tmp_path, monkeypatch):
    monkeypatch.setattr(landlock, "_file_system", lambda _: landlock._9P_MAGIC)
    for _ in range(2):
        landlock.ruleset(landlock.version(), [tmp_path], [], []).close()
    assert [link.resolve() for link in Path("/proc/self/fd").iterdir()].count(tmp_path) == 1


def test_native_windows_is_told_of_wsl():
    done = python("-c", "import shutil, sys; sys.platform = 'win32'; import judge.api")
    assert "WSL2" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("manager", "advice"),
    [("dnf", "sudo dnf install gcc-c++"), ("brew", "brew install gcc"), ("nix", "")],
)
def test_an_install_hint_fits_the_system(config, monkeypatch, manager, advice):
    monkeypatch.setattr(shutil, "which", lambda name, **_: name == manager)
    assert install_command(config.languages["cpp"].install) == advice


@pytest.mark.parametrize(
    ("membership", "files", "cores"),
    [
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "250000 100000"}, 3),
        ("2:cpu,cpuacct:/gone", {"cpu,cpuacct/cpu.cfs_quota_us": "200000\n", "cpu,cpuacct/cpu.cfs_period_us": "100000\n"}, 2),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
    ],
)  # fmt: skip
def test_jobs_follow_a_containers_cpu_quota(write, tmp_path, monkeypatch, membership, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64))
    write("proc/self/cgroup", membership)
    for name, text in files.items():
        write(PurePosixPath("sys/fs/cgroup", name), text)
    assert usable_cores(tmp_path) == cores
