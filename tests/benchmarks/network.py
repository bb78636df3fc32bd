"""Every network benchmark and soak, one after another. Exits with 1 if any fails. For Linux, as root."""

import argparse
import math
import subprocess
import sys


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--percent", type=float, default=100, help="of the games, runs and seeds")
    percent = parser.parse_args().percent

    def share(whole):
        return max(1, math.ceil(whole * percent / 100))

    failed = []
    for command in (
        "tests.benchmarks.lan_latency",
        f"tests.benchmarks.lan_takeover --runs {share(5)} --pairs {share(4)}",
        f"tests.benchmarks.lan_click --moves {share(600)}",
        f"tests.benchmarks.lan_faults --games {share(200)}",
        f"tests.benchmarks.lan_faults --games {share(50)} --map europe",
        f"tests.benchmarks.lan_succession --games {share(200)}",
        f"tests.benchmarks.evenings --evenings {share(2000)}",
        f"tests.benchmarks.table_faults --runs {share(10_000)}",
        f"tests.benchmarks.fuzz --seeds {share(20)}",
        "pytest --quiet --pyargs tests.table.test_secrecy",
    ):
        print(f"== {command}", flush=True)
        if subprocess.run([sys.executable, "-m", *command.split()], check=False).returncode:
            failed.append(command)
    return f"Failed: {'; '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main())
