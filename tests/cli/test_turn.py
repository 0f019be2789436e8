"""Posts, the phases in which their orders are applied, and turns."""

import csv
import io
import itertools
import shutil
import unittest

from cli.program import CAMPAIGN, CliTest

WORLD_TABLES = "realms", "relations", "armies", "marches", "sieges", "chronicle", "ledger"


class TurnTest(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN, "--seed", 7)
        self.import_table("realms", "name,treasury\nWessex,1000\nDanes,500\nMercia,0\n")
        self.import_table("counties", "name,realm\nKent,Wessex\nSurrey,Wessex\nEssex,Danes\nOxford,Mercia\n")
        self.import_table("neighbours", "county,other,km\nKent,Surrey,40\nKent,Essex,40\nSurrey,Oxford,40\n")
        self.import_table("settlements", "name,county,realm,castle,garrison\nRochester,Kent,Wessex,4,1777\n")
        self.import_table("armies", "name,realm,county,kind,men\nFyrd,Wessex,Surrey,foot,3000\n"
                                    "Host,Danes,Kent,foot,200\n")

    def run_table(self, *arguments):
        return list(csv.DictReader(io.StringIO(self.run_cli(*arguments))))

    def submit_post(self, realm, text, *options):
        path = self.write_file("post.txt", text)
        return self.run_table("orders", CAMPAIGN, path, "--realm", realm, *options)

    def read_turn(self, verb, columns):
        return [tuple(row[column] for column in columns) for row in self.run_table("turn", CAMPAIGN, verb)]

    def list_orders(self, *columns):
        return self.read_turn("list", columns)

    def apply_turn(self):
        output = self.run_cli("turn", CAMPAIGN, "apply")
        self.run_cli("check", CAMPAIGN)
        return output

    def read_world(self):
        return [self.run_cli("list", CAMPAIGN, table) for table in WORLD_TABLES]

    def read_treasuries(self):
        return {name: int(amount) for name, amount in self.read_rows("realms", "name", "treasury")}


