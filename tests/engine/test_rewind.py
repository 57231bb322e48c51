"""A resident C or C++ program must meet each input as a new process would."""

import platform
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.blob import Blob
from judge.engine.warm import WarmRuns
from judge.sandbox.model import Limits
from tests.judging import source

# Each step prints what it finds in one kind of state, and then spoils it.
UNTIDY = r"""
#include <bits/stdc++.h>
#include <sys/mman.h>
using namespace std;
int set_at_first = 7, zeroed[30000000];
thread_local int per_thread = 3;
vector<int> constructed(100000, 2);
struct Farewell { ~Farewell() { cout << "end" << endl; } } farewell;

int dive(int depth) { volatile int pad[200]; pad[0] = depth; return depth ? dive(depth - 1) + !pad[0] : 1; }
int &counter() { static int value = 10 + set_at_first; return value; }

int main(int count, char **words) {
    for (int i = 1; i < count; i++) cout << words[i] << ' ';
    for (char step; cin >> step; cout << ' ') switch (step) {
        case 'a': cout << set_at_first++ << per_thread++ << counter()++; break;
        case 'b': for (int i = 0; i < 30000000; i += 999983) cout << zeroed[i]++; break;
        case 'c': cout << constructed.back()++ << constructed.size(); constructed.push_back(1); break;
        case 'd': cout << ((int *) calloc(1 << 20, 4))[999999]++; break;
        case 'e': cout << ((volatile char *) calloc(100 << 20, 1))[90 << 20]++; break;
        case 'f': cout << rand(); break;
        case 'g': cout << 1.5 << fixed << setprecision(3); break;
        case 'h': cout << dive(5000); break;
        case 'i': cout << fegetround(); fesetround(FE_UPWARD); break;
        case 'j': thread([] { cout << per_thread++; }).join(); break;
        case 'k': cout << ((int *) mmap(0, 4096, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))[0]++; break;
        case 'l': try { throw 4; } catch (int thrown) { cout << thrown; exit(0); }
        case 'm': atexit([] { cout << "bye"; }); break;
        case 'n': return 1;
    }
}
"""
OWN_MALLOC = r"""
#include <stdio.h>
#include <string.h>
static char pool[1 << 20], *next = pool;
void *malloc(size_t size) { return (next += (size + 31) / 16 * 16) - (size + 15) / 16 * 16; }
void *calloc(size_t count, size_t size) { return malloc(count * size); }
void *realloc(void *old, size_t size) { return old ? memmove(malloc(size), old, size) : malloc(size); }
void free(void *block) {}
int brk, mincore, runs;
int main(void) { printf("%d", ++runs + brk + mincore); }
"""
WHERE = '#include <stdio.h>\nint main(void) { int here; printf("%p", (void *) &here); }'


def test_any_series_of_runs_prints_what_the_plain_toolchain_does(session, need, write):
    need("cpp")
    file = write("untidy.cpp", UNTIDY)
    plain = file.with_suffix("")
    subprocess.run(["g++", "-O2", "-pthread", "-w", file, "-o", plain], check=True)
    warm = WarmRuns(session, session.build(source("cpp", UNTIDY)), Limits(10, 1024))

    @settings(max_examples=150, derandomize=True, deadline=None, database=None)
    @given(st.text("abcdefghijklmn", max_size=4), st.sampled_from([["1"], ["22"], ["3"], []]))
    def agrees(steps, words):
        fresh = subprocess.run([plain, *words], input=steps.encode(), capture_output=True)
        output = warm.run(Blob(steps.encode()), words)
        assert (output and output.read()) == (None if fresh.returncode else fresh.stdout)

    agrees()
    warm.close()


def test_a_program_with_its_own_malloc_and_the_names_of_system_calls(session, need):
    need("c")
    warm = WarmRuns(session, session.build(source("c", OWN_MALLOC)), Limits(10, 256))
    assert [warm.run(Blob()).text() for _ in range(3)] == ["1", "1", "1"]
    warm.close()


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc programs are rewound")
def test_a_tidy_program_is_rewound_and_not_executed_again(session, need):
    need("c")
    warm = WarmRuns(session, session.build(source("c", WHERE)), Limits(10, 256))
    stacks = {warm.run(Blob()).text() for _ in range(20)}  # each execution puts it elsewhere
    warm.close()
    assert len(stacks) < 10
