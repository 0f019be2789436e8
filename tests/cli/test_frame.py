"""Usage, exit statuses, new, undo, redo and check."""

import os
import re
import sqlite3
import unittest
from contextlib import closing

from cli.program import CAMPAIGN, CliTest


class Usage(CliTest):
    def test_every_command_has_help(self):
        commands = re.findall(r"(?m)^  (\w+) [A-Z]", self.run_cli("--help"))
        self.assertLessEqual({"battle", "odds", "verify", "new", "import", "list", "fight", "report",
                              "siege", "rebuild", "advance", "undo", "redo", "check", "export"},
                             set(commands))
        for command in commands:
            self.assertIn("--override", self.run_cli(command, "--help"))

    def test_usage_error_exits_with_status_2(self):
        self.run_cli("new", CAMPAIGN)
        for arguments, expected_text in [
            ((), "Usage"),
            (("frobnicate",), "“frobnicate”"),
            (("list", CAMPAIGN), "KIND is missing"),
            (("list", CAMPAIGN, "dragons"), "“dragons”"),
            (("check", CAMPAIGN, "more"), "“more”"),
            (("check", CAMPAIGN, "--loudly"), "--loudly"),
            (("new", "other.banneret", "--seed", "many"), "“many”"),
            (("import", CAMPAIGN, "x.csv", "--as", "dragons"), "“dragons”"),
            (("undo", CAMPAIGN, "--override", " "), "note"),
            (("fight", CAMPAIGN, "--attacker", "A"), "--defender"),
            (("fight", CAMPAIGN, "--attacker", "A", "--defender", "B", "--system", "chess"), "“chess”"),
            (("battle", "x.xml", "--format", "pdf"), "“pdf”"),
        ]:
            with self.subTest(arguments=arguments):
                self.assert_fails(*arguments, expected_text=expected_text, status=2)


class Campaigns(CliTest):
    def test_new_never_overwrites(self):
        self.write_file(CAMPAIGN, "years of work")
        self.assert_fails("new", CAMPAIGN, expected_text=CAMPAIGN)

    def test_non_campaign_file_is_rejected(self):
        self.write_file("notes.txt", "Dear diary" * 100)
        self.write_file("empty.banneret", "")
        with closing(sqlite3.connect(self.directory / "other.db")) as other:
            other.execute("CREATE TABLE t (x)")
        for name in "notes.txt", "empty.banneret", "other.db", "missing.banneret":
            for command in ("check",), ("export",), ("undo",), ("list", "realms"):
                with self.subTest(name=name, command=command):
                    self.assert_fails(command[0], name, *command[1:], expected_text=name)

    def test_names_that_are_not_ascii(self):
        self.run_cli("new", "Wēstseaxna rīce.banneret", "--name", "Ælfred’s war")
        self.assertIn('name="Ælfred’s war"', self.run_cli("export", "Wēstseaxna rīce.banneret"))

    def test_undo_and_redo(self):
        self.create_small_world()
        before = self.run_cli("export", CAMPAIGN)
        self.import_table("realms", "name,treasury\nWessex,5\nMercia,6\n")
        after = self.run_cli("export", CAMPAIGN)
        self.assertIn("Import table.csv", self.run_cli("undo", CAMPAIGN))
        self.assertEqual(self.run_cli("export", CAMPAIGN), before)
        self.run_cli("redo", CAMPAIGN)
        self.assertEqual(self.run_cli("export", CAMPAIGN), after)
        self.assert_fails("redo", CAMPAIGN, expected_text="nothing")

    def test_check_detects_unlogged_men(self):
        self.create_small_world()
        self.run_cli("check", CAMPAIGN)
        with closing(sqlite3.connect(self.directory / CAMPAIGN)) as file, file:
            file.execute("UPDATE contingent SET men = men + 1 WHERE id = 1")
        self.assert_fails("check", CAMPAIGN, expected_text="error")

    def test_corruption_is_detected_before_write(self):
        self.run_cli("new", CAMPAIGN, "--sample")
        with closing(sqlite3.connect(self.directory / CAMPAIGN)) as file:
            page, = file.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'scenery'").fetchone()
            size, = file.execute("PRAGMA page_size").fetchone()
        with open(self.directory / CAMPAIGN, "r+b") as file:
            file.seek((page - 1) * size)
            file.write(b"\xff" * size)
        self.assert_fails("advance", CAMPAIGN, "--days", 1, expected_text="damaged")
        self.assert_fails("undo", CAMPAIGN, expected_text="damaged")

    def test_reading_writes_nothing(self):
        self.create_small_world()
        before = self.read_files()
        for arguments in ("list", CAMPAIGN, "armies"), ("export", CAMPAIGN), ("check", CAMPAIGN):
            self.run_cli(*arguments)
        self.assertTrue(self.read_files() == before)

    def test_output_that_cannot_be_written(self):
        self.create_small_world()
        self.write_file("realms.csv", "name\nMercia\n")
        reader, writer = os.pipe()
        os.close(reader)
        with open("/dev/full", "w") as full, open(writer, "w") as closed:
            for arguments in [("--help",), ("list", "--help"), ("list", CAMPAIGN, "realms"),
                              ("export", CAMPAIGN),
                              ("undo", CAMPAIGN), ("import", CAMPAIGN, "realms.csv"),
                              ("fight", CAMPAIGN, "--attacker", "1", "--defender", "2")]:
                for output, cause in (full, "No space"), (closed, "Broken pipe"):
                    with self.subTest(arguments=arguments, cause=cause):
                        self.assert_fails(*arguments, stdout=output, expected_text=cause)


if __name__ == "__main__":
    unittest.main()
