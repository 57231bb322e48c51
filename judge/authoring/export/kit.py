"""What students may have: a problem of the samples alone, with no solver and no hidden test.

The kit is put together from a list of what is safe, never by leaving things out of a copy.
"""

from msgspec import to_builtins

from judge.authoring.export.common import STANDALONE, Contents, used_companions
from judge.authoring.export.excerpt import HookCode, excerpt_of
from judge.authoring.export.layout import layout_code
from judge.authoring.export.statements import markdown_statements, pictures
from judge.authoring.folders import Files, text_file
from judge.authoring.scaffold import spec_line
from judge.blob import Blob
from judge.engine.calibration import measured_time_limit
from judge.errors import UsageError
from judge.problem.model import SPEC, Comparison, Hooks, Problem, Script
from judge.search.suite import Suite

_HOW_TO_CHECK = """\
## Check your work

Put your program in `work/`, and run this here:

```sh
judge run . work
```

It runs the samples in `samples/`. Grading uses more tests, and larger ones.
"""
# With `input:`, a kit would generate the hidden tests. So its check() reads the input by itself.
_CHECK_OF_TEXT = """\
check_values = check


def check(text, output, answer):
    values = read_values(text.encode(), INPUT_LAYOUT)
    return call_hook(check_values, values | {"output": output, "answer": answer})
"""


def export_kit(suite: Suite) -> Contents:
    return _Kit(suite).contents()


class _Kit:
    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self._problem = suite.problem
        self._spec = _public_settings(suite.problem)
        self._files: Files = {}
        self._notes: list[str] = []

    def contents(self) -> Contents:
        problem, files = self._problem, self._files
        if not any(test.sample for test in problem.tests):
            raise UsageError(
                f"problem {problem.id} has no samples, and a kit shows no other test; "
                "put an input in samples/1.in, and the reference will answer it"
            )
        if seconds := measured_time_limit(self._suite.roles):
            self._spec["time_limit"] = seconds
        self._add_driver()
        self._add_judging()
        self._add_statements()
        samples = self._suite.samples()
        for number, sample in enumerate(samples, 1):
            files[f"samples/{number}.in"] = sample.input
            files[f"samples/{number}.out"] = sample.answer
        files[SPEC] = text_file("".join(spec_line(*item) for item in self._spec.items()))
        files["work/.gitkeep"] = Blob()
        files[".github/workflows/classroom.yml"] = Blob(STANDALONE / "classroom.yml")
        return Contents(files, len(samples), self._notes)

    def _add_statements(self) -> None:
        problem = self._problem
        statements = markdown_statements(problem)
        for code, text in statements.items():
            name = "statement.md" if code == "en" else f"statement.{code}.md"
            self._files[name] = text_file(text)
        if not statements:
            self._notes.append("The problem has no statement in Markdown, so the kit has none.")
        shown = statements.get("en") or next(iter(statements.values()), "")
        parts = [f"# {problem.title}", shown.strip(), _HOW_TO_CHECK]
        self._files["README.md"] = text_file("\n\n".join(filter(None, parts)))
        self._files |= pictures(problem)

    def _add_driver(self) -> None:
        if driver := {path.name: Blob(path) for path in self._problem.driver}:
            self._files |= driver
            self._spec["driver"] = list(driver)
            self._notes.append(f"Students can read the driver: {', '.join(driver)}.")

    def _add_judging(self) -> None:
        problem = self._problem
        if problem.checker_arguments:
            raise UsageError(
                f"the checker of {problem.id} takes arguments, which a kit cannot give"
            )
        if problem.interactor:
            self._add_program("interactor", problem.interactor)
        if problem.checker:
            self._add_program("checker", problem.checker)
        elif problem.hooks and problem.has_hook("check"):
            parts = [_check_alone(problem.hooks)]
            if problem.shape and not problem.signature:
                reader = excerpt_of(STANDALONE / "hooks.py", {"read_values", "call_hook"})
                parts += [reader, layout_code(problem.shape), _CHECK_OF_TEXT]
            self._files["reference.py"] = text_file("\n\n".join(parts))
            self._notes.append("Students can read check() in the kit's reference.py.")
        else:
            self._spec["checker"] = _checker_setting(problem.comparison)
            if problem.comparison.ignore_case and not problem.comparison.lenient:
                self._notes.append("Letter case counts in the kit, though not in the problem.")

    def _add_program(self, role: str, script: Script) -> None:
        config, reference = self._suite.session.config, self._problem.reference
        source = script.read(config)
        companions = used_companions(source)
        secret = used_companions(reference.read(config)) if reference else {}
        if shared := companions.keys() & secret.keys() - {"testlib.h", *self._files}:
            raise _shared_with_solver(f"the {role}", min(shared))
        name = f"{role}{config.languages[source.language].extensions[0]}"
        self._files[name] = text_file(source.text)
        self._files |= {path: Blob(data) for path, data in companions.items()}
        self._spec |= {role: name, "protocol": script.protocol}
        self._notes.append(f"Students can read {name}; see that it does not solve the problem.")


def _public_settings(problem: Problem) -> dict[str, object]:
    limits = problem.limits
    titles = {code: title for code, title in problem.titles.items() if title}
    settings: dict[str, object] = {
        "format": 1,
        "title": titles if len(titles) > 1 else problem.title,
        "time_limit": limits.seconds,
        "memory_limit": limits.memory_mb,
        "language_bonus": limits.language_bonus,
    }
    if limits.by_language:
        settings["language_limits"] = to_builtins(limits.by_language)
    if problem.signature:
        settings["function"] = to_builtins(problem.signature)
    return settings


def _checker_setting(comparison: Comparison) -> object:
    if comparison.lenient:
        return "lenient"
    if comparison.any_spacing:
        tolerances = (comparison.absolute_tolerance, comparison.relative_tolerance)
        return {"tolerance": max(tolerance or 0 for tolerance in tolerances)}
    return "exact" if comparison.exact or comparison.same_spacing else "tokens"


def _check_alone(hooks: Hooks) -> str:
    """Code that solve() also uses may be the whole solution, so it is not handed out."""
    code = HookCode(hooks)
    solver = code.statements(["solve"])
    for statement in code.statements(["check"]):
        if statement in solver and statement.holds_logic:
            names = ", ".join(sorted(statement.binds)) or "the code"
            raise _shared_with_solver("check()", f"{names} at {statement.place}")
    return code.code(["check"])


def _shared_with_solver(user: str, piece: str) -> UsageError:
    return UsageError(
        f"{user} needs {piece}, which is part of the solver and cannot go in a kit. Compare "
        "with the answer that it is given, or, if students may read that code, use a copy of it"
    )
