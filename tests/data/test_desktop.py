"""The desktop integration files and the shell completions."""

import os
import re
import shutil
import subprocess
import sys
import unittest
import xml.etree.ElementTree as ElementTree

from cli.program import CAMPAIGN, CLI, ROOT, CliTest

APP_ID = "org.banneret.Banneret"
MIME_TYPE = "application/x-banneret-campaign"
DATA = ROOT / "data"


class Desktop(CliTest):
    def run_tool(self, *command, check=True, **env):
        result = subprocess.run([str(word) for word in command], cwd=self.directory, encoding="utf-8",
                                env=os.environ | {"LC_ALL": "C.UTF-8"} | env, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT)
        self.assertFalse(check and result.returncode, result.stdout)
        return result.stdout

    def copy_untranslated(self, suffix):
        return shutil.copy(DATA / f"{APP_ID}.{suffix}.in", self.directory / f"{APP_ID}.{suffix}")

    def test_desktop_file_is_valid_and_opens_campaigns(self):
        desktop = self.copy_untranslated("desktop")
        self.assertEqual(self.run_tool("desktop-file-validate", desktop), "")
        self.assertIn(f"MimeType={MIME_TYPE};", desktop.read_text())
        self.assertTrue((ROOT / f"ui/icons/scalable/apps/{APP_ID}.svg").exists())

    def test_metainfo_is_valid_except_for_homepage(self):
        metainfo = self.copy_untranslated("metainfo.xml")
        verdict = self.run_tool("appstreamcli", "validate", "--no-net", "--no-color", metainfo, check=False)
        self.assertIn("Validation", verdict)
        faults = [line for line in re.findall(r"^[EW]: .*", verdict, re.M) if "url-homepage" not in line]
        self.assertEqual(faults, [])

    def test_latest_release_is_this_version(self):
        release = ElementTree.parse(DATA / f"{APP_ID}.metainfo.xml.in").find("releases/release")
        self.assertIn(f"version: '{release.get('version')}'", (ROOT / "meson.build").read_text())

    def test_detect_campaign_by_extension_or_content(self):
        packages = self.directory / "mime/packages"
        packages.mkdir(parents=True)
        shutil.copy(DATA / f"{APP_ID}.mime.xml", packages)
        share = {"XDG_DATA_HOME": str(self.directory)}
        self.assertEqual(self.run_tool("update-mime-database", packages.parent, **share), "")
        self.run_cli("new", CAMPAIGN)
        shutil.copy(self.directory / CAMPAIGN, self.directory / "renamed")
        for name in CAMPAIGN, "renamed":
            self.assertIn(MIME_TYPE,
                          self.run_tool("gio", "info", "-a", "standard::content-type", name, **share))

    def test_settings_schema_has_every_key_that_program_uses(self):
        self.run_tool("glib-compile-schemas", "--strict", "--dry-run", DATA)
        keys = {key.get("name") for key in ElementTree.parse(DATA / f"{APP_ID}.gschema.xml").iter("key")}
        source = "".join(path.read_text() for path in (ROOT / "src/app").rglob("*.c"))
        used = re.findall(r'(?:preferences_bind\(|get_settings\(\),\s+)"([a-z-]+)"', source)
        self.assertEqual(set(used), keys)

    def test_man_page_describes_every_command(self):
        page = self.run_tool(sys.executable, DATA / "man/describe_commands.py", CLI,
                             DATA / "man/banneret-cli.1.in").replace(r"\-", "-")
        for command in self.list_completions("banneret-cli", CLI, ""):
            self.assertIn(rf"\fB{command}\fI", page)
        self.assertIn(r"\fB--attacker=", page)
        self.assertTrue(page.isascii())

    def list_completions(self, script, *arguments):
        program = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                     name=${0##*/}; "_${name//-/_}" "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
                     printf '%s\\n' "${COMPREPLY[@]}" """
        return self.run_tool("bash", "-c", program, DATA / "completion" / script, *arguments).splitlines()

    def test_completion(self):
        self.run_cli("new", "long war.banneret")
        self.write_file("long notes.txt", "")
        self.assertEqual(self.list_completions("banneret", "banneret", "lo"), ["long war.banneret"])
        self.assertEqual(self.list_completions("banneret-cli", CLI, "fig"), ["fight"])
        self.assertEqual(self.list_completions("banneret-cli", CLI, "fight", "--att"), ["--attacker"])
        kinds = self.list_completions("banneret-cli", CLI, "list", CAMPAIGN, "")
        self.assertIn("armies", kinds)
        for kind in kinds:
            self.assertRegex(self.run_cli("list", "long war.banneret", kind), "^id,")


if __name__ == "__main__":
    unittest.main()
