"""Drives the real window on a private display: AT-SPI reads it, and xdotool sends input.

    from gui.driver import WindowTest, main

    class Realms(WindowTest):
        def test_rename(self):
            campaign = self.create_sample()              # a new file, made by banneret-cli
            app = self.launch_app(campaign)              # dark=True, language="de", env={...}
            app.click_widget("Realms")                   # by accessible name; waits for it
            app.fill_field("Name", "Mercia", enter=True)
            app.find_widget(re.compile("^Renamed"))      # a pattern is searched for in the name
            app.find_widget("Army", role="text box").click_widget()    # nodes have the same methods
            app.press_keys("ctrl+z")
            app.save_screenshot("/tmp/realms.png")
            self.assertIn("Wessex", self.run_cli("list", campaign, "realms"))

    if __name__ == "__main__":
        main()

Run one script with `PYTHONPATH=tests /usr/bin/python3 SCRIPT [Class.test]`. Outside a test, use
`with App(directory, [campaign]) as app:`. Searches start in the newest window, and
`print(app.format_tree())` lists the visible nodes. A warning from the program fails the test.
BANNERET_TEST_GTK_PREFIX selects another GTK installation (see gtk_prefix.py).
"""

import atexit
import collections
import csv
import functools
import io
import itertools
import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import dbus
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

from cli.fork_server import run_forked
from gui.gtk_prefix import get_prefix_environment

ROOT = Path(__file__).resolve().parents[2]
BANNERET = os.environ.get("BANNERET", str(ROOT / "build/src/app/banneret"))
CLI = os.environ.get("BANNERET_CLI", str(ROOT / "build/src/cli/banneret-cli"))
BATCH_SERVER = os.environ.get("BANNERET_TEST_BATCH_SERVER", str(ROOT / "build/tests/libbatch-server.so"))
TIMEOUT_SECONDS = float(os.environ.get("BANNERET_TEST_TIMEOUT", 60))
SCREEN = os.environ.get("BANNERET_TEST_SCREEN", "1280x720")
FONT = os.environ.get("BANNERET_TEST_FONT", "Cantarell 11")

ATSPI = "org.a11y.atspi."
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT_PATH = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = 1
MAX_EVENTS_PER_GESTURE = 6
WHEEL_BUTTONS = range(4, 8)
# A GtkButton that is activated by a key or an action emits "clicked" after this delay.
BUTTON_ACTIVATION_SECONDS = 0.25
# The defaults of gtk-double-click-time and gtk-double-click-distance.
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.4, 5
ACTIVATION_KEY = re.compile(r"(.*\+)?(Return|KP_Enter|space)|alt\+\w")
STATES = {"checked": 4, "focused": 12, "pressed": 20, "selected": 23, "sensitive": 24}
CONTROLS = {"button", "checkbox", "radio", "combo box", "text box", "search box", "spin button",
            "slider", "switch", "tab", "menu item", "menu item checkbox", "menu item radio", "link"}
# Maps the role names of later GTK versions to those of GTK 4.8.
ROLES = {"toggle button": "button", "text": "text box", "entry": "text box",
         "check box": "checkbox", "radio button": "radio"}
# GTK reports the type name of a widget that has no accessible name.
TYPE_NAME = re.compile(r"(Gtk|Adw|Bn)[A-Z]\w+")
POPOVER_CONTENT = "GtkPopoverContent"
LEAF_TYPES = {"GtkImage", "GtkBuiltinIcon", "GtkSeparator", "GtkScrollbar"}
# The number of polls in which find_widget() assumes that an unnamed container is still unnamed.
CACHED_SEARCH_COUNT = 4

Method = collections.namedtuple("Method", "interface name signature arguments", defaults=("", ()))
GET_NAME = Method(PROPERTIES, "Get", "ss", (ATSPI + "Accessible", "Name"))
GET_ROLE = Method(ATSPI + "Accessible", "GetRoleName")
GET_CHILDREN = Method(ATSPI + "Accessible", "GetChildren")
GET_EXTENTS = Method(ATSPI + "Component", "GetExtents", "u", (WINDOW_COORDINATES,))
# The read-only methods that batch-server.c calls in the program's process. The others use D-Bus.
BATCHED_METHODS = {"GetRoleName", "GetChildren", "GetExtents", "GetAccessibleAtPoint", "GetState",
                   "GetInterfaces"}


