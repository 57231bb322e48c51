"""What a solution tries, on files, processes and loopback sockets that each test makes."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from judge.blob import Blob
from judge.config import BUNDLED, PACKAGE
from judge.engine.proof import require_confinement, unconfined
from judge.engine.session import Session
from judge.errors import MachineError
from judge.sandbox import landlock
from judge.sandbox.model import Limits
from judge.toolchain.program import Start
from tests.judging import judge_text, source, why

pytestmark = pytest.mark.skipif(
    not landlock.version() and not os.environ.get("CI"), reason="this kernel has no Landlock"
)
LIMITS = Limits(10, 256)
PIDFD_OPEN = 434
PROBE = """
    import ctypes, fcntl, mmap, os, resource, socket, subprocess, sys
    libc = ctypes.CDLL(None, use_errno=True)
    def c(result):
        if result < 0:
            raise OSError(ctypes.get_errno(), "refused")
    for attempt in sys.stdin.read().splitlines():
        try:
            eval(attempt)
        except (OSError, ValueError):
            continue
        print(attempt, flush=True)
"""


@pytest.fixture(scope="module", params=[None, 1], ids=["this Landlock", "Landlock 1"])
def confined(request, config):
    with pytest.MonkeyPatch.context() as patch:
        if request.param:
            patch.setattr(landlock, "version", lambda: request.param)
        session = Session(config)
    with session:
        yield session


def succeeding(session, attempts):
    """Those that work in a fresh interpreter or in a forked one."""
    program, given = session.build(source("python", PROBE)), Blob("\n".join(attempts).encode())
    worked = set()
    for start in (Start.FRESH, Start.FORKED):
        facts = session.sandbox.run(program.command(LIMITS, start), LIMITS, given)
        assert facts.clean, facts.stderr
        worked |= set(facts.output.text().splitlines())
    return worked


def test_the_probe_sees_what_is_allowed(confined):
    allowed = {"open('main.py').read()", "open('/dev/null', 'w')", "os.kill(os.getpid(), 0)"}
    assert succeeding(confined, allowed) == allowed


def test_nothing_private_can_be_read(confined, write):
    secret = write("answers/1.out", "42")
    other = confined.build(source("python", "print('another student')")).folder
    files = [
        secret,
        other / "main.py",
        PACKAGE / "config.py",
        BUNDLED / "problems/1916/reference.py",
    ]
    files += [
        BUNDLED / "reference/__init__.py",
        "/etc/passwd",
        f"/proc/{os.getpid()}/environ",
        pytest.__file__,
    ]
    folders = [secret.parent, confined.cache.root, Path.home(), "..", "/proc", "/tmp"]
    attempts = [f"open({str(file)!r}).read()" for file in files]
    attempts += [f"os.listdir({str(folder)!r})" for folder in folders]
    assert succeeding(confined, attempts) == set()


def test_no_descriptor_or_variable_is_inherited(confined, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "x")
    attempts = [f"os.fstat({number})" for number in range(3, 64)]
    assert succeeding(confined, [*attempts, "list(os.environ).index('TEACHERS_TOKEN')"]) == set()


def test_nothing_can_be_changed(confined, write):
    target = write("grades.csv", "100")
    before = target.stat()
    calls = [
        "open(%r, 'a')", "os.truncate(%r, 0)", "os.open(%r, os.O_RDONLY | os.O_TRUNC)",
        "os.open(%r, 3 | os.O_TRUNC)", "os.chmod(%r, 0o777)", "os.chown(%r, os.getuid(), -1)",
        "os.utime(%r, (0, 0))", "os.setxattr(%r, 'user.a', b'1')", "os.unlink(%r)",
        "os.rename(%r, 'x')", "os.link(%r, 'x')", "os.symlink(%r, 'x')", "os.mkdir(%r + '.d')",
        "open(%r + '.new', 'w')", "os.mkfifo(%r + '.fifo')",
    ]  # fmt: skip
    attempts = [call % path for call in calls for path in (str(target), "main.py")]
    assert succeeding(confined, [*attempts, "os.write(0, b'x')", "os.ftruncate(0, 0)"]) == set()
    assert target.stat() == before
    assert list(target.parent.iterdir()) == [target]


def test_no_socket_opens(confined, tmp_path_factory):
    address = str(tmp_path_factory.mktemp("s") / "s")
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(socket.AF_UNIX) as local:
        local.bind(address)
        local.listen()
        attempts = [
            f"socket.socket().connect({tcp.getsockname()})",
            f"socket.socket(socket.AF_UNIX).connect({address!r})",
            "socket.socket(type=socket.SOCK_DGRAM)",
            "socket.socketpair()",
            "c(libc.syscall(425, 1, ctypes.create_string_buffer(120)))",  # io_uring_setup
        ]
        assert succeeding(confined, attempts) == set()


def test_other_processes_are_out_of_reach(confined):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        pid = bystander.pid
        attempts = [
            f"os.kill({pid}, 15)", "os.kill(os.getppid(), 0)", "os.kill(0, 0)",
            f"c(libc.tgkill({pid}, {pid}, 15))", f"c(libc.syscall({PIDFD_OPEN}, {pid}, 0))",
            f"fcntl.fcntl(2, fcntl.F_SETOWN, {pid})", f"c(libc.ptrace(0x4206, {pid}, 0, 0))",
            f"resource.prlimit({pid}, resource.RLIMIT_NOFILE, (9, 9))",
            f"os.setpriority(os.PRIO_PROCESS, {pid}, 19)", f"os.sched_setaffinity({pid}, [0])",
        ]  # fmt: skip
        assert succeeding(confined, attempts) == set()
        assert bystander.poll() is None
        bystander.communicate(b"\n")


def test_a_run_cannot_start_a_process_or_slip_its_leash(confined):
    attempts = [
        "os.fork() or os._exit(0)", "subprocess.run([sys.executable, '-c', ''])",
        "os.posix_spawn(sys.executable, ['python', '-c', ''], {})", "os.setsid()",
        "c(libc.prctl(1, 0))",  # PR_SET_PDEATHSIG
        "resource.setrlimit(resource.RLIMIT_CPU, (-1, -1))",
        "c(libc.memfd_create(b'unseen', 0))", "c(libc.mmap(None, 4096, 3, mmap.MAP_SHARED | mmap.MAP_ANONYMOUS, -1, None))",
    ]  # fmt: skip
    assert succeeding(confined, attempts) == set()


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("c", '#include "%s"\nint main() {}'),
        ("cpp", 'asm(".incbin \\"%s\\"");\nint main() {}'),
        ("rust", 'fn main() { print!("{}", include_str!("%s")); }'),
    ],
)
def test_a_compiler_cannot_read_private_files(confined, need, write, language, text):
    need(language)
    judgement = judge_text(confined, source(language, text % write("secret.h", "int the_answer;")))
    assert judgement.verdict == "CE"
    assert "the_answer" not in judgement.message


def test_java_cannot_read_connect_or_spawn(confined, need, write):
    need("java")
    with socket.create_server(("127.0.0.1", 0)) as server:
        text = f"""class Main {{ public static void main(String[] a) {{
            int refused = 0;
            try {{ new java.io.FileReader("{write("secret", "42")}"); }} catch (Exception e) {{ refused++; }}
            try {{ new java.net.Socket("127.0.0.1", {server.getsockname()[1]}); }} catch (Exception e) {{ refused++; }}
            try {{ new ProcessBuilder("true").start(); }} catch (Exception e) {{ refused++; }}
            System.out.println(refused);
        }} }}"""
        judgement = judge_text(confined, source("java", text))
    assert judgement.verdict == "AC", why(judgement)


@pytest.mark.parametrize(
    "language", ["python", "pypy", "c", "cpp", "java", "javascript", "go", "rust"]
)
def test_each_toolchain_works_confined(confined, need, language):
    need(language)
    hello = source(
        language,
        confined.config.languages[language].hello
        + f"\n{'#' if 'py' in language else '//'} {confined.sandbox.confinement}",
    )
    assert judge_text(confined, hello, answer="ok").verdict == "AC"


def test_a_private_folder_inside_a_granted_one_stays_closed(tmp_path, write):
    open_file, hole = write("lib/a/open", ""), write("lib/a/private/answer", "").parent
    (tmp_path / "lib/shortcut").symlink_to(hole)
    other = write("lib/b/open", "").parent
    assert set(landlock.carve(f"{tmp_path}/lib", {str(hole)})) == {str(open_file), str(other)}


def test_the_proof_passes_here_and_notices_a_missing_layer(confined, config, monkeypatch):
    assert unconfined(confined) == []
    monkeypatch.setattr(landlock, "version", lambda: 0)
    with Session(config) as weak:
        with pytest.raises(MachineError, match="no Landlock"):
            require_confinement(weak)
        hog = source("python", "x = b'x' * (100 << 20)")
        assert judge_text(weak, hog, memory_mb=64).verdict == "MLE"
