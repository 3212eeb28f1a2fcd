"""Writing output files."""

import secrets
from pathlib import Path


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
