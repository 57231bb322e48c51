"""What data cannot say about a language: how a source is staged, and where it starts."""

import re
from pathlib import Path

from judge.toolchain.classfile import ClassFile
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source

DRIVERS = Path(__file__).resolve().parent / "drivers"
SELF_CONTAINED = "self-contained"  # marks a build whose resident runs cannot affect each other
# The ways in which a class can leave something behind that outlives its class loader.
_JDK_STATE = (
    rb"[rt]Propert|setDefault|setErr|SecurityManager|FileDescriptor|sun/|/dev/"
    rb"|java/lang/(Runtime\b|Thread|ClassLoader|reflect)|java/util/(concurrent|logging|Timer)"
)
# The same for a script and node's own objects: it changes one, or uses a module but these few.
_NODE_STATE = (
    r"prototype|__proto__|global|Reflect|eval|Function|Object\s*\.\s*(define|set|assign|freeze)"
    r"|\b([A-Z]\w{2,20}|console|fs)\s*\.\s*\w+\s*=[^=]|\b[A-Z][a-z]\w{1,20}\s*=[^=]"
    r"|process\b(?!\.(stdin|platform|exit\(|stdout(\.write\(|\s*[,}])))"
    r"|require\b(?!\(.(node:)?(fs|readline|path).\))|console\.(?!log)"
)


class CompileError(Exception):
    """The source does not build; the message is the compiler's."""


class Family:
    """A language whose source compiles as it stands and whose command needs no entry point."""

    calls_functions = False  # it has a driver for function-style problems
    stays_resident = False  # one process can run it on input after input
    forks = False  # a started interpreter can be forked to run it
    pairs_sockets = False

    def stage(self, source: Source, signature: Signature | None) -> str:
        """The text to compile; every line keeps its number."""
        return source.text

    def flags(self, source: Source, signature: Signature | None) -> list[str]:
        """More words for `{flags}`, which this source needs."""
        return []

    def finish(self, build: Path, source: Source, signature: Signature | None) -> None:
        """Complete a compiled build."""

    def entry(self, build: Path, driven: bool) -> list[str]:
        """The words for `{entry}`; a `driven` program is a function or stays resident."""
        return []


class C(Family):
    stays_resident = True


class Cpp(C):
    calls_functions = True

    def flags(self, source: Source, signature: Signature | None) -> list[str]:
        # Until GCC 13 these headers brought stdint.h along, and solutions count on it.
        counts_on_it = re.search(r"<(\w*stream|string|iomanip|bitset)>", source.text)
        is_precompiled = "bits/stdc++.h" in source.text  # that header must come first
        forced = ["-include", "stdint.h"] if counts_on_it and not is_precompiled else []
        return forced + ["-Dmain=unused_main"] * (signature is not None)

    def stage(self, source: Source, signature: Signature | None) -> str:
        if signature is None:
            return source.text
        code = without_comments(source.text)
        owner = re.search(r"\b(?:class|struct)\s+(Solution)\b", code)
        function = f"{owner[1]}::{signature.name}" if owner else signature.name
        macros = re.findall(r"^\s*#\s*define\s+(\w+)", code, re.MULTILINE)
        types = [f"Argument{index}" for index in range(len(signature.arguments))]
        return "\n".join(
            [
                source.text,
                *(f"#undef {name}" for name in ("main", *macros)),
                "#define JUDGE_TYPES " + "".join(f", class {name}" for name in types),
                f"#define JUDGE_ARGUMENTS {', '.join(types)}",
                '#line 1 "the driver"',
                (DRIVERS / "function.hpp").read_text(),
                f'#line 1 "the call of {signature}"',
                f"int main() {{ judge_driver::call(&{function}); }}\n",
            ]
        )


class Python(Family):
    calls_functions = stays_resident = forks = True

    def entry(self, build: Path, driven: bool) -> list[str]:
        return [str(DRIVERS / "driver.py")]


class JavaScript(Family):
    calls_functions = stays_resident = True

    def finish(self, build: Path, source: Source, signature: Signature | None) -> None:
        if not re.search(_NODE_STATE, source.text):
            (build / SELF_CONTAINED).touch()

    def entry(self, build: Path, driven: bool) -> list[str]:
        return [str(DRIVERS / "driver.js") if driven else "main.js"]


class Jvm(Family):
    calls_functions = stays_resident = True
    pairs_sockets = True  # java.nio does so before it reads any file

    def stage(self, source: Source, signature: Signature | None) -> str:
        """A type that is not public may be in a file of any name."""
        text, depth = source.text, 0
        for token in re.finditer(r"[{}]|\bpublic\b", without_comments(text)):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if token[0] == "public" and depth == 0:
                text = text[: token.start()] + " " * len(token[0]) + text[token.end() :]
        return text

    def finish(self, build: Path, source: Source, signature: Signature | None) -> None:
        classes = [ClassFile(path.read_bytes()) for path in sorted(build.rglob("*.class"))]
        method = signature.name if signature else "main"
        owners = [cls for cls in classes if cls.methods_named(method)]
        if not owners:
            raise CompileError(f"no class has the method {signature or 'main(String[] args)'}")

        def unlikeliness(cls: ClassFile) -> tuple[bool, ...]:
            name = cls.name.rpartition(".")[2]
            return (
                not signature and (True, "([Ljava/lang/String;)V") not in cls.methods_named(method),
                name != ("Solution" if signature else "Main"),
                not re.search(rf"public\s+(final\s+)?class\s+{re.escape(name)}\b", source.text),
                name != Path(source.name).stem,
                "$" in name,
            )

        (build / "entry").write_text(min(owners, key=unlikeliness).name, encoding="utf-8")
        (build / "resident").mkdir(exist_ok=True)
        if not any(cls.mentions(_JDK_STATE) for cls in classes):
            (build / SELF_CONTAINED).touch()
        for cls in classes:
            survivor = cls.redirected("java/lang/System", "exit", "judge_driver/Resident")
            (build / "resident" / f"{cls.name}.bytes").write_bytes(survivor)

    def entry(self, build: Path, driven: bool) -> list[str]:
        owner = (build / "entry").read_text(encoding="utf-8")
        return ["judge_driver.Driver", owner] if driven else [owner]


FAMILIES = {
    "plain": Family(),
    "c": C(),
    "cpp": Cpp(),
    "python": Python(),
    "javascript": JavaScript(),
    "jvm": Jvm(),
}

# An unfinished comment or string runs to its natural end, so that no text is scanned twice.
_COMMENT_OR_STRING = (
    r'''(?s)//[^\n]*|/\*.*?(\*/|\Z)|""".*?("""|\Z)|(["'])(\\.|(?!\3)[^\\\n])*+\3?'''
)


def without_comments(text: str) -> str:
    """`text` with C-style comments and strings blanked, and everything else in its place."""
    return re.sub(_COMMENT_OR_STRING, lambda match: re.sub(".", " ", match[0]), text)