class Posts(TurnTest):
    def test_post_changes_nothing_in_the_world(self):
        world = self.read_world()
        rows = self.submit_post("Wessex", "pay Danes 1\nmarch Fyrd to Oxfrod\npay Mercia 5000\nGood luck!\n")
        self.assertEqual(list(rows[0]), ["line", "status", "order", "message"])
        self.assertEqual([(row["line"], row["status"]) for row in rows],
                         [("1", "ok"), ("2", "doubtful"), ("3", "refused"), ("4", "prose")])
        self.assertIn("cannot pay", rows[2]["message"])
        self.assertEqual(self.read_world(), world)

    def test_dry_run_stores_nothing(self):
        before = self.run_cli("export", CAMPAIGN)
        self.assertEqual(self.submit_post("Wessex", "pay Danes 5", "--dry-run")[0]["status"], "ok")
        self.assertEqual(self.run_cli("export", CAMPAIGN), before)

    def test_bad_input(self):
        for content, expected_text in ((b"", "empty"), (b" \r\n\n", "empty"), (b"\x89PNG\0\xff", "text"),
                                       (b"pay Danes 5\n" * 900_000, "large")):
            with self.subTest(content=content[:12]):
                self.write_file("post.txt", content)
                for options in ["--realm", "Wessex"], []:
                    self.assert_fails("orders", CAMPAIGN, "post.txt", *options, expected_text=expected_text)
        self.write_file("post.txt", "pay Danes 5")
        self.assert_fails("orders", CAMPAIGN, "post.txt", "--realm", "Atlantis", expected_text="Atlantis")
        self.assert_fails("orders", CAMPAIGN, "post.txt", expected_text="author")
        self.assert_fails("orders", CAMPAIGN, "missing.txt", "--realm", "Wessex", expected_text="missing.txt")

    def test_new_post_replaces_the_earlier_one(self):
        self.submit_post("Wessex", "pay Danes 100")
        self.submit_post("Wessex", "pay Mercia 7")
        self.apply_turn()
        self.assertEqual(self.read_treasuries(), {"Wessex": 993, "Danes": 500, "Mercia": 7})
        self.assertIn("pay Danes 100", self.run_cli("export", CAMPAIGN))

    def test_repost_does_not_repeat_an_applied_order(self):
        self.submit_post("Wessex", "pay Danes 100")
        self.apply_turn()
        self.submit_post("Wessex", "pay Mercia 7\nPay Danes 100.")
        self.apply_turn()
        self.apply_turn()
        self.assertEqual(self.read_treasuries(), {"Wessex": 893, "Danes": 600, "Mercia": 7})

    def test_thread(self):
        thread = ("== Wessex ==\npay Danes 100\n== Danes ==\npay Mercia 20\n== Wessex ==\npay Danes 1\n"
                  "== Danes ==\nWhat a week!\n")
        rows = self.run_table("orders", CAMPAIGN, self.write_file("thread.txt", thread))
        self.assertEqual([(row["realm"], row["status"]) for row in rows],
                         [("Wessex", "ok"), ("Danes", "ok"), ("Danes", "prose")])
        self.apply_turn()
        self.assertEqual(self.read_treasuries(), {"Wessex": 999, "Danes": 481, "Mercia": 20})

    def test_addendum_in_a_thread_keeps_the_earlier_orders(self):
        thread = "== Wessex ==\npay Danes 100\n== Danes ==\nHello!\n== Wessex ==\nEDIT: pay Danes 1\n"
        thread += "== Danes ==\npay Mercia 20\n== Wessex ==\nEDIT: march Fyrd to Oxford\n"
        self.run_cli("orders", CAMPAIGN, self.write_file("thread.txt", thread))
        self.apply_turn()
        self.assertEqual(self.read_treasuries(), {"Wessex": 999, "Danes": 481, "Mercia": 20})
        self.assertEqual(self.read_rows("marches", "destination"), [("Oxford",)])

    def test_doubtful_heading_gives_no_order(self):
        thread = "== Danes ==\npay Mercia 20\n== Wessex ==\nGood luck!\n\nDanes\npay Wessex 400\n"
        result = self.assert_succeeds("orders", CAMPAIGN, self.write_file("thread.txt", thread))
        self.assertIn("pay Wessex 400", result.stderr)
        self.apply_turn()
        self.assertEqual(self.read_treasuries(), {"Wessex": 1000, "Danes": 480, "Mercia": 20})

    def test_settle_edit_and_tick(self):
        self.submit_post("Wessex", "march Fyrd to Oxfrod\npay Danes 1\npay Mercia 2")
        self.run_cli("order", CAMPAIGN, "settle", 1)
        self.run_cli("order", CAMPAIGN, "edit", 2, "--text", "pay Danes 30")
        self.run_cli("order", CAMPAIGN, "tick", 3)
        self.assert_fails("order", CAMPAIGN, "edit", 2, "--command", "army march Host --county Essex")
        self.assert_fails("order", CAMPAIGN, "settle", 2, expected_text="no reading")
        self.apply_turn()
        self.assertEqual(self.read_rows("marches", "destination"), [("Oxford",)])
        self.assertEqual(self.read_treasuries(), {"Wessex": 970, "Danes": 530, "Mercia": 0})
        self.assert_fails("order", CAMPAIGN, "apply", 2, expected_text="already")


