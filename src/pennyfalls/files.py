"""Writing output files."""

import errno
import os
import secrets
from itertools import count
from pathlib import Path


def require_destination(path: Path, *suffixes: str) -> None:
    """Checked before long work, so that a slip in the name doesn't waste it."""
    if path.suffix.lower() not in suffixes:
        raise ValueError(f"{path}: expected a file name that ends in {' or '.join(suffixes)}")
    if not path.resolve().parent.is_dir():
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))


def keep_copy(path: Path) -> Path:
    copies = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    copy = next(copy for copy in copies if not copy.exists())
    write_whole(copy, path.read_bytes())
    return copy


def write_whole(path: Path, content: bytes) -> None:
    """Write all of a file or none of it, leaving any earlier one in place on failure."""
    target = path.resolve()
    draft = target.with_name(f".pennyfalls-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
