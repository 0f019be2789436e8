"""Times GeoJSON imports of two sizes, whose ratio must stay near that of their features."""

import json
import os
import shutil
import tempfile
from pathlib import Path

from bench.bench_cli import measure_command, run_cli
from bench.common import print_table

SMALL_COUNT = 2000
MAX_RATIO = 12


def write_grid(path, county_count):
    """Square counties in rows of 100, each with a town."""
    features = []
    for index in range(county_count):
        x, y = index % 100 * 10, index // 100 * 10
        ring = [[x, y], [x + 10, y], [x + 10, y + 10], [x, y + 10]]
        features += [
            {"properties": {"name": f"Shire {index}", "owner": f"Realm {index % 20}", "biome": "Swamp"},
             "geometry": {"type": "Polygon", "coordinates": [ring]}},
            {"properties": {"name": f"Town {index}", "kind": "Town"},
             "geometry": {"type": "Point", "coordinates": [x + 5, y + 5]}}]
    Path(path).write_text(json.dumps({"type": "FeatureCollection", "features": features}))


def measure_imports(county_count):
    write_grid("grid.geojson", county_count)
    first = measure_command("import", "work", "grid.geojson", start="empty")["ms"]
    return first, measure_command("import", "work", "grid.geojson",
                                  start=shutil.copy("work", "imported"))["ms"]


def main():
    with tempfile.TemporaryDirectory(prefix="banneret-bench-") as directory:
        os.chdir(directory)
        os.environ["XDG_DATA_HOME"] = directory
        run_cli("new", "empty", "--seed", 1)
        times = zip(["first import", "the same file again"], measure_imports(SMALL_COUNT),
                    measure_imports(10 * SMALL_COUNT))
        columns = ["2,000 counties, ms", "20,000 counties, ms", "ratio"]
        print_table("GeoJSON imports, with a town in each county", columns, [
            (label, dict(zip(columns, [small, large, large / small])), {"ratio": MAX_RATIO})
            for label, small, large in times])


if __name__ == "__main__":
    main()
