"""The manual, in docs/ and in the help window."""

import re

from gui.driver import ROOT, WindowTest, main, wait_until

DOCS = ROOT / "docs"


def list_links(page):
    return [target for target in re.findall(r"\]\(([^)#]+)", page.read_text()) if ":" not in target]


class Manual(WindowTest):
    def test_pages_are_indexed_and_links_resolve(self):
        pages = sorted(DOCS.glob("*.md"))
        self.assertCountEqual(list_links(DOCS / "README.md") + ["README.md"], [page.name for page in pages])
        for page in pages + [ROOT / "README.md"]:
            for target in list_links(page):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")

    def test_every_page_opens(self):
        app = self.launch_app()
        app.press_keys("F1")
        for title, name in re.findall(r"\[(.+?)\]\((.+?)\)", (DOCS / "README.md").read_text()):
            link = app.find_widget(title, "label")
            link.scroll_into_view()
            x, y, _, _ = link.get_screen_box()
            app.click_at(x + 10, y + 10)
            app.wait_until_hidden("The Banneret manual")
            app.find_widget((DOCS / name).read_text().splitlines()[0].lstrip("# ").replace("`", ""))
            app.click_widget("Back")

    def test_scroll_and_close_by_keyboard(self):
        app = self.launch_app()
        app.press_keys("F1")
        heading = app.find_widget("The Banneret manual")
        top = heading.get_screen_box()[1]
        app.press_keys("Page_Down")
        wait_until(lambda: heading.get_screen_box()[1] < top, "the page to scroll")
        app.press_keys("ctrl+w")
        wait_until(lambda: len(app.list_windows()) == 1, "the manual to close")


if __name__ == "__main__":
    main()
