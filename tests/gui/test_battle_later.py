"""Battles that span several sessions: drafts, assaults, amendments and reports."""

import re

from gui.driver import main, wait_until
from gui.test_battle import (DANES, DRAFT_MESSAGE, WESSEX, BattleTest, enter_note, open_attack,
                             find_banner, close_dialog)


def pick_record(app, picker, name):
    app.click_widget(picker)
    app.fill_field("Search the list", name, enter=True)
    app.wait_until_hidden("Search the list")


def list_section_dice(report):
    dice = [section.get("die") for section in report.findall("side/section")]
    assert len(dice) == 6 and all(dice), dice
    return dice


class Later(BattleTest):
    def test_draft_follows_army(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        open_attack(app)
        app.fill_field("Defender: Left", 200)
        self.assertEqual(app.find_widget("Defender: Centre", "text box").text, "1,934")
        close_dialog(app)
        self.assertEqual(self.list_statuses(campaign), ["draft"])

        (self.directory / "armies.csv").write_text(f"name,kind,men\n{DANES},foot,1600\n")
        self.run_cli("import", campaign, "armies.csv", "--as", "armies")
        app.click_widget("Battles", "tab")
        app.click_widget(f"{DANES} had 3,200 men, and now has 1,600.")
        self.assertFalse(app.find_widget("Roll", "button").has_state("sensitive"))
        app.click_widget("Update Draft")
        wait_until(lambda: app.find_widget("Defender: Left", "text box").text == "100")
        app.click_widget("Roll", "button")
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")
        self.assertEqual(self.list_statuses(campaign), ["applied"])

    def test_draft_persists_after_crash(self):
        campaign = self.create_sample()
        before = self.run_cli("export", campaign)
        app = self.launch_app(campaign)
        open_attack(app)
        app.fill_field("Defender: Left", 200)
        app.find_widget(DRAFT_MESSAGE)
        app.click_widget("Type Dice")
        app.click_widget(f"Roll {WESSEX}: centre")
        app.click_widget(f"Reroll {WESSEX}: centre")
        wait_until(lambda: [row["origin"] for row in self.read_rows(campaign, "rolls")] == ["rolled",
                                                                                            "rerolled"])
        app.process.kill()
        app.process.wait()

        app = self.launch_app(campaign)
        open_attack(app)
        self.assertEqual(app.find_widget("Defender: Left", "text box").text, "200")
        app.click_widget("Roll the Rest")
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")
        self.assertEqual(len([row for row in self.read_rows(campaign, "rolls")
                              if row["purpose"].startswith(f"{WESSEX}: centre")]), 2)
        self.run_cli("undo", campaign)
        self.assertEqual(self.list_statuses(campaign), ["draft"])
        self.run_cli("undo", campaign)
        self.assertEqual(self.run_cli("export", campaign), before)

    def test_draft_save_failure_is_reported(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        open_attack(app)
        app.click_widget("Roll", "button")
        app.find_widget(DRAFT_MESSAGE)
        app.click_widget("More")
        app.click_widget("Discard Draft")
        wait_until(lambda: len(app.list_windows()) == 1, "the dialog to close")
        self.assertEqual((self.list_statuses(campaign), self.read_rows(campaign, "rolls")), ([], []))

        open_attack(app)
        campaign.unlink()
        app.fill_field("Defender: Left", 200)
        app.find_widget(re.compile("^This draft could not be stored"))

    def test_validation_errors_are_shown_before_roll(self):
        app = self.launch_app(self.create_sample())
        open_attack(app)
        app.fill_field("Attacker: Left", 9000)
        app.find_widget("6,733 men too many")
        close_dialog(app)
        open_attack(app)
        app.click_widget("Attacker: Deploy in thirds")
        pick_record(app, "Attacker: Add army", "Mercia")
        app.find_widget(re.compile("will need an override. Mercia may not attack Danes"))
        app.click_widget("Roll", "button")
        app.find_widget("Mercia declares war on Danes.")
        self.assertEqual(app.find_widgets(re.compile("The GM overrode")), [])

    def test_assault_without_equipment(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        find_banner(app, DANES).click_widget()
        app.press_keys("ctrl+shift+b")
        app.fill_field("Search targets", "wallingford", enter=True)
        app.click_widget("Ratings")
        app.find_widget(re.compile("needs the means.*Very powerful monster"))
        app.click_widget("War Council")
        app.find_widget(re.compile(r"^\d+ months, to "))
        app.press_keys("Escape")
        app.click_widget("Besiege Instead")
        wait_until(lambda: len(app.list_windows()) == 1, "the dialog to close")
        sieges = {row["settlement"]: row["status"] for row in self.read_rows(campaign, "sieges")}
        self.assertEqual(sieges["Wallingford"], "ongoing")
        self.assertEqual(self.list_statuses(campaign), [])

    def test_sally(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        app.press_keys("ctrl+k")
        wait_until(lambda: len(app.list_windows()) == 2, "the search box")
        app.type_text("Cynwit")
        app.list_windows()[0].find_widget("Cynwit")
        app.press_keys("Return")
        app.click_widget("More Actions")
        app.click_widget("Sally…")
        app.find_widget("Sally from Cynwit", "dialog")
        app.click_widget("Roll", "button")
        for flank in "left", "right":
            app.click_widget("Override a Result…")
            app.select_option("Result to override", f"Winner on the attacker’s {flank}")
            app.select_option("Your ruling", "Attacker")
            app.fill_field("Note", "They came at dawn", enter=True)
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")
        self.assertEqual([row["status"] for row in self.read_rows(campaign, "sieges")], ["broken"])

    def test_forum_week(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        find_banner(app, DANES).click_widget()
        app.click_widget("More Actions")
        app.click_widget("Scout This Army…")
        pick_record(app, "Sent by", "Wessex")
        app.fill_field("Scouting die", 15)
        app.click_widget("Roll", "button")
        app.find_widget("GM only")
        close_dialog(app)

        open_attack(app)
        app.click_widget("War Council")
        app.click_widget("Against a scouted number of men")
        low, high = (int(app.find_widget(end, "text box").text.replace(",", "")) for end in ("From", "To"))
        self.assertTrue(low <= 3200 <= high and high - low >= 1280)
        app.find_widget(re.compile("over the likely deployments"))
        app.click_widget("Use This Deployment")
        app.wait_until_hidden("War Council", "dialog")
        close_dialog(app)
        self.assertEqual(self.list_statuses(campaign), ["draft"])

        open_attack(app)
        app.click_widget("Roll", "button")
        first = list_section_dice(self.export_report(app))
        app.click_widget("Forces", "tab")
        pick_record(app, "Attacker: Add leader", "Odda")
        app.click_widget("Roll the Rest")
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")
        self.assertEqual(list_section_dice(self.export_report(app)), first)
        self.assertEqual(self.list_statuses(campaign), ["applied"])
        app.click_widget("Copy…")
        app.click_widget("Copy", "button")
        self.assertRegex(app.get_clipboard(), r"(?s)\[b\].*Odda")

    def test_council(self):
        app = self.launch_app(self.create_sample())
        open_attack(app)
        app.click_widget("War Council")
        advice = app.find_widget(re.compile("to win, compared with"))
        advised, before = map(int, re.findall(r"(\d+)%", advice.name))
        self.assertGreater(advised, before)
        self.assertEqual(app.list_unnamed_controls(), [])
        app.click_widget("Use This Deployment")
        app.wait_until_hidden("War Council", "dialog")
        app.find_widget(f"{advised}%")

    def test_copy_amend_void(self):
        campaign = self.create_sample()
        self.run_cli("fight", campaign, "--attacker", WESSEX, "--defender", DANES)
        dice = len(self.read_rows(campaign, "rolls"))
        men = self.count_men(campaign, WESSEX)
        app = self.launch_app(campaign)
        app.click_widget("Battles", "tab")
        app.click_widget("Battle of Wiltshire", times=2)

        app.click_widget("Copy…")
        app.click_widget("Copy", "button")
        self.assertEqual(app.get_clipboard(), self.run_cli("report", campaign, 1, "--format", "bbcode"))
        app.click_widget("Markdown")
        app.click_widget("Split for Discord")
        app.find_widget(re.compile("^Message 1 of"))
        app.click_widget("Copy", "button")
        wait_until(lambda: "[b]" not in app.get_clipboard())
        self.assertLessEqual(len(app.get_clipboard()), 2000)
        app.press_keys("Escape")

        app.click_widget("Amend")
        app.click_widget("Attacker: Add modifier")
        app.type_text("The high ground")
        app.click_widget("Show Result")
        app.find_widget(re.compile(f"^The losses of {WESSEX} are corrected"))
        app.click_widget("Apply")
        enter_note(app, "They held the hill")
        app.find_widget("Applied as an amendment: They held the hill")
        self.assertEqual(self.list_statuses(campaign), ["amended", "applied"])
        self.assertGreater(self.count_men(campaign, WESSEX), men)
        self.assertEqual(len(self.read_rows(campaign, "rolls")), dice)

        app.click_widget("Void…")
        app.find_widget(re.compile(f"• The losses of {WESSEX} are corrected"))
        enter_note(app, "It was a dream")
        app.find_widget("Voided: It was a dream")
        self.assertEqual((self.count_men(campaign, WESSEX), self.count_men(campaign, DANES)), (3400, 3200))
        self.run_cli("check", campaign)
        close_dialog(app)
        self.assertEqual(len(self.export_report(app, "Export All…")), 2)


if __name__ == "__main__":
    main()
