"""The rules of docs/architecture.md that the compiler does not enforce, each also tried on a planted fault."""

import graphlib
import re
import unittest
from collections import defaultdict
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
SUFFIXES = {".cpp", ".hpp", ".h", ".cu", ".cuh", ".glsl", ".comp", ".vert", ".frag"}

MAY_USE = {
    "core": set(),
    "scene": {"core"},
    "sim": {"scene", "core"},
    "cuda": {"sim", "scene", "core"},
    "gl": {"shaders", "scene", "core"},
    "shaders": {"scene"},  # The layouts that C++ and GLSL share.
    "capture": {"gl", "cuda", "sim", "scene", "core"},
    "python": {"capture", "cuda", "sim", "scene", "core"},
    "app": {"capture", "gl", "cuda", "sim", "scene", "core"},
}

# From the bottom up. Each may include those before it.
SCENE_ROOMS = ["types", "places", "art", "roads", "dressing", "scenario"]

# Libraries that only some folders may name.
CONFINED = {
    r"CLI/": ("app/command_line.cpp",),
    r"(cuda|cub/|nvtx)": ("cuda/",),
    r"osmium/": ("scene/roads/maps/osm/file/",),
    r"nanobind/": ("python/",),
    r"thrust/": ("sim/", "cuda/"),
    r"(glad|EGL|GL)/": ("gl/", "cuda/", "capture/", "app/viewer/"),
    r"(GLFW/|X11/|imgui|btBullet)": ("app/viewer/",),
}
HEAVY = r"nlohmann/|yaml-cpp/|CLI/|thrust/|cub/|gmock/|tiny_|tinyexr|pugixml|regex$"

TRANSCENDENTAL = r"(?:a?(?:sin|cos|tan)h?|atan2|sincos|exp|exp2|expm1|log|log2|log10|log1p|pow|cbrt|hypot|erfc?|fma)f?"
NOT_PORTABLE = re.compile(
    rf"(?:\b(?:std|glm)::|(?<![\w>])::|(?<![\w:.>])){TRANSCENDENTAL}\s*\("
    r"|\bglm::(?:rotate\w*|angle\w*|orientedAngle|slerp|perspective\w*|euler\w*|yawPitchRoll)\b"
    r"|\bstd::(?:\w+_distribution|mt19937\w*|default_random_engine|random_device|shuffle|rand)\b"
)

Sources = dict[str, str]


def includes(text: str, opener: str) -> list[str]:
    return re.findall(rf'^\s*#\s*include\s*{opener}([^">]+)', text, re.MULTILINE)


def upward_includes(sources: Sources) -> list[str]:
    faults = []
    for name, text in sources.items():
        folder = name.split("/")[0]
        for header in includes(text, '"'):
            used = header.split("/")[0]
            is_beside = folder == "shaders" and used not in MAY_USE and ".." not in header
            if not is_beside and (".." in header or used not in MAY_USE[folder] | {folder}):
                faults.append(f"{name} may not include {header}")
        for header in includes(text, "<"):
            is_confined = any(re.match(key, header) and not name.startswith(CONFINED[key]) for key in CONFINED)
            if is_confined or re.match(f"({'|'.join(MAY_USE.keys() - {'cuda'})})/", header):
                faults.append(f"{name} may not include <{header}>")
    return faults


def include_cycle(sources: Sources) -> list[str]:
    """Among the sub-folders of any folder, at any depth. The folder's own files count as one more of them."""
    uses = defaultdict(set)
    for name, text in sources.items():
        for header in includes(text, '"') if not name.startswith("shaders/") else []:
            ours, theirs = ((*PurePosixPath(path).parent.parts, ".") for path in (name, header))
            if ours != theirs and ours[0] == theirs[0]:
                depth = next(
                    depth for depth, (one, other) in enumerate(zip(ours, theirs, strict=False)) if one != other
                )
                uses["/".join(ours[: depth + 1])].add("/".join(theirs[: depth + 1]))
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return sorted(set(error.args[1]))
    return []


def includes_from_higher_rooms(sources: Sources) -> list[str]:
    def level(path: str) -> int:
        return SCENE_ROOMS.index(path.split("/")[1]) if path.startswith("scene/") else -1

    return [
        f"{name} may not include {header}"
        for name, text in sources.items()
        for header in includes(text, '"')
        if level(header) > level(name) >= 0
    ]


