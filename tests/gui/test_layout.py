"""The main window's layout at the smallest supported size."""

from gui.driver import WindowTest, main, wait_until


class Layout(WindowTest):
    def test_tab_titles_move_below_their_icons_in_a_narrow_window(self):
        app = self.launch_app(self.create_sample())

        def list_title_positions():
            return [label.area[1] for tab in app.find_widgets("Chronicle", "tab")
                    for label in tab.find_widgets("Chronicle", "label")]
        wide_y = wait_until(list_title_positions, "the wide tabs")[0]
        window_id, _, _ = app.locate_surface(app.list_windows()[0])
        app.run_xdotool("windowsize", window_id, 1024, 640)
        wait_until(lambda: any(y > wide_y + 8 for y in list_title_positions()), "the narrow tabs")

    def launch_narrow_app(self, campaign):
        app = self.launch_app(campaign)
        app.find_widget("Chronicle", "tab")
        window = app.list_windows()[0]
        app.run_xdotool("windowsize", app.locate_surface(window)[0], 1024, 640)
        wait_until(lambda: window.get_extents()[2] <= 1024, "the narrow window")
        return app

    def assert_inside_window(self, node):
        x, _, width, _ = node.get_screen_box()
        window_x, _, window_width, _ = node.window.get_screen_box()
        self.assertLessEqual(x + width, window_x + min(window_width, 1024), node)

    def test_realm_table_fits_beside_the_side_panel_with_whole_amounts(self):
        campaign = self.create_sample()
        self.run_cli("set", campaign, "realm", "Alba", "treasury", "666245.06")
        app = self.launch_narrow_app(campaign)
        app.click_widget("Realms", "tab")
        app.find_widget("Search realms")
        cell = app.find_widget("666,245.06")
        cell_width = cell.get_screen_box()[2]
        cell.click_widget()
        self.assert_inside_window(app.find_widget("Hire…"))
        self.assertGreater(app.find_widget("Search realms").get_screen_box()[2], 150)
        # The side panel's label has the natural width of the same text.
        label_width = min(node.get_screen_box()[2] for node in app.find_widgets("666,245.06"))
        self.assertGreaterEqual(cell_width, label_width)

    def test_battle_status_is_visible_without_scrolling(self):
        campaign = self.create_sample()
        self.run_cli("fight", campaign, "--attacker", "Army of Wessex", "--defender", "Great Heathen Army")
        self.run_cli("void", campaign, 1, "--note", "Wrong army")
        app = self.launch_narrow_app(campaign)
        app.click_widget("Battles", "tab")
        self.assert_inside_window(app.find_widget("Voided"))


if __name__ == "__main__":
    main()
