"""Types a line and Tab into real shells that have loaded the shipped completion scripts."""

import os
import pty
import select
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = Path(os.environ.get("BANNERET_CLI", ROOT / "build/src/cli/banneret-cli"))
SCRIPTS = ROOT / "data/completion"
TIMEOUT_SECONDS = 60

# Each input has exactly one completion.
CASES = {
    "banneret-cli sie": "banneret-cli siege",
    "banneret-cli siege wa": "banneret-cli siege war.banneret",
    "banneret-cli siege war.banneret su": "banneret-cli siege war.banneret surrender",
    "banneret-cli siege 'my war' lift 'Old Sarum' --d":
        "banneret-cli siege 'my war' lift 'Old Sarum' --dry-run",
    "banneret-cli fight war.banneret --format m": "banneret-cli fight war.banneret --format markdown",
    "banneret-cli fight war.banneret --format=m": "banneret-cli fight war.banneret --format=markdown",
    "banneret-cli siege --override=why war.banneret su":
        "banneret-cli siege --override=why war.banneret surrender",
    "banneret-cli export war.banneret --workbook=ta":
        "banneret-cli export war.banneret --workbook=tables.xlsx",
    "banneret-cli import war.banneret ta": "banneret-cli import war.banneret tables.xlsx",
    "~/bin/banneret-cli sie": "~/bin/banneret-cli siege",
}


class ShellTest:
    """A subclass defines `command`, and `setup_line`, which binds Ctrl+T to print and clear the line."""

    def setUp(self):
        if not shutil.which(self.command[0]):
            self.skipTest(f"{self.command[0]} is not installed")
        temporary_directory = tempfile.TemporaryDirectory(prefix="banneret-completion-")
        self.addCleanup(temporary_directory.cleanup)
        home = Path(temporary_directory.name)
        (home / "war.banneret").touch()
        (home / "tables.xlsx").touch()
        (home / "bin").mkdir()
        (home / "bin/banneret-cli").symlink_to(CLI.resolve())
        (home / "_banneret-cli").symlink_to(SCRIPTS / "banneret-cli.zsh")
        # Without this directory, fish starts a background scan of all man pages.
        (home / ".local/share/fish/generated_completions").mkdir(parents=True)
        environment = {"HOME": str(home), "PATH": f"{home}/bin:{os.environ['PATH']}", "TERM": "dumb",
                       "LC_ALL": "C.UTF-8", "SCRIPTS": str(SCRIPTS)}
        self.terminal, child_terminal = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        shell = subprocess.Popen(["setsid", "--ctty", *self.command], cwd=home, env=environment,
                                 stdin=child_terminal, stdout=child_terminal, stderr=child_terminal)
        os.close(child_terminal)
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)

    def type_and_read_result(self, keys):
        """Types `keys`, and returns the next output between the control characters STX and ETX."""
        os.write(self.terminal, keys.encode())
        output = b""
        while b"\3" not in output:
            self.assertTrue(select.select([self.terminal], [], [], TIMEOUT_SECONDS)[0], output)
            output += os.read(self.terminal, 4096)
        return output.rpartition(b"\2")[2].partition(b"\3")[0].decode().strip()

    def test_completes_each_case(self):
        self.type_and_read_result(self.setup_line + r"; printf '\002\003'" + "\n")
        for typed, expected in CASES.items():
            with self.subTest(typed):
                self.assertEqual(self.type_and_read_result(typed + "\t\x14"), expected)


class BashTest(ShellTest, unittest.TestCase):
    command = ["bash", "--norc", "-i"]
    setup_line = (r"""source "$SCRIPTS/banneret-cli"; """
                  r"""print_line() { printf '\002%s\003' "$READLINE_LINE"; READLINE_LINE=; }; """
                  r"""bind -x '"\C-t": print_line'""")


class ZshTest(ShellTest, unittest.TestCase):
    command = ["zsh", "--no-rcs", "-i"]
    setup_line = (r"fpath=(~ $fpath); autoload compinit; compinit -u -D; "
                  r"""print_line() { printf '\002%s\003' "$BUFFER"; BUFFER=; }; """
                  r"zle -N print_line; bindkey -e '^T' print_line")


class FishTest(ShellTest, unittest.TestCase):
    command = ["fish", "--no-config", "-i"]
    setup_line = (r"source $SCRIPTS/banneret-cli.fish; bind \t complete; "
                  r"""function print_line; printf '\002%s\003' (commandline); commandline ''; end; """
                  r"bind \ct print_line")


if __name__ == "__main__":
    unittest.main()
