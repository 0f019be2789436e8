"""Stored audiences: what each realm learns of notes, scouting, money, relations and battles."""

import csv
import io
import os
import signal
import subprocess
import time
import unittest

from cli.program import CAMPAIGN, CLI, CliTest

DANISH_ARMY = "Great Heathen Army"
FIRST_VIEWER_ID = 1_000_000_001
FIGHT = ("fight", CAMPAIGN, "--attacker", "Army of Wessex", "--defender", DANISH_ARMY)


class AudienceTest(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--sample", "--seed", 1)

    def export_campaign(self, viewer):
        return self.run_cli("export", CAMPAIGN, "--for", viewer)

    def list_rows(self, kind, viewer):
        return list(csv.DictReader(io.StringIO(self.run_cli("list", CAMPAIGN, kind, "--for", viewer))))

    def get_last_id(self, kind):
        return self.read_rows(kind)[-1]["id"]

    def scout_army(self, realm, army, die):
        self.run_cli("scout", CAMPAIGN, realm, "--army", army, "--die", die)


class Entries(AudienceTest):
    def test_scouting_and_money_are_hidden_from_liege(self):
        expected = self.export_campaign("Danes")
        self.scout_army("Mercia", DANISH_ARMY, 15)
        self.run_cli("money", CAMPAIGN, "receive", "Mercia", "--amount", 70, "--reason", "Tolls")
        self.assertEqual(self.export_campaign("Danes"), expected)
        self.assertIn("The scouts of Mercia", self.export_campaign("Mercia"))

    def test_vassal_sees_hired_men_but_not_their_price(self):
        self.run_cli("hire", CAMPAIGN, "Danes", "--template", "Spearmen", "--count", 3, "--name", "Fresh")
        self.assertIn('name="Fresh"', self.export_campaign("Mercia"))
        self.assertNotIn("hires", self.export_campaign("Mercia"))

    def test_later_alliance_reveals_no_earlier_scouting(self):
        self.scout_army("Wessex", "Army of Mercia", 15)
        self.run_cli("relation", CAMPAIGN, "Wessex", "ally", "Mercia")
        self.assertNotRegex(self.export_campaign("Mercia"), "scouts of|<sighting")

    def test_changed_audience_applies_to_sighting(self):
        expected = self.export_campaign("Wessex")
        self.scout_army("Wessex", DANISH_ARMY, 15)
        self.assertEqual(self.run_cli("audience", CAMPAIGN, "sighting", 1), "Wessex\n")
        self.run_cli("audience", CAMPAIGN, "entry", self.get_last_id("chronicle"), "--to", "gm")
        self.assertEqual(self.export_campaign("Wessex"), expected)
        self.run_cli("audience", CAMPAIGN, "sighting", 1, "--to", "Alba", "--to", "Dyfed")
        self.assertEqual(self.export_campaign("Wessex"), expected)
        self.run_cli("relation", CAMPAIGN, "Dyfed", "war", "Wessex")
        self.assertIn("<sighting", self.export_campaign("Dyfed"))

    def test_captor_sees_realm_of_captured_scouts(self):
        self.scout_army("Wessex", DANISH_ARMY, 2)
        self.assertIn("Danes captures scouts of Wessex", self.export_campaign("Danes"))
        for viewer in "Wessex", "Mercia":
            self.assertNotRegex(self.export_campaign(viewer), f"captures|{DANISH_ARMY}\\.")

    def test_scouted_army_keeps_reported_name(self):
        self.scout_army("Wessex", DANISH_ARMY, 15)
        self.import_table("armies", "id,name,notes\n2,Assault Force,New note\n", "--match-by", "id")
        self.assertIn(DANISH_ARMY, [row["name"] for row in self.list_rows("armies", "Wessex")])
        self.scout_army("Wessex", "Assault Force", 7)
        self.assertNotRegex(self.export_campaign("Wessex"), "Assault Force|New note")

    def test_ids_have_no_gaps(self):
        self.run_cli("muster", CAMPAIGN, "Danes", "--men", 50, "--county", "Lindsey")
        self.run_cli("muster", CAMPAIGN, "Wessex", "--men", 50, "--name", "Fresh")
        for kind in "armies", "chronicle":
            ids = sorted({int(row["id"]) for row in self.list_rows(kind, "Wessex")})
            self.assertEqual(ids, list(range(FIRST_VIEWER_ID, FIRST_VIEWER_ID + len(ids))))

    def test_secret_army_is_hidden_from_friends(self):
        self.run_cli("audience", CAMPAIGN, "army", DANISH_ARMY, "--to", "parties")
        self.assertNotIn(DANISH_ARMY, self.export_campaign("Mercia"))
        self.assertIn(DANISH_ARMY, self.export_campaign("Jorvik"), "it has men in that army")

    def test_lender_views_are_consistent(self):
        self.run_cli("relation", CAMPAIGN, "Jorvik", "neutral", "Danes")
        row = next(row for row in self.list_rows("armies", "Jorvik") if row["name"] == DANISH_ARMY)
        self.assertNotEqual(row["morale"], "")
        self.assertRegex(self.export_campaign("Jorvik"),
                         f'<army [^>]*name="{DANISH_ARMY}"[^>]* morale="{row["morale"]}"')

    def test_borrower_sees_lent_men_but_not_secret_army(self):
        self.import_table("armies", "name,realm,county,kind,men,secret\n"
                                    "Hidden Band,Powys,Kent,foot,100,yes\n")
        self.run_cli("relation", CAMPAIGN, "Powys", "ally", "Wessex")
        self.run_cli("army", CAMPAIGN, "lend", "Hidden Band", "--men", 43, "--into", "Fyrd of Kent")
        self.assertEqual(self.list_rows("chronicle", "Wessex")[-1]["text"],
                         "43 men of Powys join Fyrd of Kent.")
        self.assertNotIn("Hidden Band", self.export_campaign("Wessex"))

    def test_captives_are_hidden_from_friends(self):
        self.run_cli("relation", CAMPAIGN, "Alba", "ally", "Wessex")
        self.run_cli("relation", CAMPAIGN, "Gwynedd", "ally", "Danes")
        self.run_cli("siege", CAMPAIGN, "surrender", "Cynwit")
        captives = [row for row in self.list_rows("absences", "Wessex") if row["state"] == "captive"]
        self.assertNotEqual(captives, [])
        for viewer in "Alba", "Gwynedd":
            self.assertEqual([row for row in self.list_rows("absences", viewer) if row["captor"]], [])
            self.assertEqual([row for row in self.list_rows("characters", viewer) if row["captor"]], [])

    def test_relation_can_be_hidden_afterwards(self):
        expected = self.export_campaign("public")
        self.run_cli("relation", CAMPAIGN, "Alba", "ally", "Northumbria")
        announced = self.export_campaign("public")
        self.run_cli("audience", CAMPAIGN, "relation", self.get_last_id("relations"), "--to", "parties")
        self.assertEqual(self.export_campaign("public"), expected)
        self.assertIn("Alba and Northumbria become allies", self.export_campaign("Alba"))
        self.run_cli("audience", CAMPAIGN, "relation", self.get_last_id("relations"), "--to", "public")
        self.assertEqual(self.export_campaign("public"), announced)

    def test_payment_names_other_party(self):
        self.run_cli("money", CAMPAIGN, "pay", "Wessex", "--amount", 70, "--realm", "Mercia", "--reason",
                     "Bribe")
        self.assertEqual([self.list_rows("chronicle", viewer)[-1]["text"] for viewer in ("Wessex", "Mercia")],
                         ["Wessex pays 70 shillings to Mercia: Bribe",
                          "Mercia receives 70 shillings from Wessex: Bribe"])

    def test_default_muster_county_ignores_secret_enemy(self):
        self.import_table("armies",
                          "name,realm,county,kind,men,secret\nAmbush,Danes,Hampshire,foot,900,yes\n")
        self.assertIn("in Hampshire", self.run_cli("muster", CAMPAIGN, "Wessex", "--men", 50))

    def test_refusals(self):
        self.assert_fails("audience", CAMPAIGN, "county", 1, expected_text="county", status=2)
        self.assert_fails("audience", CAMPAIGN, "entry", 999, "--to", "gm", expected_text="999")
        self.assert_fails("audience", CAMPAIGN, "entry", 1, "--to", "Atlantis", expected_text="Atlantis")
        self.assert_fails("audience", CAMPAIGN, "entry", 1, "--to", "gm", "--to", "Alba",
                          expected_text="combined", status=2)
        self.assert_fails("audience", CAMPAIGN, "entry", 1, "--to", "Alba", "--outcome",
                          expected_text="battle", status=2)


class Battles(AudienceTest):
    def test_flanks_battle_is_public(self):
        # With this seed the Danes win, so the battle does not use the value of their baggage.
        (self.directory / CAMPAIGN).unlink()
        self.run_cli("new", CAMPAIGN, "--sample", "--seed", 2)
        report = self.run_cli(*FIGHT)
        self.assertEqual(self.run_cli("report", CAMPAIGN, 1, "--for", "public"), report)
        self.assertNotRegex(self.export_campaign("public"), "baggage=(&quot;|\")24000")

    def test_public_view_shows_only_ratings_outcome(self):
        report = self.run_cli(*FIGHT, "--system", "ratings")
        row, = self.list_rows("battles", "public")
        self.assertEqual((row["county"], row["attacker"], row["attacker-men"]), ("Wiltshire", "Wessex", ""))
        self.assertRegex(self.list_rows("chronicle", "public")[-1]["text"],
                         r"^Battle of Wiltshire: (Wessex defeats Danes|Danes defeats Wessex)\.$")
        self.assertNotRegex(self.export_campaign("public"),
                            f"{DANISH_ARMY}|3,200|3,400|(attack|defend)er-men=|<logged-roll")
        self.assert_fails("report", CAMPAIGN, 1, "--for", "Mercia")
        self.assertEqual(self.run_cli("report", CAMPAIGN, 1, "--for", "Jorvik"), report)
        self.run_cli("audience", CAMPAIGN, "battle", 1, "--to", "public")
        self.assertEqual(self.run_cli("report", CAMPAIGN, 1, "--for", "public"), report)

    def test_secret_battle_hides_war_that_it_declared(self):
        self.import_table("armies", "name,realm,county,kind,men\n"
                                    "A,Alba,Caithness,foot,900\nB,Northumbria,Caithness,foot,900\n")
        expected = self.export_campaign("Wessex")
        self.run_cli("fight", CAMPAIGN, "--attacker", "A", "--defender", "B", "--system", "ratings")
        announced = self.export_campaign("Wessex")
        self.assertIn("Alba declares war on Northumbria", announced)
        self.run_cli("audience", CAMPAIGN, "battle", 1, "--to", "parties")
        self.assertEqual(self.export_campaign("Wessex"), expected)
        self.run_cli("audience", CAMPAIGN, "battle", 1, "--to", "parties", "--outcome")
        self.assertEqual(self.export_campaign("Wessex"), announced)


class Ids(AudienceTest):
    def test_report_takes_either_id_of_battle(self):
        self.import_table("armies", "name,realm,county,kind,men\n"
                                    "A,Alba,Caithness,foot,900\nB,The Isles,Caithness,foot,900\n")
        self.assert_fails("report", CAMPAIGN, 1, "--for", "Mercia", expected_text="knows of")
        self.run_cli("fight", CAMPAIGN, "--attacker", "A", "--defender", "B", "--audience", "secret")
        report = self.run_cli(*FIGHT)
        row, = self.list_rows("battles", "Mercia")
        for key in 2, "#2", row["id"], row["name"]:
            self.assertEqual(self.run_cli("report", CAMPAIGN, key, "--for", "Mercia"), report)
        self.assert_fails("report", CAMPAIGN, 1, "--for", "Mercia", expected_text="knows of")
        self.assert_fails("report", CAMPAIGN, "Battle of Caithness", "--for", "Mercia")

    def test_event_takes_either_id_of_entry(self):
        self.scout_army("Mercia", DANISH_ARMY, 15)
        secret_id = self.get_last_id("chronicle")
        self.scout_army("Wessex", "Army of Mercia", 15)
        gm_id = self.get_last_id("chronicle")
        expected = self.run_cli("event", CAMPAIGN, gm_id)
        for key in gm_id, self.list_rows("chronicle", "Wessex")[-1]["id"]:
            self.assertEqual(self.run_cli("event", CAMPAIGN, key, "--for", "Wessex", "--secrets"), expected)
        self.assert_fails("event", CAMPAIGN, secret_id, "--for", "Wessex", expected_text="knows of")

    def test_order_refuses_viewer_id(self):
        row = next(row for row in self.list_rows("armies", "Wessex") if row["name"] == "Fyrd of Kent")
        self.assert_fails("army", CAMPAIGN, "disband", row["id"], expected_text=row["id"])


class Packets(AudienceTest):
    def interrupt_packets(self, signal_number):
        """Returns what is left in the output directory."""
        output_directory = self.directory / "turns"
        output_directory.mkdir()
        environment = os.environ | {"HOME": str(self.directory), "XDG_DATA_HOME": ""}
        with subprocess.Popen([CLI, "packets", CAMPAIGN, "turns"], cwd=self.directory,
                              env=environment) as process:
            while process.poll() is None and not list(output_directory.glob(".packets-*/*.pdf")):
                time.sleep(0.02)
            process.send_signal(signal_number)
            self.assertEqual(process.wait(), -signal_number)
        return list(output_directory.iterdir())

    def test_terminated_export_leaves_no_files(self):
        self.assertEqual(self.interrupt_packets(signal.SIGTERM), [])

    def test_export_removes_stale_staging_directory(self):
        stage, = self.interrupt_packets(signal.SIGKILL)
        self.run_cli("new", "empty.banneret")
        self.run_cli("packets", "empty.banneret", "turns")
        self.assertFalse(stage.exists())


if __name__ == "__main__":
    unittest.main()
