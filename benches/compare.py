#!/usr/bin/env python3
"""Time whole processes side by side, and print a Markdown table.

    benches/compare.py solve FOLDER [--peer 'NAME=COMMAND {}'] ...
    benches/compare.py cover [--peer 'NAME=COMMAND < {}'] ...
    benches/compare.py threads FOLDER
    benches/compare.py play FOLDER [--peer 'NAME=COMMAND that makes 1,000 puzzles'] ...
    benches/compare.py rate FILE
    benches/compare.py count
    benches/compare.py large
    benches/compare.py stalls
    benches/compare.py variants FILE
    benches/compare.py candidates FILE
    benches/compare.py cores FILE
    benches/compare.py bounds [--peer 'NAME=COMMAND < {}'] ...
    benches/compare.py release FOLDER --released PATH-TO-AN-EARLIER-QUADRILLE

`{}` stands for the input file. Rounds are interleaved and the fastest of each
program counts, since noise only ever adds time.
"""

import argparse
import csv
import math
import random
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
OURS = shlex.quote(str(ROOT / "target" / "release" / "quadrille"))
PEERS = shlex.quote(str(ROOT / "benches" / "peers" / "target" / "release" / "examples"))
SETS = ["easy", "minimal", "17clue", "top1465", "hardest"]
PROBLEMS = [
    "soma",
    "pent6x10",
    "queens14",
    "langford12",
    "latin5",
    "bell12",
    "domino8",
    "colour-grid5",
]


def run(command: str, path: Path, keep: bool = False) -> tuple[float, bytes]:
    """The seconds that a command takes and, if wanted, its output."""
    command, redirected, _ = command.partition("<")
    words = [word.replace("{}", str(path)) for word in shlex.split(command)]
    with open(path if redirected else "/dev/null", "rb") as source:
        sink = subprocess.PIPE if keep else subprocess.DEVNULL
        start = time.perf_counter()
        done = subprocess.run(
            words, stdin=source, stdout=sink, stderr=subprocess.DEVNULL, check=False
        )
        return time.perf_counter() - start, done.stdout


def race(commands: dict[str, str], path: Path, checked: int, seconds: float) -> dict[str, float]:
    """Each command's best time. The first `checked` must print the same."""
    first = {name: run(command, path, keep=True) for name, command in commands.items()}
    outputs = {output for _, output in list(first.values())[:checked]}
    if len(outputs) != 1 or not outputs.pop():
        raise SystemExit(f"{path}: the programs disagree")
    best = {name: taken for name, (taken, _) in first.items()}
    for _ in range(min(200, int(seconds / sum(best.values())))):
        for name, command in commands.items():
            best[name] = min(best[name], run(command, path)[0])
    return best


def row(*cells: object, header: bool = False) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
    if header:
        print("|---" * len(cells) + "|")


def solve(options: argparse.Namespace, peers: dict[str, str]) -> None:
    ours = f"{OURS} solve --format line --threads 1"
    commands = {
        "`sudoku` crate": f"{PEERS}/sudoku-peer solve {{}}",
        "dlx": f"{ours} {{}}",
        "simd": f"{ours} --engine simd {{}}",
        **peers,
    }
    row("Set (µs a puzzle)", *commands, header=True)
    for path in (Path(options.path) / f"{name}.txt" for name in SETS):
        puzzles = len(path.read_bytes().splitlines())
        times = list(race(commands, path, 3, options.seconds).values())
        row(
            path.stem,
            *(f"{1e6 * taken / puzzles:.2f} ({times[0] / taken:.2f}x)" for taken in times),
        )


def cover(options: argparse.Namespace, peers: dict[str, str]) -> None:
    ours = f"{OURS} cover --count --threads 1"
    commands = {
        "`exact-covers` crate": f"{PEERS}/cover-peer {{}}",
        "`--enumerate`": f"{ours} --enumerate {{}}",
        "With the cache": f"{ours} {{}}",
        **peers,
    }
    row("Problem (ms)", *commands, header=True)
    ratios = []
    for name in PROBLEMS:
        times = list(race(commands, DATA / "cover" / f"{name}.dlx", 3, options.seconds).values())
        ratios.append([times[0] / taken for taken in times])
        row(name, *(f"{1e3 * taken:.0f} ({times[0] / taken:.2f}x)" for taken in times))
    row(
        "Geometric mean",
        *(f"{statistics.geometric_mean(column):.2f}x" for column in zip(*ratios, strict=True)),
    )


