"""The battle dialog, opened from the map and as a quick battle."""

import re
import subprocess
import xml.etree.ElementTree as ElementTree

from gui.driver import ROOT, WindowTest, main, wait_until

WESSEX = "Army of Wessex"
DANES = "Great Heathen Army"
DRAFT_MESSAGE = "This battle is kept as a draft until you apply it."


def find_banner(app, army):
    return app.find_widget(re.compile(f"^Army: {army} "))


def open_attack(app):
    app.drag_pointer(find_banner(app, WESSEX).get_centre(), find_banner(app, DANES).get_centre())
    app.find_widget("Battle of Wiltshire", "dialog")


def close_dialog(app):
    app.press_keys("Escape")
    wait_until(lambda: len(app.list_windows()) == 1, "the dialog to close")


def enter_note(app, note):
    """Enters `note` in the confirmation dialog that requires one."""
    app.fill_field(re.compile(", shown in the (chronicle|report)$"), note, enter=True)


class BattleTest(WindowTest):
    def count_men(self, campaign, army):
        return sum(int(row["men"] or 0) for row in self.read_rows(campaign, "armies") if row["name"] == army)

    def list_statuses(self, campaign):
        return [row["status"] for row in self.read_rows(campaign, "battles")]

    def export_report(self, app, button="Export…"):
        path = self.directory / f"report-{len(list(self.directory.glob('report-*')))}.xml"
        app.click_widget(button, "button")
        app.choose_file(path)
        wait_until(path.exists, "the report to be written")
        subprocess.run(["xmllint", "--noout", "--quiet", "--schema",
                        ROOT / "data/schemas/battle-report.xsd", path], check=True)
        self.run_cli("verify", path)
        return ElementTree.parse(path).getroot()


class MainJob(BattleTest):
    def fight_export_undo(self, system):
        # With this seed, the loser survives to retreat under both systems.
        campaign = self.create_sample(seed=2)
        before = self.run_cli("export", campaign)
        app = self.launch_app(campaign)
        open_attack(app)
        app.click_widget(system)
        app.find_widget("Rating" if system == "Ratings" else "Attacker: Centre")
        self.assertEqual(app.list_unnamed_controls(), [])
        app.click_widget("Roll", "button")
        app.find_widget(DRAFT_MESSAGE)
        app.find_widget(re.compile("^To [A-Z]"))
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")

        report = self.export_report(app)
        battle, = self.read_rows(campaign, "battles")
        self.assertEqual(battle["system"], system.lower())
        self.assertEqual(battle["winner"], report.find("outcome").get("winner"))
        self.assertEqual([side.get("name") for side in report.findall("side")], [WESSEX, DANES])
        self.assertEqual(self.count_men(campaign, WESSEX), 3400 - int(battle["attacker-lost"]))
        self.assertEqual(self.count_men(campaign, DANES), 3200 - int(battle["defender-lost"]))
        self.assertLess(self.count_men(campaign, WESSEX) + self.count_men(campaign, DANES), 6600)
        self.run_cli("check", campaign)

        close_dialog(app)
        app.press_keys("ctrl+z")
        wait_until(lambda: self.run_cli("export", campaign) == before, "one undo to restore the campaign")

    def test_scrolled_report_changes_format_without_a_warning(self):
        app = self.launch_app(self.create_sample())
        open_attack(app)
        app.click_widget("Roll", "button")
        app.click_widget("Copy…")
        for format_name in "Text", "BBCode", "Markdown", "Text":
            app.click_widget(format_name)
            app.click_at(410, 343, button=5, times=8)
        app.click_widget("BBCode")
        app.find_widget(re.compile(r"\[b\]"), "label")
        self.assertEqual(app.read_output(), "")

    def test_flanks(self):
        self.fight_export_undo("Flanks")

    def test_ratings(self):
        self.fight_export_undo("Ratings")


