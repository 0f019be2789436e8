"""Makes the pictures of the README and the manual by driving the window: ./dev pictures"""

import re
import subprocess
import tempfile
from pathlib import Path

from gui import maps
from gui.driver import CLI, App

HERE = Path(__file__).resolve().parent


def save_picture(app: App, name: str) -> None:
    path = HERE / f"{name}.png"
    app.run_xdotool("mousemove", 100, 20)
    app.save_screenshot(path, delay_seconds=2)
    subprocess.run(["convert", path, "-shave", "5x5", "-strip", "-dither", "None", "-colors", "256", path],
                   check=True)


def make_sample_pictures(directory: Path) -> None:
    campaign = directory / "Britain.banneret"
    subprocess.run([CLI, "new", campaign, "--sample", "--seed", "878"], check=True)
    with App(directory, [campaign]) as app:
        app.click_widget("Turn")
        app.find_widget("Orders of Wessex")
        save_picture(app, "turn")
        app.click_widget("Map")
        maps.select_army(app, "Army of Wessex")
        x, y = maps.locate_point(app, .62, .93)
        app.click_at(x, y, button=4, times=4)
        save_picture(app, "map")
        maps.drag_army(app, "Army of Wessex", onto_army="Great Heathen Army")
        app.find_widget("Roll", "button")
        save_picture(app, "first-forces")
        app.click_widget("Roll", "button")
        app.find_widget("Apply")
        save_picture(app, "first-result")


def make_new_campaign_pictures(directory: Path) -> None:
    with App(directory) as app:
        app.click_widget("New Campaign")
        app.fill_field("Name", "The War of the Marches")
        app.select_option("Map", "A generated world")
        app.fill_field("Counties", "60")
        app.fill_field("Realms", "6")
        app.fill_field("Seed", "7")
        app.click_widget("Create")
        app.find_widget("Campaign map")
        app.click_at(*maps.locate_point(app, .5, .5))
        app.find_widget(re.compile("^County: "))
        save_picture(app, "first-world")


if __name__ == "__main__":
    for make in make_sample_pictures, make_new_campaign_pictures:
        with tempfile.TemporaryDirectory() as home:
            make(Path(home))
