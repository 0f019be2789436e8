"""Packets, maps and tables for players."""

import re
import unittest

from cli.program import CAMPAIGN, CliTest

KINDS = ("realms", "counties", "settlements", "armies", "characters", "sieges", "battles", "rolls")


class Players(CliTest):
    def export_packets(self, *options):
        names = self.run_cli("packets", CAMPAIGN, "out", *options).splitlines()
        self.assertCountEqual(names, [path.name for path in (self.directory / "out").iterdir()])
        return {name: (self.directory / "out" / name).read_text() for name in names if name.endswith(".html")}

    def collect_outputs(self, viewer):
        maps = []
        for name in "map.svg", "map.png":
            self.run_cli("map", CAMPAIGN, name, *viewer)
            maps.append((self.directory / name).read_bytes())
        return maps + [self.run_cli("list", CAMPAIGN, kind, *viewer) for kind in KINDS]

    def test_secrets_do_not_affect_player_output(self):
        """Map text is drawn as outlines and cannot be searched, so outputs are compared before and after."""
        self.run_cli("new", CAMPAIGN, "--sample", "--seed", 7700112233445566)
        viewers = [("--for", "Wessex"), ("--for", "public")]
        before = [self.collect_outputs(viewer) for viewer in viewers]
        gm_outputs = self.collect_outputs(())
        self.import_table("armies",
                          "name,realm,county,kind,men,gm notes\nGhosts,Danes,Caithness,foot,41873,Zqgm\n")
        self.import_table("realms", "name,treasury,gm notes\nDanes,9182736,Zqgm\n")
        self.run_cli("army", CAMPAIGN, "march", "Great Heathen Army", "--county", "Kent")
        self.assertNotEqual(self.collect_outputs(())[0], gm_outputs[0])
        for viewer, earlier in zip(viewers, before):
            self.assertTrue(self.collect_outputs(viewer) == earlier, viewer)
            self.assertNotRegex(self.run_cli("export", CAMPAIGN, *viewer),
                                "Ghosts|Zqgm|\"41873\"|\"9182736\"|7700112233445566")

    def test_names_are_safe_and_distinct(self):
        self.run_cli("new", CAMPAIGN)
        self.import_table("realms", "name\n../A/B\nA:b\nThe Gazette\n<script>&\n???\n" + "Þ" * 150 + "\n")
        pages = self.export_packets()
        self.assertEqual(len({name.lower() for name in pages}), 7)
        for name, page in pages.items():
            self.assertRegex(name, r"^\w[\w-]*\.html$")
            self.assertNotIn("<script", page)
        self.assertTrue(any("<h1>&lt;script&gt;&amp;</h1>" in page for page in pages.values()))

    def test_news_and_accounts_since_date(self):
        self.create_small_world()
        self.run_cli("money", CAMPAIGN, "receive", "Wessex", "--amount", 70, "--reason", "Old tolls")
        self.run_cli("advance", CAMPAIGN, "--months", 2)
        self.run_cli("money", CAMPAIGN, "pay", "Wessex", "--amount", 30, "--reason", "New bridge")

        def read_statement(*options):
            page, = [page for name, page in self.export_packets(*options).items()
                     if name.startswith("Wessex")]
            return re.sub(r"(<[^>]+>|\s)+", " ", page).replace(",", "")
        self.assertNotIn("Old tolls", read_statement())
        self.assertRegex(read_statement(), "Brought forward 1070 .* New bridge −30 1040")
        self.assertIn("Old tolls", read_statement("--since", "1 January 1"))

    def test_news_starts_at_previous_export(self):
        self.create_small_world()
        first = self.run_cli("packets", CAMPAIGN, "out").splitlines()
        self.run_cli("money", CAMPAIGN, "receive", "Wessex", "--amount", 70, "--reason", "Old tolls")

        def read_statement():
            name, = [name for name in self.run_cli("packets", CAMPAIGN, "out").splitlines()
                     if re.fullmatch(r"Wessex.*\.html", name)]
            self.assertNotIn(name, first)
            return (self.directory / "out" / name).read_text()
        self.run_cli("advance", CAMPAIGN, "--months", 3)
        self.assertIn("Old tolls", read_statement())
        self.assertIn("Old tolls", read_statement(), "the same turn, exported again")
        self.run_cli("advance", CAMPAIGN, "--days", 7)
        self.assertNotIn("Old tolls", read_statement())

    def test_event_reports(self):
        self.run_cli("new", CAMPAIGN, "--sample", "--seed", 1)
        self.run_cli("scout", CAMPAIGN, "Wessex", "--army", "Great Heathen Army", "--die", 15)
        entry = self.run_cli("list", CAMPAIGN, "chronicle").splitlines()[-1].split(",")[0]
        known_rows = self.run_cli("list", CAMPAIGN, "chronicle", "--for", "Wessex")
        known_entry = known_rows.splitlines()[-1].split(",")[0]
        for form in "text", "markdown", "bbcode", "html":
            report = self.run_cli("event", CAMPAIGN, known_entry, "--format", form, "--for", "Wessex")
            self.assertIn("Great Heathen Army", report)
            self.assertNotRegex(report, "3,?200")
        self.assertIn("3,200 men", self.run_cli("event", CAMPAIGN, entry, "--format", "text", "--secrets"))
        self.assertNotIn("3200", self.run_cli("event", CAMPAIGN, known_entry, "--secrets", "--for", "Wessex"))
        self.assert_fails("event", CAMPAIGN, entry, "--for", "Danes", expected_text=entry)
        self.assert_fails("event", CAMPAIGN, 1, expected_text="has no siege")
        self.assert_fails("event", CAMPAIGN, entry, "--format", "doc", expected_text="doc", status=2)

    def test_refusals(self):
        self.create_small_world()
        self.assert_fails("packets", CAMPAIGN, "out", "--since", "whenever", expected_text="whenever",
                          status=2)
        self.assert_fails("packets", CAMPAIGN, "out", "--since", "1 May 9000", expected_text="in the future",
                          status=2)
        self.assert_fails("packets", CAMPAIGN, CAMPAIGN, expected_text="could not be written")
        self.assert_fails("map", CAMPAIGN, "map.gif", expected_text="map.gif")
        self.assert_fails("map", CAMPAIGN, "map.png", expected_text="no map")
        self.assertFalse((self.directory / "out").exists())


if __name__ == "__main__":
    unittest.main()
