"""Random actions in the real window cause no warning, crash or hang, and leave the campaigns valid.

BANNERET_TEST_SEED selects other actions, and BANNERET_TEST_ACTIONS sets their number. The sequence also
depends on the window's timing, so a failure lists the last actions and may not recur with the same seed.
"""

import collections
import os
import random
import re
import shutil
import signal
import subprocess
import threading

from gi.repository import Gio, GLib

from gui.driver import (ATSPI, CONTROLS, GET_CHILDREN, GET_EXTENTS, GET_NAME, GET_ROLE, ROOT, App, Desktop,
                        WindowTest, convert_extents, main, wait_until)

SEED = int(os.environ.get("BANNERET_TEST_SEED", 1))
ACTION_COUNT = int(os.environ.get("BANNERET_TEST_ACTIONS", 200))
ACTIONS_PER_SESSION = 250
MAX_ACTIONS_WITHOUT_CHANGE = 2000
TITLE_BAR_HEIGHT = 60
# A random click may quit the program after GTK code that leaks.
ENVIRONMENT = {"GDK_DEBUG": "gl-disable,portals", "LSAN_OPTIONS": "detect_leaks=0"}
MENU_KEYS = {"Return", "space", "Menu"}

KEYS = ["Return"] * 6 + ["Tab"] * 4 + [
    "Escape", "space", "shift+Tab", "Up", "Down", "Down", "Left", "Right", "Home", "End", "Next", "Delete",
    "BackSpace", "plus", "minus", "0", "0", "F9", "shift+F9", "F10", "Menu", "ctrl+comma",
    *(f"ctrl+{key}" for key in "abcefhimttv11123456"), *(f"ctrl+shift+{key}" for key in "abgptt")]
# None of these is a file path.
TEXTS = ["1", "3", "12", "500"] * 4 + [
    "0", "20", "21", "1,500", "-4", "100000000", "99999999999999999999", " ", "Wessex", "Danes", "Kent", "a",
    "<b>&%s", "'\"", "=1+1", "12 May 879", "W" * 40]
COMMANDS = ["adv", "army", "batt", "sieg", "must", "hire", "scout", "march", "split", "merge", "loot", "led",
            "imp", "exp", "rule", "view", "count", "map", "pack", "hist", "dis", "rel", "build", "add", "e",
            "Alfred", "Great", "Exeter", "Wessex", "Som"]

PORTAL = """<node><interface name="org.freedesktop.portal.FileChooser">
    <property name="version" type="u" access="read"/>%s</interface></node>""" % "".join(
    f"""<method name="{name}"><arg type="s"/><arg type="s"/><arg type="a{{sv}}"/>
        <arg type="o" direction="out"/></method>""" for name in ("OpenFile", "SaveFile"))
# GTK 4.22 calls this at startup, and logs a warning if it fails.
INHIBIT_PORTAL = """<node><interface name="org.freedesktop.portal.Inhibit"><method name="CreateMonitor">
    <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/></method></interface></node>"""


class FilePortal:
    """A mock of the file chooser portal. In a real chooser, random clicks could select any file."""

    def __init__(self, directory, seed):
        self.directory, self.random, self.count = directory, random.Random(seed), 0
        self.bus = Gio.DBusConnection.new_for_address_sync(
            Desktop.get_instance().env["DBUS_SESSION_BUS_ADDRESS"],
            Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
        # The program blocks on some calls, so another thread must answer while the test waits for it.
        context = GLib.MainContext()
        context.push_thread_default()
        self.bus.register_object("/org/freedesktop/portal/desktop",
                                 Gio.DBusNodeInfo.new_for_xml(PORTAL).interfaces[0], self.handle_request,
                                 lambda *_: GLib.Variant("u", 3))
        self.bus.register_object("/org/freedesktop/portal/desktop",
                                 Gio.DBusNodeInfo.new_for_xml(INHIBIT_PORTAL).interfaces[0],
                                 lambda *arguments: arguments[-1].return_value(GLib.Variant("(o)", ("/",))))
        context.pop_thread_default()
        self.loop = GLib.MainLoop(context)
        threading.Thread(target=self.loop.run, daemon=True).start()
        self.bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
                           GLib.Variant("(su)", ("org.freedesktop.portal.Desktop", 0)), None, 0, -1)

    def close(self):
        self.bus.close_sync()
        self.loop.quit()

    def select_path(self, method, options):
        if options.get("directory"):
            return self.directory
        if method == "SaveFile":
            return self.directory / f"{self.count}-{options.get('current_name', 'file')[-60:]}"
        return self.random.choice(sorted(path for path in self.directory.iterdir() if path.is_file()))

    def handle_request(self, bus, sender, path, interface, method, arguments, invocation):
        self.count += 1
        options = arguments.unpack()[2]
        request = f"{path}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        uris = GLib.Variant("as", [self.select_path(method, options).as_uri()])
        invocation.return_value(GLib.Variant("(o)", (request,)))
        bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response",
                        GLib.Variant("(ua{sv})", (0, {"uris": uris})))


