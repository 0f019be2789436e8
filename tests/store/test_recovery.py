"""No committed step is lost: the journal, `backups` and `recover`, through the command line."""

import csv
import io
import os
import shutil
import sqlite3
import subprocess
import unittest
from contextlib import closing
from pathlib import Path

from cli.program import CAMPAIGN, CLI, ROOT, CliTest

RECOVERED = "recovered.banneret"
PAGE_SIZE = 4096
FORMAT_1 = Path(__file__).with_name("formats") / "format-1.banneret"


class RecoveryTest(CliTest):
    def setUp(self):
        super().setUp()
        self.path = self.directory / CAMPAIGN
        self.data_directory = self.directory / ".local/share/banneret"
        self.run_cli("new", CAMPAIGN, "--sample", "--seed", 1)

    def receive_money(self, amount, campaign=CAMPAIGN):
        return self.assert_succeeds("money", campaign, "receive", "Wessex", "--amount", amount, "--reason",
                                    "Tax")

    def get_treasury(self, campaign):
        return int(self.read_rows("realms", "treasury", campaign=campaign)[0][0])

    def list_backups(self):
        return list(csv.DictReader(io.StringIO(self.run_cli("backups", CAMPAIGN))))

    def execute_sql(self, sql, path=None):
        with closing(sqlite3.connect(path or self.path)) as connection, connection:
            return connection.execute(sql).fetchall()

    def erase_pages(self, first_page, page_count=1, path=None):
        with open(path or self.path, "r+b") as file:
            file.seek((first_page - 1) * PAGE_SIZE)
            file.write(bytes(PAGE_SIZE * page_count))

    def get_root_page(self, table):
        return self.execute_sql(f"SELECT rootpage FROM sqlite_schema WHERE name = '{table}'")[0][0]

    def age_snapshots(self):
        """Renames each snapshot to a routine one of a past day, so that a new snapshot is due."""
        for directory in self.data_directory.glob("backups/*"):
            for index, path in enumerate(sorted(directory.glob("*.banneret"))):
                cause = "-failed-check" * ("failed-check" in path.name)
                path.rename(directory / f"20200101T00{index:02}00Z{cause}.banneret")

    def assert_recovers(self, expected_xml):
        self.assertIn("Nothing is missing", self.run_cli("recover", CAMPAIGN, RECOVERED))
        exported = self.assert_succeeds("export", RECOVERED)
        self.assertEqual((exported.stdout, exported.stderr), (expected_xml, ""))


class Journal(RecoveryTest):
    def test_deleted_file_recovers_with_image_and_history(self):
        self.receive_money(5)
        self.run_cli("import", CAMPAIGN, ROOT / "docs/pictures/first-forces.png")
        self.run_cli("advance", CAMPAIGN, "--months", 1)
        redone_xml = self.run_cli("export", CAMPAIGN)
        for command in ["undo", "undo", "redo"]:
            self.run_cli(command, CAMPAIGN)
        expected_xml = self.run_cli("export", CAMPAIGN)
        self.path.unlink()
        self.assert_fails("check", CAMPAIGN, expected_text="can be recovered")
        self.assert_recovers(expected_xml)
        self.run_cli("redo", RECOVERED)
        self.assertEqual(self.run_cli("export", RECOVERED), redone_xml)
        self.assertEqual(self.list_backups()[0]["step"], "6")

    def test_corruption_error_names_latest_backup(self):
        self.receive_money(5)
        self.erase_pages(2, 8)
        message = self.launch_cli("list", CAMPAIGN, "realms").stderr
        self.assertEqual(self.get_treasury(message.split("“")[-1].split("”")[0]), 42005)

    def test_overwrite_by_another_campaign_is_reported(self):
        self.receive_money(5)
        expected_xml = self.run_cli("export", CAMPAIGN)
        self.run_cli("new", "other.banneret")
        shutil.copyfile(self.directory / "other.banneret", self.path)
        self.assertIn("different campaign", self.assert_succeeds("check", CAMPAIGN).stderr)
        self.assert_recovers(expected_xml)

    def test_journal_replays_past_corrupt_snapshot(self):
        self.receive_money(5)
        self.age_snapshots()
        self.receive_money(7)
        expected_xml = self.run_cli("export", CAMPAIGN)
        max(self.data_directory.glob("backups/*/*.banneret")).write_bytes(b"x" * 5000)
        self.path.write_bytes(b"")
        self.assert_recovers(expected_xml)

    def test_external_edit_is_included_in_recovery(self):
        self.execute_sql("UPDATE realm SET notes = 'Edited with SQL'")
        self.receive_money(5)
        expected_xml = self.run_cli("export", CAMPAIGN)
        self.path.unlink()
        self.assert_recovers(expected_xml)

    def test_corrupt_journal_is_replaced(self):
        self.receive_money(5)
        next(self.data_directory.glob("backups/*/.journal.sqlite")).write_bytes(b"x" * 9000)
        self.assertEqual(self.receive_money(7).stderr, "")
        expected_xml = self.run_cli("export", CAMPAIGN)
        self.path.unlink()
        self.assert_recovers(expected_xml)

    def test_corrupt_step_is_reported_as_missing(self):
        for amount in [1, 10, 100]:
            self.receive_money(amount)
        journal = next(self.data_directory.glob("backups/*/.journal.sqlite"))
        self.execute_sql("UPDATE step SET changeset = x'54' WHERE rowid = 2", journal)
        self.path.unlink()
        self.assertIn("2 later steps are missing", self.run_cli("recover", CAMPAIGN, RECOVERED))
        self.assertEqual(self.get_treasury(RECOVERED), 42001)

    def test_step_without_backup_is_refused(self):
        self.receive_money(5)
        expected_xml = self.run_cli("export", CAMPAIGN)
        backup_directory = self.data_directory / "backups"
        shutil.rmtree(backup_directory)
        backup_directory.symlink_to(self.directory / "unmounted")
        for arguments in [("advance", CAMPAIGN, "--days", 1), ("undo", CAMPAIGN)]:
            result = self.launch_cli(*arguments)
            self.assertEqual(result.returncode, 1)
            self.assertIn("No step is stored without a backup", result.stderr)
        self.assertEqual(self.run_cli("export", CAMPAIGN), expected_xml)
        (self.directory / "unmounted").mkdir()
        self.assertEqual(self.receive_money(5).stderr, "")

    def test_refusals(self):
        self.assert_fails("recover", CAMPAIGN, CAMPAIGN, expected_text="already exists")
        self.assert_fails("recover", CAMPAIGN, RECOVERED, "--backup", "nonesuch", expected_text="nonesuch")
        self.assert_fails("recover", "typo.banneret", RECOVERED, expected_text="no backup")
        self.assert_fails("backups", "typo.banneret", expected_text="no backup")

    def test_slow_reader_does_not_block_writer(self):
        expected_xml = self.run_cli("export", CAMPAIGN)
        environment = os.environ | {"XDG_DATA_HOME": str(self.data_directory.parent)}
        with subprocess.Popen([CLI, "export", self.path], stdout=subprocess.PIPE, env=environment,
                              bufsize=0, pipesize=PAGE_SIZE) as reader:
            first_byte = reader.stdout.read(1)
            self.receive_money(5)
            self.assertIsNone(reader.poll())
            self.assertEqual((first_byte + reader.stdout.read()).decode(), expected_xml)


