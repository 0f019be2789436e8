"""Copying dispatches on the Turn page, and letters."""

import re
import subprocess

from gui.driver import WindowTest, main, wait_until
from gui.shell import open_search_result, pick_record


class Dispatches(WindowTest):
    def open_turn_page(self):
        self.campaign = self.create_sample()
        for row in self.read_rows(self.campaign, "realms"):
            if row["name"] != "Wessex":
                self.run_cli("mark-sent", self.campaign, "--realm", row["name"])
        app = self.launch_app(self.campaign)
        app.click_widget("Turn", "tab")
        return app

    def export_messages(self, realm, format_name):
        names = self.run_cli("packets", self.campaign, "out", "--realm", realm, "--format", format_name)
        return [(self.directory / "out" / name).read_text().rstrip("\n") for name in names.splitlines()]

    def test_copy_messages_and_map(self):
        app = self.open_turn_page()
        app.select_option("Dispatch format", "Markdown")
        app.find_widget("Next: Wessex")
        messages = self.export_messages("Wessex", "markdown")
        self.assertGreater(len(messages), 1)
        for number, message in enumerate(messages, 1):
            app.find_widget("Copy Dispatch: Wessex (Unsent)")
            app.click_widget("Copy Next Dispatch", "button")
            app.find_widget(f"Copied: Wessex, message {number} of {len(messages)}")
            self.assertEqual(app.get_clipboard().rstrip("\n"), message)
        app.find_widget("Copy Dispatch: Wessex (Sent)")
        app.find_widget("Next: The Gazette")

        app.click_widget("Copy Map", "button")
        app.find_widget("Copied: Wessex, map")
        image = subprocess.run(["xclip", "-selection", "clipboard", "-out", "-target", "image/png"],
                               env=app.desktop.env, capture_output=True, check=True).stdout
        self.assertTrue(image.startswith(b"\x89PNG"))

        self.run_cli("mark-sent", self.campaign, "--gazette")
        self.run_cli("money", self.campaign, "receive", "Wessex", "--amount", 5, "--reason", "Tolls")
        app.find_widget("Copy Dispatch: Wessex (Outdated)")
        app.select_option("Dispatch format", "BBCode")
        app.click_widget("Copy Dispatch: Wessex (Outdated)")
        app.find_widget("Copy Dispatch: Wessex (Sent)")
        self.assertRegex(app.get_clipboard(), r"(?s)^\[b\]\[u\]Wessex.*Tolls")
        app.click_widget("Copy Gazette Again", "button")
        app.find_widget("Copied: The Gazette")
        self.assertIn("Hash of the key of turn 1", app.get_clipboard())
        self.assertEqual(app.list_unnamed_controls(), [])

    def test_send_and_withdraw_letter(self):
        app = self.open_turn_page()
        self.run_cli("couriers", self.campaign, "on")
        app.click_widget("Send a Letter", "button")
        pick_record(app, "From", "Danes")
        pick_record(app, "To", "Wessex")
        app.fill_field("Letter", "Yield Cynwit,\nor starve.")
        app.find_widget(re.compile("reaches Wessex on 8 May 878"))
        app.click_widget("Send", "button")
        wait_until(lambda: "or starve" in self.run_cli("export", self.campaign))

        open_search_result(app, "Wessex")
        app.find_widget("Yield Cynwit, or starve.")
        app.find_widget("Withdraw the Letter: From Danes").activate_widget()
        wait_until(lambda: "or starve" not in self.run_cli("export", self.campaign))


if __name__ == "__main__":
    main()
