"""The `everstreet` command."""

import os
import signal
import sys
from pathlib import Path


def main() -> None:
    # Python ignores this signal, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    program = str(Path(__file__).with_name("everstreet"))
    os.execv(program, [program, *sys.argv[1:]])


if __name__ == "__main__":
    main()
