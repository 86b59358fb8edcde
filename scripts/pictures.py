"""Draws the manual's pictures."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from manual_examples import examples, run_examples
from PIL import Image, ImageDraw
from viewer_window import OVERLAYS, SCALE_DOWN, TABS, open_viewer

ROOT = Path(__file__).resolve().parent.parent
Keys = dict[str, Any]

GREY = dict.fromkeys(("albedo", "normals", "roughness", "metallic"), False)
FACTORS: dict[str, list[Keys]] = {
    "light": [{"time": time} for time in ("04:40", "09:00", "19:00", "20:40", "23:30")]
    + [{"date": "12-21"}, {"latitude_deg": 20}, {"sun_scale": 0.1}, {"sky_scale": 0.2}],
    "weather": [
        *({"clouds": share} for share in (0, 0.6, 1)),
        *({"visibility_m": metres} for metres in (250, 60)),
        {"wetness": 1},
        {"rain_mm_h": 20, "clouds": 1},
        {"snow_mm_h": 3, "clouds": 1},
        {"snow_cover": 1},
    ],
    "materials": [{}, *({name: False} for name in GREY), GREY],
    "sensor": [
        {"exposure": 13},
        {"exposure": 17},
        {"noise": 0.12},
        {"blur_px": 2},
        {"white_balance_k": 3500},
        {"white_balance_k": 12000},
    ],
}
BUSY = {"tree": {"count": [1, 3]}, "car": {"parked": [1, 3]}, "person": {"count": [4, 8]}}

FETCH: list[Keys] = [
    {"id": "take", "motion": "grasp", "prop": "box"},
    {"motion": "carry"},
    {"id": "go", "motion": "walk", "distance_m": 1.5, "start": "take:end + 0.6"},
    {"motion": "release", "start": "go:end"},
]
# A name, the time at which its strip starts, the time between pictures, and the instructions.
MOTIONS: list[tuple[str, float, float, list[Keys]]] = [
    *(
        (f"walk, {style}", 1.6, 0.1, [{"motion": "walk", "style": style}])
        for style in ("plain", "stroll", "hurry", "weary", "cautious", "march")
    ),
    ("run", 1.2, 0.05, [{"motion": "run"}]),
    ("idle", 0, 0.8, [{"motion": "idle"}]),
    ("turn", 0, 0.2, [{"motion": "turn", "angle_deg": 180}]),
    ("gaze", 0, 0.2, [{"motion": "gaze", "target": "ego", "duration_s": 1.2}]),
    ("wave", 0, 0.2, [{"motion": "turn", "target": "ego"}, {"motion": "wave"}]),
    (
        "phone",
        0,
        0.3,
        [
            {"id": "a", "motion": "phone", "duration_s": 1.5, "hand": "left"},
            {"motion": "phone", "use": "read", "hand": "left", "start": "a:end"},
        ],
    ),
    (
        "reach, while walking",
        0.8,
        0.15,
        [
            {"id": "a", "motion": "walk"},
            {"motion": "reach", "body_m": [0.5, 0.2, 1.6], "hand": "left", "start": "a:start + 1"},
        ],
    ),
    ("grasp, carry, release", 0, 0.55, FETCH),
    ("clip", 0, 0.1, [{"motion": "clip", "file": str(ROOT / "tests/fuzz/bvh/step.bvh"), "loop": True}]),
    ("cross_street", 0, 0.6, [{"motion": "cross_street"}]),
]
# A place, a seed, a field of view, an instruction, and the times of a strip's pictures from that instruction's start.
HAZARDS = {
    "jaywalker": ("high_street", 4, 40, "cross", (1, 2, 3, 4)),
    "child_from_cover": ("residential", 1, 50, "dash", (0, 1, 2, 3)),
    "cut_in": ("motorway", 1, 25, "cut", (-1, 0, 1, 3)),
    "hard_brake": ("high_street", 2, 45, "brake", (-4, -2, 0, 2)),
    "red_light_runner": ("high_street", 1, 70, "run", (1, 2, 3, 4)),
    "opening_door": ("residential", 2, 45, "open", (-1, 0, 1, 2)),
    "wrong_way": ("high_street", 2, 35, "come", (0, 2, 4, 5)),
    "animal": ("country_road", 2, 22, "enter", (2, 4, 5, 6)),
    "lost_cargo": ("industrial", 1, 35, "hazard", (-5, -4, -3, -2)),
    "roadworks": ("motorway", 2, 40, "hazard", (-2, -1, 0, 1)),
    "breakdown": ("high_street", 2, 45, "hazard", (-6, -5, -4, -3)),
}
MAPS = {
    "Berlin": "game/DRT/osm.net.xml",
    "Bologna": "sumolib/scenario/scenarios/RealWorld/joined/joined_buslanes.net.xml",
}
REGIONAL_SIGNS = (
    *("give_way", "stop", "no_entry", "turn_only", "speed_limit", "no_parking", "no_overtaking", "height_limit"),
    *("bus_lane", "children", "signals_ahead", "direction", "lane_direction", "street_name", "route_number"),
)
STRIP_FRAMES, STRIP_CELL_PX = 12, (104, 170)


def generate(program: Path, scenario: Keys | str, folder: Path, *options: str) -> None:
    if not isinstance(scenario, str):
        folder.with_suffix(".json").write_text(json.dumps(scenario))
        scenario = str(folder.with_suffix(".json"))
    subprocess.run([program, "generate", scenario, "--out", folder, *options], check=True)


def picture_of(dataset: Path, split: str = "train", frame: int = 0) -> Image.Image:
    return Image.open(dataset / f"{split}/000/front/rgb/{frame:06}.png")


def save_sheet(cells: list[tuple[str, Image.Image]], columns: int, file: Path) -> None:
    width, height = cells[0][1].size
    sheet = Image.new("RGB", (columns * width, -(-len(cells) // columns) * height))
    pen = ImageDraw.Draw(sheet)
    places = [(index % columns * width, index // columns * height) for index in range(len(cells))]
    for place, (_, picture) in zip(places, cells, strict=True):
        sheet.paste(picture, place)
    for (left, top), (caption, _) in zip(places, cells, strict=True):
        pen.text((left + 5, top + 3), caption, font_size=14, stroke_width=2, stroke_fill="black")
    sheet.save(file, quality=85)


def draw_factors(program: Path, scratch: Path, out: Path) -> None:
    splits: Keys = {"train": 1}
    for group, settings in FACTORS.items():
        splits |= {
            f"{group}{index}": {"same_drive_as": "train", "overrides": {group: keys}}
            for index, keys in enumerate(settings)
        }
    defaults = {"frames": 1, "light": {"time": "10:00"}, "objects": BUSY}
    generate(program, {"seed": 3, "outputs": ["rgb"], "defaults": defaults, "splits": splits}, scratch / "factors")
    for group, settings in FACTORS.items():
        captions = [", ".join(f"{key}: {json.dumps(value)}" for key, value in keys.items()) for keys in settings]
        cells = [
            (text, picture_of(scratch / "factors", f"{group}{index}").reduce(2)) for index, text in enumerate(captions)
        ]
        save_sheet(cells, 3, out / f"{group}.jpg")


def draw_looks(program: Path, scratch: Path, out: Path) -> None:
    rain = {"weather": {"rain_mm_h": 15, "clouds": 1}, "sensor": {"look": "dashcam", "wipers": 1}}
    settings: dict[str, Keys] = {look: {"sensor": {"look": look}} for look in ("clean", "automotive", "action", "cctv")}
    settings |= {
        "dashcam": {"sensor": {"look": "dashcam"}},
        "dashcam, low sun": {"light": {"time": "07:00"}, "sensor": {"look": "dashcam"}},
        "dashcam, night": {"light": {"time": "23:00"}, "sensor": {"look": "dashcam"}},
        "dashcam, rain": rain,
    }
    splits: Keys = {"s0": 1}
    for index, (name, overrides) in enumerate(settings.items()):
        camera = {"width": 640, "height": 360, "fov_deg": 70, "bonnet": name.startswith("dashcam")}
        splits[f"s{index}"] = {"cameras": [camera], "overrides": overrides} | ({"same_drive_as": "s0"} if index else {})
    defaults = {"frames": 2, "light": {"time": "10:00"}, "objects": BUSY}
    generate(program, {"seed": 3, "outputs": ["rgb"], "defaults": defaults, "splits": splits}, scratch / "looks")
    cells = [(name, picture_of(scratch / "looks", f"s{index}", 1)) for index, name in enumerate(settings)]
    save_sheet(cells, 2, out / "looks.jpg")


def draw_sensors(program: Path, scratch: Path, out: Path) -> None:
    """`preview` puts the picture, the classes and each lidar's sweep side by side."""
    size = {"width": 640, "height": 320}
    lenses: list[Keys] = [
        {"fov_deg": 85, "distortion": [-0.25, 0.08, 0, 0, 0]},
        {"lens": "fisheye", "fov_deg": 190},
        {"lens": "equirectangular"},
    ]
    weathers: list[Keys] = [{}, {"visibility_m": 60}, {"snow_mm_h": 4, "clouds": 1}]
    sheets: dict[str, list[Keys]] = {
        "lenses": [{"cameras": [size | lens], "outputs": ["rgb", "semantic"]} for lens in lenses],
        "lidar": [{"lidars": [{}], "overrides": {"weather": weather}} for weather in weathers],
        "mounts": [{"mount": mount, "outputs": ["rgb", "semantic"]} for mount in ("pole", "walker")],
    }
    defaults = {"frames": 20, "light": {"time": "10:00"}, "objects": BUSY}
    common = {"seed": 3, "outputs": ["rgb"], "cameras": [size], "defaults": defaults}
    for name, rows in sheets.items():
        cells = []
        for keys in rows:
            (scratch / "row.json").write_text(json.dumps(common | keys))
            subprocess.run([program, "preview", scratch / "row.json", "--out", scratch / "row.png"], check=True)
            cells.append(("", Image.open(scratch / "row.png").convert("RGB")))
        save_sheet(cells, 1, out / f"{name}.jpg")


