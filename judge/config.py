"""`judge.yaml`: the defaults, overridden by the user's file and then by the project's."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct, msgpack, structs

from judge.cache import Cache, default_root, digest, file_digest
from judge.errors import MachineError
from judge.files import read_text

if TYPE_CHECKING:
    from judge.yamlfile import Document

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it alongside.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent

MAX_SECONDS, MAX_MEGABYTES = 3600, 65536
Seconds = Annotated[float, Meta(gt=0, le=MAX_SECONDS)]
Megabytes = Annotated[float, Meta(gt=0, le=MAX_MEGABYTES)]
Words = tuple[str, ...]
Name = Annotated[str, Meta(pattern=r"^[\w-]+\Z")]  # it becomes a part of a folder's name


class Bonus(Struct, frozen=True):
    """A language's limit is the problem's times the factor, plus the extra, or else the least."""

    time_factor: Annotated[float, Meta(gt=0, le=100)] = 1
    time_extra: Annotated[float, Meta(ge=0, le=MAX_SECONDS)] = 0
    memory_factor: Annotated[float, Meta(gt=0, le=100)] = 1
    memory_extra: Annotated[float, Meta(ge=0, le=MAX_MEGABYTES)] = 0
    memory_least: Annotated[float, Meta(ge=0, le=MAX_MEGABYTES)] = 0


class Preparation(Struct, frozen=True):
    """Commands that are run once for a toolchain, as soon as a source needs them."""

    commands: tuple[Words, ...]
    when: str | Words = ()
    unless: str = ""

    @property
    def required(self) -> Words:
        return (self.when,) if isinstance(self.when, str) else self.when

    def is_needed_by(self, text: str) -> bool:
        is_wanted = all(re.search(pattern, text) for pattern in self.required)
        return is_wanted and not (self.unless and re.search(self.unless, text))


class Language(Struct, frozen=True, kw_only=True):
    """See docs/configuration.md for each key."""

    title: str
    extensions: Words
    family: Literal["python", "c", "cpp", "jvm", "javascript", "plain"] = "plain"
    tool: str
    install: str | dict[str, str] = ""
    locate: Words = ()
    locate_pattern: str = "(?P<home>.+)"
    reads: Words = ()
    compiler_reads: Words = ()
    hidden: Words = ()
    env: dict[str, str] = {}
    source: str
    flags: Words = ()
    dialects: dict[str, str] = {}
    prepare: dict[Name, Preparation] = {}
    compile: tuple[Words, ...] = ()
    warm_compile: Words = ()
    run: Words
    forks: bool = True
    resident: Words = ()
    frugal: Words = ()
    bonus: Bonus = Bonus()
    least_memory: Annotated[float, Meta(ge=0, le=MAX_MEGABYTES)] = 0
    out_of_memory: str = ""
    uncaught: str = ""
    error_line: str = ""
    hello: str

    def __post_init__(self) -> None:
        if not self.run or not all(self.compile) or Path(self.source).name != self.source:
            raise ValueError("a command cannot be empty, and `source` is a plain file name")

    @property
    def is_c_or_cpp(self) -> bool:
        return self.family in ("c", "cpp")


class Config(Struct, frozen=True, kw_only=True):
    format: Literal[1] = 1
    problem_paths: Words
    output_limit: Megabytes
    compile_time_limit: Seconds
    compile_memory_limit: Megabytes
    cache_limit: Annotated[int, Meta(gt=0)]
    system_reads: Words
    compiler_reads: Words
    languages: dict[str, Language]


# These name programs that run unconfined or widen the sandbox. A project's file may have come
# with somebody else's code, so only the user's own file sets them.
_TRUSTED_KEYS = ("system_reads", "compiler_reads")
_TRUSTED_LANGUAGE_KEYS = ("tool", "locate", "locate_pattern", "reads", "compiler_reads", "hidden")
# A Python that is to be forked starts unconfined, in the way that these say.
_LAUNCHING_KEYS = ("family", "run", "env", "flags", "dialects", "prepare")


def user_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "judge"


def load_config(untrusted: Iterable[Path] = ()) -> Config:
    """The configuration in force; a project's file inside an `untrusted` folder is ignored."""
    defaults = _defaults()
    user_file, project_file = user_folder() / "judge.yaml", Path.cwd() / "judge.yaml"
    config = _override(defaults, user_file) if user_file.is_file() else defaults
    if (
        not project_file.is_file()
        or any(project_file.is_relative_to(folder.resolve()) for folder in untrusted)
        or project_file.samefile(user_file if user_file.is_file() else BUNDLED / "judge.yaml")
        or _is_checkout(project_file.parent)
    ):
        return config
    return _override(config, project_file, trusted=False)


