"""The editor of a realm's coat of arms."""

import re

from gui.driver import WindowTest, main, wait_until


class ArmsEditor(WindowTest):
    def open_editor(self, app):
        app.press_keys("ctrl+k")
        wait_until(lambda: len(app.list_windows()) == 2, "the search box")
        app.type_text("Coat of Arms")
        app.list_windows()[0].find_widget(re.compile("^Coat of Arms…"))
        app.press_keys("Return")
        app.find_widget("Preview")

    def save_arms(self, app, campaign):
        app.click_widget("Save")
        wait_until(lambda: len(app.list_windows()) == 1, "the editor to close")
        return re.search('<arms [^>]*charge="tower".*', self.run_cli("export", campaign))[0]

    def test_design_then_image(self):
        campaign = self.create_sample()
        image = self.directory / "arms.svg"
        image.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>')
        self.run_cli("arms", campaign, "Wessex", "--charge", "tower")
        app = self.launch_app(campaign)
        app.click_widget("Wessex")
        self.open_editor(app)
        self.assertEqual(app.list_unnamed_controls(), [])
        app.select_option("Division", "Per pale")
        design = self.save_arms(app, campaign)
        self.assertIn('division="per-pale"', design)
        length = len(self.run_cli("export", campaign))

        self.open_editor(app)
        app.click_widget("Use an Image…")
        app.choose_file(image)
        app.find_widget("Remove the Image")
        self.save_arms(app, campaign)
        self.assertGreater(len(self.run_cli("export", campaign)), length + 500)

        self.open_editor(app)
        app.click_widget("Remove the Image")
        self.assertEqual(self.save_arms(app, campaign), design)


if __name__ == "__main__":
    main()
