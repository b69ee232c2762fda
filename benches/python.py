#!/usr/bin/env python3
"""Time the Python package beside the command and beside its peers, and print a Markdown table.

    benches/python.py solve FILE ...     files of 9x9 puzzles, one a line
    benches/python.py cover [FILE ...]   problems in Knuth's format, with primary items only

First run `cargo build --release` and `pip install ./src/python numpy exact-cover xcover`.
All times are CPU time on one thread. Rounds are interleaved and the fastest of each
program counts, since noise only ever adds time.
"""

import argparse
import importlib
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import quadrille

ROOT = Path(__file__).resolve().parent.parent
PROBLEMS = ["soma", "pent6x10", "langford12", "latin5"]


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def race(runners: dict[str, Callable[[], object]], rounds: int) -> list[float]:
    """Each runner's best time."""
    best = dict.fromkeys(runners, float("inf"))
    for _ in range(rounds):
        for name, runner in runners.items():
            start = cpu_seconds()
            runner()
            best[name] = min(best[name], cpu_seconds() - start)
    return list(best.values())


def row(name: str, times: list[float]) -> None:
    """Each time, and its ratio to the first."""
    cells = (f"{taken:.2f} ({taken / times[0]:.2f}x)" for taken in times)
    print("| " + " | ".join([name, *cells]) + " |", flush=True)


def header(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |\n" + "|---" * len(cells) + "|")


def solve(path: Path, options: argparse.Namespace) -> None:
    text = b"".join(line + b"\n" for line in path.read_bytes().splitlines())
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(options.copies * text)
        small = quadrille.read_many(file.name)
        wide = small.astype(np.int64)
        flags = ["--engine", "simd", "--threads", "1", "--format", "line"]
        command = [options.command, "solve", *flags, file.name]
        printed = subprocess.run(command, capture_output=True, check=True).stdout
        solutions, _ = quadrille.solve_many(small)
        if printed.replace(b"\n", b"") != (solutions + ord("0")).tobytes():
            raise SystemExit(f"{path}: the programs disagree")
        runners: dict[str, Callable[[], object]] = {
            "command": lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
            "uint8": lambda: quadrille.solve_many(small, threads=1),
            "int64": lambda: quadrille.solve_many(wide, threads=1),
        }
        row(path.stem, [1e6 * taken / len(small) for taken in race(runners, options.rounds)])


def cover(path: Path, options: argparse.Namespace) -> None:
    """Each lists every solution, but for `exact-cover`, which has only to count them."""
    exact_cover, xcover = map(importlib.import_module, ["exact_cover", "xcover"])
    lines = [line.split() for line in path.read_text().splitlines() if not line.startswith("|")]
    items, *rows = filter(None, lines)
    matrix = np.array([[item in option for item in items] for option in rows])
    runners: dict[str, Callable[[], object]] = {
        "quadrille": lambda: sum(1 for _ in quadrille.exact_covers(rows)),
        "exact-cover": lambda: exact_cover.get_solution_count(matrix),
        "xcover": lambda: sum(1 for _ in xcover.covers(rows)),
    }
    # This also lets xcover compile itself before it is timed.
    if len({runner() for runner in runners.values()}) != 1:
        raise SystemExit(f"{path}: the programs disagree")
    row(path.stem, [1e3 * taken for taken in race(runners, options.rounds)])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("job", choices=["solve", "cover"])
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--rounds", type=int, default=5, help="how often to run each")
    parser.add_argument("--copies", type=int, default=10, help="for solve: repeat each file")
    parser.add_argument("--command", default=ROOT / "target" / "release" / "quadrille")
    options = parser.parse_args()
    if options.job == "solve":
        if not options.files:
            parser.error("solve needs a file")
        header("Set (µs a puzzle)", "`solve --engine simd`", "`solve_many`, uint8", "int64")
        for path in options.files:
            solve(path, options)
    else:
        header("Problem (ms)", "`exact_covers`", "`exact-cover`", "`xcover`")
        for path in options.files or [ROOT / f"tests/data/cover/{name}.dlx" for name in PROBLEMS]:
            cover(path, options)


if __name__ == "__main__":
    main()
