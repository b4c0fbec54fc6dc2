"""What each of the manual's pictures shows."""

from dataclasses import dataclass

Json = dict[str, object]
Point = tuple[float, float, float]


@dataclass(frozen=True)
class Panel:
    scenario: str | Json
    at: float | None = None
    label: str = ""
    settings: tuple[str, ...] = ()
    # The size of a larger picture, whose middle this is.
    crop_of: tuple[int, int] | None = None


@dataclass(frozen=True)
class Sheet:
    columns: int
    panel_size: tuple[int, int]
    panels: list[Panel]


@dataclass(frozen=True)
class Clip:
    scenario: Json
    start: float
    end: float


def scene(level: str, eye: Point, target: Point, bodies: list[Json], events: list[Json], **settings: str) -> Json:
    camera = {"eye": eye, "target": target}
    return {"seconds": 30, "level": level, "camera": camera, "settings": {"lens": "off", **settings}, "bodies": bodies, "events": events}


def hit(t: float, weapon: str, **keys: object) -> Json:
    return {"t": t, "hit": {"weapon": weapon, **keys}}


def close_up(label: str, eye: Point, target: Point, events: list[Json], at: float = 2.5) -> Panel:
    return Panel(scene("yard", eye, target, [{}], events, vomit="off", guts="off"), at, label)


def chest(label: str, weapon: str, count: int, damage: int, at: float = 2.5) -> Panel:
    hits = [hit(0.1 * turn, weapon, at=(0.04, 1.33, 0.12), damage=damage) for turn in range(count)]
    return close_up(label, (0.25, 1.42, 0.55), (0.02, 1.3, 0.1), hits, at)


def pour(label: str, eye: Point, target: Point, source: Point, litres: float, at: float, bodies: list[Json]) -> Panel:
    return Panel(scene("ward", eye, target, bodies, [{"pour": {"at": source, "litres": litres, "seconds": 3}}]), at, label)


def reaction(blow: Json, times: list[float], health: int = 100) -> list[Panel]:
    scenario = scene("flat", (2.7, 1.2, 0.9), (0, 0.9, -0.35), [{"health": health}], [blow], reactions="on")
    return [Panel(scenario, at) for at in times]


WEAPONS = "blunt bat prod fire_punch nails crush shred rope fall shotgun sniper poison_arrow explosion pistol rifle blade bite"
SHOT = [hit(0.1, "shotgun", part="torso", damage=120)]

