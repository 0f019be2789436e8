"""Runs banneret-cli in a temporary directory, in the C locale."""

import csv
import io
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from cli.fork_server import run_forked

ROOT = Path(__file__).resolve().parents[2]
CLI = os.environ.get("BANNERET_CLI", str(ROOT / "build/src/cli/banneret-cli"))
CAMPAIGN = "war.banneret"


class CliTest(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory(prefix="banneret-cli-")
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name)

    def launch_cli(self, *arguments, stdout=subprocess.PIPE, **options):
        environment = os.environ | {"LC_ALL": "C", "HOME": str(self.directory), "XDG_DATA_HOME": "",
                                    "G_DEBUG": "fatal-warnings"}
        command = [CLI, *map(str, arguments)]
        if stdout == subprocess.PIPE and not options:
            return run_forked(command, self.directory, environment)
        return subprocess.run(command, cwd=self.directory, env=environment, stdout=stdout,
                              stderr=subprocess.PIPE, encoding="utf-8", **options)

    def assert_succeeds(self, *arguments, **options):
        result = self.launch_cli(*arguments, **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def run_cli(self, *arguments):
        return self.assert_succeeds(*arguments).stdout

    def read_files(self):
        return {path.name: path.read_bytes() for path in self.directory.iterdir() if path.is_file()}

    def assert_fails(self, *arguments, expected_text=(), status=1, **options):
        """Asserts exit status `status`, `expected_text` on stderr, empty stdout and unchanged files."""
        before = self.read_files()
        result = self.launch_cli(*arguments, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertFalse(result.stdout)
        for part in [expected_text] if isinstance(expected_text, str) else expected_text:
            self.assertIn(part, result.stderr)
        self.assertTrue(self.read_files() == before, "a file has changed")

    def write_file(self, name, content):
        (self.directory / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def import_table(self, kind, content, *options):
        """Imports `content` as the table `kind`, and returns stderr."""
        return self.assert_succeeds("import", CAMPAIGN, self.write_file("table.csv", content), "--as", kind,
                                    *options).stderr

    def read_rows(self, kind, *columns, campaign=CAMPAIGN):
        """Returns the rows of the table `kind` as dictionaries, or as tuples of `columns` if given."""
        rows = list(csv.DictReader(io.StringIO(self.run_cli("list", campaign, kind))))
        return [tuple(row[column] for column in columns) for row in rows] if columns else rows

    def create_small_world(self):
        self.run_cli("new", CAMPAIGN, "--seed", 7)
        self.import_table("realms", "name,treasury\nWessex,1000\nDanes,500\n")
        self.import_table("counties", "name,realm\nKent,Wessex\nEssex,Danes\n")
        self.import_table("armies", "name,realm,county,kind,men\nFyrd,Wessex,Kent,foot,3000\n"
                                    "Fyrd,Wessex,Kent,mounted,400\nMycel Hæþen Here,Danes,Kent,foot,3200\n")
