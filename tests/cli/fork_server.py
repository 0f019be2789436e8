"""Runs banneret-cli without the cost of dynamic linking for each command. See fork-server.c."""

import atexit
import functools
import os
import socket
import struct
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = os.environ.get("BANNERET_TEST_FORK_SERVER", str(ROOT / "build/tests/libfork-server.so"))
WAIT_STATUS = struct.Struct("i")


@functools.cache
def start_server(program):
    """Starts `program` as a fork server, and returns the socket for its requests."""
    assert Path(LIBRARY).exists(), f"{LIBRARY} is missing: build the target `programs`"
    client_socket, server_socket = socket.socketpair(type=socket.SOCK_SEQPACKET)
    # GLib and the sanitizers read their variables before main(), so a request cannot change them.
    env = os.environ | {"LD_PRELOAD": LIBRARY, "LD_BIND_NOW": "1", "G_DEBUG": "fatal-warnings",
                        "BANNERET_TEST_FORK_FD": str(server_socket.fileno()),
                        "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}
    with server_socket:
        process = subprocess.Popen([program], env=env, stdin=subprocess.DEVNULL,
                                   pass_fds=[server_socket.fileno()])
    atexit.register(process.wait)
    atexit.register(client_socket.close)
    return client_socket


def run_forked(command, cwd, env):
    """Equals subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8").

    A GLib warning is fatal, and stdin is empty. Only one thread may call this at a time."""
    server = start_server(command[0])
    strings = [cwd, str(len(command)), *command, *(f"{name}={value}" for name, value in env.items())]
    request = b"".join(os.fsencode(string) + b"\0" for string in strings)
    read_fd, write_fd = os.pipe()
    with open(read_fd, encoding="utf-8") as stdout, tempfile.TemporaryFile("w+", encoding="utf-8") as stderr:
        socket.send_fds(server, [request], [write_fd, stderr.fileno()])
        os.close(write_fd)
        try:
            output = stdout.read()
        finally:
            status, = WAIT_STATUS.unpack(server.recv(WAIT_STATUS.size))
        stderr.seek(0)
        return subprocess.CompletedProcess(command, os.waitstatus_to_exitcode(status), output, stderr.read())