class Copies(RecoveryTest):
    def test_older_copy_is_reported_and_other_branch_is_retained(self):
        old_bytes = self.path.read_bytes()
        self.receive_money(5000)
        self.receive_money(1)
        self.path.write_bytes(old_bytes)
        self.assertIn("lacks 2 later steps", self.assert_succeeds("list", CAMPAIGN, "realms").stderr)
        self.assertIn("older copy", self.receive_money(1).stderr)
        for _ in range(8):
            self.age_snapshots()
            self.assertEqual(self.receive_money(1).stderr, "")
        other_line = [row for row in self.list_backups() if self.get_treasury(row["path"]) == 47001]
        self.run_cli("recover", CAMPAIGN, RECOVERED, "--backup", other_line[0]["id"])
        self.assertEqual(self.get_treasury(RECOVERED), 47001)

    def modify_with_other_data_home(self):
        """Returns the bytes of the campaign after a step that this computer's journal lacks."""
        with_other_home = os.environ | {"XDG_DATA_HOME": str(self.directory / "laptop")}
        copy = shutil.copyfile(self.path, self.directory / "laptop.banneret")
        subprocess.run([CLI, "advance", copy, "--days", "1"], env=with_other_home, check=True,
                       capture_output=True)
        return copy.read_bytes()

    def test_diverged_copy_is_reported(self):
        synced_bytes = self.modify_with_other_data_home()
        self.receive_money(5)
        expected_xml = self.run_cli("export", CAMPAIGN)
        self.path.write_bytes(synced_bytes)
        self.assertIn("diverged", self.assert_succeeds("check", CAMPAIGN).stderr)
        self.assert_recovers(expected_xml)

    def test_due_reports_older_copy(self):
        older_copy = self.path.read_bytes()
        self.receive_money(1)
        self.path.write_bytes(older_copy)
        self.assertIn("older copy", self.assert_succeeds("due", CAMPAIGN).stderr)

    def test_newer_copy_is_accepted_silently(self):
        self.path.write_bytes(self.modify_with_other_data_home())
        self.assertEqual(self.receive_money(5).stderr, "")
        expected_xml = self.run_cli("export", CAMPAIGN)
        self.path.unlink()
        self.assert_recovers(expected_xml)

    def test_newer_copy_is_backed_up_by_read(self):
        self.path.write_bytes(self.modify_with_other_data_home())
        expected_xml = self.run_cli("export", CAMPAIGN)
        self.path.unlink()
        self.assert_recovers(expected_xml)

    def test_renamed_file_is_recovered_after_read(self):
        self.receive_money(5)
        moved_path = self.path.rename(self.directory / "moved.banneret")
        self.run_cli("list", moved_path, "realms")
        moved_path.write_bytes(b"")
        self.run_cli("recover", moved_path, RECOVERED)
        self.assertEqual(self.get_treasury(RECOVERED), 42005)

    def test_backups_follow_campaign_and_not_its_path(self):
        self.receive_money(5)
        self.path.rename(self.directory / "moved.banneret")
        self.assertEqual(self.assert_succeeds("new", CAMPAIGN, "--name", "New").stderr, "")
        self.assertEqual({row["name"] for row in self.list_backups()}, {"New"})
        self.erase_pages(self.get_root_page("realm"), path=self.directory / "moved.banneret")
        self.run_cli("recover", "moved.banneret", RECOVERED)
        self.assertEqual(self.get_treasury(RECOVERED), 42005)

    def test_format_1_copy_and_backups_filed_by_path(self):
        campaign = "old.banneret"
        shutil.copyfile(FORMAT_1, self.directory / campaign)
        expected_xml = self.run_cli("export", campaign)
        (self.directory / campaign).unlink()
        self.assertIn("before-upgrade", self.run_cli("backups", campaign))
        self.assertIn("from the backup of", self.run_cli("recover", campaign, RECOVERED))
        self.assertEqual(self.run_cli("export", RECOVERED), expected_xml)
        self.receive_money(5, RECOVERED)
        shutil.copyfile(FORMAT_1, self.directory / RECOVERED)
        self.assertIn("That history is kept", self.assert_succeeds("check", RECOVERED).stderr)