def draw_motions(program: Path, scratch: Path, out: Path) -> None:
    """From far off, through a long lens, so that the actor is seen from the side wherever it goes."""
    width_px, height_px = STRIP_CELL_PX
    splits: Keys = {}
    for index, (name, start_s, every_s, instructions) in enumerate(MOTIONS):
        at = {"ahead_m": 25, "facing": "road", **({} if name == "cross_street" else {"lateral_m": 2})}
        props = [{"name": "box", "position_m": [0.5, 0, 0]}] if instructions is FETCH else []
        actors = [{"name": "a", "style": "woman", "at": at, "props": props, "instructions": instructions}]
        frames = round(start_s / every_s) + STRIP_FRAMES
        splits[f"m{index}"] = {"same_drive_as": "m0"} if index else {}
        splits[f"m{index}"] |= {"fps": 1 / every_s, "stages": [{"frames": frames}], "actors": actors}
    absent = {name: {"present": False} for name in ("car", "person", "tree", "building", "clutter", "streetlamp")}
    camera = {"width": 1100, "height": height_px, "intrinsics": [1900, 1900, 380, 84.5], "position_m": [0.7, 0, 1]}
    defaults = {
        "ego": {"speed_mps": 0},
        "street": {"tiles_to_curve": 50},
        "weather": {"clouds": 0.9},
        "objects": absent,
    }
    scenario = {"outputs": ["rgb"], "cameras": [camera], "defaults": defaults, "splits": splits}
    generate(program, scenario, scratch / "motions")

    cells = []
    for index, (name, *_) in enumerate(MOTIONS):
        for place, file in enumerate(sorted(scratch.glob(f"motions/m{index}/000/front/meta/*"))[-STRIP_FRAMES:]):
            meta = json.loads(file.read_text())
            box = next(one["box"] for one in meta["objects"] if one["class"] == "person")
            left = box[0] + (box[2] - width_px) // 2
            cell = picture_of(scratch / "motions", f"m{index}", meta["frame"]).crop(
                (left, 0, left + width_px, height_px)
            )
            cells.append(("" if place else name, cell))
    save_sheet(cells[: 7 * STRIP_FRAMES], STRIP_FRAMES, out / "gaits.jpg")
    save_sheet(cells[7 * STRIP_FRAMES :], STRIP_FRAMES, out / "motions.jpg")