def threads(options: argparse.Namespace, _: dict[str, str]) -> None:
    def compare(name: str, command: str, path: Path) -> None:
        commands = {threads: f"{OURS} {command} --threads {threads} {{}}" for threads in "12"}
        one, two = race(commands, path, 2, options.seconds).values()
        row(name, f"{one:.2f}", f"{two:.2f} ({one / two:.2f}x)")

    row("Job (s)", "One thread", "Two threads", header=True)
    for name, engine in [("easy", "dlx"), ("minimal", "dlx"), ("minimal", "simd")]:
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(100 * (Path(options.path) / f"{name}.txt").read_bytes())
            compare(
                f"{name} 100 times, {engine}",
                f"solve --format line --engine {engine}",
                Path(file.name),
            )
    compare("pent6x10", "cover --count --enumerate", DATA / "cover" / "pent6x10.dlx")


def play(options: argparse.Namespace, peers: dict[str, str]) -> None:
    row("Job", "ms a puzzle", header=True)
    for name, step in [("minimal", 1), ("hardest", 25)]:
        sample = (Path(options.path) / f"{name}.txt").read_bytes().splitlines(keepends=True)[::step]
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(b"".join(sample))
            taken, _ = run(f"{OURS} explain --threads 1 {{}}", Path(file.name))
        row(f"`explain`, {len(sample)} of {name}", f"{1e3 * taken / len(sample):.2f}")
    commands = {
        "`generate`": f"{OURS} generate --count 1000 --seed 1 --format line --threads 1",
        **peers,
    }
    for name, taken in race(commands, ROOT, 1, options.seconds).items():
        row(name, f"{taken:.2f}")


def rate(options: argparse.Namespace, _: dict[str, str]) -> None:
    def ranks(values: list[float]) -> list[float]:
        """Ties share the mean of their ranks."""
        ordered = sorted(values)
        return [ordered.index(value) + ordered.count(value) / 2 for value in values]

    path = Path(options.path)
    theirs = [float(line.split()[1]) for line in path.read_text().splitlines()]
    ours = [
        float(line.split()[0]) for line in run(f"{OURS} rate {{}}", path, keep=True)[1].splitlines()
    ]
    print(
        f"Spearman {statistics.correlation(ranks(ours), ranks(theirs)):.3f} over {len(ours)} puzzles"
    )
    near = sum(abs(round(10 * a) - round(10 * b)) < 10 for a, b in zip(ours, theirs, strict=True))
    print(f"{near / len(ours):.1%} are less than 1.0 away")


def cases(name: str, command: str) -> list[tuple[str, str, float, bool]]:
    """Runs a command once on each grid of a table, and says if it was right."""
    results = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "grid.txt"
        for line in (DATA / "cases" / name).read_text().splitlines():
            grid, expected = line.split("\t")
            path.write_text(grid + "\n")
            taken, output = run(command, path, keep=True)
            results.append((grid, expected, taken, output.decode().strip() == expected))
    return results


def count(options: argparse.Namespace, _: dict[str, str]) -> None:
    row("Clues", "Solutions", "Seconds", "`sudoku` crate", header=True)
    for grid, expected, taken, right in cases("counts.tsv", f"{OURS} count --threads 1 {{}}"):
        if not right:
            raise SystemExit(f"{grid}: wrong count")
        if len(grid) == 81 and int(expected) > 1e6:
            peer = "-"
            if int(expected) <= options.peer_up_to:
                with tempfile.NamedTemporaryFile("w") as file:
                    print(grid, file=file, flush=True)
                    theirs = run(f"{PEERS}/sudoku-peer count {{}}", Path(file.name))[0]
                peer = f"{theirs:.1f} ({theirs / taken:.0f}x)"
            row(81 - grid.count("."), expected, f"{taken:.3f}", peer)


def large(options: argparse.Namespace, _: dict[str, str]) -> None:
    row("File", "Seconds for each puzzle", header=True)
    command = f"{OURS} solve --format line --timeout {options.timeout} {{}}"
    for name in ["large.tsv", "large-hard.tsv"]:
        results = cases(name, command)
        shown = (
            f"{taken:.3f}" if right and taken < options.timeout else f"over {options.timeout}"
            for *_, taken, right in results
        )
        row(name, ", ".join(shown))


