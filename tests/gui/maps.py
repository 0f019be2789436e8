"""Locates records on the map, for tests that click and drag there.

    from gui import maps

    maps.drag_army(app, "Army of Wessex", onto_army="Great Heathen Army")
    maps.drag_army(app, "Army of Wessex", to_county="Dorset")
    app.click_at(*maps.locate_settlement(app, "Exeter"))

The map exposes each visible banner as an accessible object. It exposes counties and settlements only
in and next to the county of the selected record.
"""

import re


def find_marker(app, kind, name):
    return app.find_widget(re.compile(rf"^{kind}: {re.escape(name)} \("), role="image")


def locate_army(app, name):
    """Returns the screen position of the centre of the banner of the army `name`."""
    return find_marker(app, "Army", name).get_centre()


def locate_county(app, name):
    """Returns a screen position in the county `name` that no marker covers."""
    return find_marker(app, "County", name).get_centre()


def locate_settlement(app, name):
    return find_marker(app, "Settlement", name).get_centre()


def locate_point(app, x_fraction, y_fraction):
    """Returns the screen position at `x_fraction` of the map's width and `y_fraction` of its height."""
    x, y, width, height = app.find_widget("Campaign map").get_screen_box()
    return int(x + width * x_fraction), int(y + height * y_fraction)


def select_army(app, name):
    app.click_at(*locate_army(app, name))


def drag_army(app, name, to_county=None, onto_army=None, onto_settlement=None):
    """Drags the army `name` with the pointer. A target county or settlement must be adjacent to its
    county."""
    if onto_army:
        target = locate_army(app, onto_army)
    else:
        select_army(app, name)
        target = locate_county(app, to_county) if to_county else locate_settlement(app, onto_settlement)
    app.drag_pointer(locate_army(app, name), target)


def select_tool(app, name):
    """Selects the tool `name`, such as "Split a County", in the Edit the Map menu."""
    app.click_widget("Edit the Map")
    app.click_widget(name)