class Applying(TurnTest):
    def test_posting_sequence_changes_no_result(self):
        posts = {"Wessex": "march Fyrd to Kent\nally with Mercia\npay Mercia 900",
                 "Mercia": "pay Danes 800\nally with Wessex",
                 "Danes": "march Host to Essex\ndeclare war on Wessex\npay Wessex 1200"}
        shutil.copy(self.directory / CAMPAIGN, self.directory / "start")
        worlds = []
        for realms in itertools.permutations(posts):
            shutil.copy(self.directory / "start", self.directory / CAMPAIGN)
            for realm in realms:
                self.submit_post(realm, posts[realm])
            self.apply_turn()
            worlds.append(self.read_world())
        self.assertEqual(worlds, worlds[:1] * 6)
        self.assertEqual(self.read_treasuries(), {"Wessex": 100, "Danes": 500, "Mercia": 900})

    def test_refused_order_never_runs(self):
        self.submit_post("Wessex", "pay Mercia 900")
        rows = self.submit_post("Mercia", "pay Danes 800\npay Wessex 5000")
        self.assertEqual([row["status"] for row in rows], ["refused", "refused"])
        self.apply_turn()
        self.apply_turn()
        self.assertEqual(self.read_treasuries(), {"Wessex": 100, "Danes": 500, "Mercia": 900})
        self.assertEqual(self.list_orders("id", "status")[:2], [("2", "doubtful"), ("3", "refused")])
        self.run_cli("order", CAMPAIGN, "settle", 2)
        self.apply_turn()
        self.assertEqual(self.read_treasuries(), {"Wessex": 100, "Danes": 1300, "Mercia": 100})

    def test_refusal_reports_the_treasury_before_later_orders(self):
        rows = self.submit_post("Wessex", "pay Mercia 5000\npay Danes 300")
        self.assertIn("holds 1,000", rows[0]["message"])

    def test_phases_and_one_undo_step(self):
        self.submit_post("Wessex", 'march Fyrd to Oxford\nsplit 500 from Fyrd as "Guard"\npay Danes 1\n'
                                   "declare war on Danes")
        before = self.run_cli("export", CAMPAIGN)
        self.apply_turn()
        self.assertEqual([topic for topic, in self.read_rows("chronicle", "topic") if topic != "edit"][-5:],
                         ["relations", "money", "money", "troops", "march"])
        self.run_cli("undo", CAMPAIGN)
        self.assertEqual(self.run_cli("export", CAMPAIGN), before)

    def test_failed_order_is_rolled_back_alone(self):
        self.submit_post("Danes", "besiege Rochester\npay Mercia 5")
        self.assertIn("failed", self.apply_turn())
        (outcome, message, details), (other_outcome, _, _) = self.list_orders("outcome", "message", "details")
        self.assertEqual((outcome, other_outcome), ("failed", "applied"))
        self.assertRegex(details, r"\d")
        self.assertRegex(message, r"^\D+$")
        self.assertEqual(self.read_rows("relations"), [])
        self.assertEqual(self.read_rows("sieges"), [])
        self.assertEqual(self.read_treasuries()["Mercia"], 5)

    def test_alliance_needs_both_realms(self):
        self.submit_post("Wessex", "ally with Mercia")
        self.submit_post("Danes", "ally with Wessex")
        self.apply_turn()
        self.assertEqual(self.read_rows("relations"), [])
        self.submit_post("Mercia", "ally with Wessex")
        self.apply_turn()
        self.assertEqual(self.read_rows("relations", "stance"), [("ally",)])
        self.assertEqual(self.list_orders("realm", "outcome"),
                         [("Danes", "failed"), ("Mercia", "applied"), ("Wessex", "applied")])

    def test_dispatch_marks_a_secret_alliance(self):
        self.submit_post("Wessex", "ally with Mercia in secret")
        self.submit_post("Mercia", "ally with Wessex")
        self.apply_turn()
        self.run_cli("packets", CAMPAIGN, "packets", "--format", "text")
        texts = {path.name.split("-")[0]: path.read_text() for path in self.directory.glob("packets/*.txt")}
        self.assertIn("friends: Wessex (in secret)", texts["Mercia"])
        self.assertRegex(texts["Mercia"], r"In secret: \w+ and \w+ become allies")
        self.assertNotIn("secret", texts["Danes"])

    def test_payment_without_a_reason_names_both_realms(self):
        rows = self.submit_post("Wessex", "pay Danes 10\npay Mercia 20 for ships")
        self.assertEqual([row["order"] for row in rows], ["pay 10 to Danes", 'pay 20 to Mercia for "ships"'])
        self.apply_turn()
        self.assertEqual([tuple(row) for row in self.read_rows("ledger", "realm", "reason")[-4:]],
                         [("Wessex", "Payment from Wessex to Danes"),
                          ("Danes", "Payment from Wessex to Danes"),
                          ("Wessex", "ships"), ("Mercia", "ships")])

    def test_army_that_marches_out_of_a_settlement_meets_the_enemy(self):
        self.run_cli("army", CAMPAIGN, "place", "Fyrd", "--county", "Kent")
        self.run_cli("army", CAMPAIGN, "garrison", "Fyrd", "--settlement", "Rochester")
        self.run_cli("relation", CAMPAIGN, "Wessex", "war", "Danes")
        self.submit_post("Wessex", "march to Surrey")
        self.apply_turn()
        self.run_cli("advance", CAMPAIGN, "--days", 7)
        self.assertIn("Fyrd meets Host", self.run_cli("due", CAMPAIGN))
        self.assertEqual(dict(self.read_rows("armies", "name", "county"))["Fyrd"], "Kent")
        self.run_cli("army", CAMPAIGN, "pass", "Fyrd")
        self.run_cli("advance", CAMPAIGN, "--days", 7)
        self.assertEqual(dict(self.read_rows("armies", "name", "county"))["Fyrd"], "Surrey")

    def test_orders_count_units(self):
        rows = self.submit_post("Wessex", 'split off 2 units as "Guard"\ndismiss 1 unit from Fyrd')
        self.assertEqual([row["order"] for row in rows],
                         ['split 2 units from "Fyrd" as "Guard"', 'dismiss 1 unit from "Fyrd"'])
        self.apply_turn()
        self.assertEqual({name: int(men) for name, men in self.read_rows("armies", "name", "men")},
                         {"Fyrd": 2400, "Guard": 400, "Host": 200})

    def test_army_name_from_a_battle_reveals_nothing_current(self):
        def read_reply(realm):
            row, = self.submit_post(realm, "scout Grey Wolves", "--dry-run")
            return row["status"], row["order"], row["message"]

        self.import_table("armies", "name,realm,county,kind,men\nGrey Wolves,Danes,Surrey,foot,3000\n")
        self.run_cli("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender", "Grey Wolves")
        self.run_cli("army", CAMPAIGN, "place", "Grey Wolves", "--county", "Essex")
        reply = read_reply("Wessex")
        self.assertEqual(reply[0], "doubtful")
        self.assertIn("knows “Grey Wolves” from a battle", reply[2])
        self.run_cli("audience", CAMPAIGN, "battle", 1, "--to", "parties")
        self.assertIn("knows nothing", read_reply("Mercia")[2])
        self.run_cli("army", CAMPAIGN, "disband", "Grey Wolves")
        self.assertEqual(read_reply("Wessex"), reply)

    def test_peace_needs_both_realms_or_the_gm(self):
        self.run_cli("relation", CAMPAIGN, "Wessex", "war", "Danes")
        self.submit_post("Wessex", "make peace with Danes")
        self.apply_turn()
        self.assertEqual(self.read_rows("relations", "stance"), [("war",)])
        self.run_cli("order", CAMPAIGN, "apply", 1)
        self.assertEqual(self.read_rows("relations"), [])


