"""Times the window on each world, beside an empty libadwaita window.

    PYTHONPATH=tests /usr/bin/python3 tests/bench/bench_window.py [map|steps] [WORLD...]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from statistics import median

from bench.common import ATTACKER, WORLDS, print_table, build_worlds
from bench.probed import BANNERET, ProbedProcess, prepare_home
from cli.program import CLI

LAUNCHES = {"cairo": 5, "GL": 1}
ROUNDS = {"azgaar-large": 3, "long": 3}  # those with targets; the others have one
MIDDLE = (640, 420)
WHEEL_UP, WHEEL_DOWN = 4, 5
EMPTY = "empty window"
LARGE = "azgaar-large"

MAP_ROWS = [
    ("Launch to a sharp map, ms", "launch cairo", {LARGE: 450, "long": 1000}),
    ("The same, software GL", "launch GL", {}),
    ("Pan, 95% of frames, ms", "pan cairo", {}),
    ("The same, software GL", "pan GL", {LARGE: 16.7}),
    ("Zoom, 95% of frames, ms", "zoom cairo", {}),
    ("The same, software GL", "zoom GL", {LARGE: 16.7}),
    ("Pinch, 95% of frames, ms", "pinch cairo", {}),
    ("The same, software GL", "pinch GL", {LARGE: 16.7}),
    ("Sharp again after a zoom, ms", "sharp cairo", {LARGE: 150}),
    ("The same, software GL", "sharp GL", {LARGE: 150}),
    ("Memory after launch, MiB", "memory cairo", {LARGE: 87}),
    ("Memory after pan and zoom, MiB", "later memory cairo", {LARGE: 87}),
]

QUICK = {"long": 100}
EDIT = {LARGE: 50}
# Each step is (name, event to wait for, limits, input). A step with no name is not measured.
STEPS = [
    ("Open the search box", "dialog", QUICK, "key", "ctrl+k"),
    (None, None, None, "xdotool", "mousemove", 300, 30),
    ("Search everything, first letter", "frame", QUICK, "type", ATTACKER[0]),
    (None, None, None, "type", ATTACKER[1]),
    ("Search everything, third letter", "frame", QUICK, "type", ATTACKER[2]),
    (None, None, None, "type", ATTACKER[3:]),
    ("Go to the army found", "frame", QUICK, "key", "Return"),
    ("An edit (disband it), on the map", "sharp", EDIT, "do", "win.army-disband"),
    ("Undo it", "sharp", EDIT, "do", "win.undo"),
    (None, None, None, "key", "ctrl+k"),
    (None, None, None, "type", ATTACKER),
    (None, None, None, "key", "Return"),
    ("List what it can attack", "dialog", {}, "do", "win.attack"),
    ("Open the battle dialog", "dialog", {}, "key", "Return"),
    ("Roll", "frame", {}, "click", "_Roll"),
    ("Apply", "sharp", {}, "click", "_Apply"),
    (None, None, None, "close"),
    ("Open Advance", "dialog", {}, "do", "win.advance-month"),
    ("Preview a whole month", "frame", {}, "click", "Stop where a decision is needed"),
    (None, None, None, "click", "1"),
    (None, None, None, "key", "ctrl+a", "2"),
    ("Preview two years", "frame", {}, "key", "4"),
    (None, None, None, "key", "ctrl+a", "1"),
    ("Advance the month", "sharp", {}, "click", "_Advance"),
    ("Open the time slider", "sharp", {}, "do", "win.replay"),
    (None, None, None, "key", "Tab"),
    ("Time slider, a week back", "sharp", QUICK, "key", "Page_Down"),
    ("Time slider, to the first day", "sharp", {}, "key", "Home"),
    ("Close it, for the Chronicle", "frame", QUICK, "key", "alt+6"),
    ("First visit to Battles", "frame", QUICK, "key", "alt+5"),
    ("First visit to Sieges", "frame", QUICK, "key", "alt+4"),
    ("First visit to Armies", "frame", QUICK, "key", "alt+3"),
    ("Sort armies by county", "frame", QUICK, "click", "County"),
    ("First visit to Realms", "frame", QUICK, "key", "alt+2"),
    ("First visit to Counties", "frame", QUICK, "click", "Counties"),
    ("Sort counties by name", "frame", QUICK, "click", "Name"),
    (None, None, None, "xdotool", "mousemove", 1100, 700),
    (None, None, None, "key", "ctrl+f"),
    ("Search the counties", "frame", QUICK, "type", "a"),
    ("Back to Armies", "frame", QUICK, "key", "alt+3"),
    ("Back to the map", "frame", QUICK, "key", "alt+1"),
    ("View as a player", "sharp", {}, "do", "win.view-as"),
    ("Back to the GM’s view", "sharp", {}, "do", "win.view-as"),
    ("Open the house rules", "dialog", {}, "do", "win.house-rules"),
    (None, None, None, "close"),
    ("Open the player window", "dialog", {}, "do", "win.player-window"),
]


def compute_percentile_95(frames):
    times = sorted(frame.second / 1000 for frame in frames)
    return times[int(len(times) * 0.95)]


def measure_pan(run):
    moves = [word for step in range(90)
             for word in ("mousemove", MIDDLE[0] + 7 * abs(step - 45) - 315,
                          MIDDLE[1] + 4 * abs(step - 45) - 180, "sleep", 0.016)]
    return run.list_frames(run.send_input("xdotool", "mousedown", 2, *moves, "mouseup", 2))


def measure_zoom(run):
    """Returns the frames, and the latency from each wheel event to a sharp frame."""
    since, waits = len(run.events), []
    for button in [WHEEL_UP] * 6 + [WHEEL_DOWN] * 3:
        notch = run.send_input("xdotool", "click", button)
        rough = run.list_frames(notch, "rough")[0]
        waits.append(run.list_frames(notch, "sharp")[0].at - rough.at + rough.second / 1000)
    return run.list_frames(since), waits


def measure_pinch(run):
    since = len(run.events)
    for step in range(40):
        run.send_request(f"pinch {1.03 ** step}")
        time.sleep(0.016)
    run.wait_until_idle()
    return run.list_frames(since)


def time_map(command, renderer, home, is_map=True):
    measurements = defaultdict(list)
    for launch in range(LAUNCHES[renderer] + 1):  # the first fills the caches of fonts and shaders
        with ProbedProcess(command, renderer, home) as run:
            measurements["launch"].append(run.measure_launch_ms("sharp" if is_map else None))
            if launch < LAUNCHES[renderer]:
                continue
            run.wait_until_idle()
            measurements["memory"].append(run.get_memory_mib())
            if is_map:
                run.send_input("xdotool", "mousemove", *MIDDLE)
                frames, measurements["sharp"] = measure_zoom(run)
                measurements["zoom"].append(compute_percentile_95(frames))
                measurements["pan"].append(compute_percentile_95(measure_pan(run)))
                measurements["pinch"].append(compute_percentile_95(measure_pinch(run)))
                measurements["later memory"].append(run.get_memory_mib())
    del measurements["launch"][0]
    return {f"{name} {renderer}": median(values) for name, values in measurements.items()}


def create_image_campaign(home):
    """Returns the path of a campaign that has only a JPEG map of 8,000 by 8,000 pixels."""
    directory = tempfile.mkdtemp(dir=home)
    for command in (["convert", "-seed", "1", "-size", "1000x1000", "plasma:", "-scale", "800%", "map.jpg"],
                    [CLI, "new", "picture.banneret"], [CLI, "import", "picture.banneret", "map.jpg"]):
        subprocess.run(command, cwd=directory, env=os.environ | {"XDG_DATA_HOME": directory}, check=True,
                       stdout=subprocess.DEVNULL)
    return f"{directory}/picture.banneret"


def print_map(campaigns, home, empty):
    results = defaultdict(dict)
    for renderer in LAUNCHES:
        results[EMPTY] |= time_map([empty], renderer, home, is_map=False)
        for world, path in campaigns.items():
            results[world] |= time_map([BANNERET, shutil.copy(path, home)], renderer, home)
    print_table("The map", list(results), [
        (name, {column: found[key] for column, found in results.items() if key in found}, limits)
        for name, key, limits in MAP_ROWS])


def time_steps(path, home):
    with ProbedProcess([BANNERET, shutil.copy(path, home)], "cairo", home) as run:
        run.measure_launch_ms()
        run.wait_until_idle()
        return [run.measure_step(until, *what) if name else run.send_input(*what)
                for name, until, _, *what in STEPS]


def print_steps(campaigns, home):
    rounds = {world: [time_steps(path, home) for _ in range(ROUNDS.get(world, 1))]
              for world, path in campaigns.items()}
    rows = []
    for index, (name, _, limits, *_) in enumerate(STEPS):
        if not name:
            continue
        measurements = {world: median(steps[index].shown for steps in rounds[world]) for world in campaigns}
        last = [steps[index] for steps in rounds[list(campaigns)[-1]]]
        measurements["stall"] = median(step.stall for step in last)
        measurements["stall, CPU"] = median(step.stall_cpu for step in last)
        rows.append((name, measurements, limits | ({"stall": 100} if measurements["stall"] > 100 else {})))
    longest = {column: max(measurements[column] for _, measurements, _ in rows)
               for column in ("stall", "stall, CPU")}
    print_table("The window, in milliseconds until the answer is on screen",
                [*campaigns, "stall", "stall, CPU"], rows + [("The longest stall", longest, {"stall": 100})])


def main():
    selected = [word for word in sys.argv[1:] if word in WORLDS] or WORLDS
    campaigns = {name: path for name, path in build_worlds().items() if name in selected}
    with tempfile.TemporaryDirectory(prefix="banneret-bench-") as home:
        empty = prepare_home(home)
        if "steps" not in sys.argv:
            print_map(campaigns | {"picture": create_image_campaign(home)}, home, empty)
        if "map" not in sys.argv:
            print_steps(campaigns, home)


if __name__ == "__main__":
    main()