def wait_until(predicate, description="the condition", timeout_seconds=TIMEOUT_SECONDS):
    """Polls `predicate` and returns its first truthy result.

    Raises AssertionError with `description` (a string or a callable) after `timeout_seconds`."""
    deadline = time.monotonic() + timeout_seconds
    delay_seconds = 0.03
    while not (value := predicate()):
        if time.monotonic() > deadline:
            raise AssertionError(
                f"timed out waiting for {description() if callable(description) else description}")
        time.sleep(delay_seconds)
        delay_seconds = min(delay_seconds * 1.5, 0.5)
    return value


class Desktop:
    """The X display, session bus and accessibility bus that all tests of a script share."""

    instance = None

    @classmethod
    def get_instance(cls):
        cls.instance = cls.instance or cls()
        return cls.instance

    def __init__(self):
        self.directory = tempfile.TemporaryDirectory(prefix="banneret-desktop-")
        self.processes = []
        atexit.register(self.close)
        signal.signal(signal.SIGTERM, lambda *_: exit(1))
        self.env = {"PATH": os.environ["PATH"], "HOME": self.directory.name, "LC_ALL": "C.UTF-8",
                    "XDG_RUNTIME_DIR": self.directory.name, "GSETTINGS_BACKEND": "memory"}
        self.env["DISPLAY"] = ":" + self.start_daemon(
            "Xvfb", "-displayfd", "1", "-screen", "0", SCREEN + "x24", "-nolisten", "tcp",
            "-noreset").readline().strip()
        address = self.start_daemon("dbus-daemon", "--session", "--nofork", "--print-address",
                                    f"--address=unix:dir={self.directory.name}").readline().strip()
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address
        self.start_daemon("xcompmgr", "-n")
        session_bus = dbus.bus.BusConnection(address)
        self.bus = dbus.bus.BusConnection(
            session_bus.call_blocking("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", "", ()),
            mainloop=DBusGMainLoop())
        session_bus.close()

    def start_daemon(self, *command):
        self.processes.append(subprocess.Popen(
            command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
            start_new_session=True))
        return self.processes[-1].stdout

    def close(self):
        for process in reversed(self.processes):
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
            process.stdout.close()
        self.directory.cleanup()

    def run_command(self, *command):
        return subprocess.run([str(argument) for argument in command], env=self.env, check=True,
                              capture_output=True, text=True).stdout

    def call_all(self, peer, calls):
        """Sends the (path, Method) `calls` to `peer` as one batch, and returns the replies in order.

        A reply is the method's first result, or None if the object no longer exists."""
        replies = {}

        def store_reply(index, message):
            is_error = isinstance(message, dbus.lowlevel.ErrorMessage)
            replies[index] = None if is_error else (message.get_args_list() or [True])[0]

        for index, (path, method) in enumerate(calls):
            message = dbus.lowlevel.MethodCallMessage(peer, path, method.interface, method.name)
            if method.arguments:
                message.append(*method.arguments, signature=method.signature)
            self.bus.send_message_with_reply(message, functools.partial(store_reply, index), TIMEOUT_SECONDS)
        iterate = GLib.MainContext.default().iteration
        while len(replies) < len(calls):
            iterate(True)
        return [replies[index] for index in range(len(calls))]


@functools.cache
def format_batched_method(method):
    """Returns `method` in the syntax of batch-server.c, or None if it must be sent over D-Bus."""
    if method == GET_NAME:
        return f"{ATSPI}Accessible .Name"
    if method.name in BATCHED_METHODS:
        arguments = f" {GLib.Variant(f'({method.signature})', method.arguments)}" if method.arguments else ""
        return f"{method.interface} {method.name}{arguments}"


class NodeHistory:
    """Cached properties of one accessible object, which let later searches omit calls."""

    def __init__(self):
        self.role, self.raw_name = None, None
        # The paths of the children, if all of them were on screen when last examined.
        self.visible_child_paths = None

    def is_leaf(self):
        return self.role == "label" or self.raw_name in LEAF_TYPES

    def is_unnamed_container(self):
        return (self.role in ("filler", "group", "widget", "generic", "panel", "grid cell")
                and self.raw_name is not None and (not self.raw_name or TYPE_NAME.fullmatch(self.raw_name))
                and self.raw_name != POPOVER_CONTENT)


def convert_extents(reply):
    return tuple(map(int, reply or (0, 0, 0, 0)))


