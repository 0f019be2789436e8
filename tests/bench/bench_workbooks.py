"""Times the import of large workbooks, and the export of what they import."""

import os
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench.bench_cli import measure_command, run_cli
from bench.common import print_table
from cli.workbook_files import build_ods, build_ods_row, build_xlsx

ROW_COUNTS = 10_000, 100_000
LIMITS = {"ms": 3000, "peak MB": 300}


def write_workbooks(row_count):
    """Writes `row_count` rows in all: 1% realms, 9% counties, and settlements and contingents."""
    realm_count, county_count = row_count // 100, row_count * 9 // 100
    remaining = range((row_count - realm_count - county_count) // 2)
    sheets = {
        "Realms": [["Name", "Treasury"]] + [[f"Realm {i}", i] for i in range(realm_count)],
        "Counties": [["Name", "Realm", "Terrain"]] + [
            [f"County {i}", f"Realm {i % realm_count}", "hills"] for i in range(county_count)],
        "Settlements": [["Name", "County", "Type", "Castle"]] + [
            [f"Town {i}", f"County {i % county_count}", "village", i % 3] for i in remaining],
        "Armies": [["Name", "Realm", "County", "Kind", "Men"]] + [
            [f"Host {i // 2}", f"Realm {i // 2 % realm_count}", f"County {i // 2 % county_count}",
             ("foot", "mounted")[i % 2], 100 + i % 50] for i in remaining],
    }
    Path("book.xlsx").write_bytes(build_xlsx(sheets))
    Path("book.ods").write_bytes(build_ods({name: map(build_ods_row, rows) for name, rows in sheets.items()}))


def main():
    results = []
    with tempfile.TemporaryDirectory(prefix="banneret-bench-") as directory:
        os.chdir(directory)
        os.environ["XDG_DATA_HOME"] = directory
        run_cli("new", "empty", "--seed", 1)
        for row_count in ROW_COUNTS:
            # In a subprocess, because a child's peak memory starts at its parent's.
            with ProcessPoolExecutor(1) as executor:
                executor.submit(write_workbooks, row_count).result()
            limits = LIMITS if row_count == ROW_COUNTS[-1] else {}
            for name in "book.xlsx", "book.ods":
                results.append((f"`import {name}`, {row_count:,} rows",
                                measure_command("import", "work", name, start="empty"), limits))
            shutil.copy("work", "full")
            results.append((f"`export --workbook`, {row_count:,} rows",
                            measure_command("export", "work", "--workbook", "out.xlsx", start="full"), {}))
    print_table("Workbooks", ["ms", "peak MB"], results)


if __name__ == "__main__":
    main()
