"""Which of a problem's tests to run."""

from pathlib import Path

from msgspec import Struct

from judge.engine.roles.interfaces import InvalidTest
from judge.errors import UsageError, suggestion
from judge.problem.model import Test
from judge.problem.pairs import read_input
from judge.search.suite import RandomCases, Suite


class Selection(Struct, frozen=True):
    samples: bool = False
    name: str | None = None
    input_file: Path | None = None

    def __post_init__(self) -> None:
        if self.samples + bool(self.name) + bool(self.input_file) > 1:
            raise UsageError("give only one of --samples, --test and --input")

    @property
    def is_whole(self) -> bool:
        return self == Selection()

    def tests(self, suite: Suite, random: RandomCases) -> list[Test]:
        """The `random` cases follow only a whole selection."""
        if self.input_file:
            given = read_input(self.input_file, suite.problem)
            try:
                return [suite.roles.test(self.input_file.name, given)]
            except InvalidTest as error:
                raise UsageError(f"{self.input_file} is not a valid input: {error}") from error
        followed_by = random if self.is_whole else None
        tests = suite.samples() if self.samples else suite.tests(followed_by)
        if self.name is None:
            return tests
        if named := [test for test in tests if test.name == self.name]:
            return named
        raise UsageError(
            f"unknown test '{self.name}'; {suggestion(self.name, (t.name for t in tests))}"
        )
