"""The confined process that runs a native problem's reference.py and generators.py.

A request is a method of `Host` and its arguments. Keeping this code out of the judge means that
it can hang or crash, and that a problem from a stranger can do no more than a solution can.
"""

import inspect
import json
import math
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from judge.errors import ProblemError
from judge.files import read_text
from judge.problem import frames
from judge.problem.shape import InvalidInput, Shape

Values = dict[str, Any]
Recipe = tuple[str, int, int]  # a generator's name, a seed and a size
DESCRIPTION, LARGEST = "random", "largest"  # the generators that the description gives
_MAX_SIZE_UNDESCRIBED = 1000
_ATTEMPTS = 20  # at a random input that `valid` accepts


class Host:
    def __init__(self, folder: str, description: object, arguments: dict[str, str] | None) -> None:
        self._folder = Path(folder)
        self._shape = None if description is None else Shape(description, arguments)
        self._arguments = arguments
        self._parameters: dict[str, list[str]] = {}

    def generators(self) -> tuple[list[str], list[str], int, int]:
        """The fields of `judge.engine.oracle.Generators`."""
        sized = [DESCRIPTION] if self._shape else []
        fixed: list[str] = []
        for name, function in self._generators.items():
            (sized if len(inspect.signature(function).parameters) > 1 else fixed).append(name)
        if not (shape := self._shape):
            return fixed, sized, _MAX_SIZE_UNDESCRIBED, 1
        small, double = (len(shape.render(shape.generate(Random(0), n, True))) for n in (16, 32))
        return fixed, sized, shape.max_size, max(1, round(math.log2(double / small)))

    def fixed_inputs(self, name: str) -> list[str]:
        made = self._generators[name](Random(name))
        return [self._render(one) for one in (made if isinstance(made, Iterator) else [made])]

    def random_cases(
        self, recipes: list[Recipe], answered: bool
    ) -> list[tuple[str, str | None] | None]:
        """An input and its answer for each recipe; None where no valid input came up."""
        cases: list[tuple[str, str | None] | None] = []
        for recipe in recipes:
            made = self._random_input(*recipe)
            cases.append(made and (made[0], self._answer(made[1]) if answered else None))
        return cases

    def solve(self, text: str, answered: bool) -> tuple[str, str]:
        """Why the input is invalid, or else its answer."""
        try:
            values = self._parse(text)
        except InvalidInput as error:
            return str(error), ""
        if not self._is_valid(values):
            return self._rule(), ""
        return "", self._answer(values) if answered else ""

    def check(self, text: str, output: str, answer: str) -> str | None:
        read = json.loads if self._arguments is not None else str
        try:
            result = read(output)
        except (ValueError, RecursionError):
            return "the function returned no plain value"
        reason = self._call("check", self._parse(text) | {"output": result, "answer": read(answer)})
        if reason is not None and not isinstance(reason, str):
            raise ProblemError("check() must return None to accept, or the reason as a string")
        return reason

    def _random_input(self, name: str, seed: int, size: int) -> tuple[str, Values] | None:
        rng = Random(seed)
        if self._shape and name in (DESCRIPTION, LARGEST):
            for _ in range(_ATTEMPTS if size < 1000 else 3):
                values = self._shape.generate(rng, size, largest=name == LARGEST)
                text = self._shape.render(values)
                if self._is_valid(values):
                    return text, values
            return None
        text = self._render(self._generators[name](rng, size))
        if reason := self.solve(text, answered=False)[0]:
            raise ProblemError(f"the generator {name} made an invalid input: {reason}", text)
        return text, self._parse(text)

    def _render(self, made: Values | str) -> str:
        if isinstance(made, str):
            return made.removesuffix("\n") + "\n"
        if self._shape is None or not isinstance(made, dict):
            raise ProblemError("a generator returns text, or a dict of the values under `input:`")
        return self._shape.render(made)

    def _parse(self, text: str) -> Values:
        if self._shape:
            return self._shape.parse(text)
        if self._arguments is None:
            return {"text": text}
        return dict(zip(self._arguments, map(json.loads, text.splitlines()), strict=True))

    def _is_valid(self, values: Values) -> bool:
        return "valid" not in self._reference or bool(self._call("valid", values))

    def _rule(self) -> str:
        return (inspect.getdoc(self._reference["valid"]) or "valid() refuses it").splitlines()[0]

    def _answer(self, values: Values) -> str:
        result = self._call("solve", values)
        if self._arguments is not None:
            return json.dumps(result, ensure_ascii=False, separators=(",", ":")) + "\n"
        if result is None:
            raise ProblemError("solve() returned nothing; it must return the answer, not print it")
        lines = (" ".join(map(str, _items(line))) for line in _items(result))
        return "".join(f"{line}\n" for line in lines)

    def _call(self, name: str, values: Values) -> Any:
        function = self._reference[name]
        if name not in self._parameters:
            self._parameters[name] = list(inspect.signature(function).parameters)
        if unknown := [key for key in self._parameters[name] if key not in values]:
            raise ProblemError(
                f"{name}() takes '{unknown[0]}', but the input has: {', '.join(values)}"
            )
        return function(*(values[key] for key in self._parameters[name]))

    @cached_property
    def _reference(self) -> dict[str, Any]:
        return self._load("reference.py")

    @cached_property
    def _generators(self) -> dict[str, Callable[..., Any]]:
        found: dict[str, Callable[..., Any]] = {
            name: value
            for name, value in self._load("generators.py").items()
            if inspect.isfunction(value)
            and value.__module__ == "problem_generators"
            and name[0] != "_"
        }
        for name in found.keys() & {DESCRIPTION, LARGEST}:
            raise ProblemError(f"rename the generator '{name}': the judge has its own of that name")
        return found

    def _load(self, name: str) -> dict[str, Any]:
        path = self._folder / name
        module = sys.modules[f"problem_{path.stem}"] = ModuleType(f"problem_{path.stem}")
        if path.is_file():
            exec(compile(read_text(path), path, "exec"), vars(module))
        return vars(module)


def _items(value: Any) -> Iterable[Any]:
    return value if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _describe(error: BaseException, folder: str) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    places = [
        f"{frame.filename}:{frame.lineno}: "
        for frame in frames
        if frame.filename.startswith(folder)
    ]
    return "".join(places[-1:]) + f"{type(error).__name__}: {error}"


def serve() -> None:
    sys.setrecursionlimit(1_000_000)
    with open(frames.REQUESTS, "rb") as requests, open(frames.REPLIES, "wb") as replies:
        settings = frames.read(requests.read)
        host = None
        reply: tuple[object, str | None, str | None]  # a result, or an error and its input
        while request := frames.read(requests.read):
            method, *arguments = request
            try:
                host = host or Host(*settings)
                reply = (getattr(host, method)(*arguments), None, None)
            except ProblemError as error:
                reply = (None, str(error), error.failing_input)
            except (Exception, SystemExit) as error:
                reply = (None, _describe(error, settings[0]), None)
            replies.write(frames.pack(reply))
            replies.flush()