class QuickBattle(BattleTest):
    def open_quick_battle(self):
        app = self.launch_app()
        app.press_keys("ctrl+b")
        app.find_widget("Quick Battle", "dialog")
        return app

    def add_leader(self, app, side, name, rank, section):
        app.click_widget(f"{side}: Add leader")
        app.type_text(name)
        wait_until(lambda: app.find_widgets(f"{side}: Rank", "combo box"))
        for label, option in ((f"{side}: Rank", rank), (f"{side}: Section of leader", section)):
            app.find_widgets(label, "combo box")[-1].parent.select_option(label, option)

    def test_worked_example(self):
        app = self.open_quick_battle()
        sides = {"Attacker": ("Lord A", (1500, 2000, 1500), (10, 14, 3)),
                 "Defender": ("Jarl B", (1000, 1000, 1000), (15, 6, 19))}
        for side, (name, men, _) in sides.items():
            app.fill_field(f"{side}: Name", name)
            for section, number in zip(("Left", "Centre", "Right"), men):
                app.fill_field(f"{side}: {section}", f"{number:,}")
        self.add_leader(app, "Attacker", "Lord A", "Lord", "Centre")
        self.add_leader(app, "Defender", "Jarl B", "Jarl", "Left")
        self.add_leader(app, "Defender", "Osric", "Bannerman", "Right")
        self.assertEqual(app.list_unnamed_controls(), [])

        app.click_widget("Type Dice")
        app.find_widget("2,000 men against 1,000 · +2")
        for _, _, dice in sides.values():
            for die in dice:
                app.press_keys(*str(die), "Return")
        app.click_widget("Roll the Rest")
        app.click_widget("Show Result")
        app.find_widget("Jarl B defeats Lord A.")
        app.find_widget("Men lost in the fighting: Lord A 1,688, Jarl B 1,007")
        app.find_widget("Loss: 2,000 × 50% × 6,000 / 32,000")
        app.find_widget("Loss: capped at 50% of 1,500")
        self.assertEqual([side.get("lost") for side in self.export_report(app).findall("side")],
                         ["1688", "1007"])

    def test_invalid_input_is_reported(self):
        app = self.open_quick_battle()
        app.fill_field("Defender: Centre", 500)
        app.fill_field("Attacker: Left", 900)
        app.find_widget("Needs at least 300 men")
        self.assertFalse(app.find_widget("Roll", "button").has_state("sensitive"))
        app.fill_field("Attacker: Centre", -5)
        app.find_widget(re.compile("“-5”"))
        app.fill_field("Attacker: Centre", 450)
        app.click_widget("Type Dice")
        app.fill_field("Attacker: centre", 21)
        app.find_widget(re.compile("“21”"))
        self.assertFalse(app.find_widget("Roll", "button").has_state("sensitive"))

    def test_escape_loses_nothing(self):
        app = self.open_quick_battle()
        app.fill_field("Attacker: Centre", 2000)
        app.fill_field("Defender: Centre", 500)
        self.assertEqual(app.find_widget("Attacker: Centre", "text box").text, "2,000")
        close_dialog(app)
        app.press_keys("ctrl+b")
        self.assertEqual(app.find_widget("Defender: Centre", "text box").text, "500")
        app.click_widget("More")
        app.click_widget("Start Again")
        app.find_widget("Add men to both sides.")

    def test_skills_in_any_spelling_are_ticked(self):
        path = self.directory / "skills.xml"
        path.write_text('<battle system="ratings"><side role="attacker"><unit count="2"/>'
                        '<character name="Odo" skills="Siegecraft"/></side>'
                        '<side role="defender"><unit count="2"/></side></battle>')
        app = self.open_quick_battle()
        app.click_widget("More")
        app.click_widget("Open a Battle File…")
        app.choose_file(path)
        app.click_widget("Attacker: Strategy")
        app.find_widget("Odo, Strategy")
        app.find_widget("Odo, Siegecraft")

    def test_battle_file(self):
        path = self.directory / "orcs.xml"
        path.write_text("""<battle system="ratings" die="12">
            <side role="attacker" name="&lt;b&gt;Roesone"><unit kind="foot" count="9"/></side>
            <side role="defender" name="Orcs"><unit kind="weak-monster" count="8"/></side></battle>""")
        app = self.open_quick_battle()
        app.click_widget("More")
        app.click_widget("Open a Battle File…")
        app.choose_file(path)
        app.click_widget("Attacker: Add modifier")
        app.type_text("Surprise")
        app.click_widget("Attacker: Give the enemy the opposite modifier")
        app.click_widget("Show Result")
        app.find_widget("Die 12 + rating 10 − rating 7 = 15")
        app.find_widget("<b>Roesone defeats Orcs.")

        app.click_widget("Override a Result…")
        app.select_option("Your ruling", "Defender")
        app.fill_field("Note", "The bridge fell", enter=True)
        app.find_widget("Orcs defeats <b>Roesone.")
        self.assertIn("The bridge fell", ElementTree.tostring(self.export_report(app), encoding="unicode"))


if __name__ == "__main__":
    main()
