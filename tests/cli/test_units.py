"""Units, placement and reports, through battle files. The seeded tests compare with exact fractions."""

import html
import math
import random
import re
import unittest
import xml.etree.ElementTree as ElementTree
from fractions import Fraction

from cli.program import CAMPAIGN, CliTest

KINDS = ["foot", "mounted", "elite-foot", "artillery", "weak-monster"]
UNIT_SIZES = [0, 0, 0, 3, 6, 99991, 999983, 99999989]
SECTIONS = ["left", "centre", "right"]
FORMATS = ["text", "markdown", "bbcode", "html"]
ONE_UNIT = "<unit count='1'/>"


def build_battle(system, attacker, defender, extra="", **attributes):
    """Returns a battle file. `attacker` and `defender` are (side attributes, side content)."""
    root = " ".join(f"{name}='{value}'" for name, value in attributes.items())
    return (f"<battle system='{system}' {root}>"
            f"<side role='attacker' name='A' {attacker[0]}>{attacker[1]}</side>"
            f"<side role='defender' name='D' {defender[0]}>{defender[1]}</side>{extra}</battle>")


def build_line(men, dice=(10, 10, 10)):
    return "".join(f"<section at='{at}' men='{count}' die='{die}'/>"
                   for at, count, die in zip(SECTIONS, men, dice))


def apportion_total(total, weights):
    shares = [math.floor(weight) for weight in weights]
    order = sorted(range(len(weights)), key=lambda index: (-(weights[index] % 1), -weights[index], index))
    for index in order[:total - sum(shares)]:
        shares[index] += 1
    return shares


def get_numbers(elements, attribute):
    return [int(element.get(attribute)) for element in elements]


def get_positions(contingent):
    return {position.get("at"): int(position.get("men")) for position in contingent}


class BattleFileTest(CliTest):
    def run_battle(self, battle, report_format="xml", seed=1):
        return self.run_cli("battle", self.write_file("battle.xml", battle), "--seed", seed, "--format",
                            report_format)

    def get_report(self, battle, seed=1):
        text = self.run_battle(battle, seed=seed)
        self.run_cli("verify", self.write_file("report.xml", text))
        return ElementTree.fromstring(text)

    def get_attackers(self, battle, seed=1):
        return self.get_report(battle, seed).findall("side[1]/contingent")


class Units(BattleFileTest):
    NAMED = "".join(f"<contingent name='{name}' men='200'/>" for name in ["Archers", "Pikes", "Irregulars"])

    def test_apportionment(self):
        generator = random.Random(1)
        for seed in range(30):
            troops = [(generator.choice(KINDS), generator.choice([1, 50, 100, generator.randint(1, 900)]),
                       generator.choice([1, 1, 3]), generator.choice(UNIT_SIZES))
                      for _ in range(generator.randint(1, 12))]
            weights = [Fraction(men, size) if size else Fraction(men * dice, 200)
                       for _, men, dice, size in troops]
            pools = {}
            for index, (kind, *_) in enumerate(troops):
                pools.setdefault(kind, []).append(index)
            total = max(1, math.floor(sum(weights) + Fraction(1, 2)))
            expected = {}
            pool_weights = [sum(weights[index] for index in pool) for pool in pools.values()]
            for pool, units in zip(pools.values(), apportion_total(total, pool_weights)):
                expected.update(zip(pool, apportion_total(units, [weights[index] for index in pool])))

            content = "".join(
                f"<contingent kind='{kind}' men='{men}' hit-dice='{dice}' men-per-unit='{size}'/>"
                for kind, men, dice, size in troops)
            defender = ("", f"<unit count='{total}'/>")
            side = self.get_report(build_battle("ratings", ("", content), defender), seed).find("side")
            contingents = side.findall("contingent")
            self.assertEqual(get_numbers(contingents, "units"),
                             [expected[index] for index in sorted(expected)])
            self.assertEqual(sum(get_numbers(contingents, "units-lost")), int(side.get("lost")))
            for contingent in contingents:
                men, units, lost = (int(contingent.get(name)) for name in ["before", "units", "units-lost"])
                share = (Fraction(men * lost, units) + Fraction(1, 2) if units
                         else Fraction(men * int(side.get("loss-percent")), 100))
                self.assertEqual(int(contingent.get("dead")), math.floor(share))

    def test_lost_unit_belongs_to_one_contingent(self):
        battle = build_battle("ratings", ("", self.NAMED), ("", ONE_UNIT), die=11)
        outcomes = {tuple(get_numbers(self.get_attackers(battle, seed), "fit")) for seed in range(12)}
        self.assertEqual(outcomes, {(0, 200, 200), (200, 0, 200), (200, 200, 0)})

    def test_contingent_override(self):
        overrides = "".join(f"<override figure='attacker.lost.{name}.units' value='{value}' note='Ruled'/>"
                            for name, value in [("Archers", 0), ("Pikes", 1), ("Irregulars", 1)])
        report = self.get_report(build_battle("ratings", ("", self.NAMED), ("", ONE_UNIT), overrides, die=11))
        self.assertEqual(get_numbers(report.findall("side[1]/contingent"), "fit"), [200, 0, 0])
        self.assertEqual(report.find("side").get("lost"), "2")

    def test_means_of_assault_require_unit(self):
        def build_assault(attributes, castle):
            troops = ("<contingent men='1000'/>"
                      f"<contingent name='Dragon' kind='very-powerful-monster' men='1' {attributes}/>")
            return build_battle("ratings", ("", troops), (f"castle='{castle}'", ONE_UNIT), die=12)

        self.assert_fails("battle", self.write_file("battle.xml", build_assault("hit-dice='20'", 5)),
                          expected_text=["Dragon", "less than a unit", "means"])
        for report_format in FORMATS:
            text = self.run_battle(build_assault("hit-dice='20'", 0), report_format)
            self.assertIn("less than a unit", text)
        report = self.get_report(build_assault("men-per-unit='1'", 5))
        self.assertEqual(report.find("side").get("rating"), "9")

    def test_minimum_unit_gives_no_means_of_assault(self):
        gunners = ("", "<contingent name='Gunners' kind='artillery' men='7'/>")
        battle = build_battle("ratings", gunners, ("castle='5'", ONE_UNIT), die=12)
        self.assert_fails("battle", self.write_file("battle.xml", battle),
                          expected_text=["Gunners", "less than a unit"])