SHEETS: dict[str, Sheet] = {
    "authoring": Sheet(3, (400, 333), [Panel(name, label=name) for name in "flamethrower chainsaw crossbow acid robot alien".split()]),
    "flesh": Sheet(4, (320, 260), [
        chest("pistol", "pistol", 1, 20),
        chest("shotgun", "shotgun", 1, 24),
        chest("blade", "blade", 1, 24),
        chest("bite", "bite", 1, 30),
        close_up("right through", (0.06, 1.35, 0.7), (0.03, 1.3, 0), [hit(0.1 * turn, "shotgun", at=(0.04, 1.33, 0.12), damage=9) for turn in range(9)]),
        close_up("a blasted stump", (0.62, 1.15, 0.3), (0.25, 1.3, -0.03), [hit(0, "shotgun", part="armL", damage=60)], 1.3),
        close_up("a section of the skull", (0, 1.1, -0.05), (-0.05, 0.75, -0.3), [{"slice": {"at": (0, 1.68, 0), "normal": (0.5, 1, 0.5)}}], 0.8),
        close_up("a section of the trunk", (0.05, 1.15, 0.4), (0, 0.65, -0.2), [{"slice": {"at": (0, 1.28, 0), "normal": (0, 1, 0.9)}}], 0.5),
    ]),
    "galleries": Sheet(2, (564, 318), [Panel("gallery"), Panel("gallery2d")]),
    "gibs": Sheet(2, (640, 400), [Panel("gibs", label="wet"), Panel("gibs", label="dry", settings=("dry_time=1",))]),
    "health": Sheet(4, (300, 420), [
        Panel(scene("flat", (0, 1.45, 1.3), (0, 1.35, 0), [{"health": health}], [], vomit="off"), 4, str(health))
        for health in (100, 60, 30, 5)
    ]),
    "liquid": Sheet(3, (400, 300), [
        pour("a litre", (-1, 1.0, 3.1), (-1, 0, 2), (-1, 0.3, 2), 1, 8, []),
        pour("stairs", (1.1, 1.1, -2.3), (2.6, 0.25, -3.5), (3.1, 0.9, -3.5), 4, 12, []),
        pour("a ramp", (3.6, 1.5, 0.9), (4.35, 0.35, -1), (4.35, 0.9, -2), 0.5, 8, []),
        pour("a table", (-1.8, 1.1, 0.7), (-2.6, 0.45, -0.8), (-2.6, 1.1, -0.95), 1.5, 3.5, []),
        pour("a mirror", (-1, 0.3, 3.9), (-1, 0.3, 1.5), (-1, 0.3, 2.1), 2.5, 10, [{"at": (-1, 0, 1.2)}]),
        Panel(scene("ward", (0.4, 1.5, 1.1), (-1.1, 0, 0.6), [{"at": (-1, 0, 2)}], SHOT, reactions="on"), 20, "a corpse"),
    ]),
    "quality": Sheet(3, (480, 400), [
        Panel("skirmish", None, quality, (f"quality={quality}",), (1920, 1080)) for quality in ("low", "medium", "high")
    ]),
    "reactions": Sheet(6, (216, 240), [
        *reaction(hit(0.2, "pistol", part="head", damage=35), [0.1, 0.3, 0.5, 0.7, 0.95, 2], 35),
        *reaction(hit(0.2, "shotgun", part="torso", damage=35), [0.1, 0.3, 0.5, 0.8, 1.3, 2.2]),
        *reaction(hit(0.2, "rifle", part="uplegL", damage=30), [0.1, 0.3, 0.5, 0.8, 1.3, 2.2]),
    ]),
    "signatures": Sheet(6, (240, 200), [Panel(name, label=name) for name in WEAPONS.split()]),
    "trails": Sheet(1, (1000, 560), [Panel("trails")]),
}

# The README's movie. Each camera stands still, which keeps the file small.
CLIPS: list[Clip] = [
    Clip(scene("ward", (0.3, 1.4, -1.9), (-0.1, 1.1, -3.9), [{"at": (-0.35, 0, -3.7), "yaw": 0.2}], [
        hit(0.3, "pistol", part="torso", damage=15),
        hit(0.9, "shotgun", part="armL", damage=45, dir=(0.3, 0, -1)),
        hit(2.3, "shotgun", part="torso", damage=60),
    ], reactions="on", vomit="off"), 0.1, 3.4),
    Clip(scene("yard", (0.9, 1.5, 1.9), (0, 0.8, 0), [{}], [
        {"t": 0.4, "slice": {"at": (0, 1.25, 0), "normal": (0.55, 1, 0.45)}},
    ], reactions="on"), 0.1, 2.3),
    Clip(scene("yard", (-0.4, 1.5, 3.2), (0, 1, 0), [{}], [
        {"t": 0.3, "explosion": {"at": (0, 1, 0.2), "radius": 1, "damage": 400}},
    ]), 0.1, 1.9),
    Clip(scene("ward", (0.9, 1.5, -2.1), (2.5, 0.45, -3.6), [{"at": (2.85, 0.51, -3.4), "yaw": -1.57}], [
        hit(0.2, "pistol", part="torso", dir=(1, 0, 0)),
        {"t": 0.7, "lose": {"part": "armL"}},
        hit(1.9, "shotgun", part="torso", damage=70, dir=(1, 0, 0)),
        {"t": 2.2, "kill": {}},
    ], reactions="on"), 7, 9.7),
]
