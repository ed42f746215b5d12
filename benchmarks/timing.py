"""CPU time and memory of whole commands, child processes included. Needs a POSIX system."""

import os
import statistics
import subprocess
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Cost(NamedTuple):
    cpu: float  # seconds, user and system
    megabytes: float  # peak of the largest process


def run_once(command: Sequence[object], folder: str | None = None, allowed: Sequence[int] = (0,)) -> Cost:
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(list(map(str, command)), cwd=folder, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in allowed:
        raise SystemExit(f"exit {process.returncode} from {' '.join(map(str, command))}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def compare(
    commands: Mapping[str, Sequence[object]], folder: str | None = None, runs: int = 9, allowed: Sequence[int] = (0,)
) -> dict[str, Cost]:
    """Medians of interleaved runs, after one that warms the caches."""
    costs = [{name: run_once(command, folder, allowed) for name, command in commands.items()} for _ in range(runs + 1)]
    return {
        name: Cost(*(statistics.median(run[name][field] for run in costs[1:]) for field in (0, 1))) for name in commands
    }
