import subprocess
import sys

COMMAND = [sys.executable, "-m", "pennyfalls"]


def pennyfalls(*args, cwd=None, python=()):
    command = [sys.executable, *python, *COMMAND[1:], *map(str, args)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd, timeout=300)
