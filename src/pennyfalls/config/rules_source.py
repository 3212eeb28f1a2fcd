"""Collects the Python that a page runs: the very files that the simulator compiles."""

import ast
from functools import cache
from pathlib import Path

from pennyfalls import rules

PACKAGE_PARENT = Path(rules.__file__).parents[2]

# MicroPython ignores annotations, but still runs the imports that serve them.
_STAND_INS = {
    "__future__.py": "annotations = True\n",
    "typing.py": "TYPE_CHECKING = False\n",
    "pennyfalls/__init__.py": "",
}


@cache
def rules_source(module: str) -> dict[str, str]:
    """Source by file name, for a module of the rules, the bridge and all that they import."""
    files = dict(_STAND_INS)
    waiting = [module, f"{rules.__name__}.bridge"]
    while waiting:
        name = waiting.pop()
        file = _file_of(name)
        if file and file not in files:
            files[file] = (PACKAGE_PARENT / file).read_text("utf-8")
            waiting += [name.rpartition(".")[0], *_imports(files[file])]
    return files


def _file_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    files = (f"{stem}.py", f"{stem}/__init__.py") if module.startswith(rules.__name__) else ()
    return next((file for file in files if (PACKAGE_PARENT / file).is_file()), None)


def _imports(source: str) -> list[str]:
    """Top-level imports alone, which leaves out those made only for type checking."""
    return [
        name
        for node in ast.parse(source).body
        if isinstance(node, ast.ImportFrom) and node.module
        for name in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
    ]
