"""Derived and secret stances in the side panel and the relations form."""

from gui.driver import main
from gui.test_war import WarTest


class Kingdoms(WarTest):
    def test_vassal_makes_secret_peace_and_ends_it(self):
        app = self.launch_sample()
        self.select_record("Mercia")
        self.wait_for_text("Wessex: At war, through a liege")
        app.click_widget("Relations…")
        app.select_option("Wessex", "Neutral")
        app.click_widget("Secret relation with Wessex")
        self.wait_for_text("Secret relation with Wessex")
        self.confirm_dialog("Save")
        app.click_widget("Wessex: Neutral, in secret")
        app.select_option("Wessex", "At war, through a liege")
        self.confirm_dialog("Save")
        app.find_widget("Wessex: At war, through a liege")


if __name__ == "__main__":
    main()