def draw_worlds(program: Path, scratch: Path, out: Path) -> None:
    cells = []
    for name, seed, frame in (("busy-street", 7, 5), ("city", 2, 2), ("rush-hour", 3, 11), ("jaywalker", 7, 5)):
        options = ["--seed", str(seed), "--stage-frames", "6", "--set", "fps=1", "--set", "outputs=[rgb]"]
        generate(program, name, scratch / name, *options)
        cells.append((name, picture_of(scratch / name, frame=frame).resize((720, 405), Image.Resampling.LANCZOS)))
    save_sheet(cells, 2, out / "worlds.jpg")


def draw_places(program: Path, scratch: Path, out: Path) -> None:
    places = ("high_street", "old_town", "downtown", "residential", "industrial", "country_road", "motorway")
    regions = ("europe", "britain", "north_america", "japan")
    stages = [{"place": place, "region": region} for place in places for region in regions]
    defaults = {"frames": 1, "light": {"time": "11:00"}}
    scenario = {"seed": 12, "boundary": "restart", "outputs": ["rgb"], "defaults": defaults, "stages": stages}
    generate(program, scenario, scratch / "places")
    cells = [
        (", ".join(stage.values()), picture_of(scratch / "places", frame=index).reduce(2))
        for index, stage in enumerate(stages)
    ]
    save_sheet(cells, len(regions), out / "places.jpg")

    air = {"position_m": [-30, 0, 40], "rotation_deg": [0, -16, 0]}
    cells = []
    for place, frame in (("motorway", 5), ("country_road", 3)):
        keys = {"fps": 0.25, "outputs": ["rgb"], "cameras": [air], "defaults": {"frames": frame + 1, "place": place}}
        generate(program, keys, scratch / place)
        cells.append((place, picture_of(scratch / place, frame=frame).resize((720, 405), Image.Resampling.LANCZOS)))
    save_sheet(cells, 2, out / "land.jpg")