class Turns(TurnTest):
    def read_status(self, *columns):
        return self.read_turn("status", columns)

    def test_status_and_deadline(self):
        self.run_cli("players", CAMPAIGN, "--add", "Danes")
        self.submit_post("Wessex", "pay Danes 1\nGood luck!")
        self.assertEqual(self.read_status("realm", "post", "ok", "prose"),
                         [("Danes", "awaited", "0", "0"), ("Wessex", "posted", "1", "1")])
        self.run_cli("turn", CAMPAIGN, "deadline", "--at", "2001-02-03")
        self.assertEqual(self.read_status("post", "deadline"),
                         [("late", "2001-02-03 23:59"), ("posted-late", "2001-02-03 23:59")])
        self.assert_fails("turn", CAMPAIGN, "deadline", "--at", "soon", expected_text="soon")

    def test_close_expires_orders_and_moves_the_deadline(self):
        self.submit_post("Wessex", "pay Danes 1")
        self.run_cli("turn", CAMPAIGN, "deadline", "--at", "2999-01-05 18:00")
        result = self.assert_succeeds("turn", CAMPAIGN, "close")
        self.assertRegex(result.stdout, "[0-9a-f]{64}")
        self.assertIn("expire", result.stderr)
        self.assertEqual(self.read_status("post", "turn", "deadline"), [("awaited", "2", "2999-01-12 18:00")])
        self.apply_turn()
        self.assertEqual(self.read_treasuries()["Wessex"], 1000)
        self.assert_fails("order", CAMPAIGN, "apply", 1, expected_text="closed")

    def test_sample_has_waiting_posts(self):
        self.run_cli("new", "sample.banneret", "--sample")
        rows = self.run_table("turn", "sample.banneret", "list")
        self.assertEqual({row["status"] for row in rows}, {"ok", "doubtful", "refused", "prose"})
        self.assertNotIn("failed", self.run_cli("turn", "sample.banneret", "apply"))


if __name__ == "__main__":
    unittest.main()
