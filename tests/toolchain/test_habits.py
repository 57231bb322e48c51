"""Solution files as people really write and save them."""

import re
import time
from codecs import BOM_UTF8
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from judge.blob import Blob
from judge.engine.session import Session
from judge.sandbox.model import Limits
from judge.toolchain.compiler import Compiler
from judge.toolchain.leniency import Leniency
from judge.toolchain.source import Source, decode_source, read_source
from tests.conftest import ROOT
from tests.judging import judge_text, source, why

JAVA_MAIN = """public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
}"""
PYTHON = "print(sum(map(int, input().split())))\n"
JS_SUM = ".toString().trim().split(' ').reduce((a, b) => a + +b, 0)"
C_SUM = 'int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b);'

HABITS = {
    "Package.java": f"package 백준.gold;\npublic class Package {{ {JAVA_MAIN} }}",
    "1000 A+B.java": f"class Node {{}}\n/* public class No {{ */ public final class 더하기 {{ {JAVA_MAIN} }}",
    "Nested.java": f"public class Outer {{ static class Inner {{ {JAVA_MAIN} }} }}",
    "Two.java": f"class A {{ public static void main(String[] a) {{}} }}\npublic class Z {{ {JAVA_MAIN} }}",
    "Nio.java": """import java.nio.file.*; class Nio { public static void main(String[] a) throws Exception {
        System.out.println(Files.readAllLines(Paths.get("/dev/stdin")).get(0).length()); } }""",
    "heapq.py": f"import heapq\nheapq.heapify([])\n{PYTHON}",
    "최소\u2005비용 (1).py": PYTHON,
    "pasted.py": f"if\xa0len('\u200b')\u200b:\n\xa0\xa0{PYTHON}",
    "Pasted.java": f"public class Pasted {{ {JAVA_MAIN} }}".replace(" ", "\xa0"),
    "exit.py": f"{PYTHON}exit()\nprint(0)",
    "open0.py": "print(sum(map(int, open(0).read().split())))",
    "guard.py": f"if __name__ == '__main__':\n    {PYTHON}",
    "cookie.py": f"# -*- coding: cp949 -*-\n# 합\n{PYTHON}",
    "thread.py": f"import threading\nthreading.stack_size(200 << 20)\ndef main(): {PYTHON}threading.Thread(target=main).start()",
    "rlimit.py": f"import resource\nresource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK)[1:] * 2)\n{PYTHON}",
    "cls.py": f"import os\nos.system('cls')\n{PYTHON}",
    "library.py": f"import dataclasses, decimal, hashlib, random, statistics\n@dataclasses.dataclass\nclass A:\n    x: 'int'\n{PYTHON}",
    "devstdin.js": f"console.log(require('fs').readFileSync('/dev/stdin'){JS_SUM})",
    "noslash.js": f"console.log(require('fs').readFileSync('dev/stdin'){JS_SUM})",
    "zero.js": f"console.log(require('fs').readFileSync(0){JS_SUM})",
    "platform.js": f"console.log(require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt'){JS_SUM})",
    "readline.js": f"require('readline').createInterface({{input: process.stdin, output: process.stdout}}).on('line', (l) => console.log(l{JS_SUM})).on('close', () => process.exit())",
    "online.c": f'#include <stdio.h>\nint main() {{\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif\n{C_SUM} }}',
    "mmap.c": '#include <stdio.h>\n#include <sys/mman.h>\nint main() { char *p = mmap(0, 4, PROT_READ, MAP_SHARED, 0, 0); printf("%d", p[0] + p[2] - 96); }',
    "buffer.c": '#include <stdio.h>\n#include <sys/mman.h>\nint main() { char *p = mmap(0, 9, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0); *p = 51; puts(p); }',
    "buffer.py": "import mmap\nout = mmap.mmap(-1, 1)\nout[:] = b'3'\nprint(out[:].decode() * len(mmap.mmap(0, 1, access=mmap.ACCESS_READ)))",
    "multimap.cpp": f"#include <cstdio>\n#include <map>\nstd::multimap<int, int> mmap;\nint main() {{ {C_SUM} }}",
    "globals.c": f"#include <stdio.h>\nint read, write, time;\nint main() {{ {C_SUM} }}",
    "gcc11.c": "cmp(int *a, int *b) { return *a - *b; }\nv[2];\nvoid f() { return 1; }\nmain(n) { scanf(\"%d %d\", v, v + 1); qsort(v, 2, 4, cmp); printf(\"%d\", v[0] + v[1]); }",
    "gcc11.cpp": "#include <iostream>\nint main() { int a = INT32_MAX, b; std::cin >> a >> b; std::cout << a + b; }",
    "pause.cpp": f'#include <cstdio>\n#include <cstdlib>\nint main() {{ {C_SUM} system("pause"); }}',
    "local.cpp": f"#include <cstdio>\nint main() {{ volatile int big[20000000]; big[0] = 0; {C_SUM} return big[0]; }}",
    "bits.cpp": f"#include <bits/stdc++.h>\nusing namespace std;\nint numbers[5];\nint main() {{ {C_SUM} }}",
    "twice.cpp": f"#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() {{ {C_SUM} }}",
    "streams.cpp": "// 합\n#include<iostream>\n#include <iostream>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }",
    "rare.cpp": f"#include <bits/stdc++.h>\nusing namespace std;\nint numbers[5];\nint main() {{ mt19937 rng(1); {C_SUM} }}",
    "caught.cpp": f"#include <bits/stdc++.h>\nint main() {{ try {{ std::vector<int>().at(0); }} catch (...) {{ {C_SUM} }} }}",
    "new.cpp": f"#include <cstdio>\n#include <set>\nint main() {{ std::set<int>().contains(1); {C_SUM} }}",
    "old.cpp": f"#include <iostream>\n#include <cstdio>\n#include <vector>\nusing namespace std;\nint data[1];\nint main() {{ data[0] = 0; {C_SUM} }}",
    "sum.go": 'package main\nimport "fmt"\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }',
    "sum.rs": 'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!("{}", s.split_whitespace().map(|x| x.parse::<i32>().unwrap()).sum::<i32>()); }',
    "1000 합.kt": 'package gold\nfun main() = println(readln().split(" ").sumOf { it.toInt() })',
}  # fmt: skip


