"""Runs a GTK program with probe.c preloaded, sends input to it, and measures its latency."""

import os
import re
import subprocess
import threading
import time
from collections import namedtuple
from pathlib import Path

os.environ.setdefault("BANNERET_TEST_SCREEN", "1280x800")
from gui.driver import BANNERET, Desktop, wait_until  # noqa: E402  (it reads the screen's size)

RENDERERS = {"cairo": {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable"}, "GL": {"GSK_RENDERER": "gl"}}
SETTINGS = {
    "gtk-4.0/settings.ini":
        "[Settings]\ngtk-font-name=Cantarell 11\ngtk-enable-animations=false\ngtk-cursor-blink=false\n",
    "glib-2.0/settings/keyfile": "[org/banneret/Banneret]\nwindow-width=1280\nwindow-height=800\n",
}
IDLE_SECONDS = 0.17  # longer than a search entry's debounce delay

# Times are in milliseconds. "sharp" and "rough" are the map's own log of its frames.
Event = namedtuple("Event", "at what first second")
Step = namedtuple("Step", "shown stall stall_cpu")


def compile_tool(name, directory, *options):
    flags = subprocess.run(["pkg-config", "--cflags", "--libs", "libadwaita-1"], check=True,
                           capture_output=True, text=True).stdout.split()
    source = Path(__file__).with_name(f"{name}.c")
    subprocess.run(["cc", "-O2", *options, "-o", f"{directory}/{name}", source, *flags], check=True)
    return f"{directory}/{name}"


def prepare_home(home):
    """Writes the settings and the probe to `home`, and returns the path of the empty-window program."""
    for name, text in SETTINGS.items():
        settings = Path(home, ".config", name)
        settings.parent.mkdir(parents=True)
        settings.write_text(text)
    compile_tool("probe", home, "-shared", "-fPIC")
    return compile_tool("empty-window", home)


class ProbedProcess:
    def __init__(self, command, renderer, home):
        self.desktop = Desktop.get_instance()
        self.desktop.run_command("xdotool", "mousemove", 5, 795)
        self.events = []
        self.started = time.monotonic() * 1000
        self.process = subprocess.Popen(
            command, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            env=self.desktop.env | RENDERERS[renderer] | {
                "HOME": home, "GTK_A11Y": "none", "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                "GSETTINGS_SCHEMA_DIR": str(Path(BANNERET).parents[2] / "data"),
                "GSETTINGS_BACKEND": "keyfile",
                "G_DEBUG": "fatal-criticals", "G_MESSAGES_DEBUG": "banneret-map",
                "LD_PRELOAD": f"{home}/probe"})
        threading.Thread(target=self.read_events, daemon=True).start()

    def read_events(self):
        for line in self.process.stdout:
            if found := re.match(r"(\d+) (\w+) (\d+) (\d+)", line):
                self.events.append(Event(int(found[1]) / 1000, found[2], int(found[3]), int(found[4])))
            elif found := re.search(r"(sharp|rough) frame", line):
                self.events.append(Event(None, found[1], 0, 0))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()

    def list_frames(self, since=0, only=None):
        """Returns the frames from event index `since`; `only` ("sharp" or "rough") filters by map state."""
        events = self.events[since:]
        return [event for before, event in zip([None] + events, events)
                if event.what == "frame" and (only is None or before and before.what == only)]

    def measure_launch_ms(self, only="sharp"):
        return wait_until(lambda: self.list_frames(only=only), "the first frame")[0].at - self.started

    def is_working(self):
        states = []
        for task in Path(f"/proc/{self.process.pid}/task").iterdir():
            try:
                states.append((task / "stat").read_text().rpartition(") ")[2][0])
            except OSError:
                pass  # the thread has just ended
        assert self.process.poll() is None, "the program has ended"
        return "R" in states or "D" in states

    def wait_until_idle(self):
        """Waits until no thread has run for IDLE_SECONDS."""
        idle_since, seen = time.monotonic(), len(self.events)
        while time.monotonic() - idle_since < IDLE_SECONDS:
            time.sleep(0.02)
            if any(event.what == "frame" for event in self.events[seen:]) or self.is_working():
                idle_since, seen = time.monotonic(), len(self.events)

    def run_xdotool(self, *words):
        self.desktop.run_command("xdotool", *words)

    def send_request(self, line):
        print(line, file=self.process.stdin, flush=True)

    def press_label(self, label):
        since = len(self.events)
        self.send_request(f"find {label}")
        found, = wait_until(lambda: [event for event in self.events[since:] if event.what == "found"])
        assert found.first, f"no label matches {label!r}"
        self.run_xdotool("mousemove", found.first, found.second, "mousedown", 1)
        self.wait_until_idle()

    def send_input(self, input_kind, *words):
        """Sends one input and waits until the program is idle. Returns the index of its first event."""
        if input_kind == "click":
            self.press_label(*words)
        since = len(self.events)
        if input_kind in ("key", "type"):
            self.run_xdotool(input_kind, "--delay", 0, *words)
        elif input_kind == "click":
            self.run_xdotool("mouseup", 1)
        elif input_kind == "xdotool":
            self.run_xdotool(*words)
        else:
            self.send_request(" ".join((input_kind, *words)))
        wait_until(lambda: any(event.what == "input" for event in self.events[since:])
                   or input_kind == "xdotool")
        self.wait_until_idle()
        return since

    def measure_step(self, until, *what):
        """Measures from the input to `until`: the first "frame", a new "dialog", or a "sharp" map."""
        newest = max(frame.first for frame in self.list_frames())
        since = self.send_input(*what)
        since += [event.what for event in self.events[since:]].index("input")

        def list_response_frames():
            return [frame for frame in self.list_frames(since, "sharp" if until == "sharp" else None)
                    if until != "dialog" or frame.first > newest]
        if not list_response_frames():
            wait_until(list_response_frames, f"a {until} after {what}")
            self.wait_until_idle()
        frames = list_response_frames()
        turns = [event for event in self.events[since:] if event.what == "turn"]
        return Step(frames[0].at - self.events[since].at, max(turn.first for turn in turns) / 1000,
                    max(turn.second for turn in turns) / 1000)

    def get_memory_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024
