import argparse
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.archive import ArchiveRaces
from benchmarks.bench import Bench, Row
from benchmarks.races import RACES, Round


def main() -> None:
    parser = argparse.ArgumentParser(description="Time judge and online-judge-tools in turn.")
    parser.add_argument("only", nargs="?", default="", help="run the races whose name has this")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--folder", type=Path, help="keep the installs and the cache here")
    parser.add_argument(
        "--archive",
        nargs=2,
        type=lambda path: Path(path).resolve(),
        metavar=("CHECKOUT", "SUBMISSIONS"),
        help="testcase.ac, and a folder with accepted/ and wrong/; the peer runs them unconfined",
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.folder or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        bench = Bench(folder)
        races: dict[str, Callable[[], Row]] = {
            name: partial(_medians, race, bench, options.rounds) for name, race in RACES.items()
        }
        if options.archive:
            races |= ArchiveRaces(bench, *options.archive).by_name()
        print("| Work | judge (s) | oj (s) | Ratio |\n|---|---|---|---|")
        for name, race in races.items():
            if options.only in name:
                ours, theirs, note = race()
                work = f"{name} ({note})" if note else name
                print(f"| {work} | {ours:.2f} | {theirs:.2f} | {theirs / ours:.1f}× |", flush=True)


def _medians(race: Callable[[Bench], Round], bench: Bench, rounds: int) -> Row:
    one_round = race(bench)
    one_round()  # sets up toolchains and tests, which happens once for a user
    ours, theirs = zip(*(one_round() for _ in range(rounds)), strict=True)
    return Row(median(ours), median(theirs))


main()