def stalls(options: argparse.Namespace, _: dict[str, str]) -> None:
    row("Flags", "Clues", "Verdict", "Seconds, with the diagnosis of a `none`", header=True)
    for line in (DATA / "cases" / "stalls.tsv").read_text().splitlines()[1:]:
        flags, grid, verdict = line.split("\t")
        form = "json" if verdict == "none" else "line"
        command = f"{OURS} check --threads 1 --format {form} --timeout {options.timeout}"
        taken, output = run(f"{command} {flags} {grid}", ROOT, keep=True)
        found = verdict if verdict.encode() in output else "undecided"
        row(flags[:40], len(grid) - grid.count("."), found, f"{taken:.2f}")


def table(path: str) -> list[dict[str, str]]:
    with open(path, newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def variants(options: argparse.Namespace, _: dict[str, str]) -> None:
    against_iss(options, "solve", "solution")


def candidates(options: argparse.Namespace, _: dict[str, str]) -> None:
    against_iss(options, "candidates", "candidates")


def against_iss(options: argparse.Namespace, job: str, answer: str) -> None:
    """Runs a job on each puzzle of a table, against the peer's times in that table."""
    row("Puzzle (ms)", "quadrille", "ISS", "Speed", header=True)
    start = 1e3 * race({"start": f"{OURS} --version"}, ROOT, 1, 1)["start"]
    times = []
    for number, case in enumerate(table(options.path), 1):
        name = case.get("name", number)
        command = f"{OURS} {job} --threads 1 --format line {shlex.quote(case['constraints'])}"
        if run(command, ROOT, keep=True)[1].decode().strip() != case[answer]:
            raise SystemExit(f"{name}: wrong answer")
        ours = 1e3 * race({"ours": command}, ROOT, 1, options.seconds / 50)["ours"]
        theirs = float(case["iss_ms"])
        times.append((ours, theirs))
        row(name, f"{ours:.1f}", f"{theirs:.1f}", f"{theirs / ours:.2f}x")
    ours, theirs = map(sum, zip(*times, strict=True))
    row("Total", f"{ours:.0f}", f"{theirs:.0f}", f"{theirs / ours:.2f}x")
    speeds = [theirs / ours for ours, theirs in times]
    row("Geometric mean", "", "", f"{statistics.geometric_mean(speeds):.2f}x")
    searching = statistics.geometric_mean(theirs / (ours - start) for ours, theirs in times)
    row(f"The same, less {start:.1f} ms of start-up", "", "", f"{searching:.2f}x")
    row("Worst", "", "", f"{min(speeds):.2f}x")


def cores(options: argparse.Namespace, _: dict[str, str]) -> None:
    """Checks the puzzles of a table one at a time, on one thread and on two."""
    times = []
    for case in table(options.path):
        command = f"{OURS} check --format line {shlex.quote(case['constraints'])} --threads"
        commands = {threads: f"{command} {threads}" for threads in "12"}
        times.append(race(commands, ROOT, 2, options.seconds / 5).values())
    one, two = map(sum, zip(*times, strict=True))
    print(f"{one:.2f} s on one thread, and {two:.2f} s on two ({two / one:.2f} of the time)")


def bounds(options: argparse.Namespace, peers: dict[str, str]) -> None:
    commands = {"quadrille": f"{OURS} cover --count --enumerate --threads 1 {{}}", **peers}
    row("Problem (ms)", *commands, "Against the fastest peer", header=True)
    leads = []
    for path in sorted((DATA / "cover" / "bounds").glob("*.dlx")):
        ours, *theirs = race(commands, path, 1, options.seconds).values()
        leads.append(min(theirs, default=ours) / ours)
        row(path.stem, *(f"{1e3 * taken:.1f}" for taken in [ours, *theirs]), f"{leads[-1]:.2f}x")
    row("Geometric mean", *[""] * len(commands), f"{statistics.geometric_mean(leads):.2f}x")


def reoriented(grid: str, seed: int) -> str:
    """The same puzzle, of square boxes, with its digits, bands, stacks and lines shuffled."""
    chance = random.Random(seed)
    size = math.isqrt(len(grid))
    box = math.isqrt(size)

    def lines() -> list[int]:
        bands = chance.sample(range(box), box)
        return [box * band + line for band in bands for line in chance.sample(range(box), box)]

    rows, columns = lines(), lines()
    symbols = "123456789ABCDEFGHIJKLMNOP"[:size]
    relabel = str.maketrans(symbols, "".join(chance.sample(symbols, size)))
    return "".join(grid[size * row + column] for row in rows for column in columns).translate(
        relabel
    )


def first_column(name: str) -> list[str]:
    return [line.split("\t")[0] for line in (DATA / "cases" / name).read_text().splitlines()]


def release(options: argparse.Namespace, _: dict[str, str]) -> None:
    """Races an earlier release, which must give the same answers."""

    def compare(name: str, arguments: str, path: Path) -> float:
        builds = {"released": shlex.quote(options.released), "ours": OURS}
        commands = {build: f"{binary} {arguments} --threads 1" for build, binary in builds.items()}
        released, ours = race(commands, path, 2, options.seconds).values()
        row(name, f"{1e3 * released:.1f}", f"{1e3 * ours:.1f}", f"{released / ours:.2f}x")
        return released / ours

    def compare_on(name: str, arguments: str, lines: list[str]) -> None:
        with tempfile.NamedTemporaryFile("w") as file:
            print(*lines, sep="\n", file=file, flush=True)
            compare(name, arguments, Path(file.name))

    row("Job (ms)", "Released", "This build", "Speed", header=True)
    for engine in ["simd", "dlx"]:
        for name in SETS:
            compare(
                f"`solve`, {engine}, {name}",
                f"solve --format line --engine {engine} {{}}",
                Path(options.path) / f"{name}.txt",
            )
    if options.quick:
        return
    compare_on("`count`, `sparse.tsv`", "count {}", first_column("sparse.tsv"))
    hard = [reoriented(grid, seed) for grid in first_column("large-hard.tsv") for seed in range(3)]
    compare_on("`solve`, `large-hard.tsv` in three orientations", "solve --format line {}", hard)
    gains = [
        compare(f"`cover`, {name}", "cover --count --enumerate {}", DATA / "cover" / f"{name}.dlx")
        for name in PROBLEMS
    ]
    row("`cover`, geometric mean", "", "", f"{statistics.geometric_mean(gains):.2f}x")


def main() -> None:
    with_path = [solve, threads, play, rate, variants, candidates, cores, release]
    jobs = {job.__name__: job for job in [*with_path, cover, count, large, stalls, bounds]}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("job", choices=jobs)
    parser.add_argument(
        "path",
        nargs="?",
        help="a folder of .txt files of one-line puzzles; for rate, a file of 'PUZZLE RATING' "
        "lines; for variants, candidates and cores, a TSV file with constraints, iss_ms, "
        "and solution or candidates",
    )
    parser.add_argument(
        "--peer", action="append", default=[], metavar="NAME=COMMAND", help="another solver"
    )
    parser.add_argument("--seconds", type=float, default=5, help="how long to repeat each race")
    parser.add_argument(
        "--peer-up-to",
        type=float,
        default=2.5e8,
        help="for count: the most that the peer enumerates",
    )
    parser.add_argument(
        "--timeout", type=int, default=60, help="for large and stalls: seconds for each puzzle"
    )
    parser.add_argument("--released", help="for release: the earlier build")
    parser.add_argument("--quick", action="store_true", help="for release: only classic solving")
    options = parser.parse_args()
    if jobs[options.job] in with_path and not options.path:
        parser.error(f"{options.job} needs a path")
    if options.job == "release" and not options.released:
        parser.error("release needs --released")
    builds = [(ROOT, "--bins")]
    if options.job in ["solve", "cover", "count"]:
        builds.append((ROOT / "benches" / "peers", "--examples"))
    for package, targets in builds:
        subprocess.run(
            ["cargo", "build", "--quiet", "--release", targets, "--target-dir", "target"],
            cwd=package,
            check=True,
        )
    jobs[options.job](options, dict(peer.split("=", 1) for peer in options.peer))


if __name__ == "__main__":
    main()
