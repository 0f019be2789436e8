"""Standing orders in the side panel and in Due Now, scouting a county, and dice from a turn's key."""

import re

from gui.driver import main, wait_until
from gui.test_war import WarTest


class StandingOrders(WarTest):
    def open_order_form(self, label):
        self.app.click_widget("Add a Standing Order")
        self.app.find_widget(label).activate_widget()
        self.wait_for_window_count(2)

    def test_set_edit_and_cancel_orders(self):
        app = self.launch_sample()
        self.select_record("Fyrd of Kent")
        self.open_order_form("March Together…")
        self.pick_record("Marches with", "Army of Wessex")
        self.wait_for_text(re.compile("^Fyrd of Kent sets out"))
        self.confirm_dialog("Save")

        self.open_order_form("On Arrival…")
        app.select_option("Order", "Scout the county")
        app.wait_until_hidden("Settlement")
        self.confirm_dialog("Save")

        self.open_order_form("Standing Deployment…")
        for name, men in (("Left", 100), ("Centre", 500), ("Right", 200)):
            app.fill_field(name, men)
        app.select_option("Sigehelm", "Left")
        self.wait_for_text("Rearguard")
        self.confirm_dialog("Save")
        self.wait_for_text(re.compile("^On arrival in .*, scout the county"))

        app.find_widget("Deploy 100 left, 500 centre and 200 right. Sigehelm leads the left.",
                        "button").activate_widget()
        app.fill_field("Rearguard", 80)
        self.confirm_dialog("Save")
        app.find_widget(re.compile("Keep a rearguard of 80. Sigehelm leads the left"))
        app.find_widget("Cancel the order: March with Army of Wessex.").activate_widget()
        app.wait_until_hidden("March with Army of Wessex.")
        app.press_keys("ctrl+z")
        app.find_widget("March with Army of Wessex.")

    def test_meeting_shows_order_and_army_falls_back(self):
        app = self.launch_sample()
        self.select_record("Great Heathen Army")
        app.press_keys("ctrl+k")
        self.wait_for_window_count(2)
        app.type_text("On Meeting an")
        app.list_windows()[0].find_widget(re.compile("^On Meeting an Enemy"))
        app.press_keys("Return")
        app.fill_field("Only if it has more men than", 2000)
        self.wait_for_text("Fall back to county")
        self.confirm_dialog("Save")
        self.run_cli("army", self.campaign, "place", "Army of Wessex", "--county", "Wiltshire")
        self.wait_for_text(re.compile("Great Heathen Army: Avoid an enemy of more than 2,000 men"))
        app.click_widget("Great Heathen Army Falls Back")
        app.wait_until_hidden("Fight…")
        self.assertIn("Great Heathen Army avoids battle in Wiltshire", self.read_chronicle())

    def test_scout_county(self):
        app = self.launch_sample()
        self.select_record("Wiltshire")
        self.activate_more_action("Scout This County…")
        self.pick_record("Scouts of", "Alba")
        app.fill_field("Scouting die", 20)
        self.wait_for_text("Scout the County")
        self.confirm_dialog("Scout")
        self.assertRegex(self.read_chronicle(), r"scouts of Alba count [\d,]+ men in Great Heathen Army")

    def test_single_and_rerolled_dice_are_verifiable(self):
        app = self.launch_sample()
        self.run_cli("turn", self.campaign, "close")
        self.run_cli("army", self.campaign, "place", "Army of Wessex", "--county", "Wiltshire")
        app.click_widget("Fight…")
        self.wait_for_window_count(2)
        app.click_widget("Type Dice")
        app.click_widget(re.compile("^Roll Army of Wessex"), "button")
        app.click_widget(re.compile("^Reroll Army of Wessex"), "button")
        app.click_widget("Roll the Rest")
        app.click_widget("Show Result")
        app.click_widget("Apply")
        wait_until(lambda: self.read_rows(self.campaign, "battles")[-1]["status"] == "applied", "the battle")
        report = self.directory / "report.xml"
        battle_id = self.read_rows(self.campaign, "battles")[-1]["id"]
        report.write_text(self.run_cli("report", self.campaign, battle_id))
        key = re.search("[0-9a-f]{64}", self.run_cli("turn", self.campaign, "close"))[0]
        self.assertEqual(self.run_cli("verify", report, "--key", key).count("rerolled 1 time"), 1)


if __name__ == "__main__":
    main()
