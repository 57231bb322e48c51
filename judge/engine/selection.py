"""Which of a problem's tests to run."""

from pathlib import Path

from msgspec import Struct

from judge.engine.oracle import InvalidTest, Oracle
from judge.engine.suite import load_tests
from judge.errors import UsageError
from judge.problem.model import Test
from judge.problem.pairs import read_input
from judge.yamlfile import suggestion


class Selection(Struct, frozen=True):
    samples: bool = False
    name: str | None = None
    input_file: Path | None = None

    def __post_init__(self) -> None:
        if self.samples + bool(self.name) + bool(self.input_file) > 1:
            raise UsageError("give only one of --samples, --test and --input")

    def tests(self, oracle: Oracle) -> list[Test]:
        if self.input_file:
            given = read_input(self.input_file, oracle.problem)
            try:
                return [oracle.test(self.input_file.name, given)]
            except InvalidTest as error:
                raise UsageError(f"{self.input_file} is not a valid input: {error}") from error
        tests = load_tests(oracle, self.samples)
        if self.name is None:
            return tests
        if named := [test for test in tests if test.name == self.name]:
            return named
        raise UsageError(
            f"unknown test '{self.name}'; {suggestion(self.name, (t.name for t in tests))}"
        )
