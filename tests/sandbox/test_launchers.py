"""Launchers are forks of one parent for each Python and environment."""

import psutil

from judge.engine.session import Session
from judge.sandbox.launchers import LauncherKind, Launchers
from tests.judging import judge_text, source


def new_children(before):
    return set(psutil.Process().children(recursive=True)) - before


def test_none_is_left_however_many_kinds_there_were():
    before, launchers = new_children(set()), Launchers()
    for number in range(12):
        launchers.start(LauncherKind(env=(("KIND", str(number)),)))
    started = new_children(before)
    launchers.close()
    assert len(started) >= 12
    assert not any(process.is_running() for process in started)


def test_a_parent_that_was_killed_is_replaced(config):
    before = set(psutil.Process().children())
    with Session(config, jobs=1) as session:
        assert judge_text(session, source("python", "print(3)")).verdict == "AC"
        parents = set(psutil.Process().children()) - before
        for parent in parents:
            parent.kill()
        while any(parent.status() != psutil.STATUS_ZOMBIE for parent in parents):
            pass
        needs_a_new_launcher = source("python", "import fractions\nprint(3)")
        assert judge_text(session, needs_a_new_launcher).verdict == "AC"