def draw_roads(program: Path, scratch: Path, out: Path) -> None:
    avenue = {"lanes": 3, "median_m": 2, "slope_percent": 8}
    narrow = {"lanes": 1, "one_way": True, "lane_width_m": 3, "sidewalk_m": 1}
    city = {"world": {"kind": "city", "blocks": [4, 4]}, "traffic": {"vehicles_per_lane_km": 15}}
    taper = [{"tiles": 1}, {"tiles": 3, "street": {"lanes": 2, "median_m": 2}}]
    roads: list[tuple[str, Keys, int]] = [
        ("avenue", {"stages": [{"frames": 8, "street": avenue}]}, 3),
        ("one way", {"stages": [{"frames": 8, "street": narrow}]}, 2),
        ("taper", {"boundary": "drive", "stages": taper}, 1),
        ("city", city | {"stages": [{"frames": 8, "street": {"slope_percent": 10}}]}, 7),
    ]
    cells = []
    for index, (name, keys, frame) in enumerate(roads):
        street = {} if "world" in keys else {"tiles_to_curve": 60}
        defaults = {"light": {"time": "11:00"}, "street": street, "objects": BUSY}
        scenario = {"seed": 3, "fps": 1, "outputs": ["rgb"], "defaults": defaults}
        generate(program, scenario | keys, scratch / f"road{index}")
        picture = picture_of(scratch / f"road{index}", frame=frame)
        cells.append((name, picture.resize((720, 405), Image.Resampling.LANCZOS)))
    save_sheet(cells, 2, out / "roads.jpg")


