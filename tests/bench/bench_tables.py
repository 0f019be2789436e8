"""Times the import of each kind of table at two sizes, whose ratio shows how the time grows."""

import os
import shutil
import tempfile
from pathlib import Path

from bench.bench_cli import measure_command, run_cli
from bench.common import print_table

LARGE_ROW_COUNT = int(os.environ.get("BANNERET_BENCH_ROWS", 100_000))
SMALL_ROW_COUNT = LARGE_ROW_COUNT // 10
LIMITS = {"large, ms": 3000, "ratio": 12}

# A label, the table, its header, the row for an index, and the tables that it refers to.
TABLES = [
    ("realms", "realms", "name,treasury", lambda i: f"R{i},{i}", ()),
    ("counties", "counties", "name,realm,terrain", lambda i: f"C{i},R{i % 50},Swamp", ("realms",)),
    ("settlements", "settlements", "name,county,castle",
     lambda i: f"S{i},C{i},{i % 9}", ("realms", "counties")),
    ("settlements of one name", "settlements", "name,county",
     lambda i: f"Newton,C{i}", ("realms", "counties")),
    ("armies", "armies", "name,realm,kind,men",
     lambda i: f"A{i // 4},R{i // 4 % 50},foot,{i + 1}", ("realms",)),
    ("characters", "characters", "name,realm,class", lambda i: f"P{i},R{i % 50},Mage", ("realms",)),
    ("relations", "relations", "realm,other,stance", lambda i: f"R{i},R{i - 1 if i else 2},war", ("realms",)),
    ("relations of one liege", "relations", "realm,other,stance",
     lambda i: f"R{i or 1},R0,vassal", ("realms",)),
    ("neighbours", "neighbours", "county,other",
     lambda i: f"C{i},C{i - 1 if i else 2}", ("realms", "counties")),
    ("unit-templates", "unit-templates", "name,kind,men", lambda i: f"T{i},foot,200", ()),
    ("recurring-lines", "recurring-lines", "name,realm,amount", lambda i: f"L{i},R{i % 50},5", ("realms",)),
    ("reminders", "reminders", "name,date", lambda i: f"N{i},1 May 900", ()),
]


def write_table(label, row_count):
    _, _, header, make_row, _ = next(table for table in TABLES if table[0] == label)
    Path("table.csv").write_text("\n".join([header, *map(make_row, range(row_count))]) + "\n")
    return "table.csv"


def prepare_campaign(dependencies, row_count):
    """Returns the path of a campaign that holds the tables `dependencies`."""
    path = Path("-".join(["campaign", *dependencies, str(row_count)]))
    if not path.exists() and dependencies:
        shutil.copy(prepare_campaign(dependencies[:-1], row_count), path)
        run_cli("import", path, write_table(dependencies[-1], row_count), "--as", dependencies[-1])
    elif not path.exists():
        run_cli("new", path, "--seed", 1)
    return path


def measure_import(label, kind, dependencies, row_count):
    campaign = prepare_campaign(dependencies, row_count)
    return measure_command("import", "work", write_table(label, row_count), "--as", kind, start=campaign)


def main():
    rows = []
    for label, kind, _, _, dependencies in TABLES:
        small, large = (measure_import(label, kind, dependencies, row_count)
                        for row_count in (SMALL_ROW_COUNT, LARGE_ROW_COUNT))
        rows.append((label, {"small, ms": small["ms"], "large, ms": large["ms"],
                             "ratio": large["ms"] / small["ms"], "peak MB": large["peak MB"]}, LIMITS))
    print_table(f"Importing tables of {SMALL_ROW_COUNT:,} and {LARGE_ROW_COUNT:,} rows",
                ["small, ms", "large, ms", "ratio", "peak MB"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="banneret-bench-") as directory:
        os.chdir(directory)
        os.environ["XDG_DATA_HOME"] = directory
        main()