def leaked_heavy_headers(sources: Sources) -> list[str]:
    """A header that brings in a heavy library is private to its directory; Thrust's are to sim/ and cuda/."""

    def heavy_behind(name: str, seen: frozenset[str] = frozenset()) -> set[str]:
        if name not in known:
            text = sources.get(name, "")
            found = {header for header in includes(text, "<") if re.match(HEAVY, header)}
            nested = (heavy_behind(header, seen | {name}) for header in includes(text, '"') if header not in seen)
            known[name] = found.union(*nested)
        return known[name]

    known: dict[str, set[str]] = {}
    return [
        f"{name} gets <{library}> through {header}"
        for name, text in sources.items()
        for header in includes(text, '"')
        for library in heavy_behind(header)
        if not name.startswith(f"{PurePosixPath(header).parent}/")
        and not (library.startswith(("thrust/", "cub/")) and name.startswith(("sim/", "cuda/")))
    ]


def unportable_maths(sources: Sources) -> list[str]:
    faults = []
    for name, text in sources.items():
        if name.startswith(("scene/", "sim/", "cuda/")):
            code = re.sub(r'"(?:\\.|[^"\\\n])*"|//.*|/\*[\s\S]*?\*/', "", text)
            faults += [f"{name} calls {call}; use core/" for call in NOT_PORTABLE.findall(code)]
    return faults


def types_defined_twice(sources: Sources) -> list[str]:
    """The linker would silently give one the other's inline functions."""
    homes: dict[str, str] = {}
    faults = []
    for name, text in sources.items():
        scope: list[str] = []
        for line in text.splitlines():
            if opened := re.match(r"namespace ([\w:]*) ?{", line):
                scope.append(opened[1])
            elif line.startswith("}  // namespace"):
                scope.pop()
            elif (defined := re.match(r"(?:struct|class|enum class) ([\w:]+)[^;]*{", line)) and "" not in scope:
                full_name = "::".join([*scope, defined[1]])
                if homes.setdefault(full_name, name) != name:
                    faults.append(f"{full_name} is in {homes[full_name]} and {name}")
    return faults


class Layering(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        files = (file for folder in MAY_USE for file in (ROOT / folder).rglob("*") if file.suffix in SUFFIXES)
        cls.sources = {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}
        assert "core/error.hpp" in cls.sources

    def test_folders_include_only_what_their_row_names(self) -> None:
        self.assertEqual(upward_includes(self.sources), [])

    def test_sub_folders_include_one_way(self) -> None:
        self.assertEqual(include_cycle(self.sources), [])
        planted = {"gl/a/x.cpp": '#include "gl/b/c/y.hpp"', "gl/b/y.cpp": '#include "gl/z.hpp"', "gl/z.cpp": ""}
        self.assertEqual(include_cycle(planted), [])
        self.assertEqual(include_cycle(planted | {"gl/z.cpp": '#include "gl/a/x.hpp"'}), ["gl/.", "gl/a", "gl/b"])

    def test_the_rooms_of_scene_see_only_those_below(self) -> None:
        self.assertEqual(includes_from_higher_rooms(self.sources), [])
        self.assertEqual(len(includes_from_higher_rooms({"scene/art/a.cpp": '#include "scene/roads/b.hpp"'})), 1)

    def test_heavy_libraries_stay_out_of_public_headers(self) -> None:
        self.assertEqual(leaked_heavy_headers(self.sources), [])

    def test_the_world_and_its_motion_use_only_portable_maths(self) -> None:
        self.assertEqual(unportable_maths(self.sources), [])

    def test_no_two_types_share_a_name(self) -> None:
        self.assertEqual(types_defined_twice(self.sources), [])
        twice = "namespace a {\nstruct B {\n};\n}  // namespace a"
        self.assertEqual(types_defined_twice({"c.hpp": twice, "d.hpp": twice}), ["a::B is in c.hpp and d.hpp"])

    def test_a_planted_include_is_caught(self) -> None:
        for line in (
            '"sim/agents/backend.hpp"',
            '"scene/../gl/context.hpp"',
            "<gl/driver/context.hpp>",
            "<thrust/sort.h>",
        ):
            self.assertEqual(len(upward_includes({"scene/a.cpp": f"#include {line}"})), 1, line)

    def test_a_planted_heavy_header_is_caught(self) -> None:
        planted = {
            "scene/a/private.hpp": "#include <nlohmann/json.hpp>",
            "scene/a/public.hpp": '#include "scene/a/private.hpp"',
            "sim/b.cpp": '#include "scene/a/public.hpp"',
        }
        self.assertEqual(
            leaked_heavy_headers(planted), ["sim/b.cpp gets <nlohmann/json.hpp> through scene/a/public.hpp"]
        )

    def test_a_planted_library_function_is_caught(self) -> None:
        for call in ("std::sin(x)", "glm::pow(a, b)", "::expf(x)", "cosf(x)", "glm::rotate(m, a, v)", "std::mt19937 g"):
            self.assertEqual(len(unportable_maths({"sim/a.hpp": f"y = {call};"})), 1, call)
        self.assertEqual(unportable_maths({"sim/a.hpp": "y = math::sin(x) * std::sqrt(x);  // std::sin(x)"}), [])


if __name__ == "__main__":
    unittest.main()