def draw_signs(program: Path, scratch: Path, out: Path) -> None:
    """Every kind in Europe, and a choice in the other regions."""
    columns, side_px, caption_px = 15, 124, 16
    view = ["--sides", "0", "--elevation", "0", "--zoom", "0.8", "--columns", "1"]
    size = ["--width", str(side_px), "--height", str(side_px)]
    cells = []
    for region in ("europe", "britain", "north_america", "japan"):
        file = scratch / f"{region}.png"
        command = [program, "models", "traffic_sign", "--region", region, *view, *size, "--out", file]
        lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
        names = [line.split()[0].removeprefix("traffic_sign/") for line in lines]
        for name in names if region == "europe" else REGIONAL_SIGNS:
            top = names.index(name) * side_px
            cell = Image.open(file).crop((0, top, side_px, top + side_px))
            cell.paste("black", (0, 0, side_px, caption_px))
            cells.append((name, cell))
        cells += [("", Image.new("RGB", (side_px, side_px)))] * (-len(cells) % columns)
    save_sheet(cells, columns, out / "signs.jpg")


def draw_maps(program: Path, scratch: Path, out: Path) -> None:
    cells = []
    for name, file in MAPS.items():
        world = {"kind": "network", "file": f"/usr/share/sumo/tools/{file}"}
        scenario = {"world": world, "fps": 0.2, "outputs": ["rgb"], "stages": [{"frames": 10}]}
        generate(program, scenario | {"traffic": {"vehicles_per_lane_km": 8, "pedestrians": 1500}}, scratch / name)
        cells += [(name, picture_of(scratch / name, frame=frame).reduce(2)) for frame in (1, 5, 9)]
    save_sheet(cells, 3, out / "maps.jpg")


def draw_viewer(program: Path, scratch: Path, out: Path) -> None:
    with open_viewer(program, scratch, "busy-street") as window:
        window.xdotool("key", "space", "key", "shift+2")
        window.click(TABS["View"])
        for place in (SCALE_DOWN, OVERLAYS["boxes"], OVERLAYS["skeletons"], TABS["Factors"]):
            window.click(place)
        time.sleep(6)
        window.screenshot().save(out / "viewer.jpg", quality=85)
    with open_viewer(program, scratch, "rush-hour", "--set", "overrides.light.time=11:00") as window:
        window.xdotool("sleep", 6, "key", "space", "key", "--delay", 500, "c", "c", "c")
        window.click(TABS["View"])
        for place in (SCALE_DOWN, OVERLAYS["lanes"], OVERLAYS["signals"], OVERLAYS["corridor"]):
            window.click(place)
        time.sleep(6)
        window.screenshot().save(out / "viewer-above.jpg", quality=85)
    with open_viewer(program, scratch, "jaywalker") as window:
        window.xdotool("sleep", 5, "key", "space")
        for place in (TABS["View"], SCALE_DOWN, TABS["Actors"]):
            window.click(place)
        time.sleep(6)
        window.screenshot().save(out / "viewer-actors.jpg", quality=85)


