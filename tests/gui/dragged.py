"""A drag source that offers FILE as a file manager does: dragged.py FILE."""

import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

address = Gio.File.new_for_path(sys.argv[1]).get_uri() + "\r\n"
window = Gtk.Window(title="Dragged file", decorated=False, default_width=60, default_height=60)
window.add_controller(Gtk.DragSource(
    content=Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(address.encode()))))
window.present()
GLib.MainLoop().run()
