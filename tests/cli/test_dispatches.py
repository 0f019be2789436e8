"""Dispatches in the formats that are pasted into a forum or a chat, and letters."""

import hashlib
import re
import unittest

from cli.program import CAMPAIGN, CliTest

DISCORD_LIMIT = 2000
SUFFIXES = {"bbcode": "bbcode", "markdown": "md", "text": "txt", "html": "html", "pdf": "pdf"}
MARKUP = "[/list][/code][url=x]a[/url] **b** ``` ||c|| <@1> @everyone :crown: [d](e)\n# f\n> g"


class Dispatches(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()

    def export_messages(self, realm="Wessex", format_name="text"):
        names = self.run_cli("packets", CAMPAIGN, "out", "--realm", realm, "--format", format_name)
        return [(self.directory / "out" / name).read_text() for name in names.splitlines()]

    def export_text(self, realm="Wessex"):
        text, = self.export_messages(realm)
        return text

    def send_letter(self, text, *options):
        return self.run_cli("letter", CAMPAIGN, "Danes", "--to", "Wessex", "--text", text, *options)

    def add_note(self, text):
        self.run_cli("add", CAMPAIGN, "entry", "--field", f"text={text}", "--field", "audience=public")

    def post_orders(self, text, realm="Wessex"):
        return self.run_cli("orders", CAMPAIGN, self.write_file("post.txt", text), "--realm", realm)

    def assert_in_sequence(self, text, *parts):
        self.assertRegex(text, "(?s)" + ".*".join(map(re.escape, parts)))

    def test_formats_and_realms_are_selected(self):
        options = [word for name in SUFFIXES for word in ("--format", name)]
        names = self.run_cli("packets", CAMPAIGN, "out", *options, "--realm", "wessex", "--realm", "Wessex",
                             "--realm", "public").splitlines()
        self.assertCountEqual([(name.split("-1-")[0], name.split(".")[-1]) for name in names],
                              [(title, suffix) for title in ("Wessex", "The-Gazette")
                               for suffix in SUFFIXES.values()])
        self.assertCountEqual(names, [path.name for path in (self.directory / "out").iterdir()])

    def test_invalid_options_write_nothing(self):
        self.assert_fails("packets", CAMPAIGN, "out", "--format", "rtf", expected_text="“rtf”", status=2)
        self.assert_fails("packets", CAMPAIGN, "out", "--realm", "Atlantis", expected_text="“Atlantis”")
        self.assertFalse((self.directory / "out").exists())

    def test_selected_realm_keeps_its_file_name(self):
        self.import_table("realms", "name\nA:b\nA/b\n")
        first, second = (self.run_cli("packets", CAMPAIGN, "out", "--format", "text", "--realm", name)
                         for name in ("A:b", "A/b"))
        self.assertNotEqual(first, second)

    def test_sections_are_in_order_of_importance(self):
        self.add_note("A comet appears.")
        self.run_cli("money", CAMPAIGN, "receive", "Wessex", "--amount", 70, "--reason", "Tolls")
        self.send_letter("Yield")
        self.post_orders("Pay Danes 10")
        self.run_cli("turn", CAMPAIGN, "apply")
        self.run_cli("fight", CAMPAIGN, "--attacker", "Mycel Hæþen Here", "--defender", "Fyrd")
        self.assert_in_sequence(self.export_text(), "Your Orders of Turn 1", "== Armies ==", "Yield",
                                "Battle of Kent", "Tolls", "A comet", "== Lands ==", "Your Next Orders")

    def test_each_order_is_answered_once(self):
        self.post_orders("Pay Danes 10\nPay Dannes 20\nMycel Hæþen Here: march to Essex\nWe feast all week.")
        self.post_orders("Pay Wessex 7", "Danes")
        self.assertIn("- Waiting: ", self.export_text())
        self.run_cli("mark-sent", CAMPAIGN, "--realm", "Wessex")
        self.run_cli("turn", CAMPAIGN, "apply")
        self.run_cli("advance", CAMPAIGN, "--days", 7)
        self.run_cli("turn", CAMPAIGN, "close")
        answers = self.export_text().split("\n\n")[1]
        self.assertRegex(answers, "(?s)Turn 1 ==\n- Carried out: pay 10 to Danes[^\n]*"
                                  "\n- Unclear[^\n]*“Pay Dannes 20”.*\n- (Refused|Unclear)[^\n]*Essex")
        self.assertNotRegex(answers, "feast|7")
        self.run_cli("mark-sent", CAMPAIGN, "--realm", "Wessex")
        self.run_cli("advance", CAMPAIGN, "--days", 7)
        self.assertNotIn("Your Orders", self.export_text())

    def test_template_reads_as_no_order(self):
        for format_name in "text", "bbcode", "markdown":
            template = self.export_messages(format_name=format_name)[-1].split("Your Next Orders")[1]
            self.assertIn("Fyrd", template)
            self.assertNotRegex(self.post_orders(template), r"(?m)^\d+,(ok|doubtful|refused),")

    def test_news_continues_from_the_sent_dispatch(self):
        self.add_note("First comet")
        self.run_cli("mark-sent", CAMPAIGN, "--realm", "Wessex")
        self.assertIn("First comet", self.export_text(), "today's dispatch can be copied again")
        self.add_note("Second comet")
        self.run_cli("advance", CAMPAIGN, "--months", 3)
        self.assertEqual(re.findall(r"\w+ comet", self.export_text()), ["Second comet"])
        self.assertNotIn("comet", self.export_text("Danes"), "the default is one month of news")

    def test_housekeeping_is_omitted(self):
        self.run_cli("clock", CAMPAIGN, "forum")
        self.run_cli("clock", CAMPAIGN, "pause")
        entries = self.run_cli("list", CAMPAIGN, "chronicle", "--for", "public")
        self.assertIn(",time,", entries)
        self.assertIn("There is no news.", self.export_text("public"))

    def test_stores_are_shown_only_to_the_defender(self):
        self.run_cli("new", "sample.banneret", "--sample")
        texts = [(self.directory / "out" / name).read_text() for name in self.run_cli(
            "packets", "sample.banneret", "out", "--format", "text", "--realm", "Wessex", "--realm", "Danes",
            "--realm", "public").splitlines()]
        outlooks = [re.search(r"- Cynwit: held by .*Falls on 4 November 878(.*)", text)[1] for text in texts]
        self.assertEqual(outlooks, ["", " · Stores for 3 more months", ""])

    def test_gazette_reveals_only_closed_keys(self):
        def read_keys():
            return dict(re.findall(r"- (.* turn \d+): ([0-9a-f]{64})\n", self.export_text("public")))
        self.post_orders("Pay Danes 10")
        before = read_keys()
        self.assertEqual(list(before), ["Hash of the key of turn 1"])
        self.run_cli("turn", CAMPAIGN, "apply")
        self.run_cli("turn", CAMPAIGN, "close")
        after = read_keys()
        self.assertEqual(list(after), ["Key of turn 1", "Hash of the key of turn 2"])
        self.assertEqual(hashlib.sha256(after["Key of turn 1"].encode()).hexdigest(),
                         before["Hash of the key of turn 1"])

    def test_user_text_is_not_bbcode(self):
        def list_tags():
            return re.findall(r"\[[/*a-z][^]]*]", self.export_messages(format_name="bbcode")[0])
        self.send_letter("Plain")
        expected_tags = list_tags()
        self.run_cli("undo", CAMPAIGN)
        self.send_letter(MARKUP)
        self.run_cli("set", CAMPAIGN, "army", "Fyrd", "name", "Fyrd [/code] ```")
        self.assertEqual(list_tags(), expected_tags)

    def test_user_text_is_not_markdown(self):
        self.send_letter(MARKUP)
        self.run_cli("set", CAMPAIGN, "army", "Fyrd", "name", "Fyrd [/code] ```")
        text = "".join(self.export_messages(format_name="markdown"))
        letter = text.split("### Letters\n")[1].split("\n\n")[0].split("**: ")[1]
        self.assertNotRegex(re.sub(r"\\.", "", letter), r"[][*`|<>#]|@\w|:\w")
        self.assertEqual(re.sub("\\\\|\u200b|  ", "", letter), MARKUP)
        self.assertEqual(text.count("```"), 2)

    def test_markdown_messages_fit_discord(self):
        self.import_table("armies", "name,realm,county,kind,men\n" + "".join(
            f"Host number {number},Wessex,Kent,foot,10\n" for number in range(120)))
        self.send_letter("🐉" * 3000 + " " + "*" * 3000)
        messages = self.export_messages(format_name="markdown")
        for message in messages:
            self.assertLessEqual(len(message.encode("utf-16-le")) // 2, DISCORD_LIMIT)
            self.assertIn(message.count("```"), (0, 2))
        text = "".join(messages)
        self.assertEqual((text.count("🐉"), text.count("\\*"), text.count("**Host number")), (3000, 3000, 120))

        self.run_cli("undo", CAMPAIGN)
        fewer_messages = self.export_messages(format_name="markdown")
        self.assertLess(len(fewer_messages), len(messages))
        self.assertEqual(len(list((self.directory / "out").iterdir())), len(fewer_messages))

    def test_letter_arrives_once_and_only_at_its_recipient(self):
        self.assertIn("reaches Wessex on 11 January 878", self.send_letter("Yield\nor die", "--days", 10))
        for days, is_expected in (7, False), (7, True), (7, False):
            self.run_cli("advance", CAMPAIGN, "--days", days)
            self.assertEqual("From Danes, written on 1 January 878: Yield\n    or die" in self.export_text(),
                             is_expected)
            self.assertEqual("Yield" in self.run_cli("export", CAMPAIGN, "--for", "public"), False)
            self.run_cli("mark-sent", CAMPAIGN, "--realm", "Wessex")

    def test_letter_written_after_the_dispatch_is_in_the_next(self):
        self.send_letter("Early")
        self.run_cli("mark-sent", CAMPAIGN, "--realm", "Wessex")
        self.send_letter("Late")
        self.send_letter("Withdrawn")
        self.run_cli("withdraw-letter", CAMPAIGN, 3)
        self.run_cli("advance", CAMPAIGN, "--days", 7)
        self.assertEqual(re.findall("Early|Late|Withdrawn", self.export_text()), ["Late"])

    def test_courier_takes_the_time_of_mounted_troops(self):
        self.run_cli("couriers", CAMPAIGN, "on")
        self.assert_fails("letter", CAMPAIGN, "Danes", "--to", "Wessex", "--text", "Yield",
                          expected_text="no route from Danes to Wessex")
        self.import_table("neighbours", "county,other\nKent,Essex\n")
        self.import_table("armies", "name,realm,county,kind,men\nRiders,Danes,Essex,mounted,10\n")
        march = self.run_cli("army", CAMPAIGN, "march", "Riders", "--county", "Kent")
        self.assertIn(re.search(r"arrive (on [^.]*)", march)[1], self.send_letter("Yield"))
        self.assertIn("on 1 January 878", self.send_letter("Urgent", "--days", 0))

    def test_invalid_letters_change_nothing(self):
        for recipient, text, expected_text in (("Danes", "Hail", "to itself"), ("Wessex", " \n", "empty"),
                                               ("Wessex", "x" * 20001, "longer than")):
            self.assert_fails("letter", CAMPAIGN, "Danes", "--to", recipient, "--text", text,
                              expected_text=expected_text)


if __name__ == "__main__":
    unittest.main()
