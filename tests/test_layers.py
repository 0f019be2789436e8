"""The directories of src/ form layers: each depends only on those before it, and on its own libraries."""

import graphlib
import re
import unittest
from collections import defaultdict
from pathlib import Path

SOURCE_DIRECTORY = Path(__file__).resolve().parents[1] / "src"

# Every directory of the libraries, lowest first.
LIBRARY_ORDER = """
    base
    rules/dice rules/formula rules rules/battle rules/systems/ratings rules/systems/flanks rules/systems
    rules/calendar rules/logistics
    xml geo
    store store/records
    campaign/core campaign/fields campaign/formula campaign/geography campaign/war campaign/battle
    campaign/procedures campaign/time
    campaign/visibility campaign/history campaign/editing campaign/integrity campaign/file
    paint
    exchange/tables exchange/workbooks exchange/maps exchange/campaign-xml exchange/presets exchange
    commands turn/reader turn/core turn/dispatch turn
""".split()
# Each program's directories follow those of the libraries. Neither program depends on the other.
PROGRAM_ORDERS = [
    ["cli"],
    """
    app/widgets app/session app/forms app/formula
    app/audience app/battle app/map app/exchange app/tables app/panel
    app/pages app/war app/players app/history app/rules
    app/fields app/modifiers app/procedures app/standing app/dispatch app/turn app/arms
    app/search app/settings app/backups
    app/manual app/help app/welcome app
    """.split(),
]
# Registries that a lower directory declares and a higher one defines: the linker enforces them.
LINK_TIME_REGISTRIES = {"bn_kind_get_all", "bn_kind_find", "bn_get_features",
                        "bn_command_spec_get_tables", "bn_battle_system_get"}
LIBRARY_OWNERS = {
    "sqlite3": {"store"},
    "geos_c": {"geo"},
    "gtk/": {"app"},
    "gdk/": {"app"},
    "adwaita": {"app"},
    "libxml": {"xml", "exchange"},
}

SOURCES = {path.relative_to(SOURCE_DIRECTORY): path.read_text(encoding="utf-8")
           for path in sorted(SOURCE_DIRECTORY.rglob("*.[ch]"))}


def get_directory(path):
    return Path(path).parent.as_posix()


def find_matches(pattern, suffixes=(".c", ".h")):
    """Yields the path and the captured group of each match of `pattern` in the files with `suffixes`."""
    for path, text in SOURCES.items():
        if path.suffix in suffixes:
            for match in re.findall(pattern, text, re.MULTILINE):
                yield path, match


def find_project_includes():
    return [(path, header) for path, header in find_matches(r'^#\s*include "(.+)"') if header != "config.h"]


def list_allowed_directories(directory):
    """Returns `directory` and all directories that precede it."""
    for program_order in PROGRAM_ORDERS:
        order = LIBRARY_ORDER + program_order
        if directory in order:
            return order[:order.index(directory) + 1]
    return []


def find_cycle(edges):
    """Returns the nodes of a cycle among the (dependent, dependency) pairs in `edges`, or None."""
    graph = defaultdict(set)
    for dependent, dependency in edges:
        if dependent != dependency:
            graph[dependent].add(dependency)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


class Layers(unittest.TestCase):
    maxDiff = None

    def test_order_lists_every_directory_once(self):
        self.assertCountEqual(sum(PROGRAM_ORDERS, LIBRARY_ORDER),
                              {get_directory(path) for path in SOURCES})

    def test_includes_are_relative_to_src(self):
        self.assertEqual([f"{path} includes {header}" for path, header in find_project_includes()
                          if Path(header) not in SOURCES], [])

    def test_includes_follow_order(self):
        self.assertEqual([f"{path} includes {header}" for path, header in find_project_includes()
                          if get_directory(header) not in list_allowed_directories(get_directory(path))], [])

    def test_directories_have_no_include_cycle(self):
        self.assertIsNone(find_cycle((get_directory(path), get_directory(header))
                                     for path, header in find_project_includes()))

    def test_headers_have_no_include_cycle(self):
        self.assertIsNone(find_cycle((path, Path(header)) for path, header in find_project_includes()))

    def test_find_cycle_detects_indirect_cycle(self):
        self.assertEqual(set(find_cycle([("a", "b"), ("b", "c"), ("c", "a"), ("d", "a")])), {"a", "b", "c"})

    def test_functions_are_defined_in_directory_that_declares_them(self):
        """A declaration in a lower directory would hide a dependency from the tests of includes."""
        signature = r"^(?!static|typedef)(?:[\w\[][^\n(]*[ *])?(bn_\w+)\("
        declared_in = {name: get_directory(path) for path, name in find_matches(signature, [".h"])}
        self.assertEqual({name for path, name in find_matches(signature, [".c"])
                          if declared_in.get(name, get_directory(path)) != get_directory(path)},
                         LINK_TIME_REGISTRIES)

    def test_libraries_stay_in_their_layers(self):
        for path, header in find_matches(r"^#include <(.+)>"):
            for prefix, owners in LIBRARY_OWNERS.items():
                if header.startswith(prefix):
                    self.assertIn(path.parts[0], owners, f"{path} includes {header}")


if __name__ == "__main__":
    unittest.main()
