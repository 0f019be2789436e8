"""Installs the build under a temporary DESTDIR, and runs the main workflow with the installed files.

usage: installed.py MESON BUILD BINDIR DATADIR
"""

import os
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from unittest import mock

from gui import driver
from gui.test_battle import BattleTest, open_attack

APP_ID = "org.banneret.Banneret"
MESON, BUILD, BINDIR, DATADIR = sys.argv[1:5]
ARMIES = "--attacker", "Army of Wessex", "--defender", "Great Heathen Army"


class Installed(BattleTest):
    @classmethod
    def setUpClass(cls):
        stage = cls.enterClassContext(tempfile.TemporaryDirectory(prefix="banneret-install-"))
        subprocess.run([MESON, "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir", stage],
                       check=True)
        cls.bin, cls.share = Path(stage + BINDIR), Path(stage + DATADIR)
        cls.enterClassContext(mock.patch.multiple(driver, BANNERET=str(cls.bin / "banneret"),
                                                  CLI=str(cls.bin / "banneret-cli")))

    def test_desktop_files_are_installed(self):
        languages = [line for line in (driver.ROOT / "po/LINGUAS").read_text().splitlines()
                     if line and not line.startswith("#")]
        expected = [f"applications/{APP_ID}.desktop", f"metainfo/{APP_ID}.metainfo.xml",
                    f"mime/packages/{APP_ID}.xml", f"glib-2.0/schemas/{APP_ID}.gschema.xml",
                    f"icons/hicolor/scalable/apps/{APP_ID}.svg",
                    f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
                    "man/man1/banneret.1", "man/man1/banneret-cli.1",
                    "bash-completion/completions/banneret-cli", "licenses/banneret/LICENSE",
                    "banneret/rulesets/default.xml", "banneret/stylesheets/html.xsl",
                    *(f"locale/{language}/LC_MESSAGES/banneret.mo" for language in languages)]
        self.assertEqual([name for name in expected if not (self.share / name).is_file()], [])
        subprocess.run(["desktop-file-validate", self.share / expected[0]], check=True)

    def test_command_line_writes_report_that_installed_schema_accepts(self):
        campaign = self.create_sample()
        report = self.directory / "report.xml"
        report.write_text(self.run_cli("fight", campaign, *ARMIES))
        subprocess.run(["xmllint", "--noout", "--quiet", "--schema",
                        self.share / "banneret/schemas/battle-report.xsd", report], check=True)
        self.run_cli("verify", report)
        self.assertEqual(self.read_rows(campaign, "battles")[0]["winner"],
                         ElementTree.parse(report).find("outcome").get("winner"))

    def test_window_runs_and_exports_battle(self):
        campaign = self.create_sample()
        app = self.launch_app(campaign, env={"BANNERET_LOCALEDIR": str(self.share / "locale")})
        open_attack(app)
        app.click_widget("Roll", "button")
        app.click_widget("Apply")
        app.find_widget("Applied to the campaign.")
        self.assertEqual(self.export_report(app).find("outcome").get("winner"),
                         self.read_rows(campaign, "battles")[0]["winner"])

    def test_document_portal_path_is_rejected(self):
        """A Flatpak receives a document portal path for any file outside its permitted directories."""
        portal = self.directory / "run/doc/1a2b3c4d"
        portal.mkdir(parents=True)
        campaign = self.create_sample().rename(portal / "war.banneret")
        before = campaign.read_bytes()
        for arguments in ("fight", campaign, *ARMIES), ("new", portal / "new.banneret"):
            result = subprocess.run([driver.CLI, *arguments], capture_output=True, text=True,
                                    env=os.environ | {"XDG_RUNTIME_DIR": str(self.directory / "run")})
            self.assertEqual(result.returncode, 1)
            self.assertIn("home folder", result.stderr)
        self.assertEqual([path.read_bytes() for path in portal.iterdir()], [before])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[5:])
