"""Player output: View As, the player window, and the packets of a forum week."""

import re

from gui.driver import main, wait_until
from gui.shell import open_search_result, pick_record
from gui.test_battle import DANES, WESSEX, BattleTest, open_attack, find_banner, close_dialog

HIDDEN = "Ghosts|41,?873|9,?182,?736|Zqgm|3,?200|24,?000"


class Players(BattleTest):
    def create_campaign_with_secrets(self):
        campaign = self.create_sample()
        for kind, table in (("armies", "name,realm,county,kind,men\nGhosts,Danes,Caithness,foot,41873\n"),
                            ("realms", "name,treasury,gm notes\nDanes,9182736,Zqgm\n")):
            (self.directory / "table.csv").write_text(table)
            self.run_cli("import", campaign, "table.csv", "--as", kind)
        return campaign

    def assert_no_secrets(self, window):
        self.assertNotRegex("\n".join(window.list_names()), HIDDEN)

    def test_view_as(self):
        campaign = self.create_campaign_with_secrets()
        app = self.launch_app(campaign)
        find_banner(app, "Ghosts")
        app.press_keys("ctrl+shift+g")
        app.find_widget("Viewing as the public")
        app.wait_until_hidden(re.compile("^Army: "))
        pick_record(app, "View as", "Wessex")
        app.find_widget("Viewing as Wessex")
        find_banner(app, WESSEX)
        self.assertEqual(app.list_unnamed_controls(), [])

        self.run_cli("scout", campaign, "Wessex", "--army", DANES, "--die", 15)
        find_banner(app, DANES).click_widget()
        self.assert_no_secrets(app)
        for page in "Realms", "Armies", "Sieges", "Battles", "Chronicle", "Map":
            app.click_widget(page, "tab")
            self.assert_no_secrets(app)
        open_search_result(app, "Export the Campaign as XML")
        app.choose_file(self.directory / "known.xml")
        app.find_widget(re.compile("known.xml"))
        known = (self.directory / "known.xml").read_text()
        self.assertIn(WESSEX, known)
        self.assertNotRegex(known, "Ghosts|41873|9182736|Zqgm|Huskarls")
        app.click_widget("Back to the GM’s View")
        app.wait_until_hidden("Viewing as Wessex")
        find_banner(app, "Ghosts")
        app.click_widget("Switch Between GM and Player View")
        app.find_widget("Viewing as the public")

    def test_player_window(self):
        campaign = self.create_campaign_with_secrets()
        app = self.launch_app(campaign)
        open_search_result(app, "Player Window")
        window = app.find_widget("As known to all").window
        self.assertEqual(window.find_widgets(re.compile("^Army: ")), [])
        self.run_cli("advance", campaign, "--days", 2)
        window.find_widget("6 May 878")
        pick_record(app, "Shown to", "Wessex")
        window.find_widget("As known to Wessex")
        find_banner(window, WESSEX)
        self.assert_no_secrets(window)
        self.assertEqual(window.list_unnamed_controls(), [])

        self.run_cli("army", campaign, "place", DANES, "--county", "Caithness")
        self.run_cli("advance", campaign, "--months", 2)
        window.find_widget("6 July 878")
        window.find_widget("Alba declares war on The Isles.")
        # The map updates its accessible children after a delay.
        pattern = re.compile("^Army: An army of")
        wait_until(lambda: len(window.find_widgets(pattern)) == 1,
                   lambda: f"one foreign army, not {window.find_widgets(pattern)}")

        app.focus_window(app.find_widget("Main Menu").window)
        app.run_xdotool("key", "ctrl+w")
        app.find_widget("Open the Sample")
        app.wait_until_hidden("As known to Wessex")

    def test_forum_week(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign)
        find_banner(app, DANES).click_widget()
        open_search_result(app, "Scout This Army")
        pick_record(app, "Sent by", "Wessex")
        app.fill_field("Scouting die", 15)
        app.click_widget("Roll", "button")
        app.find_widget("GM only")
        close_dialog(app)

        open_attack(app)
        app.fill_field("Defender: Left", 200)
        close_dialog(app)
        self.assertEqual(self.list_statuses(campaign), ["draft"])

        def list_dice():
            return [section.attrib["die"] for section in self.export_report(app).findall("side/section")]
        open_attack(app)
        app.click_widget("Roll", "button")
        first = list_dice()
        app.click_widget("Forces", "tab")
        app.click_widget("Attacker: Add leader")
        app.fill_field("Search the list", "Odda", enter=True)
        app.click_widget("Roll the Rest")
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")
        self.assertEqual((len(first), list_dice()), (6, first))
        app.click_widget("Copy…")
        app.click_widget("Copy", "button")
        self.assertRegex(app.get_clipboard(), r"(?s)\[b\].*Odda")
        app.press_keys("Escape")
        wait_until(lambda: len(app.list_windows()) == 2, "the report to close")
        close_dialog(app)

        directory = self.directory / "turn"
        directory.mkdir()
        app.press_keys("ctrl+shift+p")
        app.find_widget(re.compile("last packets in the folder.* 4 May 878"))
        app.click_widget("Export…")
        app.choose_file(directory)
        app.find_widget("Saved 30 files in “turn”", timeout_seconds=120)
        self.assertIn("The scouts of Wessex", (directory / "Wessex-4-May-878.html").read_text())
        gazette = (directory / "The-Gazette-4-May-878.html").read_text()
        self.assertIn("Battle of Wiltshire", gazette)
        self.assertNotIn("The scouts of", gazette)


if __name__ == "__main__":
    main()
