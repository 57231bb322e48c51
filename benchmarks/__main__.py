import argparse
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.bench import Bench
from benchmarks.races import RACES


def main() -> None:
    parser = argparse.ArgumentParser(description="Time judge and online-judge-tools in turn.")
    parser.add_argument("only", nargs="?", default="", help="run the races whose name has this")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--folder", type=Path, help="keep the installs and the cache here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.folder or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        bench = Bench(folder)
        print("| Work | judge (s) | oj (s) | Ratio |\n|---|---|---|---|")
        for name, race in RACES.items():
            if options.only in name:
                one_round = race(bench)
                one_round()  # sets up toolchains and tests, which happens once for a user
                rounds = [one_round() for _ in range(options.rounds)]
                ours, theirs = (median(times) for times in zip(*rounds, strict=True))
                print(f"| {name} | {ours:.2f} | {theirs:.2f} | {theirs / ours:.1f}× |", flush=True)


main()
