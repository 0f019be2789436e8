"""A German environment for the programs under test: the de_DE locale and po/de.po."""

import atexit
import functools
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@functools.cache
def build_environment():
    """Compiles the locale and the catalogue into a temporary directory, and returns the variables."""
    directory = Path(tempfile.mkdtemp(prefix="banneret-german-"))
    atexit.register(shutil.rmtree, directory)
    catalogue = directory / "de/LC_MESSAGES/banneret.mo"
    catalogue.parent.mkdir(parents=True)
    subprocess.run(["msgfmt", "-o", catalogue, ROOT / "po/de.po"], check=True)
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", directory / "de_DE.UTF-8"], check=True)
    return {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de", "LOCPATH": str(directory),
            "BANNERET_LOCALEDIR": str(directory)}