class Faults(RecoveryTest):
    def test_corrupt_outline_blocks_backup_and_writes(self):
        self.execute_sql("UPDATE shape SET outline = x'02ffffffffffff' WHERE id = 3")
        self.assert_fails("money", CAMPAIGN, "receive", "Wessex", "--amount", 1, "--reason", "Tax",
                          expected_text="outline")
        for row in self.list_backups():
            self.run_cli("check", row["path"])

    def test_inconsistent_file_evicts_no_valid_backup(self):
        self.execute_sql("UPDATE realm SET treasury = 1 WHERE id = 1")
        for _ in range(8):
            self.age_snapshots()
            self.assertIn("failed the integrity check", self.receive_money(1).stderr)
        good = [row for row in self.list_backups() if row["reason"] != "failed-check"]
        self.assertEqual([self.get_treasury(row["path"]) for row in good], [42000])
        self.path.unlink()
        self.assertIn("Nothing is missing", self.run_cli("recover", CAMPAIGN, RECOVERED))
        self.assertEqual(self.get_treasury(RECOVERED), 9)


class Salvage(RecoveryTest):
    def salvage_campaign(self):
        shutil.rmtree(self.data_directory, ignore_errors=True)
        (self.directory / RECOVERED).unlink(missing_ok=True)
        damaged_bytes = self.path.read_bytes()
        report = self.run_cli("recover", CAMPAIGN, RECOVERED)
        self.assertEqual(self.path.read_bytes(), damaged_bytes)
        self.run_cli("check", RECOVERED)
        self.run_cli("advance", RECOVERED, "--days", 1)
        return report

    def test_salvage_reports_lost_tables_and_keeps_armies(self):
        valid_bytes = self.path.read_bytes()
        expected_men = self.read_rows("armies", "id", "men")
        for table, label in [("entry", "Chronicle"), ("muster_line", "Muster roll"),
                             ("ledger_line", "Ledger"),
                             ("settings", "Settings"), ("house_rules", "House rules"), ("realm", "Realms")]:
            with self.subTest(table):
                self.path.write_bytes(valid_bytes)
                self.erase_pages(self.get_root_page(table))
                self.assertIn(f"{label}: rows are missing", self.salvage_campaign())
                self.assertEqual(self.read_rows("armies", "id", "men", campaign=RECOVERED), expected_men)

    def test_rows_after_lost_page_are_kept(self):
        self.import_table("realms", "name,notes\n" + "".join(f"Realm {n},{n:0500}\n" for n in range(60)))
        self.execute_sql("DELETE FROM undo_step")
        self.execute_sql("VACUUM")
        self.erase_pages(self.path.read_bytes().index(f"{30:0500}".encode()) // PAGE_SIZE + 1)
        self.salvage_campaign()
        names = [name for name, in self.read_rows("realms", "name", campaign=RECOVERED)]
        self.assertEqual([name in names for name in ["Realm 0", "Realm 30", "Realm 59"]], [True, False, True])

    def test_truncated_file(self):
        os.truncate(self.path, self.path.stat().st_size - PAGE_SIZE)
        self.assertIn("rows are missing", self.salvage_campaign())

    def test_unreadable_file_is_refused(self):
        shutil.rmtree(self.data_directory)
        self.path.write_bytes(b"x" * 5000)
        self.assert_fails("recover", CAMPAIGN, RECOVERED, expected_text="No record can be read")


if __name__ == "__main__":
    unittest.main()