@pytest.mark.parametrize("name", HABITS)
def test_runs_unchanged(session, need, write, name):
    solution = read_source(write(name, HABITS[name].encode()), session.config)
    need(solution.language)
    judgement = judge_text(session, solution)
    assert judgement.verdict == "AC", why(judgement)


def test_a_warm_javac_builds_the_same_classes(config, need, tmp_path):
    need("java")
    text = f"package 백준; class Main {{ class Inner {{}} Runnable r = () -> {{}}; {JAVA_MAIN} }}"
    with Session(config) as session:

        def classes():  # the name makes each a new build
            folder = session.build(source("java", text, f"{tmp_path}{time.time()}")).folder
            return {path.name: path.read_bytes() for path in folder.glob("백준/*")}

        cold, _ = classes(), classes()
        with patch.object(Compiler, "_compile_fresh", side_effect=AssertionError("it went cold")):
            warm = classes()
        spying = source("java", "class A { judge_driver.Compiler c; }")
        assert "judge_driver does not exist" in judge_text(session, spying).message
    assert len(cold) == 2
    assert warm == cold


def test_the_jvms_class_archive_is_really_used(session, need):
    need("java")
    command = session.build(source("java", f"class Main {{ {JAVA_MAIN} }}")).command(
        Limits(20, 512)
    )
    argv = (*command.argv[:-1], "-Xlog:class+load", command.argv[-1])
    facts = session.sandbox.run(structs.replace(command, argv=argv), Limits(20, 512), Blob(b"1 2"))
    assert "java.util.Scanner source: shared objects file" in facts.output.text()


def test_the_precompiled_header_is_really_used(session, need):
    need("cpp")
    listing_headers = Source(
        "a.cpp", "#include <bits/stdc++.h>\nint main() { broken }", "cpp", flags=("-H",)
    )
    assert re.match(r"! .*stdc\+\+\.h\.gch", judge_text(session, listing_headers).message)


def test_numpy_where_it_is_installed(session):
    pytest.importorskip("numpy")
    solution = source("python", "import numpy as np\nprint(np.array(input().split(), int).sum())")
    assert judge_text(session, solution).verdict == "AC"


def test_other_installed_packages_are_out_of_reach(session):
    failure = judge_text(session, source("python", "import yaml")).failure
    assert "ModuleNotFoundError" in failure.reason


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
@pytest.mark.parametrize("word", ["합", "최소 비용 구하기", "똠방각하"])
def test_any_common_encoding_reads_the_same(config, write, encoding, word):
    text = f'# {word}\nprint("{word}")\n'
    path = write("a.py", text.replace("\n", "\r\n").encode(encoding))
    assert read_source(path, config).text == text


