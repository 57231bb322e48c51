"""Print the time at which a search of PROBLEM with JOBS has confirmed a failure of FILE, if any."""

import sys
import time

from judge import api


def note(stage: str, *_: object) -> None:
    if stage == "shrinking":
        print(time.time())


problem, file, jobs, seconds = sys.argv[1:]
api.stress(problem, file, jobs=int(jobs), seconds=float(seconds), diagnose=False, progress=note)