def draw_hazards(program: Path, scratch: Path, out: Path) -> None:
    """Each strip is of the first hazard of a drive."""
    splits: Keys = {}
    for kind, (place, seed, fov_deg, _, _) in HAZARDS.items():
        hazards = {"per_km": 20, "kinds": {kind: 1}}
        street = {"green_share": 1, "crossing_share": 1} if kind == "red_light_runner" else {"tiles_to_curve": 12}
        defaults = {"place": place, "street": street, "light": {"time": "12:00"}, "hazards": hazards}
        splits[kind] = {
            "seed": seed,
            "defaults": defaults,
            "cameras": [{"width": 320, "height": 180, "fov_deg": fov_deg}],
        }
    scenario = {"fps": 1, "outputs": ["rgb"], "splits": splits}
    file, log = scratch / "hazards.json", scratch / "events.jsonl"
    file.write_text(json.dumps(scenario))
    frames = {}
    for kind, (*_, instruction, times_s) in HAZARDS.items():
        subprocess.run([program, "simulate", file, "--split", kind, "--seconds", "40", "--events", log], check=True)
        events = map(json.loads, log.read_text().splitlines())
        start_s = round(next(event["time_s"] for event in events if event.get("instruction") == instruction))
        frames[kind] = [max(0, start_s + time_s) for time_s in times_s]
        splits[kind]["defaults"]["frames"] = frames[kind][-1] + 1
    generate(program, scenario, scratch / "hazards")
    for kind, numbers in frames.items():
        cells = [("", picture_of(scratch / "hazards", kind, number)) for number in numbers]
        save_sheet(cells, len(cells), out / f"hazard_{kind}.jpg")


def draw_examples(program: Path, scratch: Path, out: Path) -> None:
    """The pictures that the tutorial and the recipes make themselves."""
    for text in examples().values():
        print(run_examples(text, program, scratch), end="")
    for file in (*scratch.glob("tutorial-*.png"), *scratch.glob("recipe-*.png")):
        picture = Image.open(file).convert("RGB")
        picture.thumbnail((1200, 640))
        picture.save(out / file.name, optimize=True)


def draw_drive(program: Path, scratch: Path, out: Path) -> None:
    """The README's animation."""
    stages: list[Keys] = [
        {"place": "high_street", "season": "summer", "light": {"time": "10:30"}},
        {"place": "residential", "season": "autumn", "light": {"time": "15:30"}, "weather": {"clouds": 0.5}},
        {"place": "country_road", "season": "spring", "weather": {"clouds": 0.8, "visibility_m": 300}},
        {"place": "old_town", "season": "winter", "weather": {"clouds": 1, "snow_mm_h": 1.5}},
        {"place": "downtown", "light": {"time": "21:30"}, "weather": {"clouds": 1, "rain_mm_h": 6}},
    ]
    fps, camera = 10, {"width": 640, "height": 300, "fov_deg": 75}
    defaults = {"frames": 16, "street": {"green_share": 1}}
    keys = {"seed": 12, "fps": fps, "quality": "high", "outputs": ["rgb"], "cameras": [camera], "defaults": defaults}
    stages[0]["objects"] = BUSY
    generate(program, keys | {"stages": stages}, scratch / "drive")
    first, *rest = map(Image.open, sorted(scratch.glob("drive/train/000/front/rgb/*")))
    first.save(out / "drive.webp", save_all=True, append_images=rest, duration=1000 // fps, quality=55)


def main() -> int:
    subjects = {
        "factors": draw_factors,
        "looks": draw_looks,
        "sensors": draw_sensors,
        "motions": draw_motions,
        "hazards": draw_hazards,
        "worlds": draw_worlds,
        "places": draw_places,
        "roads": draw_roads,
        "signs": draw_signs,
        "maps": draw_maps,
        "viewer": draw_viewer,
        "examples": draw_examples,
        "drive": draw_drive,
    }
    parser = argparse.ArgumentParser(prog="scripts/pictures", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("subjects", nargs="*", help=f"some of {', '.join(subjects)}; by default all")
    parser.add_argument("--out", type=Path, default=ROOT / "docs/pictures")
    arguments = parser.parse_args()
    if unknown := set(arguments.subjects) - subjects.keys():
        parser.error(f"there are no pictures of {', '.join(unknown)}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for subject in arguments.subjects or subjects:
            subjects[subject](arguments.program, Path(scratch), arguments.out)
    return 0


if __name__ == "__main__":
    sys.exit(main())
