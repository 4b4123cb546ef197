"""The checks of edges.py, which run outside pytest so that a cap can end them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")


def python(*arguments):
    root = Path(__file__).parents[2]
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=600)


def test_each_limit_works_at_its_edge_and_is_named_just_past_it():
    done = python("-m", "tests.guards.capped")
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert not [f"{r['check']}: {r['fault']}" for r in results if r["fault"]], done.stderr
    assert results and done.returncode == 0, done.stderr


def test_the_caps_do_stop_a_check():
    script = """
from tests.guards.capped import run, within
def spin():
    with within(0):
        while True: pass
print(run(spin), run(lambda: bytearray(2**30)))
"""
    told = python("-c", script).stdout
    assert "CPU time limit" in told
    assert "MemoryError" in told