class Placement(BattleFileTest):
    def run_placement(self, line, contingents, leaders=(), attributes="", extra=""):
        content = build_line(line, (20, 1, 10)) + contingents + "".join(
            f"<character owner='{owner}' section='{at}'/>" for owner, at in leaders)
        return self.get_attackers(build_battle("flanks", (attributes, content), ("", build_line([600] * 3)),
                                               extra + "<aftermath wounded='false' pursuit='false'/>"))

    def test_owner_takes_losses_of_its_section(self):
        troops = "<contingent owner='X' men='500'/><contingent owner='Y' men='900'/>" \
                 "<contingent owner='Z' men='700'/>"
        leaders = zip("XYZ", SECTIONS)
        self.assertEqual(get_numbers(self.run_placement([500, 900, 700], troops, leaders), "dead"),
                         [150, 450, 300])

    def test_assignment_precedes_leaders_and_overflows(self):
        troops = "<contingent owner='X' men='600'/><contingent owner='Y' men='500' section='left'/>" \
                 "<contingent owner='Y' men='100' section='rearguard'/>"
        contingents = self.run_placement([400, 400, 300], troops, [("X", "left"), ("X", "centre")],
                                         "rearguard='100'")
        self.assertEqual([get_positions(each) for each in contingents],
                         [{"centre": 400, "right": 200}, {"left": 400, "right": 100}, {"rearguard": 100}])

    def test_shared_section_leaves_capacity_for_both_owners(self):
        troops = "<contingent owner='X' men='1000'/><contingent owner='Y' men='2000'/>"
        leaders = [("X", "left"), ("X", "centre"), ("Y", "centre"), ("Y", "right")]
        self.assertEqual([get_positions(each) for each in self.run_placement([1000] * 3, troops, leaders)],
                         [{"left": 1000}, {"centre": 1000, "right": 1000}])

    def test_override_of_total_loss(self):
        troops = "<contingent men='900'/><contingent men='100' section='rearguard'/>"
        for lost, expected in [(10, [10, 0]), (800, [800, 0]), (950, [900, 50])]:
            override = f"<override figure='attacker.lost' value='{lost}' note='Ruled'/>"
            contingents = self.run_placement([300] * 3, troops, (), "rearguard='100'", override)
            self.assertEqual(get_numbers(contingents, "dead"), expected)


def strip_markup(text):
    """Returns the words and numbers of a rendered report, separated by single spaces."""
    text = re.sub(r"<svg.*?</svg>|<style.*?</style>|<[^>]*>|\[[^]]*\]", " ", text, flags=re.DOTALL)
    return " ".join(re.findall(r"\w+", html.unescape(text).replace(",", "")))


