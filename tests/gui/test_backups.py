"""How the window handles a corrupt, missing or unwritable campaign file."""

import re
import shutil

from gui.driver import WindowTest, main, wait_until


class Backups(WindowTest):
    def add_realm(self, campaign, name):
        (self.directory / "realms.csv").write_text(f"name\n{name}\n")
        self.run_cli("import", campaign, "realms.csv", "--as", "realms")

    def list_realms(self, campaign):
        return [row["name"] for row in self.read_rows(campaign, "realms")]

    def list_backups(self, ending=".banneret"):
        return sorted(self.directory.glob(f".local/share/banneret/backups/*/*{ending}"))

    def test_corrupt_file_offers_backup(self):
        campaign = self.create_sample()
        realms = self.list_realms(campaign)
        app = self.launch_app(campaign)
        campaign.write_bytes(b"x" * 5000)
        app.find_widget("The Campaign Could Not Be Read")
        app.press_keys("Escape")
        app.wait_until_hidden("The Campaign Could Not Be Read")
        app.find_widget(re.compile("is damaged"))
        app.close()

        app = self.launch_app(campaign)
        app.find_widget(re.compile("is damaged")).window.click_widget("Restore a Backup…")
        app.find_widget(re.compile(f"Realms: {len(realms)} "))
        self.assertEqual(app.list_unnamed_controls(), [])
        app.click_widget("Restore…")
        app.choose_file(self.directory / "restored.banneret")
        app.find_widget("Danes")
        self.assertEqual(self.list_realms("restored.banneret"), realms)
        self.assertEqual(campaign.read_bytes(), b"x" * 5000)

    def test_missing_file_is_recovered_at_launch(self):
        campaign = self.create_sample()
        self.add_realm(campaign, "Lindsey")
        campaign.unlink()
        app = self.launch_app(campaign)
        app.find_widget(re.compile("no campaign file")).window.click_widget("Restore a Backup…")
        app.click_widget("Recover…")
        app.choose_file(self.directory / "recovered.banneret")
        app.find_widget(re.compile("Nothing is missing"))
        self.assertIn("Lindsey", self.list_realms("recovered.banneret"))

    def test_corrupt_file_without_backups_is_salvaged(self):
        campaign = self.create_sample()
        realms = self.list_realms(campaign)
        shutil.rmtree(self.directory / ".local/share/banneret")
        with open(campaign, "r+b") as file:
            file.truncate(campaign.stat().st_size - 4096)
        app = self.launch_app(campaign)
        app.find_widget(re.compile("is damaged")).window.click_widget("Recover…")
        app.click_widget("Salvage…")
        app.choose_file(self.directory / "salvaged.banneret")
        app.find_widget(re.compile("rows are missing"))
        self.assertEqual(self.list_realms("salvaged.banneret"), realms)

    def test_older_copy_is_reported_on_opening(self):
        campaign = self.create_sample()
        old_bytes = campaign.read_bytes()
        self.add_realm(campaign, "Lindsey")
        campaign.write_bytes(old_bytes)
        app = self.launch_app(campaign)
        app.find_widget(re.compile("is an older copy"))
        app.click_widget("Backups…")
        app.find_widget(re.compile("Diverged history"))

    def test_deleted_file_is_recreated(self):
        campaign = self.create_sample()
        self.add_realm(campaign, "Lindsey")
        app = self.launch_app(campaign)
        campaign.unlink()
        app.find_widget(re.compile("moved, renamed or deleted"))
        self.assertIn("Lindsey", self.list_realms(self.list_backups("replacement.banneret")[0]))
        app.click_widget("Save a Copy…")
        app.choose_file(self.directory / "rescued.banneret")
        wait_until((self.directory / "rescued.banneret").exists, "the copy")
        self.assertIn("Lindsey", self.list_realms("rescued.banneret"))

    def test_replaced_file_is_shown_and_old_one_kept(self):
        campaign = self.create_sample()
        shutil.copy(campaign, self.directory / "synced")
        self.add_realm("synced", "Lindsey")
        app = self.launch_app(campaign)
        (self.directory / "synced").rename(campaign)
        app.find_widget(re.compile("has replaced"))
        app.find_widget("15")
        app.click_widget("Backups…")
        app.find_widget(re.compile("Kept because the file was replaced"))

    def test_write_failure_is_reported_and_session_is_backed_up(self):
        campaign = self.create_sample()
        self.add_realm(campaign, "Lindsey")
        app = self.launch_app(campaign)
        self.add_realm(campaign, "Hwicce")
        app.find_widget("The campaign was changed from outside this window")

        # A dangling symbolic link at its path prevents the creation of the journal.
        journal = self.directory / f"{campaign.name}-journal"
        journal.symlink_to(self.directory / "nowhere/journal")
        app.press_keys("ctrl+z")
        app.find_widget(re.compile("could not be read or written"))
        app.press_keys("Escape")
        app.wait_until_hidden("Could Not Undo")
        journal.unlink(missing_ok=True)
        self.assertIn("Hwicce", self.list_realms(campaign))

        self.add_realm(campaign, "Elmet")
        app.press_keys("ctrl+q")
        wait_until(lambda: app.process.poll() is not None, "the program to end")
        self.assertIn("Elmet", self.list_realms(self.list_backups()[-1]))


if __name__ == "__main__":
    main()
