"""Every game's rules, in the Python that CPython, MicroPython and Numba all run.

Nothing here imports from outside this package. docs/architecture.md lists the dialect's limits.
"""
