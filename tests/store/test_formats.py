"""Every format that was ever released still opens, with nothing lost.

A stored file is compared by what it holds, so a new table, column or attribute needs no new expected file."""

import hashlib
import shutil
import sqlite3
import unittest
import xml.etree.ElementTree as ElementTree
from contextlib import closing
from pathlib import Path

from cli.program import CAMPAIGN, CliTest

FORMATS_DIRECTORY = Path(__file__).with_name("formats")
STORED_PATHS = sorted(FORMATS_DIRECTORY.glob("*.banneret"))
PLAYED_PATH = FORMATS_DIRECTORY / "format-1-played.banneret"
LONG_NAME = "Long name " * 30 + "end"


def query_file(path, sql):
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute(sql).fetchall()


def get_format(path):
    return query_file(path, "PRAGMA user_version")[0][0]


def read_tables(path, original_path):
    """Returns the rows of `path` by table, limited to the tables and columns of `original_path`."""
    tables = query_file(original_path, """
        SELECT name, (SELECT group_concat('"' || name || '"') FROM pragma_table_info(entry.name)
                      WHERE name != 'merge_key')
        FROM sqlite_schema AS entry WHERE type = 'table' AND name != 'commit_hash' ORDER BY name""")
    return {table: query_file(path, f'SELECT {columns} FROM "{table}" ORDER BY id')
            for table, columns in tables}


def compute_digest(path, original_path):
    return hashlib.sha256(ascii(read_tables(path, original_path)).encode()).hexdigest()


def list_xml_values(text):
    """Returns each attribute and child of each record as (element, id, name, value)."""
    return {(record.tag, record.get("id"), name, value)
            for record in ElementTree.fromstring(text)
            for name, value in [*record.items(), *((child.tag, child.text) for child in record)]}


class Formats(CliTest):
    def copy_stored(self, path):
        return shutil.copyfile(path, self.directory / path.name)

    def assert_exports_all(self, campaign, expected_path):
        expected = list_xml_values(expected_path.read_text("utf-8"))
        self.assertEqual(expected - list_xml_values(self.run_cli("export", campaign)), set())

    def test_each_format_version_has_fixture(self):
        self.run_cli("new", CAMPAIGN)
        newest = get_format(self.directory / CAMPAIGN)
        self.assertEqual({get_format(path) for path in STORED_PATHS}, set(range(1, newest + 1)))

    def test_each_fixture_opens_and_accepts_commands(self):
        for path in STORED_PATHS:
            with self.subTest(path.name):
                copy = self.copy_stored(path)
                self.assert_exports_all(copy, path.with_suffix(".xml"))
                self.assertEqual(read_tables(copy, path), read_tables(path, path))
                if get_format(path) == 1:
                    backups = self.directory.glob(
                        f".local/share/banneret/backups/{path.name}-*/*-before-upgrade.*")
                    self.assertEqual([read_tables(backup, path) for backup in backups],
                                     [read_tables(path, path)])
                self.run_cli("advance", copy, "--months", 1)
                self.run_cli("check", copy)
                self.run_cli("undo", copy)
                self.assert_exports_all(copy, path.with_suffix(".xml"))

    def test_each_xml_fixture_imports_completely(self):
        for path in STORED_PATHS:
            with self.subTest(path.name):
                self.run_cli("new", path.name)
                self.run_cli("import", path.name, path.with_suffix(".xml"))
                self.assert_exports_all(path.name, path.with_suffix(".xml"))

    def test_undo_history_matches_released_states(self):
        expected_digests = PLAYED_PATH.with_suffix(".digests").read_text().split()
        copy = self.copy_stored(PLAYED_PATH)
        self.run_cli("redo", copy)
        for command, digests in [("undo", expected_digests), ("redo", expected_digests[::-1])]:
            for digest in digests[1:]:
                self.run_cli(command, copy)
                self.assertEqual(compute_digest(copy, PLAYED_PATH), digest)
            self.assert_fails(command, copy, expected_text=f"nothing to {command}")
            self.run_cli("check", copy)

    def test_stored_reports_render_and_verify(self):
        copy = self.copy_stored(PLAYED_PATH)
        battles = self.read_rows("battles", "id", "status", "system", campaign=copy)
        self.assertEqual([battle[1:] for battle in battles],
                         [("amended", "flanks"), ("applied", "ratings"), ("applied", "flanks"),
                          ("draft", "flanks")])
        for battle_id, _, _ in battles[:-1]:
            self.run_cli("verify", self.write_file("report.xml", self.run_cli("report", copy, battle_id)))
            for report_format in ["text", "markdown", "bbcode", "html"]:
                self.assertIn("Battle of", self.run_cli("report", copy, battle_id, "--format", report_format))

    def test_format_1_siege_remains_active(self):
        copy = self.copy_stored(PLAYED_PATH)
        self.run_cli("check", copy)
        self.run_cli("army", copy, "place", "Fyrd of Kent", "--county", "Sussex")
        self.run_cli("advance", copy, "--days", 30)
        self.assertIn(("Five Towers", "ongoing"),
                      self.read_rows("sieges", "settlement", "status", campaign=copy))

    def test_long_name_of_format_1_accepts_commands(self):
        copy = self.copy_stored(PLAYED_PATH)
        self.run_cli("scout", copy, "Wessex", "--army", LONG_NAME, "--die", 15)
        self.run_cli("army", copy, "split", LONG_NAME, "--men", 10)
        self.run_cli("fight", copy, "--attacker", "Sigurd’s Host", "--defender", LONG_NAME, "--override",
                     "Test")
        self.run_cli("check", copy)

    def test_backup_of_format_1_is_read_without_being_changed(self):
        self.run_cli("check", self.copy_stored(PLAYED_PATH))
        backup = next(self.directory.glob(".local/share/banneret/backups/*/*-before-upgrade.*"))
        self.assert_exports_all(backup, PLAYED_PATH.with_suffix(".xml"))
        self.assertEqual(get_format(backup), 1)


if __name__ == "__main__":
    unittest.main()
