"""Loads libraries in an order that works, and turns one that will not load into the package to install."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path


@cache
def load_triton_first() -> None:
    """Mesa makes its LLVM global. Triton has another, and crashes if it is loaded later, which PyTorch does as soon as
    it makes an optimiser."""
    if find_spec("triton"):
        with suppress(ImportError):
            import_module("triton")


@contextmanager
def name_missing_package() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        missing = re.match(r"(lib[\w+-]+)\.so\S*: cannot open", str(error))
        rows = [line.split() for line in Path(__file__).with_name("packages.txt").read_text().splitlines()]
        packages = {row[2]: row[0] for row in rows if len(row) == 3}
        if not missing or missing[1] not in packages:
            raise
        advice = f"On Debian, as root, run: apt-get install {packages[missing[1]]}"
        raise ImportError(f"Everstreet needs the system library {missing[1]}. {advice}") from error
