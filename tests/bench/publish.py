#!/usr/bin/env python3
"""Writes the tables of the last full `./dev bench` to docs/development/performance.md, below MARKER."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs/development/performance.md"
LOG = Path(os.environ.get("BANNERET_BUILD", ROOT / "build"), "meson-logs/testlog.json")
MARKER = "<!-- The rest is written by tests/bench/publish.py. -->\n"
ORDER = ["bench-commands", "bench-window", "bench-odds", "bench-paint", "bench-cli", "bench-tables",
         "bench-workbooks", "bench-map-import", "bench-orders", "bench-dispatches", "bench-formulas",
         "bench-procedures"]


def describe_run(results: dict[str, dict[str, Any]]) -> str:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    gtk, adwaita, sqlite = subprocess.run(["pkg-config", "--modversion", "gtk4", "libadwaita-1", "sqlite3"],
                                          check=True, capture_output=True, text=True).stdout.split()
    minutes = sum(result["duration"] for result in results.values()) / 60
    load, core_count = os.getloadavg()[1], os.cpu_count() or 1
    warning = "Other work shared the machine, so times by the clock are too long.\n" * (load > core_count)
    return (f"## This run\n\n{core_count} cores of {processor[1] if processor else os.uname().machine}; "
            f"GTK {gtk}, libadwaita {adwaita}, SQLite {sqlite}.\n"
            f"It took {minutes:.1f} minutes, and the machine's load average was {load:.1f}.\n{warning}")


def list_misses(tables: str) -> str:
    misses, title, subject = [], "", ""
    for line in tables.splitlines():
        title = line[3:].split(",")[0] if line.startswith("## ") else title
        cells = [cell.strip() for cell in line.split("|")[1:-1]]
        if not cells:
            continue
        follows = cells[0].startswith(("The same", "Undo it"))
        subject = subject if follows else cells[0]
        name = f"{subject} ({cells[0][0].lower()}{cells[0][1:]})" if follows else subject
        missed = [part.replace("**missed**", "").strip() for part in cells[-1].split(";") if "**" in part]
        misses += [f"| {title} | {name} | {'; '.join(missed)} |\n"] if missed else []
    if not misses:
        return "Every target was met.\n"
    return "These targets were missed:\n\n| Table | Row | Target |\n|---|---|---|\n" + "".join(misses)


def main() -> None:
    results = {result["name"].split()[-1]: result for result in map(json.loads, LOG.read_text().splitlines())}
    missing = [name for name in ORDER if results.get(name, {}).get("result") != "OK"]
    if missing:
        sys.exit(f"The last run lacks {', '.join(missing)}. Run ./dev bench first.")
    tables = "\n".join(results[name]["stdout"].strip() + "\n" for name in ORDER)
    method = PAGE.read_text().partition(MARKER)[0]
    PAGE.write_text("\n".join([method + MARKER, describe_run(results), list_misses(tables), tables]))


if __name__ == "__main__":
    main()
