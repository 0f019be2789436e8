"""Input files are treated only as data, and one that exceeds a limit is rejected quickly."""

import json
import resource
import socket
import struct
import unittest
import zlib
from pathlib import Path

from cli.program import CAMPAIGN, CLI, CliTest

MIB = 1024 * 1024
CPU_SECONDS = 10
MEMORY = 1024 * MIB
# AddressSanitizer reserves terabytes, and takes several times as long.
SANITIZED = b"__asan_init" in Path(CLI).read_bytes()
SECRET = "the-planted-secret"

BATTLE = """<battle system="flanks">
  <side role="attacker" name="%s"><section at="left" men="%s"/><section at="centre" men="%s"/>
    <section at="right" men="100"/></side>
  <side role="defender" name="B"><section at="left" men="100"/><section at="centre" men="100"/>
    <section at="right" men="100"/></side>
</battle>"""
GOOD_BATTLE = BATTLE % ("A", 100, 100)

STYLESHEET = """<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
    xmlns:exsl="http://exslt.org/common" xmlns:str="http://exslt.org/strings"
    extension-element-prefixes="exsl">%s<xsl:template match="/">%s</xsl:template></xsl:stylesheet>"""


def set_resource_limits():
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS * (6 if SANITIZED else 1),) * 2)
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))


def build_png(width, height):
    def build_chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
    return (b"\x89PNG\r\n\x1a\n" + build_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + build_chunk(b"IDAT", zlib.compress(bytes(1000))) + build_chunk(b"IEND", b""))


def build_jpeg(width, height):
    def build_segment(marker, data):
        return bytes([0xff, marker]) + struct.pack(">H", len(data) + 2) + data
    return (b"\xff\xd8" + build_segment(0xdb, b"\0" + b"\1" * 64)
            + build_segment(0xc2, struct.pack(">BHHB3B", 8, height, width, 1, 1, 0x11, 0))
            + build_segment(0xc4, b"\0\1" + bytes(16)) + build_segment(0xda, b"\1\1\0\0\0\0") + bytes(99)
            + b"\xff\xd9")


def build_area(ring):
    return ('{"type":"FeatureCollection","features":[{"type":"Feature","properties":{"name":"A"},'
            '"geometry":{"type":"Polygon","coordinates":[%s]}}]}' % ring)


class CappedTest(CliTest):
    def setUp(self):
        super().setUp()
        self.run_cli("new", CAMPAIGN)

    def launch_cli(self, *arguments, **options):
        return super().launch_cli(*arguments, preexec_fn=set_resource_limits, timeout=600, **options)

    def read_files(self):
        """Returns only the paths and the campaign, because the inputs are too large to compare."""
        return sorted(self.directory.glob("[!.]*")), (self.directory / CAMPAIGN).read_bytes()

    def get_xml_commands(self, name):
        self.write_file("good.xml", GOOD_BATTLE)
        return {"battle": ("battle", name), "battle-report": ("verify", name),
                "ruleset": ("odds", "good.xml", "--rules", name), "campaign": ("import", CAMPAIGN, name)}

    def assert_import_fails(self, content, expected_text):
        self.assert_fails("import", CAMPAIGN, self.write_file("input", content), expected_text=expected_text)

    def write_stylesheet(self, body, top=""):
        directory = self.directory / ".local/share/banneret/stylesheets"
        directory.mkdir(parents=True, exist_ok=True)
        (directory / "text.xsl").write_text(STYLESHEET % (top, body))
        return "battle", self.write_file("good.xml", GOOD_BATTLE), "--format", "text"


