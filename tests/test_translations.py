"""The template and each translation in po/ are complete against the source as it is now.

`./dev translations` brings them up to date, and leaves the new strings to be translated.
"""

import gettext
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PO = ROOT / "po"
LANGUAGES = (PO / "LINGUAS").read_text(encoding="utf-8").split()
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "bn_plural:1,2"]
MNEMONIC = r"_(?=\w)"


def run_tool(*command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


class Translations(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        directory = tempfile.TemporaryDirectory(prefix="banneret-po-")
        cls.addClassCleanup(directory.cleanup)
        cls.directory = Path(directory.name)
        cls.template = cls.directory / "banneret.pot"
        run_tool("xgettext", "--from-code=UTF-8", "--files-from", PO / "POTFILES", "--output", cls.template,
                 *(f"--keyword={keyword}" for keyword in KEYWORDS)).check_returncode()

    def assert_succeeds(self, *command):
        result = run_tool(*command)
        self.assertEqual(result.returncode, 0, result.stderr)

    def list_translations(self, language):
        """Returns each English string, or singular of a plural, paired with each translation in
        `language`."""
        compiled = self.directory / f"{language}.mo"
        self.assert_succeeds("msgfmt", "--check", "--output-file", compiled, PO / f"{language}.po")
        with compiled.open("rb") as file:
            catalogue = gettext.GNUTranslations(file)._catalog
        return [(key if isinstance(key, str) else key[0], text) for key, text in catalogue.items() if key]

    def test_every_file_with_strings_is_listed(self):
        marked = re.compile(r'\b(N?C?_|bn_plural)\(\s*"|translatable="yes"')
        sources = [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("ui/**/*.ui")]
        files = {str(path.relative_to(ROOT)) for path in sources
                 if marked.search(path.read_text(encoding="utf-8"))}
        self.assertEqual(files - set((PO / "POTFILES").read_text(encoding="utf-8").split()), set())

    def test_every_translation_is_listed(self):
        self.assertIn("de", LANGUAGES)
        self.assertCountEqual([path.stem for path in PO.glob("*.po")], LANGUAGES)

    def test_pot_file_contains_every_string(self):
        self.assert_succeeds("msgcmp", "--use-untranslated", "--no-fuzzy-matching", PO / "banneret.pot",
                             self.template)

    def test_no_string_is_missing_or_fuzzy(self):
        for language in LANGUAGES:
            self.assert_succeeds("msgcmp", "--no-fuzzy-matching", PO / f"{language}.po", self.template)

    def test_placeholders_and_mnemonics_are_kept(self):
        """msgfmt checks printf formats, but not a report's {1}, an element's <name> or a mnemonic."""
        for language in LANGUAGES:
            for english, translated in self.list_translations(language):
                for pattern in r"\{\d\}", r"<[%\w]+>", r"--[a-z-]+", MNEMONIC:
                    self.assertCountEqual(re.findall(pattern, translated), re.findall(pattern, english),
                                          f"{language}: {translated}")


if __name__ == "__main__":
    unittest.main()
