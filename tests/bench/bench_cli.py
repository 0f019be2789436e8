"""Times each command of banneret-cli as a script runs it, process start included."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

from bench.common import ATTACKER, DEFENDER, MAPS, print_table, build_worlds
from cli.program import CLI, ROOT

RUNS = 5
TIME_BUDGET_SECONDS = 1.5  # a slow command is run fewer times
FIGHT = ("--attacker", ATTACKER, "--defender", DEFENDER)


def run_cli(*words):
    return subprocess.run([CLI, *map(str, words)], check=True, capture_output=True).stdout


def measure_command(*words, start=None, setup=()):
    """Returns median milliseconds and peak megabytes. Each run uses `work`, a new copy of `start`.

    The commands in `setup` run on it first, and are not timed."""
    times = []
    while len(times) < RUNS and sum(times) < TIME_BUDGET_SECONDS:
        Path("work").unlink(missing_ok=True)
        if start:
            with open(shutil.copy(start, "work")) as copy:
                os.fsync(copy.fileno())
        for command in setup:
            run_cli(command, "work")
        start_time = time.perf_counter()
        process = subprocess.Popen([CLI, *map(str, words)], stdout=subprocess.DEVNULL,
                                   stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        times.append(time.perf_counter() - start_time)
        process.returncode = status
        assert status == 0, f"{words} failed on {start}"
    return {"ms": median(times) * 1000, "peak MB": usage.ru_maxrss * 1024 / 1e6}


def print_standalone_commands(sample):
    case = ElementTree.parse(ROOT / "tests/rules/battles.xml").find("case/battle")
    Path("battle.xml").write_bytes(ElementTree.tostring(case))
    Path("report.xml").write_bytes(run_cli("battle", "battle.xml"))
    rows = [(f"`{' '.join(words)}`", {"ms": measure_command(*words)["ms"]}, {}) for words in (
        ["battle", "battle.xml"], ["battle", "battle.xml", "--format", "html"], ["odds", "battle.xml"],
        ["verify", "report.xml"], ["new", "work"], ["new", "work", "--sample"])]
    rows.append(("`packets` of the sample", measure_command("packets", "work", "packets", start=sample), {}))
    rows.append(("`generate` 10,000 counties",
                 measure_command("generate", "work", "--counties", 10000, "--realms", 100, start="empty"),
                 {}))
    for size, limits in [("default", {}), ("large", {"ms": 2000, "peak MB": 400})] if MAPS else []:
        with open("map.json", "wb") as plain:
            subprocess.run(["xz", "-dc", f"{MAPS}/azgaar-{size}-full.json.xz"], stdout=plain, check=True)
        rows.append((f"`import` azgaar-{size}", measure_command("import", "work", "map.json", start="empty"),
                     limits))
    print_table("The command line: battles, packets, new campaigns and imports", ["ms", "peak MB"], rows)


def time_campaign(campaign):
    Path("world.xml").write_bytes(run_cli("export", campaign))
    Path("armies.csv").write_bytes(run_cli("list", campaign, "armies"))
    run_cli("fight", shutil.copy(campaign, "fought"), *FIGHT)
    run_cli("undo", shutil.copy("fought", "undone"))
    # The first change to a copied file checks it and takes a snapshot, which only the last row times.
    setups = dict.fromkeys(("import", "fight", "undo", "advance"), ("undo", "redo"))
    setups["redo"] = "redo", "undo"
    cases = [
        ("`list counties`", campaign, "list", "work", "counties"),
        ("`list armies`", campaign, "list", "work", "armies"),
        ("`list armies --for public`", campaign, "list", "work", "armies", "--for", "public"),
        ("`list chronicle`", campaign, "list", "work", "chronicle"),
        ("`import` the armies, unchanged", campaign, "import", "work", "armies.csv"),
        ("`fight`", campaign, "fight", "work", *FIGHT),
        ("`report --format html`", "fought", "report", "work", 1, "--format", "html"),
        ("`undo`", "fought", "undo", "work"),
        ("`redo`", "undone", "redo", "work"),
        ("`advance --months 1`", campaign, "advance", "work", "--months", 1),
        ("`due`", campaign, "due", "work"),
        ("`map` as PDF", campaign, "map", "work", "map.pdf"),
        ("`check`", campaign, "check", "work"),
        ("`export`", campaign, "export", "work"),
        ("`import` that XML", "empty", "import", "work", "world.xml"),
        ("The first change to a copied file", campaign, "set", "work", "realm", "#1", "notes", "Copied"),
    ]
    return {label: measure_command(*words, start=start,
                                   setup=() if start == "empty" else setups.get(words[0], ()))["ms"]
            for label, start, *words in cases}


def main():
    campaigns = build_worlds()
    with tempfile.TemporaryDirectory(prefix="banneret-bench-") as directory:
        os.chdir(directory)
        os.environ["XDG_DATA_HOME"] = directory
        run_cli("new", "empty", "--seed", 1)
        print_standalone_commands(campaigns["sample"])
        times = {world: time_campaign(path) for world, path in campaigns.items()}
        print_table("The command line on a campaign, in milliseconds", list(times), [
            (label, {world: times[world][label] for world in times}, {}) for label in times["sample"]])


if __name__ == "__main__":
    main()