class Reports(BattleFileTest):
    def build_random_side(self, generator):
        flanks = [generator.randint(1, 900), generator.randint(1, 900)]
        line = [flanks[0], max(flanks) + generator.randint(0, 500), flanks[1]]
        rearguard = generator.randint(1, 400)
        cuts = [0, *sorted(generator.sample(range(1, sum(line) + rearguard), 2)), sum(line) + rearguard]
        content = build_line(line, [generator.randint(1, 20) for _ in SECTIONS])
        for start, end in zip(cuts, cuts[1:]):
            owner = generator.choice("XYZ")
            assignment = generator.choice(["", "", "section='left'", "section='rearguard'"])
            content += (f"<contingent name='Troop' owner='{owner}' men='{end - start}' {assignment}/>"
                        f"<character owner='{owner}' section='{generator.choice(SECTIONS)}'/>")
        return f"rearguard='{rearguard}' can-retreat='{generator.choice(['true', 'false'])}'", content

    def assert_side_totals_match(self, side):
        for counts in [side.find("men"), *side.findall("owner"), *side.findall("contingent")]:
            self.assertEqual(sum(int(counts.get(name)) for name in ["fit", "wounded", "dead", "captured"]),
                             int(counts.get("before")))
        for contingent in side.findall("contingent"):
            self.assertEqual(sum(get_positions(contingent).values()), int(contingent.get("before")))
        for section in side.findall("section"):
            positions = side.findall(f"contingent/position[@at='{section.get('at')}']")
            for name in ["men", "lost"]:
                self.assertEqual(sum(get_numbers(positions, name)), int(section.get(name)))

    def test_totals_match_in_every_format(self):
        generator = random.Random(2)
        for seed in range(10):
            battle = build_battle("flanks", self.build_random_side(generator),
                                  self.build_random_side(generator))
            sides = self.get_report(battle, seed).findall("side")
            for side in sides:
                self.assert_side_totals_match(side)
            for report_format in FORMATS:
                text = strip_markup(self.run_battle(battle, report_format, seed))
                for side in sides:
                    name = side.get("name")
                    deployment = re.search(f"Deployment of {name} (.*?) Total (\\d+)", text)
                    rows = re.findall(r"(?:Left|Centre|Right|Rearguard) (\d+) m[ae]n", deployment[1])
                    occupants = re.findall(r"Troop (?:[XYZ] )?(\d+)", deployment[1])
                    counts = re.search(f"Troop totals.*? {name}" + r" (\d+)(?: [a-z]+)?" * 5, text)
                    before, *parts = map(int, counts.groups())
                    self.assertEqual({sum(map(int, rows)), sum(map(int, occupants)), int(deployment[2]),
                                      before, sum(parts)}, {int(side.get("strength"))}, report_format)

    def test_stormed_garrison_has_wounded_captives(self):
        battle = build_battle("flanks", ("", build_line([2000] * 3)),
                              ("castle='2' can-retreat='false' wounded-die='15'",
                               build_line([100, 200, 100])),
                              **{"casualty-cap": "lifted"})
        men = self.get_report(battle).find("side[2]/men")
        self.assertEqual([men.get(name) for name in ["fit", "wounded", "dead", "captured"]],
                         ["0", "0", "200", "200"])
        self.assertIn("200 wounded and captured", self.run_battle(battle, "text"))

    def test_unused_inputs_do_not_change_report(self):
        def build_flanks(secret):
            return build_battle(
                "flanks",
                (f"baggage='{secret}' morale='{secret}'",
                 build_line([900] * 3) + f"<contingent men='2700' hit-dice='{secret}' id='{secret}' "
                 f"owner-id='{secret}' army-id='{secret}'/>"
                 f"<character name='Osric' id='{secret}' section='left' "
                 f"class='wizard' level='{secret}' fate-die='15'/>"),
                (f"baggage='{secret}'", build_line([100] * 3)),
                f"<aftermath baggage-die='20' pursue='false' pursuit-modifier='{secret}'/>"
                f"<override figure='attacker.character.{secret}.fate' value='killed' note='Ruled'/>")

        def build_ratings(secret):
            return build_battle("ratings", (f"baggage='{secret}' rearguard='{secret}'",
                                            ONE_UNIT + f"<modifier section='left' value='{secret}'/>"),
                                (f"baggage='{secret}'", ONE_UNIT + build_line([secret] * 3)))

        for build in [build_flanks, build_ratings]:
            self.get_report(build(3))
            for report_format in ["xml", *FORMATS]:
                self.assertEqual(self.run_battle(build(3), report_format),
                                 self.run_battle(build(17), report_format))
        self.assertEqual(self.get_report(build_flanks(3)).find("aftermath/character").get("fate"), "killed")

    def test_url_stays_link(self):
        url = "https://forum.example:8080/a_b_(c)?f=3&t=12#p9"
        note = html.escape(f"[x]({url}), *y* {url}. https://a.example/@everyone<b>")
        battle = build_battle("ratings", ("", ONE_UNIT), ("", ONE_UNIT),
                              f"<override figure='winner' value='attacker' note='{note}'/>")
        self.assertIn(f"\\[x\\](<{url}>), \\*y\\* <{url}>. <https://a.example/%40everyone>\\<b\\>",
                      self.run_battle(battle, "markdown"))
        self.assertIn(f"[\u200bx]({url})", self.run_battle(battle, "bbcode"))


class Hiring(CliTest):
    def test_men_per_unit_is_used_in_battle(self):
        self.create_small_world()
        self.import_table("unit-templates",
                          "name,kind,men,cost,men-per-unit\nDragon,very-powerful-monster,1,10,1\n")
        self.run_cli("hire", CAMPAIGN, "Wessex", "--template", "Dragon", "--count", 2, "--into", "Fyrd")
        report = ElementTree.fromstring(self.run_cli("fight", CAMPAIGN, "--attacker", "Fyrd", "--defender",
                                                     "Mycel Hæþen Here", "--system", "ratings"))
        self.assertEqual(report.find("side[1]/contingent[@name='Dragon']").get("units"), "2")


if __name__ == "__main__":
    unittest.main()
