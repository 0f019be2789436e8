"""A read-only campaign file, opened by a user other than root."""

import os
import shutil
import subprocess
import unittest

from cli.program import CAMPAIGN, CLI, CliTest

NOBODY = 65534


class ReadOnly(CliTest):
    def setUp(self):
        super().setUp()
        self.create_small_world()
        # Other users may have no access to the build directory.
        self.program = shutil.copy(CLI, self.directory / ".local")
        if os.getuid() == 0:
            for path in [self.directory, *self.directory.rglob("*")]:
                os.chown(path, NOBODY, NOBODY)

    def launch_cli(self, *arguments, **options):
        if os.getuid() != 0 or not hasattr(self, "program"):
            return super().launch_cli(*arguments, **options)
        return subprocess.run(
            [self.program, *map(str, arguments)], cwd=self.directory, user=NOBODY, group=NOBODY,
            extra_groups=[],
            env=os.environ | {"LC_ALL": "C", "XDG_DATA_HOME": str(self.directory / ".local/share")},
            capture_output=True, encoding="utf-8")

    def assert_readable_only(self):
        self.assertEqual(self.read_rows("realms", "name"), [("Wessex",), ("Danes",)])
        self.run_cli("check", CAMPAIGN)
        self.assert_fails("advance", CAMPAIGN, "--days", 1, expected_text=[CAMPAIGN, "read-only"])
        self.assertIn("read-only", self.launch_cli("undo", CAMPAIGN).stderr)

    def test_file(self):
        (self.directory / CAMPAIGN).chmod(0o444)
        self.assert_readable_only()

    def test_read_only_directory(self):
        self.directory.chmod(0o555)
        self.assert_readable_only()
        self.assert_fails("new", "other.banneret", expected_text=["other.banneret", "Permission denied"])

    def test_file_without_read_permission(self):
        (self.directory / CAMPAIGN).chmod(0)
        self.assertIn("Permission denied", self.launch_cli("list", CAMPAIGN, "realms").stderr)


if __name__ == "__main__":
    unittest.main()
