"""Shared by the benchmark scripts: the campaigns to measure, and the output of tables."""

import os
import subprocess
from pathlib import Path

BUILD = Path(os.environ.setdefault("G_TEST_BUILDDIR", str(Path(__file__).parents[2] / "build/tests")))
MAPS = os.environ.get("BANNERET_BENCH_MAPS")
WORLDS = ["sample", "azgaar-default", "azgaar-large", "long"]
ATTACKER, DEFENDER = "Red Host", "Blue Host"


def build_worlds():
    """Returns the path of each campaign by name; tests/support/worlds.c builds them. Modify only copies."""
    subprocess.run(["ninja", "-C", BUILD.parent, "programs", "tests/bench-commands"], check=True,
                   stdout=subprocess.DEVNULL)
    subprocess.run([BUILD / "bench-commands", "--make"], check=True)
    return {name: BUILD / f"worlds/{name}.banneret" for name in WORLDS if MAPS or "azgaar" not in name}


def format_number(value):
    if value is None:
        return ""
    return f"{value:,.0f}" if value >= 20 else f"{value:.1f}"


def format_targets(measurements, limits):
    """Formats `limits`, such as {"long": 100}, and marks each that `measurements` exceeds."""
    return "; ".join(f"{column}: {limit:,}" + (" **missed**" if measurements.get(column, 0) > limit else "")
                     for column, limit in limits.items())


def print_table(title, columns, rows):
    """Prints a Markdown table. Each of `rows` is (name, measurements by column, limits by column)."""
    with_targets = any(limits for _, _, limits in rows)
    lines = [["", *columns, "Target"]] + [
        [name, *(format_number(measurements.get(column)) for column in columns),
         format_targets(measurements, limits)]
        for name, measurements, limits in rows]
    widths = [max(len(line[i]) for line in lines) for i in range(len(columns) + 1)]
    lines.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:]), "---"])
    print(f"## {title}\n")
    for name, *cells, last in lines:
        cells = [name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])] + [last] * with_targets
        print(f"| {' | '.join(cells)} |")
    print(flush=True)
