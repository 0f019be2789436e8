#!/usr/bin/env python3
"""Prints the man page of banneret-cli, with the commands and options that its --help lists.

usage: describe_commands.py PROGRAM TEMPLATE
"""

import os
import re
import subprocess
import sys
from pathlib import Path


def read_help(*command: str) -> str:
    environment = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    return subprocess.run([*command, "--help"], env=environment, check=True, capture_output=True,
                          encoding="utf-8").stdout


def escape_roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-")
    return "".join(letter if letter.isascii() else rf"\[u{ord(letter):04X}]" for letter in escaped)


def describe_commands(program: str) -> list[str]:
    lines = []
    for name, operands, summary in re.findall(r"^  ([a-z-]+)(.*)\n {6}(.+)", read_help(program), re.M):
        command_help = read_help(program, name)
        lines += [".TP", rf"\fB{escape_roff(name)}\fI{escape_roff(operands)}\fR",
                  escape_roff(summary) + ".", ".RS"]
        for synopsis, meaning in re.findall(rf"^  ({name} .*)\n {{6}}(.+)", command_help, re.M):
            lines += [".TP", rf"\fI{escape_roff(synopsis)}\fR", escape_roff(meaning) + "."]
        for option, meaning in re.findall(r"^  (--\S+) +(.+)", command_help, re.M):
            lines += [".TP", rf"\fB{escape_roff(option)}\fR", escape_roff(meaning) + "."]
        lines.append(".RE")
    return lines


if __name__ == "__main__":
    template = Path(sys.argv[2]).read_text(encoding="utf-8")
    print(template.replace("@COMMANDS@", "\n".join(describe_commands(sys.argv[1]))), end="")