def test_korean_in_a_cp949_java_file_is_printed_as_utf8(session, need, write):
    need("java")
    text = 'class A { public static void main(String[] a) { System.out.println("정답"); } }'
    solution = read_source(write("A.java", text.encode("cp949")), session.config)
    assert judge_text(session, solution, answer="정답\n").verdict == "AC"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("python", "import sys\nsys.stdin = open('예제.txt')\n"),
        ("javascript", "const fs = require('fs');\nfs.readFileSync('../input.txt');"),
        ("c", '#include <stdio.h>\nint main() { freopen("input.txt", "r", stdin); }'),
        ("java", 'class A { public static void main(String[] a) throws Exception {\nnew java.io.FileReader("src/input.txt"); } }'),
    ],
)  # fmt: skip
def test_a_leftover_input_file_gets_a_hint(session, need, language, text):
    need(language)
    reason = judge_text(session, source(language, text)).failure.reason
    assert "solution:2" in reason
    assert "must read standard input" in reason


def test_an_unused_input_file_gets_none(session):
    text = "import sys\nif sys.platform == 'win32': open('input.txt')\nprint(4)"
    assert "input.txt" not in judge_text(session, source("python", text)).failure.reason


LENIENCIES = [
    ("cpp", f"#include <cstdio>\nint main() {{ {C_SUM} }} // \xa0 scanf_s, void main()", ()),
    ("cpp", HABITS["old.cpp"], ("gnu++14",)),
    ("cpp", "#include <cstdio>\nint main() { uint64_t\xa0three = 3; printf(\"%d\", (int)three); }", ("no-break-spaces", "missing-cstdint")),
    ("c", f"#include <stdio.h>\nvoid main(int count, char *words[]) {{ {C_SUM} return; }}", ("void-main",)),
    ("c", '#include <stdio.h>\nint main() { char a, b[4]; scanf_s("%c%*[ ]%3[^\\n]", &a, 1, b, 4); printf("%d", a + *b - 96); }', ("scanf_s",)),
    ("c", f'#include "pch.h"\n#include <windows.h>\n#include <conio.h>\nint main() {{ {C_SUM} Sleep(99999); getch(); }}', ("stdafx.h", "windows.h", "conio.h")),
    ("c", f"#include <stdio.h>\n#ifdef _WIN32\n#include <conio.h>\n#endif\nint main() {{ {C_SUM} }}", ()),
    ("python", HABITS["pasted.py"], ("no-break-spaces",)),
    ("python", 'print(len("""\n\xa0\u200b""".replace(" ", "")))', ()),
    ("java", HABITS["Two.java"], ("class-name",)),
]  # fmt: skip


@pytest.mark.parametrize(("language", "text", "leniencies"), LENIENCIES)
def test_a_result_names_just_the_leniencies_that_it_needed(
    session, need, language, text, leniencies
):
    need(language)
    judgement = judge_text(session, Source("solution", text, language))
    assert judgement.verdict == "AC", why(judgement)
    assert judgement.leniencies == leniencies


def test_the_manual_lists_every_leniency():
    manual = (ROOT / "docs" / "programs.md").read_text(encoding="utf-8")
    assert [name for name in Leniency if f"`{name}`" not in manual] == []


def test_the_real_header_decides(session, need):
    need("cpp")
    path = Path(__file__).parent / "programs" / "clashes_with_the_real_header.cpp"
    assert "ambiguous" in judge_text(session, read_source(path, session.config)).message


@given(st.binary().filter(lambda data: not {*data} & {*b"\r\n"}), st.sampled_from([b"", BOM_UTF8]))
def test_no_byte_in_a_comment_refuses_a_source(comment, mark):
    assert decode_source(mark + b"int a; // " + comment + b" \nint b;\n").startswith("int a; // ")


def test_shift_jis_does_not_end_a_comment_with_a_backslash():
    text = "// 合計を計算する機能\nint main() {}\n"
    assert decode_source(text.encode("shift_jis")) == text


def test_a_thread_runs_however_the_compiler_links(session, need):
    need("cpp")
    text = '#include <cstdio>\n#include <thread>\nint main() { std::thread(puts, "3").join(); }'
    assert judge_text(session, source("cpp", text)).verdict == "AC"
