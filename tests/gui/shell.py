"""Helpers for tests of the main window."""

from gui.driver import WindowTest, wait_until

SEARCH = "Find a record or an action"


def open_search_result(app, query):
    """Types `query` in the search box, and opens the first result."""
    app.press_keys("ctrl+k")
    app.find_widget(SEARCH)
    app.type_text(query)
    app.press_keys("Return")
    app.wait_until_hidden(SEARCH)


def pick_record(app, name, query):
    """Selects the first match for `query` in the record picker called `name`."""
    app.find_widget(name, "button").click_widget()
    app.fill_field("Search the list", query, enter=True)
    app.wait_until_hidden("Search the list")


def scroll_panel(app, down=True):
    x, y, width, height = app.list_windows()[0].get_screen_box()
    app.click_at(x + width - 298, y + height // 2, button=5 if down else 4, times=25)


class ShellTest(WindowTest):
    def create_empty_campaign(self):
        self.run_cli("new", "war.banneret")
        return self.directory / "war.banneret"

    def wait_for_row(self, campaign, kind, name, **columns):
        """Waits until the table `kind` of `campaign` has a row called `name` with the values `columns`."""
        def list_matching_rows():
            return [row for row in self.read_rows(campaign, kind) if row["name"] == name]
        wait_until(lambda: any(columns.items() <= row.items() for row in list_matching_rows()),
                   lambda: f"{columns} in {list_matching_rows()}")

    def wait_for_row_removal(self, campaign, kind, name):
        wait_until(lambda: name not in [row["name"] for row in self.read_rows(campaign, kind)],
                   f"{name} to be removed")
