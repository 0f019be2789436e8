"""Contingent placement and units in the battle dialog."""

import re

from gui.driver import main
from gui.test_battle import DANES, WESSEX, BattleTest, open_attack, find_banner


class Placement(BattleTest):
    def test_assignment_is_included_in_report(self):
        app = self.launch_app(self.create_sample())
        open_attack(app)
        app.select_option("Attacker: Position of Mounted thegns", "Left")
        app.find_widget(re.compile(r"^Left\s[\d,]+$"))
        app.click_widget("Roll", "button")
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")
        positions = self.export_report(app).findall("side[1]/contingent[@name='Mounted thegns']/position")
        self.assertEqual([position.get("at") for position in positions], ["left"])

    def test_contingent_without_unit_is_listed(self):
        campaign = self.create_sample()
        templates = self.directory / "templates.csv"
        templates.write_text("name,kind,men,cost\nGunners,artillery,7,10\n")
        self.run_cli("import", campaign, templates, "--as", "unit-templates")
        self.run_cli("hire", campaign, "Wessex", "--template", "Gunners", "--into", "Army of Wessex")
        app = self.launch_app(campaign)
        open_attack(app)
        app.click_widget("Ratings")
        app.find_widget("Gunners: less than a unit")

    def test_suggested_refuge_follows_declaration_of_war(self):
        """Mercia's attack ends its vassalage, so Hereford no longer shelters the Danes."""
        campaign = self.create_sample()
        self.run_cli("army", campaign, "place", DANES, "--county", "Herefordshire")
        app = self.launch_app(campaign)
        find_banner(app, WESSEX).click_widget()
        app.press_keys("ctrl+shift+b")
        app.fill_field("Search targets", DANES, enter=True)
        app.find_widget("Hereford (nearest)")
        app.click_widget("Attacker: Add army")
        app.fill_field("Search the list", "Mercia", enter=True)
        app.find_widget("Chippenham (nearest)")


if __name__ == "__main__":
    main()
