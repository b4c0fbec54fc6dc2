#!/usr/bin/env python3
"""Draws the manual's pictures again. It needs Pillow 10.1.

usage: tools/pictures/draw.py PATH/TO/gristle [NAME...]
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from sheets import CLIPS, SHEETS, Json, Panel, Sheet

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
MOVIE_SIZE = "640x360"
FRAMES_A_SECOND = 20


def render(program: str, scenario: str | Json, out: str, options: list[str]) -> list[Image.Image]:
    """The pictures that `gristle render` writes to a file or a folder of the name `out`."""
    with tempfile.TemporaryDirectory() as folder:
        if not isinstance(scenario, str):
            Path(folder, "scenario.json").write_text(json.dumps(scenario))
            scenario = "scenario.json"
        subprocess.run([program, "render", scenario, "--out", out, *options], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return [Image.open(file).convert("RGB") for file in sorted(Path(folder).rglob("*.png"))]


def draw_panel(program: str, panel: Panel, size: tuple[int, int]) -> Image.Image:
    width, height = panel.crop_of or size
    options = [f"--size={width}x{height}", *(f"--set={setting}" for setting in panel.settings)]
    [whole] = render(program, panel.scenario, "panel.png", options + ([] if panel.at is None else [f"--at={panel.at}"]))
    left, top = (width - size[0]) // 2, (height - size[1]) // 2
    picture = whole.crop((left, top, left + size[0], top + size[1]))
    ImageDraw.Draw(picture).text((6, 4), panel.label, "white", ImageFont.load_default(15), stroke_width=2, stroke_fill="black")
    return picture


def draw_sheet(program: str, sheet: Sheet) -> Image.Image:
    width, height = sheet.panel_size
    rows = -(-len(sheet.panels) // sheet.columns)
    whole = Image.new("RGB", (width * sheet.columns, height * rows), "white")
    for index, panel in enumerate(sheet.panels):
        row, column = divmod(index, sheet.columns)
        whole.paste(draw_panel(program, panel, sheet.panel_size), (column * width, row * height))
    return whole


def draw_movie(program: str, out: Path) -> None:
    frames: list[Image.Image] = []
    for clip in CLIPS:
        options = [f"--size={MOVIE_SIZE}", f"--fps={FRAMES_A_SECOND}", f"--from={clip.start}", f"--at={clip.end}"]
        own = render(program, clip.scenario, "frames", options)
        # With one palette for a clip, a frame holds only the pixels that have changed.
        palette = own[len(own) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
        frames += [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in own]
    frames[0].save(out, save_all=True, append_images=frames[1:], duration=1000 // FRAMES_A_SECOND, loop=0, optimize=True)


def main(program: str, *names: str) -> None:
    program = str(Path(program).resolve())
    for name in names or [*SHEETS, "demo"]:
        if name == "demo":
            draw_movie(program, PICTURES / "demo.gif")
        else:
            draw_sheet(program, SHEETS[name]).save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