def disable_uri_handlers(home):
    """Registers `true` as the handler of links and files for the home directory `home`."""
    applications = home / ".local/share/applications"
    applications.mkdir(parents=True)
    (applications / "nothing.desktop").write_text(
        "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
    (applications / "mimeapps.list").write_text("[Default Applications]\n" + "".join(
        f"x-scheme-handler/{scheme}=nothing.desktop\n" for scheme in ("http", "https", "file", "help")))


def remove_resize_borders(home):
    """Installs a style sheet in the home directory `home` that leaves windows no border to click.

    Without a window manager GTK resizes a window itself, and a click on the border of any GTK 4.8 window
    logs "Broken accounting of active state"."""
    style_sheet = home / ".config/gtk-4.0/gtk.css"
    style_sheet.parent.mkdir(parents=True, exist_ok=True)
    style_sheet.write_text("window.solid-csd { padding: 0; border: none; }\n")


Surface = collections.namedtuple("Surface", "id x y width height")


class RandomUser:
    """Sends random input. It picks a widget by one random descent, which is cheaper than a tree search."""

    def __init__(self, app, seed):
        self.app, self.random = app, random.Random(seed)
        self.recent_actions = collections.deque(maxlen=25)
        self.window, self.surface, self.in_popup, self.in_dialog = None, None, False, False
        self.map, self.focused_path = None, None
        app.desktop.bus.add_signal_receiver(self.on_focus_changed, "StateChanged", ATSPI + "Event.Object",
                                            app.peer, path_keyword="path", arg0="focused")

    def on_focus_changed(self, state, is_focused, *details, path):
        if is_focused:
            self.focused_path = path

    def is_focus_outside_window(self):
        """GTK 4.8 fails an assertion if a key opens the menu of a widget that is scrolled off the screen."""
        # The reply follows any focus signal that the program has sent.
        self.send_calls((self.window.path, GET_ROLE))
        if not self.focused_path:
            return False
        _, y, _, height = convert_extents(*self.send_calls((self.focused_path, GET_EXTENTS)))
        return height > 0 and not 0 <= y + height // 2 < self.surface.height

    def run_xdotool(self, *words):
        """Returns stdout and ignores the exit status, because the target window may close at any time."""
        return subprocess.run(["xdotool", *map(str, words)], env=self.app.desktop.env, capture_output=True,
                              text=True).stdout

    def send_calls(self, *calls):
        return self.app.desktop.call_all(self.app.peer, calls)

    def locate_surface(self):
        """Stores the topmost window or popup. Returns False if the program has none."""
        listing = self.run_xdotool("search", "--all", "--onlyvisible", "--maxdepth", 1, "--pid",
                                   self.app.process.pid, "--name", "", "getwindowgeometry", "--shell", "%@")
        surfaces = [Surface(*map(int, numbers)) for numbers in re.findall(
            r"WINDOW=(\d+)\nX=(-?\d+)\nY=(-?\d+)\nWIDTH=(\d+)\nHEIGHT=(\d+)", listing)]
        windows = self.app.list_windows()
        if not windows or not surfaces:
            return False
        self.in_popup, self.in_dialog = len(surfaces) > len(windows), len(windows) > 1
        if not self.in_popup and surfaces[-1] != self.surface:
            self.run_xdotool("windowfocus", surfaces[-1].id)
        self.window, self.surface = windows[0], surfaces[-1]
        return True

    def pick_point(self, left=0.02, right=0.98, top=0.02):
        _, x, y, width, height = self.surface
        return (x + int(width * self.random.uniform(left, right)),
                y + int(height * self.random.uniform(top, 0.98)))

    def pick_descendant(self, path):
        """Returns (is_control, name, screen centre) of a random descendant of `path`."""
        area = self.window.get_extents()
        _, x, y, width, height = self.surface
        x, y = x + (width - area[2]) // 2 - area[0], y + (height - area[3]) // 2 - area[1]
        while True:
            children, role, name = self.send_calls((path, GET_CHILDREN), (path, GET_ROLE), (path, GET_NAME))
            self.map = path if name == "Campaign map" else self.map
            paths = [] if role in CONTROLS else [child for _, child in children or []]
            paths = self.random.sample(paths, min(len(paths), 6))
            areas = self.send_calls(*((child, GET_EXTENTS) for child in paths))
            visible_children = [
                (child, box) for child, box in zip(paths, map(convert_extents, areas))
                if min(box[2:]) > 4 and 0 < y + box[1] + box[3] // 2 < self.surface.y + height]
            if not visible_children:
                return role in CONTROLS, name, (x + area[0] + area[2] // 2, y + area[1] + area[3] // 2)
            path, area = self.random.choices(visible_children,
                                             [(box[2] * box[3]) ** 0.25 for _, box in visible_children])[0]

    def pick_widget(self):
        is_control, *widget = self.pick_descendant(self.window.path)
        return widget if is_control else self.pick_descendant(self.window.path)[1:]

    def send_input(self, description, *words):
        self.recent_actions.append(f"{description}: {' '.join(map(str, words))}")
        self.run_xdotool(*words)
        self.app.wait_for_dispatch()

    def send_click(self, description, point, button=1, times=1):
        """Suspends the program until the X server has delivered both the press and the release.

        If a popup took the pointer grab between them, it would receive a release with no press, and GTK
        would log "Broken accounting of active state"."""
        self.app.process.send_signal(signal.SIGSTOP)
        # xdotool blocks if the program was suspended while it held a server grab.
        resume_timer = threading.Timer(2, self.app.process.send_signal, [signal.SIGCONT])
        resume_timer.start()
        try:
            self.run_xdotool("mousemove", "--", *point, "click", "--repeat", times, "--delay", 1, button)
        finally:
            resume_timer.cancel()
            self.app.process.send_signal(signal.SIGCONT)
        self.recent_actions.append(f"{description}: {times} clicks of button {button} at {point}")
        self.app.wait_for_dispatch()

    def click_widget(self):
        name, point = ("a popup", self.pick_point()) if self.in_popup else self.pick_widget()
        button, times = self.random.choice([(1, 1)] * 14 + [(1, 2), (3, 1)])
        self.send_click(name, point, button, times)

    def scroll_wheel(self):
        self.send_input("wheel", "mousemove", "--", *self.pick_point(), "click", "--repeat", 3, "--delay", 1,
                        self.random.choice([4, 5, 5]))

    def pick_map_point(self):
        """Returns a point on the map, usually that of an army, settlement or county marker."""
        if self.map and self.random.random() < 0.7:
            x, y = self.pick_descendant(self.map)[2]
            if y > self.surface.y + TITLE_BAR_HEIGHT:
                return x, y
        return self.pick_point(0.25, 0.7, 0.15)

    def click_map(self):
        self.send_click("map", self.pick_map_point(), self.random.choice([1, 1, 1, 3]))

    def drag_on_map(self):
        self.send_input("drag", "mousemove", "--", *self.pick_map_point(), "mousedown", 1,
                        "mousemove", "--", *self.pick_point(0.25, 0.7, 0.15), "sleep", 0.02,
                        "mousemove", "--", *self.pick_map_point(), "sleep", 0.02, "mouseup", 1)

    def confirm_dialog(self):
        """Clicks the default button: at the top right of a form, or the bottom right of a message dialog."""
        _, x, y, width, height = self.surface
        self.send_click("confirm", (x + width - 40, y + self.random.choice([25, 25, height - 25])))

    def press_keys(self, *keys):
        keys = keys or [self.random.choice(KEYS)]
        if MENU_KEYS.intersection(keys) and self.is_focus_outside_window():
            keys = ["Tab"]
        self.send_input("key", "key", "--delay", 1, *keys)

    def type_text(self, text=None):
        text = text or self.random.choice(TEXTS)
        if " " in text and self.is_focus_outside_window():
            text = text.replace(" ", "_")
        self.send_input("text", "type", "--delay", 1, "--", text)

    def replace_text(self):
        self.click_widget()
        self.press_keys("ctrl+a")
        self.type_text()

    def undo_or_redo(self):
        self.press_keys(self.random.choice(["ctrl+z", "ctrl+z", "ctrl+shift+z"]))

    def press_escape(self):
        self.press_keys("Escape")

    def search_commands(self):
        self.press_keys("ctrl+k")
        if self.locate_surface():
            self.type_text(self.random.choice(COMMANDS))
            self.locate_surface()
            self.press_keys(*["Down"] * self.random.randrange(4), "Return")

    def perform_action(self):
        weights = {self.click_widget: 40, self.press_keys: 14, self.type_text: 2, self.replace_text: 6,
                   self.scroll_wheel: 3}
        if self.in_popup:
            weights |= {self.press_escape: 6}
        elif self.in_dialog:
            weights |= {self.press_escape: 5, self.confirm_dialog: 25}
        else:
            weights |= {self.drag_on_map: 14, self.click_map: 8, self.undo_or_redo: 3,
                        self.search_commands: 14}
        self.random.choices(list(weights), list(weights.values()))[0]()


class RandomActions(WindowTest):
    def run_session(self, campaign, seed, max_action_count):
        """Performs up to `max_action_count` actions, or until one quits the program. Returns their number."""
        app = App(self.directory, [campaign], env=ENVIRONMENT)
        user = RandomUser(app, seed)

        def format_history():
            return f"in session {seed}, after\n" + "\n".join(user.recent_actions)

        # After a click on Close the process outlives its window, so only a timeout indicates a hang.
        for action_count in range(max_action_count + 1):
            wait_until(lambda: app.process.poll() is not None or user.locate_surface(),
                       lambda: f"the program to respond or exit {format_history()}")
            if app.process.poll() is not None or action_count == max_action_count:
                break
            user.perform_action()
        app.process.terminate()
        status, output = app.process.wait(), app.read_output().strip()
        if status not in (0, -signal.SIGTERM) or output:
            self.fail(f"status {status}:\n{output}\n{format_history()}")
        app.close()
        return action_count

    def test_random_actions(self):
        campaign = self.create_sample()
        disable_uri_handlers(self.directory)
        remove_resize_borders(self.directory)
        for name in "armies.csv", "realms.csv", "burhs.geojson":
            shutil.copy(ROOT / "data/sample" / name, self.directory)
        portal = FilePortal(self.directory, SEED)
        self.addCleanup(portal.close)

        before, action_count, is_changed = campaign.read_bytes(), 0, False
        # A short run continues until an action has modified the campaign.
        while action_count < (ACTION_COUNT if is_changed else max(ACTION_COUNT, MAX_ACTIONS_WITHOUT_CHANGE)):
            remaining_count = ACTION_COUNT - action_count if action_count < ACTION_COUNT else ACTION_COUNT
            action_count += max(1, self.run_session(campaign, f"{SEED}-{action_count}",
                                                    min(ACTIONS_PER_SESSION, remaining_count)))
            for path in self.directory.glob("*.banneret"):
                self.run_cli("check", path)
            is_changed = campaign.read_bytes() != before
        self.assertTrue(is_changed, "no action modified the campaign")


if __name__ == "__main__":
    main()
