"""From the facts of a run to its verdict. Precedence is written here and nowhere else."""

import signal

from judge.files import KB, MB
from judge.sandbox.model import Facts, Limits, Stop
from judge.verdict import Verdict


def fault(facts: Facts, limits: Limits, out_of_memory: bool = False) -> Verdict | None:
    """What is wrong with a run, whatever its output says."""
    # First, since Java ignores the signal and then spins, and Python crashes on it.
    if facts.output.size > limits.output_mb * MB or facts.status == -signal.SIGXFSZ:
        return Verdict.OLE
    if facts.stopped is Stop.MEMORY or facts.memory_kb > limits.memory_mb * KB or out_of_memory:
        return Verdict.MLE
    if facts.stopped in (Stop.CPU, Stop.WALL) or facts.seconds > limits.seconds:
        return Verdict.TLE
    return None if facts.clean else Verdict.RE


def describe_limit(verdict: Verdict, facts: Facts, limits: Limits) -> str:
    if verdict is Verdict.OLE:
        return f"wrote more than {limits.output_mb:g} MB"
    if verdict is Verdict.MLE:
        return f"needed more than {limits.memory_mb:g} MB of memory"
    if facts.seconds > limits.seconds or facts.stopped is Stop.CPU:
        return f"used more than {limits.seconds:g} s of CPU time"
    return f"still asleep or waiting after {facts.wall_seconds:.1f} s"
