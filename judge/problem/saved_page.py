"""The README.md that the BaekjoonHub extension saves beside each solution."""

import json
import os
import re
import unicodedata
from pathlib import Path

from msgspec import Struct, structs, to_builtins

from judge.cache import Cache, default_root, digest
from judge.config import Config
from judge.errors import UsageError
from judge.files import read_text
from judge.markup import without_markup
from judge.problem.examples import Sample, read_examples
from judge.problem.model import SPEC, Problem
from judge.problem.native import read_native
from judge.toolchain.signature import Signature

PAGE = "README.md"
# Programmers states no limits on a page. These are the ones that it applies, in every language.
SECONDS, MEMORY_MB = 10, 512

_FIRST_TO_QUOTE = 20_000  # earlier problems may show the string "12" as 12
_HEADING = re.compile(r"\s*# \[[^\]\n]*\] (?P<title>[^\n]{1,200}) - (?P<id>\d{1,8})[ \t]*\n")
_LINK = re.compile(r"\[문제 링크\]\((https?://[^\s)]+)\)")
_EXAMPLES_HEADING = re.compile(r"<(?:h\d|strong)>\[?(?:입출력 ?예[제시]?|예제 ?입출력|예시)\]?</")


class Contents(Struct, frozen=True):
    """What a solution can be run on."""

    signature: Signature | None  # None if a solution reads standard input
    samples: list[Sample]


class SavedPage(Struct, frozen=True):
    path: Path
    id: str
    title: str
    link: str
    text: str

    def contents(self) -> Contents:
        """Raises `UsageError` if the page has no examples, as those of Baekjoon and SWEA do not."""
        section = "".join(_EXAMPLES_HEADING.split(self.text, maxsplit=1)[1:])
        section = re.split(r"<h\d", section, maxsplit=1)[0]
        if tables := _elements("table", section):
            rows = [_elements("t[hd]", row) for row in _elements("tr", tables[0])]
            examples = read_examples([list(map(without_markup, row)) for row in rows])
            return Contents(examples.signature, examples.samples)
        blocks = [without_markup(block).rstrip("\n") + "\n" for block in _elements("pre", section)]
        labels = re.findall(r"<p>(입력|출력)(?: #\d+)?</p>", section)
        is_paired = labels == ["입력", "출력"] * (len(labels) // 2)
        if blocks and is_paired and len(labels) == len(blocks):
            return Contents(None, list(map(Sample, blocks[::2], blocks[1::2])))
        raise UsageError(f"the saved page of {self.id} {self.title} holds no examples")

    def problem(self, config: Config) -> Problem:
        """A problem of these examples alone, whose files are kept in the cache."""
        contents = self.contents()
        spec = {
            "title": self.title,
            "source": self.link,
            "time_limit": SECONDS,
            "memory_limit": MEMORY_MB,
            "language_bonus": False,
            "function": to_builtins(contents.signature),
        }
        files = {SPEC: json.dumps(spec, ensure_ascii=False)}
        for number, sample in enumerate(contents.samples, 1):
            files[f"samples/{number}.in"] = sample.input
            files[f"samples/{number}.out"] = sample.output

        def fill(folder: Path) -> None:
            (folder / self.id / "samples").mkdir(parents=True)
            for name, text in files.items():
                (folder / self.id / name).write_text(text, "utf-8", errors="replace")

        cache = Cache(default_root(), config.cache_limit)
        folder = cache.entry("page", digest(self.id, ascii(files)), fill) / self.id
        problem = read_native(folder, config)
        unquoted = int(self.id) < _FIRST_TO_QUOTE
        return structs.replace(
            problem, comparison=structs.replace(problem.comparison, unquoted=unquoted)
        )


def read_page(path: Path) -> SavedPage:
    """`path` is the page, its folder, or a solution beside it. Raises `UsageError`."""
    if os.path.isdir(path):
        path = path / PAGE
    elif path.suffix.lower() != ".md":
        path = path.with_name(PAGE)
    text = read_text(path)
    heading, link = _HEADING.match(text), _LINK.search(text)
    if not (heading and link):
        raise UsageError(f"{path} is not a problem's page as BaekjoonHub saves it")
    title = unicodedata.normalize("NFKC", heading["title"]).strip()
    return SavedPage(path, heading["id"], title, link[1].partition("?language=")[0], text)


def page_beside(solution: Path) -> SavedPage | None:
    if not os.path.isfile(solution.with_name(PAGE)):
        return None
    try:
        return read_page(solution.with_name(PAGE))
    except UsageError:  # most files of this name are something else
        return None


def _elements(tag: str, markup: str) -> list[str]:
    """What is inside each such element. The pages are machine-made, and nest none of these."""
    opened = re.split(rf"<{tag}(?:\s[^<>]*)?>", markup)[1:]
    return [re.split(rf"</{tag}>", piece, maxsplit=1)[0] for piece in opened]
