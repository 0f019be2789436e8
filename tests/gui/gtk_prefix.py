"""Runs the window on the GTK that is installed in the directory BANNERET_TEST_GTK_PREFIX."""

import os
from pathlib import Path


def get_prefix_environment(environment):
    """Returns the variables to override in the window's `environment`: none if no prefix is set."""
    if not (value := os.environ.get("BANNERET_TEST_GTK_PREFIX")):
        return {}
    prefix = Path(value).resolve()
    schema_directory = prefix / "share/glib-2.0/schemas"
    for path in prefix / "lib/libgtk-4.so.1", schema_directory / "gschemas.compiled":
        assert path.exists(), f"BANNERET_TEST_GTK_PREFIX is {value}, but {path} does not exist"
    # GDK_DISABLE replaced GDK_DEBUG=gl-disable in GTK 4.16. The other flags, such as portals, are kept.
    debug_flags = [flag for flag in environment["GDK_DEBUG"].split(",") if flag != "gl-disable"]
    return {"LD_LIBRARY_PATH": str(prefix / "lib"), "GSETTINGS_SCHEMA_DIR": str(schema_directory),
            "GDK_DEBUG": ",".join(debug_flags) or "no-portals", "GDK_DISABLE": "gl,vulkan"}
