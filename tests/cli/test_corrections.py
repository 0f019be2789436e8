"""The commands void and loot."""

import sqlite3
import unittest
from contextlib import closing

from cli.program import CAMPAIGN, ROOT, CliTest


class Corrections(CliTest):
    def test_void_restores_men(self):
        self.create_small_world()
        expected = self.read_rows("armies", "name", "county", "kind", "men")
        self.run_cli("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", "Mycel Hæþen Here")
        self.assert_fails("void", CAMPAIGN, 1, expected_text="--note", status=2)
        self.assert_fails("void", CAMPAIGN, 9, "--note", "A dream", expected_text="9")

        preview = self.run_cli("void", CAMPAIGN, 1, "--note", "A dream", "--dry-run")
        self.assertIn("The losses of Fyrd are corrected", preview)
        self.assertEqual(self.read_rows("battles", "status"), [("applied",)])

        self.assertEqual(self.run_cli("void", CAMPAIGN, 1, "--note", "A dream"), preview)
        self.assertCountEqual(self.read_rows("armies", "name", "county", "kind", "men"), expected)
        self.run_cli("check", CAMPAIGN)
        self.assert_fails("void", CAMPAIGN, 1, "--note", "Again", expected_text="has been voided")

    def test_void_reverts_format_1_battle(self):
        self.write_file(CAMPAIGN, (ROOT / "tests/store/formats/format-1.banneret").read_bytes())
        self.run_cli("void", CAMPAIGN, 1, "--note", "A dream")
        muster = self.read_rows("muster-roll", "battle", "dead")
        self.assertEqual(sum(int(dead) for battle, dead in muster if battle), 0)
        self.assertEqual(self.read_rows("battles", "status"), [("voided",)])
        self.run_cli("check", CAMPAIGN)

    def test_missing_men_of_format_1_are_warning(self):
        self.write_file(CAMPAIGN, (ROOT / "tests/store/formats/format-1.banneret").read_bytes())
        with closing(sqlite3.connect(self.directory / CAMPAIGN)) as database, database:
            database.execute("UPDATE muster_line SET dead = dead - 190 WHERE id ="
                             " (SELECT min(id) FROM muster_line WHERE battle = 1 AND dead > 0)")
        self.assertIn("190 men are in no army", self.assert_succeeds("check", CAMPAIGN).stderr)

        self.run_cli("new", "copy.banneret")
        self.run_cli("import", "copy.banneret", self.write_file("all.xml", self.run_cli("export", CAMPAIGN)))
        self.assertIn("190 men are in no army", self.assert_succeeds("check", "copy.banneret").stderr)

        self.run_cli("void", CAMPAIGN, 1, "--note", "A dream")
        self.assertEqual(self.assert_succeeds("check", CAMPAIGN).stderr, "")

    def test_loot_pays_given_shares_in_one_step(self):
        self.create_small_world()
        self.import_table("armies", "name,realm,county,kind,men,baggage\nRaiders,Danes,Essex,foot,100,900\n")
        loot = ("loot", CAMPAIGN, "Raiders")
        self.assert_fails(*loot, "--share", "Wessex", expected_text="REALM=AMOUNT", status=2)
        self.assert_fails(*loot, "--share", "Atlantis=1", expected_text="Atlantis")
        self.assert_fails(*loot, "--share", "Wessex=500", "--share", "Danes=500", expected_text="exceed")

        self.run_cli(*loot, "--share", "Wessex=300", "--share", "Danes=500")
        self.assertEqual(self.read_rows("realms", "treasury"), [("1300",), ("1000",)])
        self.run_cli("undo", CAMPAIGN)
        self.run_cli(*loot)
        self.assertEqual(self.read_rows("realms", "treasury"), [("1000",), ("1400",)])


if __name__ == "__main__":
    unittest.main()
