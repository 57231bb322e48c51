"""The small process that every run is forked from.

It is run as a script, by the judge's Python or by a solution's, so it imports only the standard
library. A fork inherits its memory: it stays single-threaded, and never reads a source file, an
input or an answer. It serves one run at a time over the socket on its standard input, and ends
the run and itself when that socket closes.

Launchers are themselves forks, of a parent that does nothing else, so that Python starts only once.
"""

from __future__ import annotations

# The C modules behind `signal` and `socket`: their wrappers would make every fork slower.
import _signal  # type: ignore[import-not-found]
import _socket
import ctypes
import marshal
import os
import resource
import select
import struct
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

OWN_PID = 0x7FFFFFF1  # stands in a seccomp filter for the pid, which only the child knows
HEADER = struct.Struct("I")  # a message's length; zero asks to stop the run
MAX_DESCRIPTORS = 8
ANNOUNCE_AFTER_MS = 10  # a shorter run needs no watching, so the judge is not woken for it

_LINUX = sys.platform == "linux"
_MAXRSS_A_KB = 1024 if sys.platform == "darwin" else 1
_SETUP_FAILED = 127
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _PR_SET_THP_DISABLE = 1, 22, 38, 41
_SECCOMP_MODE_FILTER = 2
_LANDLOCK_RESTRICT_SELF = 446
_PTRACE_CONT, _PTRACE_SEIZE, _PTRACE_O_TRACEEXIT, _PTRACE_EVENT_EXIT = 7, 0x4206, 0x40, 6
_CAPABILITY_VERSION_3 = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)
_syscall = _libc.syscall  # looked up once, and not in each fork


class _Program(ctypes.Structure):
    _fields_ = (("instructions", ctypes.c_ushort), ("code", ctypes.c_void_p))