class Searchable:
    """The search and input methods of both App and Node."""

    def find_widgets(self, name=None, role=None):
        """Returns the nodes on screen that match `name` (a string or a pattern) and `role`."""
        return self.search_nodes(name, role and {role})

    def find_widget(self, name=None, role=None, timeout_seconds=TIMEOUT_SECONDS):
        """Waits for a match in the newest window that has one, and returns it. A control has precedence."""
        attempts = itertools.count()
        found = wait_until(
            lambda: self.app.assert_running() and self.search_nodes(name, role and {role},
                                                                    first_window_only=True,
                                                                    use_cached_names=next(
                                                                        attempts) < CACHED_SEARCH_COUNT),
            lambda: f"{role or 'anything'} named {name!r} in\n{self.format_tree()}", timeout_seconds)
        return next((node for node in found if node.role in CONTROLS), found[0])

    def select_option(self, name, option):
        """Selects `option` in the drop-down or combo row called `name`."""
        box = self.find_widget(name, "combo box")
        box.hover_widget()
        box.click_widget()
        wait_until(lambda: [node for node in box.find_widgets(option)
                            if any(ancestor.role == "list"
                                   for ancestor in node.get_lineage()[len(box.get_lineage()):])],
                   lambda: f"{option!r} in\n{box.format_tree()}")[0].click_widget()

    def wait_until_hidden(self, name, role=None):
        wait_until(lambda: not self.find_widgets(name, role), f"{name!r} to be hidden")

    def list_names(self):
        return [node.name for node in self.find_widgets() if node.name]

    def list_unnamed_controls(self):
        """Returns the controls that have no accessible name, except the internal parts of named ones."""
        return [" > ".join(f"{ancestor.role} {ancestor.name!r}" for ancestor in node.get_lineage()
                           if ancestor.name or ancestor is node)
                for node in self.search_nodes(name="", roles=CONTROLS)
                if not any(ancestor.name and ancestor.role in CONTROLS for ancestor in node.get_lineage())
                and not any(part.name and part.role in CONTROLS for part in node.children)]

    def format_tree(self):
        visible_nodes = [node for node in self.find_widgets() if node.name or node.role in CONTROLS]
        paths = {node.path for node in visible_nodes}
        return "\n".join(" " * sum(ancestor.path in paths for ancestor in node.get_lineage())
                         + f"{node.role} {node.name[:100]!r}" for node in visible_nodes)

    def fill_field(self, name, text, enter=False):
        """Replaces the text of the field called `name`, and presses Return if `enter` is true."""
        def find_field():
            for first_window_only in True, False:
                nodes = self.search_nodes(name, first_window_only=first_window_only)
                for node in nodes:
                    for part in [node] + node.list_descendants():
                        if part.is_editable:
                            return part
                if not nodes:
                    return None
        wait_until(find_field, lambda: f"a field named {name!r} in\n{self.format_tree()}").set_text(text,
                                                                                                    enter)