def _defaults() -> Config:
    """They are cached, since loading a YAML parser and parsing them would slow every command."""
    file = BUNDLED / "judge.yaml"
    key = digest(file, *map(file_digest, (file, PACKAGE / "config.py", PACKAGE / "yamlfile.py")))
    cache = Cache(default_root(), limit_mb=sys.maxsize)  # the user's limit is not known yet
    with suppress(MachineError):  # a command may not need the cache at all
        packed = cache.value("defaults", key, lambda: msgpack.encode(_override(None, file)))
        return msgpack.decode(packed, type=Config)
    return _override(None, file)


def _is_checkout(folder: Path) -> bool:
    """Whether `folder` is the judge's own source, whose judge.yaml is a copy of the defaults."""
    return (folder / "judge" / "config.py").is_file()


def _check_patterns(document: "Document", config: Config) -> None:
    for name, language in config.languages.items():
        patterns = [language.locate_pattern, language.out_of_memory, language.error_line]
        patterns += [
            language.uncaught,
            *language.dialects.values(),
            *(one for step in language.prepare.values() for one in (*step.required, step.unless)),
        ]
        for pattern in patterns:
            try:
                re.compile(pattern)
            except re.error as error:
                message = f"'{pattern}' is not a regular expression: {error}"
                raise document.error(["languages", name], message) from error


def _override(base: Config | None, path: Path, trusted: bool = True) -> Config:
    from judge.yamlfile import Document

    document = Document(read_text(path), path)
    config = document.read(Config, base)
    if base:
        _check_patterns(document, config)
        config = _upgraded(config, base)
    if base and not trusted:
        for keys in _trusted_changes(base, config):
            advice = f"'{keys[-1]}' can be set only in {user_folder() / 'judge.yaml'}"
            raise document.error(keys, advice)
        config = _without_untrusted_forks(base, config)
    earlier = base.problem_paths if base else ()
    own = [os.fspath(path.parent / os.path.expanduser(entry)) for entry in config.problem_paths]
    return structs.replace(config, problem_paths=tuple(dict.fromkeys([*earlier, *own])))


def _upgraded(config: Config, base: Config) -> Config:
    from judge.config_upgrade import upgraded  # most users have no file of their own

    defaults = {name: structs.asdict(language) for name, language in base.languages.items()}
    languages = {
        name: Language(**upgraded(structs.asdict(language), defaults.get(name, {})))
        for name, language in config.languages.items()
    }
    return structs.replace(config, languages=languages)


def _without_untrusted_forks(before: Config, after: Config) -> Config:
    def is_launched_alike(name: str) -> bool:
        old, new = before.languages[name], after.languages[name]
        return all(getattr(old, key) == getattr(new, key) for key in _LAUNCHING_KEYS)

    languages = {
        name: structs.replace(language, forks=language.forks and is_launched_alike(name))
        for name, language in after.languages.items()
    }
    return structs.replace(after, languages=languages)


def _trusted_changes(before: Config, after: Config) -> Iterable[tuple[str, ...]]:
    for key in _TRUSTED_KEYS:
        if getattr(before, key) != getattr(after, key):
            yield (key,)
    for name, language in after.languages.items():
        for key in _TRUSTED_LANGUAGE_KEYS:
            if getattr(before.languages.get(name), key, None) != getattr(language, key):
                yield "languages", name, key
