"""Points, from the results of a problem's tests."""

from collections.abc import Iterable, Sequence

from judge.engine.results import SubtaskScore, TestResult
from judge.errors import ProblemError
from judge.problem.model import Subtask
from judge.verdict import Verdict


class Tally:
    """Takes results as they come. A test with no result counts as failed."""

    def __init__(self, subtasks: Sequence[Subtask], names: Sequence[str]) -> None:
        self._subtasks = subtasks
        self._members = {subtask.name: subtask.members(names) for subtask in subtasks}
        self._owners: dict[str, list[str]] = {name: [] for name in names}
        self._shares: dict[str, float] = {}
        self._passed: set[str] = set()
        self._given_up: set[str] = set()
        for subtask, members in self._members.items():
            if not members:
                raise ProblemError(f"subtask {subtask} matches none of: {', '.join(names[:30])}")
            for name in members:
                self._owners[name].append(subtask)

    def add(self, result: TestResult) -> None:
        self._shares[result.name] = result.share
        if result.verdict is Verdict.AC:
            self._passed.add(result.name)

    def is_moot(self, name: str) -> bool:
        """Whether this test can no longer change the score."""
        return bool(self._given_up) and self._given_up.issuperset(self._owners[name])

    def give_up_after(self, failure: TestResult) -> None:
        """Note the subtasks that can now earn nothing."""
        owners = self._owners[failure.name]
        blocked = set(owners)
        for subtask in self._subtasks:
            if blocked.intersection(subtask.needs):
                blocked.add(subtask.name)
                self._given_up.add(subtask.name)
            elif subtask.name in owners and not subtask.each_test and not failure.share:
                self._given_up.add(subtask.name)

    def scores(self) -> list[SubtaskScore]:
        scores, solved = [], set[str]()
        for subtask in self._subtasks:
            members = self._members[subtask.name]
            unmet = tuple(name for name in subtask.needs if name not in solved)
            if not unmet and self._passed.issuperset(members):
                solved.add(subtask.name)
            score = 0 if unmet else round(subtask.points * self._share(subtask, members), 6)
            scores.append(
                SubtaskScore(subtask.name, score, subtask.points, subtask.name in solved, unmet)
            )
        return scores

    def _share(self, subtask: Subtask, members: Iterable[str]) -> float:
        shares = {name: self._shares.get(name, 0) for name in members}
        if not subtask.each_test:
            return min(1, *shares.values())
        weights = {name: subtask.weights.get(name, 1) for name in shares}
        earned = sum(weights[name] * share for name, share in shares.items())
        return min(1, earned / (sum(weights.values()) or 1))
