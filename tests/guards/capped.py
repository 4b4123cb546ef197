"""Runs each check of edges.py in a process of its own, under caps on processor time and memory.

    python -m tests.guards.capped [--all] [NAME …]

It prints a line of JSON for each. `--all` adds the checks that are too slow for the suite.
"""

import json
import os
import resource
import signal
import sys
import time
import traceback
from contextlib import contextmanager

SECONDS, QUICK_SECONDS, MEMORY = 60, 3, 2**30


@contextmanager
def within(seconds):
    """Past that much more processor time, rounded up, the system ends the process."""
    old = resource.getrlimit(resource.RLIMIT_CPU)
    resource.setrlimit(resource.RLIMIT_CPU, (int(time.process_time()) + 1 + seconds, old[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_CPU, old)


def run(check):
    read, write = os.pipe()
    if not (child := os.fork()):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        try:
            with within(SECONDS):
                check()
        except BaseException:
            os.write(write, traceback.format_exc()[-3000:].encode())
        finally:
            os._exit(0)
    os.close(write)
    with os.fdopen(read) as pipe:
        fault = pipe.read()
    _, status, used = os.wait4(child, 0)
    if os.WIFSIGNALED(status):
        fault = f"It was ended: {signal.strsignal(os.WTERMSIG(status))}."
    seconds = round(used.ru_utime + used.ru_stime, 2)
    return {"seconds": seconds, "mb": used.ru_maxrss // 1024, "fault": fault}


def main(arguments):
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each thread reserves memory
    from tests.guards import edges, trying

    trying.warm_up(thorough="--all" in arguments)
    checks = edges.QUICK | (edges.SLOW if "--all" in arguments else {})
    names = [name for name in arguments if name != "--all"]
    failed = False
    for name, check in checks.items():
        if not names or any(part in name for part in names):
            result = run(check)
            failed |= bool(result["fault"])
            print(json.dumps({"check": name, **result}), flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