class Node(Searchable):
    """An accessible object. `name` is its accessible name at the time of the search."""

    def __init__(self, app, path, parent):
        self.app, self.path, self.parent = app, path, parent
        self.history = app.node_histories[path]
        self.is_popover_content = False
        self.name, self.area, self.children = "", None, []

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def call_method(self, interface, method, signature="", *arguments):
        interface = interface if "." in interface else ATSPI + interface
        return self.app.send_calls([(self, Method(interface, method, signature, arguments))])[0]

    def get_property(self, interface, name):
        return self.call_method(PROPERTIES, "Get", "ss", ATSPI + interface, name)

    def set_name(self, raw_name):
        self.history.raw_name = raw_name
        self.is_popover_content = raw_name == POPOVER_CONTENT
        self.name = "" if TYPE_NAME.fullmatch(raw_name) else raw_name
        # GTK 4.8 repeats the name of some containers, once with the mnemonic's underscore.
        doubled = self.children and re.fullmatch(r"(.+) \1", self.name.replace("_", "", 1), re.DOTALL)
        self.name = doubled[1] if doubled else self.name

    def is_laid_out(self):
        self.app.load_areas([self])
        return any(self.area[2:])

    @functools.cached_property
    def on_screen(self):
        if self.parent is None:
            return True
        return self.is_laid_out() and self.parent.on_screen and not self.is_hidden_page()

    def is_hidden_page(self):
        """Returns whether this node overlaps a sibling and fails the hit test, as a hidden stack page
        does."""
        x, y, width, height = self.area
        centre_x, centre_y = x + width // 2, y + height // 2
        if self.parent.parent is None:
            return False
        self.app.load_areas([self.parent])
        if width * height * 3 < self.parent.area[2] * self.parent.area[3]:
            return False
        siblings = [node for node in self.parent.children if node.path != self.path]
        self.app.load_areas(siblings)
        if not any(left <= centre_x < left + sibling_width and top <= centre_y < top + sibling_height
                   for left, top, sibling_width, sibling_height in (node.area for node in siblings)):
            return False
        return not any(self.probe_hit_points(self.area)) and self.has_state("sensitive")

    def probe_hit_points(self, area):
        """Returns, for each of three points in `area`, whether a node in this subtree takes the pointer."""
        x, y, width, height = area
        points = (x + width // 2, y + height // 2), (x + 2, y + 2), (x + width - 20, y + height - 3)
        replies = self.app.send_calls([
            (self, Method(ATSPI + "Component", "GetAccessibleAtPoint", "iiu", (*point, WINDOW_COORDINATES)))
            for point in points])
        return [bool(reply) and not reply[1].endswith("/null") for reply in replies]

    def can_skip_subtree(self):
        """A hit test misses nodes that were never read, so the parent's hit test must also succeed."""
        return not self.is_laid_out() or self.is_hidden_page() and all(
            self.parent.probe_hit_points(self.area))

    def read_subtree(self, select_children, use_cached_names=False):
        """Rereads this node and its descendants, one batch of calls a level, and returns the descendants.

        `select_children(nodes)` returns those children of `nodes` that are to be read."""
        self.area, level, visited = None, [self], set()
        while level:
            visited.update(level)
            # The role lets later reads skip leaves, so it is requested only from the second read on.
            self.app.load_roles([node for node in level if node.history.raw_name is not None])
            parents = [node for node in level if not node.history.is_leaf()]
            named = [node for node in level
                     if node is self or not (use_cached_names and node.history.is_unnamed_container())]
            replies = self.app.send_calls([(node, GET_CHILDREN) for node in parents]
                                          + [(node, GET_NAME) for node in named])
            for node, children in zip(parents, replies):
                node.children = [Node(self.app, str(path), node) for _, path in children or ()]
            for node, raw_name in zip(named, replies[len(parents):]):
                node.set_name(str(raw_name or ""))
            level = select_children([node for node in parents if node.children])

        def flatten_tree(node):
            return [each for child in node.children if child in visited
                    for each in [child] + flatten_tree(child)]
        return flatten_tree(self)

    def list_descendants(self):
        """Returns the descendants, with those on hidden pages, but not those of a node of zero size."""
        def select_children(parents):
            self.app.load_areas(parents)
            return [child for node in parents if node.is_laid_out() for child in node.children]
        return self.read_subtree(select_children)

    def select_visible_children(self, parents):
        """Omits the hidden children of `parents`. It may retain some, so search_nodes() checks each match."""
        changed = [node for node in parents if len(node.children) > 1
                   and node.history.visible_child_paths != [child.path for child in node.children]]
        self.app.load_areas(changed + [child for node in changed for child in node.children])
        hidden = set()
        for node in changed:
            omitted = [child for child in node.children if child.can_skip_subtree()]
            node.history.visible_child_paths = None if omitted else [child.path for child in node.children]
            hidden.update(omitted)
        return [child for node in parents for child in node.children if child not in hidden]

    def select_matches(self, nodes, name, roles):
        if isinstance(name, re.Pattern):
            nodes = [node for node in nodes if name.search(node.name)]
        elif name is not None:
            nodes = [node for node in nodes if node.name == name]
        if roles:
            self.app.load_roles(nodes)
            nodes = [node for node in nodes if node.role in roles]
        self.app.load_areas({ancestor for node in nodes for ancestor in node.get_lineage()})
        return [node for node in nodes if node.on_screen]

    def search_nodes(self, name=None, roles=None, first_window_only=False, use_cached_names=False):
        nodes = self.read_subtree(self.select_visible_children, use_cached_names)
        return self.select_matches(nodes, name, roles) if nodes and self.is_laid_out() else []

    def get_lineage(self):
        """Returns the nodes from the window down to this one."""
        return self.parent.get_lineage() + [self] if self.parent else []

    @property
    def window(self):
        return self.get_lineage()[0]

    @property
    def role(self):
        self.app.load_roles([self])
        return self.history.role

    @property
    def description(self):
        return self.get_property("Accessible", "Description")

    @property
    def text(self):
        return self.call_method("Text", "GetText", "ii", 0, self.get_property("Text", "CharacterCount") or 0)

    @property
    def is_editable(self):
        return ATSPI + "EditableText" in (self.call_method("Accessible", "GetInterfaces") or [])

    def has_state(self, state):
        return bool((self.call_method("Accessible", "GetState") or [0])[0] >> STATES[state] & 1)

    def get_extents(self):
        return convert_extents(self.app.send_calls([(self, GET_EXTENTS)])[0])

    def get_screen_box(self):
        """Returns (x, y, width, height) in screen coordinates, once two successive reads agree."""
        seen = [None]

        def get_stable_extents():
            seen.append(self.get_extents())
            return seen[-1] == seen[-2] and seen[-1][2] > 0 and seen[-1]
        x, y, width, height = wait_until(get_stable_extents, f"{self} to be laid out")
        surface = self.get_surface_lineage()[0]
        _, left, top = self.app.locate_surface(surface)
        return x + left, y + top, width, height

    def get_surface_lineage(self):
        """Returns the nodes from the enclosing popover, or else the window, down to this one."""
        lineage = self.get_lineage()
        starts = [i - 1 for i, node in enumerate(lineage) if node.is_popover_content]
        return lineage[max(starts, default=0):]

    def get_centre(self):
        x, y, width, height = self.get_screen_box()
        return x + width // 2, y + height // 2

    def click_widget(self, name=None, role=None, button=1, times=1):
        """Clicks this node, or its descendant that matches `name` and `role`, with the X pointer."""
        if name is not None or role is not None:
            return self.find_widget(name, role).click_widget(button=button, times=times)
        wait_until(lambda: self.has_state("sensitive"), f"{self} to be enabled")
        self.scroll_into_view()
        if self.get_surface_lineage()[0] is self.window:
            self.app.raise_window(self.window)
        self.app.click_at(*self.get_centre(), button=button, times=times)

    def hover_widget(self):
        """Moves the pointer here. After a popover closes, GTK 4.8 may drop a click sent with its motion."""
        self.scroll_into_view()
        x, y = self.get_centre()
        for offset in 4, 0:
            self.app.run_xdotool("mousemove", x - offset, y)

    def scroll_into_view(self):
        """Sends wheel events to the left margin of the clipping ancestor, where no spin button is."""
        def scroll_once():
            lineage = self.get_surface_lineage()
            *areas, (_, y, _, height) = map(convert_extents,
                                            self.app.send_calls([(node, GET_EXTENTS) for node in lineage]))
            for ancestor, (_, top, _, outer_height) in zip(lineage, areas):
                if not top <= y + height // 2 <= top + outer_height and ancestor.parent.parent:
                    left, screen_top, _, _ = ancestor.get_screen_box()
                    self.app.click_at(left + 3, screen_top + outer_height // 2, button=4 if y < top else 5,
                                      times=2)
                    return False
            return True
        wait_until(scroll_once, f"{self} to scroll into view")

    def activate_widget(self):
        """Invokes the default AT-SPI action of this node or of its enclosing control."""
        node = next((ancestor for ancestor in reversed(self.get_lineage()) if ancestor.role in CONTROLS),
                    self)
        assert node.call_method("Action", "DoAction", "i", 0), f"{node} has no action"
        self.app.wait_for_activation()

    def set_text(self, text, enter=False):
        self.click_widget()
        assert self.call_method("EditableText", "SetTextContents", "s", str(text)), f"{self} is read-only"
        if enter:
            self.app.press_keys("Return")


class App(Searchable):
    """The running program, with `directory` as its home and working directory."""

    def __init__(self, directory, arguments=(), dark=False, language=None, env=None):
        self.app, self.desktop, self.directory = self, Desktop.get_instance(), Path(directory)
        self.window_paths, self.focused_path = [], None
        self.last_click_point, self.double_click_deadline = (0, 0), 0
        self.node_histories, self.surface_ids = collections.defaultdict(NodeHistory), {}
        settings = self.directory / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        # GTK 4.8 leaks a date each time that it ages the recent files.
        settings.write_text(f"[Settings]\ngtk-font-name={FONT}\ngtk-enable-animations=false\n"
                            "gtk-cursor-blink=false\ngtk-recent-files-max-age=-1\n")
        sanitizer_options = {key: value for key, value in os.environ.items() if key.endswith("SAN_OPTIONS")}
        environment = self.desktop.env | sanitizer_options | {
            "HOME": str(directory), "XDG_CACHE_HOME": self.desktop.directory.name,
            "GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GDK_BACKEND": "x11",
            "G_DEBUG": "fatal-warnings", "G_SLICE": "always-malloc", "GIO_USE_VFS": "local",
            "ADW_DISABLE_PORTAL": "1", "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
            "BANNERET_LOCALEDIR": str(Path(BANNERET).parents[2] / "po"),
        } | ({"LANGUAGE": language} if language else {}) | (env or {})
        environment |= get_prefix_environment(environment)
        self.log = tempfile.TemporaryFile("a+")
        self.batch_socket, server_socket = socket.socketpair()
        self.batch_socket.settimeout(TIMEOUT_SECONDS)
        self.batch_replies = self.batch_socket.makefile("rb")
        environment |= {"LD_PRELOAD": BATCH_SERVER, "BANNERET_TEST_BATCH_FD": str(server_socket.fileno()),
                        "ASAN_OPTIONS": environment.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}
        assert Path(BATCH_SERVER).exists(), f"{BATCH_SERVER} is missing: build the target `programs`"
        with server_socket:
            self.process = subprocess.Popen([BANNERET, *map(str, arguments)], env=environment, cwd=directory,
                                            stdout=self.log, stderr=self.log,
                                            pass_fds=[server_socket.fileno()])
        atexit.register(self.process.kill)
        self.peer = wait_until(lambda: self.assert_running() and self.find_peer(), "the program to start")
        self.root = Node(self, ROOT_PATH, None)
        # GTK 4.8 cannot list its windows until it has received the reply to its registry Embed call.
        wait_until(lambda: self.assert_running() and self.is_registered(), "the program to be registered")
        # The bus delivers this call after that reply, whereas a batch could overtake it.
        self.desktop.call_all(self.peer, [(ROOT_PATH, GET_ROLE)])
        self.focus_window(wait_until(lambda: self.assert_running() and self.read_windows(list),
                                     "a window")[0])

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def send_calls(self, calls):
        """Sends (Node, Method) `calls` to the program, and returns the replies.

        A reply is None if its object no longer exists or the program has ended."""
        methods = [format_batched_method(method) for _, method in calls]
        if not calls or not all(methods):
            return self.desktop.call_all(self.peer, [(node.path, method) for node, method in calls])
        request = "\t".join(f"{node.path} {method}" for (node, _), method in zip(calls, methods))
        try:
            self.batch_socket.sendall(request.encode() + b"\n")
            reply = self.batch_replies.readline()
        except ConnectionError:
            reply = b""
        return json.loads(reply) if reply.endswith(b"\n") else [None] * len(calls)

    def load_areas(self, nodes):
        nodes = [node for node in nodes if node.area is None]
        if nodes:
            for node, reply in zip(nodes, self.send_calls([(node, GET_EXTENTS) for node in nodes])):
                node.area = convert_extents(reply)

    def load_roles(self, nodes):
        """An accessible object's role is immutable, so it is read once."""
        nodes = [node for node in nodes if node.history.role is None]
        if nodes:
            for node, role in zip(nodes, self.send_calls([(node, GET_ROLE) for node in nodes])):
                node.history.role = role and ROLES.get(role, str(role))

    def find_peer(self):
        def call_bus(*method):
            return self.desktop.call_all(dbus.BUS_DAEMON_NAME,
                                         [("/", Method(dbus.BUS_DAEMON_IFACE, *method))])[0]
        for peer in call_bus("ListNames"):
            if call_bus("GetConnectionUnixProcessID", "s", (peer,)) == self.process.pid:
                return str(peer)

    def is_registered(self):
        programs, = self.desktop.call_all(ATSPI + "Registry", [(ROOT_PATH, GET_CHILDREN)])
        return self.peer in [peer for peer, _ in programs or ()]

    def read_output(self):
        self.log.seek(0)
        return self.log.read()

    def assert_running(self):
        assert self.process.poll() is None, \
            f"the program ended with {self.process.returncode}:\n{self.read_output()}"
        return True

    def close(self):
        """Terminates the program, and raises AssertionError if it had crashed."""
        status = self.process.poll()
        self.process.terminate()
        self.process.wait()
        output = "" if self.log.closed else self.read_output()
        self.log.close()
        self.batch_replies.close()
        self.batch_socket.close()
        assert not status or not output, f"the program ended with {status}:\n{output}"
        assert status in (None, 0, -signal.SIGTERM, -signal.SIGKILL), f"it ended with {status}"

    def read_windows(self, read):
        """Returns `read(windows)`, repeated until every window was laid out before it was called.

        Otherwise a search could miss a window that is opening, and match in an older one."""
        def try_read():
            windows = self.root.children = self.list_windows()
            self.load_areas(windows)
            if not all(window.on_screen for window in windows):
                return None
            result = read(windows)
            paths = {window.path for window in windows}
            return all(window.path in paths for window in self.list_windows()) and (result,)
        return wait_until(try_read, "a new window to be laid out")[0]

    def list_descendants(self):
        return self.read_windows(
            lambda windows: [node for window in windows for node in [window] + window.list_descendants()])

    def search_nodes(self, name=None, roles=None, first_window_only=False, use_cached_names=False):
        """Searches the windows, newest first. `first_window_only` stops at the first with a match."""
        def search_windows(windows):
            matches = []
            for window in windows:
                nodes = window.read_subtree(window.select_visible_children, use_cached_names)
                matches += window.select_matches([window] + nodes, name, roles)
                if matches and first_window_only:
                    break
            return matches
        return self.read_windows(search_windows)

    def get_window_index(self, path):
        if path not in self.window_paths:
            self.window_paths.append(path)
        return self.window_paths.index(path)

    def locate_surface(self, window):
        """Returns the X id of `window` (a window or popover) and the screen position of its origin."""
        def try_locate():
            left, top, width, height = window.get_extents()

            def match_surface(id, outer_width, outer_height, x, y):
                extra_x, extra_y = int(outer_width) - width, int(outer_height) - height
                return (0 <= extra_x <= 24 and 0 <= extra_y <= 24
                        and (id, int(x) + extra_x // 2 - left, int(y) + extra_y // 2 - top))

            def list_candidate_ids():
                if window.path in self.surface_ids:
                    yield self.surface_ids[window.path]
                listing = self.desktop.run_command("xwininfo", "-root", "-children")
                for surface in re.findall(r"(0x\w+) .*\)\s+(\d+)x(\d+)\+(-?\d+)\+(-?\d+) ", listing):
                    if match_surface(*surface):
                        yield surface[0]

            for id in list_candidate_ids():
                geometry = self.get_viewable_geometry(id)
                if location := geometry and match_surface(id, *geometry):
                    self.surface_ids[window.path] = id
                    return location
        return wait_until(lambda: self.assert_running() and try_locate(), f"{window} to be shown")

    def get_viewable_geometry(self, id):
        """Returns the (width, height, x, y) of X window `id`, or None if it is unmapped or destroyed."""
        output = subprocess.run(["xwininfo", "-id", id], env=self.desktop.env, capture_output=True,
                                text=True).stdout
        fields = dict(re.findall(r"^  ([\w -]+): +(.*)", output, re.M))
        if fields.get("Map State") == "IsViewable":
            return [fields["Width"], fields["Height"],
                    *(fields[f"Absolute upper-left {axis}"] for axis in "XY")]

    def focus_window(self, window):
        """Gives `window` the input focus, since no window manager is running."""
        if window.path != self.focused_path:
            self.run_xdotool("windowfocus", self.locate_surface(window)[0])
        self.focused_path = window.path

    def raise_window(self, window):
        """Focuses and raises `window`. A dialog that was mapped before its parent is stacked below it."""
        self.focus_window(window)
        if len(self.root.children) > 1:
            self.run_xdotool("windowraise", self.locate_surface(window)[0])

    def list_windows(self):
        """Returns the top-level windows, newest first."""
        paths = [str(path) for _, path in self.root.call_method("Accessible", "GetChildren") or []]
        return [Node(self, path, self.root)
                for path in sorted(paths, key=lambda p: -self.get_window_index(p))]

    def run_xdotool(self, *arguments):
        self.desktop.run_command("xdotool", *arguments)
        self.wait_for_dispatch()

    def wait_for_dispatch(self):
        """Each reply proves one iteration of the program's main loop, which dispatches one input event."""
        for _ in range(MAX_EVENTS_PER_GESTURE):
            self.root.call_method("Accessible", "GetRoleName")

    def wait_for_activation(self):
        """Returns once a button that the last dispatched event activated has emitted "clicked"."""
        time.sleep(BUTTON_ACTIVATION_SECONDS)
        self.wait_for_dispatch()

    def click_widget(self, name=None, role=None, **options):
        self.find_widget(name, role).click_widget(**options)

    def click_at(self, x, y, button=1, times=1):
        """Clicks `times` times at (`x`, `y`). Two successive calls never form a double click."""
        last_x, last_y = self.last_click_point
        if max(abs(x - last_x), abs(y - last_y)) <= DOUBLE_CLICK_PIXELS:
            time.sleep(max(0, self.double_click_deadline - time.monotonic()))
        self.run_xdotool("mousemove", int(x), int(y), "click", "--repeat", times, "--delay", 30, button)
        if button not in WHEEL_BUTTONS:
            self.last_click_point = int(x), int(y)
            self.double_click_deadline = time.monotonic() + DOUBLE_CLICK_SECONDS

    def drag_pointer(self, start, *points, steps=8):
        """Presses button 1 at `start`, moves through `points`, and releases it."""
        self.run_xdotool("mousemove", *map(int, start), "mousedown", 1)
        for (x, y), (to_x, to_y) in zip((start,) + points, points):
            for step in range(1, steps + 1):
                self.run_xdotool("mousemove", int(x + (to_x - x) * step / steps),
                                 int(y + (to_y - y) * step / steps), "sleep", 0.02)
        self.run_xdotool("mouseup", 1)

    def press_keys(self, *keys):
        """Sends `keys`, in xdotool syntax, to the newest window."""
        self.focus_window(self.list_windows()[0])
        self.run_xdotool("key", *keys)
        if any(ACTIVATION_KEY.fullmatch(str(key)) for key in keys):
            self.wait_for_activation()

    def type_text(self, text):
        self.focus_window(self.list_windows()[0])
        self.run_xdotool("type", "--", text)

    def choose_file(self, path):
        """Waits for a file chooser, for opening or for saving, and selects `path` in it."""
        self.find_widget("Other Locations")
        chooser = self.list_windows()[0]
        self.press_keys("ctrl+l", "ctrl+a")
        # Typed text would race with the entry's inline completion.
        entry = wait_until(lambda: [node for node in chooser.find_widgets(role="text box")
                                    if node.has_state("focused")], "the file chooser's entry")[0]
        entry.call_method("EditableText", "SetTextContents", "s", str(path))

        # The chooser ignores an activation until it has read the directory. Unlike a key press, an
        # activation of its own button cannot reach the window that opens after it.
        button = chooser.find_widget(re.compile("^(Open|Save)$"), "button")

        def is_accepted():
            if button.has_state("sensitive"):
                button.call_method("Action", "DoAction", "i", 0)
                time.sleep(0.4)
            return chooser.path not in [window.path for window in self.list_windows()]
        wait_until(is_accepted, f"the file chooser to accept {path}")

    def get_clipboard(self):
        return self.desktop.run_command("xclip", "-selection", "clipboard", "-out")

    def set_clipboard(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], env=self.desktop.env, input=text.encode(),
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)

    def save_screenshot(self, path, delay_seconds=0.6):
        """Centres each dialog, waits `delay_seconds`, and saves the whole screen to `path`."""
        screen_width, screen_height = map(int, SCREEN.split("x"))
        for window in self.list_windows()[:-1]:
            _, _, width, height = window.get_extents()
            self.run_xdotool("windowmove", self.locate_surface(window)[0],
                             max(0, screen_width - width) // 2, max(0, screen_height - height) // 2)
        self.focus_window(self.list_windows()[0])
        time.sleep(delay_seconds)
        self.desktop.run_command("import", "-window", "root", path)


class WindowTest(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory(prefix="banneret-gui-")
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name)

    def launch_app(self, *arguments, **options):
        app = App(self.directory, arguments, **options)
        self.addCleanup(app.close)
        return app

    def run_cli(self, *arguments):
        env = os.environ | {"XDG_DATA_HOME": str(self.directory / ".local/share"), "LC_ALL": "C.UTF-8"}
        result = run_forked([CLI, *map(str, arguments)], self.directory, env)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def read_rows(self, campaign, kind):
        return list(csv.DictReader(io.StringIO(self.run_cli("list", campaign, kind))))

    def create_sample(self, name="sample.banneret", seed=1):
        self.run_cli("new", name, "--sample", "--seed", seed)
        return self.directory / name


def main():
    unittest.main()