class _Filter:
    """Made ready before a fork, since the fork must copy each page of memory that it touches."""

    def __init__(self, bpf: bytes) -> None:
        self.code = ctypes.create_string_buffer(bpf)
        self.words = memoryview(self.code).cast("B")[: len(bpf)].cast("I")
        self.pids = [place for place, word in enumerate(self.words) if word == OWN_PID]
        self.program = ctypes.byref(_Program(len(bpf) // 8, ctypes.addressof(self.code)))

    def install(self) -> None:
        for place in self.pids:
            self.words[place] = os.getpid()
        _check(_prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, self.program), "seccomp")


def pack(message: object) -> bytes:
    body = marshal.dumps(message, 2)  # type: ignore[arg-type]  # a version that PyPy shares
    return HEADER.pack(len(body)) + body


def fork_launchers() -> int:
    """Fork for each socket that the judge sends. Returns in each fork, with our peak memory."""
    judge, peak_kb = _socket.socket(fileno=os.dup(0)), _own_peak()
    while attached := judge.recvmsg(1, _socket.CMSG_SPACE(4))[1]:
        (connection,) = memoryview(attached[0][2]).cast("i")
        if not os.fork():
            judge.close()
            os.dup2(connection, 0)
            os.close(connection)
            return peak_kb
        os.close(connection)
        _reap(os.WNOHANG)
    _reap(0)  # so that no run outlasts this process
    os._exit(0)


def _reap(options: int) -> None:
    try:
        while os.waitpid(-1, options)[0]:
            pass
    except ChildProcessError:
        return


class Launcher:
    def __init__(self, parents_peak_kb: int) -> None:
        self.parents_peak_kb = parents_peak_kb
        # Keep the low descriptors taken, so that none that arrives is one that the child needs.
        placeholders = [os.open(os.devnull, os.O_RDONLY) for _ in range(MAX_DESCRIPTORS)]
        self.judge = _socket.socket(fileno=os.dup(0))
        os.dup2(placeholders[0], 0)
        self.child_changed, wake = _nonblocking_pipe()
        self.setup_errors, self.report_error = _nonblocking_pipe()
        _signal.set_wakeup_fd(wake)
        # Handlers, unlike Python's own SIG_IGN, go back to the default across exec.
        for number in (_signal.SIGCHLD, _signal.SIGPIPE, _signal.SIGXFSZ):
            _signal.signal(number, lambda *_: None)
        self.events = select.poll()
        self.events.register(self.judge, select.POLLIN)
        self.events.register(self.child_changed, select.POLLIN)
        self.scripts: dict[str, Callable[[], None]] = {}
        self.filters: dict[bytes, _Filter] = {}
        self.pid = os.getpid()
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if _LINUX:
            _give_up_privileges()

    def serve(self) -> None:
        while True:
            request, descriptors = self.receive()
            if request is not None:
                self.judge.sendall(pack(self.run(request, descriptors)))

    def receive(self) -> tuple[dict[str, Any] | None, list[int]]:
        room = _socket.CMSG_SPACE(4 * MAX_DESCRIPTORS)
        header, attached, _, _ = self.judge.recvmsg(HEADER.size, room)
        if not header:
            raise ConnectionError
        (length,) = HEADER.unpack(header)
        if not length:
            return None, []
        request = marshal.loads(self.judge.recv(length, _socket.MSG_WAITALL))
        return request, list(memoryview(attached[0][2]).cast("i"))

    def run(self, request: dict[str, Any], descriptors: list[int]) -> tuple[Any, ...]:
        script = self.load_script(request) if request["forked"] else None
        if request["filter"] and request["filter"] not in self.filters:
            self.filters[request["filter"]] = _Filter(request["filter"])
        gate, opener = os.pipe()
        started = time.monotonic()
        pid = os.fork()
        if not pid:
            os.close(opener)
            self.become(request, descriptors, script, gate)
        try:
            os.setpgid(pid, pid)
            if _LINUX and request["exact_memory"] and not script:
                _libc.ptrace(_PTRACE_SEIZE, pid, None, ctypes.c_long(_PTRACE_O_TRACEEXIT))
            if request["lasting"]:  # before it can answer a request, which the judge will measure
                self.judge.sendall(pack(pid))
            for descriptor in (opener, gate, *descriptors):
                os.close(descriptor)
            status, usage, memory_kb, stack_kb = self.wait(pid, announced=request["lasting"])
        finally:
            _kill_group(pid)
        wall_seconds = time.monotonic() - started
        # ru_maxrss starts at up to a launcher's size, so it is the run's own only when larger.
        peak_kb = usage.ru_maxrss // _MAXRSS_A_KB
        if (
            script
            or not request["exact_memory"]
            or peak_kb > max(self.parents_peak_kb, _own_peak())
        ):
            memory_kb = max(memory_kb, peak_kb)
        code = os.waitstatus_to_exitcode(status)
        error = _drain(self.setup_errors).decode() if code == _SETUP_FAILED else ""
        return error, code, usage.ru_utime + usage.ru_stime, wall_seconds, memory_kb, stack_kb

    def load_script(self, request: dict[str, Any]) -> Callable[[], None]:
        """The script's function `in_fork`. What else it defines is there before any fork."""
        for module in request["preload"]:
            __import__(module)
        path = request["argv"][0]
        if path not in self.scripts:
            names: dict[str, Any] = {"__name__": "script"}
            with open(path, "rb") as file:
                exec(compile(file.read(), path, "exec"), names)
            self.scripts[path] = names["in_fork"]
        return self.scripts[path]

    def wait(self, pid: int, announced: bool) -> tuple[int, resource.struct_rusage, int, int]:
        """The child's status and usage; if it is traced, its peak memory and stack at a SIGSEGV."""
        memory_kb = stack_kb = 0
        timeout = None if announced else ANNOUNCE_AFTER_MS
        while True:
            ready = dict(self.events.poll(timeout))
            if not ready:
                self.judge.sendall(pack(pid))
                timeout = None
            if self.judge.fileno() in ready:
                self.receive()
                _kill_group(pid)
            _drain(self.child_changed)
            changed, status, usage = os.wait4(pid, os.WNOHANG)
            if not changed:
                continue
            if not os.WIFSTOPPED(status):
                return status, usage, memory_kb, stack_kb
            event = status >> 16
            if event == _PTRACE_EVENT_EXIT:  # the last moment at which the figure can be read
                memory_kb = peak_of(pid)
            pending_signal = 0 if event else os.WSTOPSIG(status)
            if pending_signal == _signal.SIGSEGV:
                stack_kb = stack_kb or _stack_depth(pid)
            _libc.ptrace(_PTRACE_CONT, pid, None, ctypes.c_long(pending_signal))

    def become(
        self,
        request: dict[str, Any],
        descriptors: list[int],
        script: Callable[[], None] | None,
        gate: int,
    ) -> NoReturn:
        """In the child: confine this process, then turn into the program."""
        try:
            ruleset = descriptors.pop() if request["landlock"] else None
            for target, descriptor in enumerate(descriptors):
                os.dup2(descriptor, target)
            os.chdir(request["cwd"])
            for kind, soft, hard in request["rlimits"]:
                _set_limit(kind, soft, hard)
            if _LINUX:
                _confine(ruleset, self.filters.get(request["filter"]))
            os.read(gate, 1)  # returns once the parent has set the process group and its trace
            if os.getppid() != self.pid:  # it died before PR_SET_PDEATHSIG took hold
                os._exit(_SETUP_FAILED)
            os.closerange(len(descriptors), self.report_error)
            os.closerange(self.report_error + 1, 256)
            if script is None:
                os.execve(request["argv"][0], request["argv"], request["env"])
            os.close(self.report_error)
        except BaseException as error:
            os.write(self.report_error, str(error).encode(errors="replace"))
            os._exit(_SETUP_FAILED)
        _signal.set_wakeup_fd(-1)
        self.judge.detach()  # its number is free for the script now, and must not be closed again
        sys.argv = list(request["argv"])
        script()
        sys.exit()


def _set_limit(kind: int, soft: int, hard: int) -> None:
    try:
        resource.setrlimit(kind, (soft, hard))
    except (ValueError, OSError):
        if kind != resource.RLIMIT_STACK:  # macOS refuses that one in a Python process
            raise


def _give_up_privileges() -> None:
    no_capabilities = ctypes.create_string_buffer(24)
    _check(_libc.capset(struct.pack("Ii", _CAPABILITY_VERSION_3, 0), no_capabilities), "capset")
    _check(_prctl(_PR_SET_NO_NEW_PRIVS, 1), "no_new_privs")
    _prctl(_PR_SET_THP_DISABLE, 1)  # huge pages would count memory that was never touched
    try:
        with open("/proc/self/oom_score_adj", "wb") as file:
            file.write(b"1000")  # if memory runs out, a run goes before the user's programs
    except OSError:
        pass


def _confine(ruleset: int | None, calls: _Filter | None) -> None:
    _check(_prctl(_PR_SET_PDEATHSIG, _signal.SIGKILL), "pdeathsig")
    if ruleset is not None:
        _check(_syscall(_LANDLOCK_RESTRICT_SELF, ruleset, 0), "Landlock")
    if calls:
        calls.install()


def _prctl(option: int, value: int, pointer: object = None) -> int:
    return _libc.prctl(option, ctypes.c_ulong(value), pointer, None, None)  # type: ignore[no-any-return]


def _check(result: int, step: str) -> None:
    if result:
        raise OSError(f"{step}: {os.strerror(ctypes.get_errno())}")


def peak_of(pid: int) -> int:
    """Its largest resident size in kilobytes, or zero."""
    return status_kb(pid, b"VmHWM")


def _stack_depth(pid: int) -> int:
    """How far down a stopped process's stack pointer is, in kilobytes, or zero."""
    try:
        with open(f"/proc/{pid}/stat", "rb") as stat, open(f"/proc/{pid}/syscall", "rb") as call:
            bottom = int(stat.read().rpartition(b") ")[2].split()[25])
            return (bottom - int(call.read().split()[-2], 16)) // 1024
    except (OSError, IndexError, ValueError):
        return 0


def _own_peak() -> int:
    """Without /proc, an upper bound that covers the judge as it was when it started us."""
    bound = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // _MAXRSS_A_KB
    return peak_of(os.getpid()) or bound


def status_kb(pid: int, field: bytes) -> int:
    """A figure from proc_pid_status(5), or zero."""
    try:
        with open(f"/proc/{pid}/status", "rb", buffering=0) as status:
            return int(status.read(4096).partition(b"\n" + field + b":")[2].split(None, 1)[0])
    except (OSError, IndexError):
        return 0


def _kill_group(pid: int) -> None:
    try:
        os.killpg(pid, _signal.SIGKILL)
    except OSError:
        return  # it has ended


def _nonblocking_pipe() -> tuple[int, int]:
    ends = os.pipe()
    for end in ends:
        os.set_blocking(end, False)
    return ends


def _drain(descriptor: int) -> bytes:
    try:
        return os.read(descriptor, 4096)
    except BlockingIOError:
        return b""


if __name__ == "__main__":
    sys.path = [path for path in sys.path if path != os.path.dirname(__file__)]
    launcher = Launcher(fork_launchers())
    try:
        launcher.serve()
    finally:
        if os.getpid() == launcher.pid:  # a forked script ends as any Python program does
            os._exit(0)
