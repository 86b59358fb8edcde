"""Runs the code on a page of the manual as a reader would, for its pictures and for the tests."""

import os
import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"


def run_examples(text: str, program: Path, folder: Path) -> str:
    """Saves each YAML block under the name in its first line, runs the `sh` blocks, and then the Python as one script.

    Returns what they printed.
    """
    blocks = re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL)
    code = {kind: "".join(body for own, body in blocks if own == kind) for kind in ("sh", "python")}
    for body in (body for kind, body in blocks if kind == "yaml"):
        (folder / body.splitlines()[0].removeprefix("# ")).write_text(body)
    path = f"{program.resolve().parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTHONPATH": str(program.resolve().parent / "python")}
    commands = (["sh", "-ec", code["sh"]], [sys.executable, "-c", code["python"]])
    return "".join(subprocess.check_output(command, cwd=folder, env=environment, text=True) for command in commands)


def examples() -> dict[str, str]:
    """The tutorial, and each recipe by its title."""
    recipes = (DOCS / "recipes.md").read_text().split("\n## ")[1:]
    return {"Tutorial": (DOCS / "tutorial.md").read_text()} | {text.splitlines()[0]: text for text in recipes}
