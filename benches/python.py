"""Measures what the Python module costs, against its two targets. Install the wheel first.

usage: python benches/python.py

Each ratio is the median over turns in which both of its sides are timed, one after the other, so
that a change in the machine's speed affects them alike. The exit status is 1 if a target is missed.
"""

import json
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import mazemill

Puzzle = Literal["pipe", "donut"]

PUZZLES: list[Puzzle] = ["pipe", "donut"]
COMMAND = Path(sysconfig.get_path("scripts")) / "mazemill"

MOST_OVERHEAD = 1.3
LEAST_GAIN = 1.7

TURNS = 15
# Too many for a branch predictor to learn.
DISTINCT_MAZES = 128
# How often a turn goes through those mazes.
PASSES = 100


def nanoseconds(work: Callable[[], object]) -> int:
    began = time.perf_counter_ns()
    work()
    return time.perf_counter_ns() - began


def time_in_python(mazes: list[str]) -> float:
    """The nanoseconds for one maze, in the median pass."""

    def solve_each() -> None:
        for maze in mazes:
            mazemill.solve(maze)

    return statistics.median(nanoseconds(solve_each) for _ in range(PASSES)) / len(mazes)


def time_in_rust(folder: Path) -> float:
    """The same for `Solver::solve`, which `mazemill bench` times in memory."""
    report = folder.parent / "report.json"
    command = [str(COMMAND), "bench", str(folder), "--time", "300ms", "--save", str(report)]
    subprocess.run(command, check=True, capture_output=True)
    samples: list[float] = json.loads(report.read_bytes())["puzzles"][0]["samples_ns"]
    return statistics.median(samples)


def overheads(mazes: list[str]) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "mazes"
        folder.mkdir()
        for number, maze in enumerate(mazes):
            (folder / f"{number}.txt").write_bytes(maze.encode())
        return [time_in_python(mazes) / time_in_rust(folder) for _ in range(TURNS)]


def gains(mazes: list[str]) -> list[float]:
    many = mazes * PASSES

    def time_on(threads: int) -> int:
        return nanoseconds(lambda: mazemill.solve_many(many, threads=threads))

    return [time_on(1) / time_on(2) for _ in range(TURNS)]


def report(name: str, ratios: list[float], target: str) -> float:
    low, median, high = statistics.quantiles(ratios)
    print(f"{name:<42} {median:.2f}x  (quartiles {low:.2f} to {high:.2f}; target {target})")
    return median


def main() -> int:
    status = 0
    for puzzle in PUZZLES:
        mazes = list(mazemill.generate(puzzle, DISTINCT_MAZES))
        overhead = report(
            f"{puzzle}: solve, against Rust", overheads(mazes), f"at most {MOST_OVERHEAD}x"
        )
        gain = report(
            f"{puzzle}: solve_many, two threads against one",
            gains(mazes),
            f"at least {LEAST_GAIN}x",
        )
        if overhead > MOST_OVERHEAD or gain < LEAST_GAIN:
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