class OnlyData(CappedTest):
    """Each external reference targets a file in the test's directory, or a listener that the test owns."""

    def setUp(self):
        super().setUp()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(self.listener.close)
        self.listener.setblocking(False)
        self.write_file("secret.xml", STYLESHEET % ("", SECRET))
        self.address = f"http://127.0.0.1:{self.listener.getsockname()[1]}/secret.xml"
        self.targets = [(self.directory / "secret.xml").as_uri(), self.address]

    def tearDown(self):
        self.assertRaises(BlockingIOError, self.listener.accept)

    def launch_cli(self, *arguments, **options):
        result = super().launch_cli(*arguments, **options)
        self.assertNotIn(SECRET, result.stdout + result.stderr)
        return result

    def test_entities(self):
        entity_expansion = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">'
                                                         for i in range(9))
        doctypes = [f"[{entity_expansion}]"] + [form % target for target in self.targets for form in (
            'SYSTEM "%s"', '[<!ENTITY e9 SYSTEM "%s">]', '[<!ENTITY %% p SYSTEM "%s">%%p;]')]
        for root, command in self.get_xml_commands("trap.xml").items():
            for doctype in doctypes:
                with self.subTest(root=root, doctype=doctype[:30]):
                    self.write_file("trap.xml", f"<!DOCTYPE {root} {doctype}><{root}>&e9;</{root}>")
                    self.assert_fails(*command, expected_text=["trap.xml", "DOCTYPE"])

    def test_xinclude(self):
        for target in self.targets:
            self.write_file("trap.xml", '<battle system="flanks"><include href="%s" parse="text" '
                                        'xmlns="http://www.w3.org/2001/XInclude"/></battle>' % target)
            self.assert_fails("battle", "trap.xml", expected_text="include")

    def test_stylesheet_reads_nothing(self):
        self.assertIn("harmless", self.run_cli(*self.write_stylesheet("harmless")))
        for target in self.targets:
            for top, body in [("", f"<xsl:copy-of select=\"document('{target}')\"/>"),
                              (f'<xsl:import href="{target}"/>', "<xsl:apply-imports/>"),
                              (f'<xsl:include href="{target}"/>', "")]:
                with self.subTest(top + body):
                    self.assert_fails(*self.write_stylesheet(body, top),
                                      expected_text=["text.xsl", "refused"])

    def test_stylesheet_writes_nothing(self):
        for target in self.directory / "written", self.directory / "new/written", self.address:
            for element in "exsl:document", "xsl:document":
                with self.subTest(element=element, target=target):
                    self.assert_fails(*self.write_stylesheet(f'<{element} href="{target}">x</{element}>'),
                                      expected_text=["text.xsl", "refused"])

    def test_svg_makes_no_network_request(self):
        self.assert_succeeds("import", CAMPAIGN, self.write_file("map.svg",
                                                                 f"""<svg xmlns="http://www.w3.org/2000/svg"
            width="400" height="1"><style>@import url({self.address});</style><rect width="5" height="1"/>
            <image href="{self.address}" width="9" height="1"/></svg>"""))


class Limits(CappedTest):
    def write_large_file(self, start, size):
        with open(self.directory / self.write_file("large", start), "ab") as file:
            file.truncate(size)

    def test_oversized_files(self):
        self.write_large_file("<", 600 * MIB)
        for command in self.get_xml_commands("large").values():
            self.assert_fails(*command, expected_text=["large", "limit"])
        for start, size in ("name\n", 64), ('{"type":', 256), (build_png(9, 9), 200):
            self.write_large_file(start, size * MIB + 1)
            self.assert_fails("import", CAMPAIGN, "large", expected_text=["large", str(size)])

    def test_unbounded_input_is_rejected(self):
        self.assert_fails("battle", "/dev/zero", expected_text="16")

    def test_deep_nesting(self):
        for root, command in self.get_xml_commands("deep.xml").items():
            self.write_file("deep.xml", f'<{root} version="1">' + "<a>" * 1_000_000)
            self.assert_fails(*command, expected_text="nested more than 32")
        self.assert_import_fails('{"features":' + "[" * 1_000_000, "64")
        self.assert_import_fails('{"unknown":' + '{"a":' * 1_000_000, "64")

    def test_too_many_attributes(self):
        self.write_file("wide.xml", "<battle %s/>" % " ".join(f'a{i}=""' for i in range(1_000_000)))
        self.assert_fails("battle", "wide.xml", expected_text="wide.xml")

    def test_too_many_elements(self):
        self.write_file("long.xml", '<battle system="flanks">' + "<a/>" * 4_000_000 + "</battle>")
        self.assert_fails("battle", "long.xml", expected_text="long.xml")
        self.assert_import_fails('<campaign version="1"><realm>' + "<a/>" * 15_000_000, "input")

    def test_too_many_vertices(self):
        self.assert_import_fails(build_area("[" + "[0,0],[900,9]," * 2_000_001 + "[9,900]]"), "4,000,000")

    def test_too_many_crossings(self):
        scribble = [[i * 7919 % 10007, i * i % 9973] for i in range(20_000)]
        self.assert_import_fails(build_area(json.dumps(scribble)), "cross")

    def test_too_many_rows_and_columns(self):
        self.assert_import_fails("name,treasury\n" + "a,1\n" * 200_001, "200,000")
        self.assert_import_fails("name,treasury" + ",a" * 1_000_000, "256")

    def test_too_many_pixels(self):
        for image in build_png(20_000, 20_000), build_png(30_001, 1), build_jpeg(60_000, 60_000):
            self.assert_import_fails(image, "150,000,000")

    def test_too_many_men(self):
        for left, centre in (100_000_001, 100), (60_000_000, 60_000_000), (10 ** 30, 1):
            self.assert_fails("odds", self.write_file("big.xml", BATTLE % ("A", left, centre)),
                              expected_text="100,000,000")
        self.assert_import_fails("name,kind,men,source,morale\nHorde,foot,100000001,hired,10\n",
                                 "100,000,000")

    def test_maximum_men_count(self):
        self.write_file("big.xml", BATTLE % ("A", 49_999_900, 50_000_000))
        self.assertIn("attacker ", self.run_cli("odds", "big.xml"))
        self.run_cli("verify", self.write_file("report.xml", self.run_cli("battle", "big.xml")))

    def test_unbounded_stylesheet_is_stopped(self):
        again = '<xsl:apply-templates select="/"/>'
        self.assert_fails(*self.write_stylesheet(again * 2), expected_text="text.xsl")


if __name__ == "__main__":
    unittest.main()
