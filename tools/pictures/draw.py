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

from sheets import SHEETS, Panel, Sheet

HERE = Path(__file__).resolve().parent
PICTURES = HERE.parent.parent / "docs" / "pictures"


def render(program: str, panel: Panel, size: tuple[int, int]) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        scenario = panel.scenario
        if not isinstance(scenario, str):
            file = Path(folder, "scenario.json")
            file.write_text(json.dumps(scenario))
            scenario = str(file)
        out = Path(folder, "panel.png")
        width, height = panel.crop_of or size
        command = [program, "render", scenario, "--size", f"{width}x{height}", "--out", str(out)]
        command += [] if panel.at is None else ["--at", str(panel.at)]
        command += [f"--set={setting}" for setting in panel.settings]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        left, top = (width - size[0]) // 2, (height - size[1]) // 2
        picture = Image.open(out).convert("RGB").crop((left, top, left + size[0], top + size[1]))
    font = ImageFont.load_default(15)
    ImageDraw.Draw(picture).text((6, 4), panel.label, "white", font, stroke_width=2, stroke_fill="black")
    return picture


def draw(program: str, sheet: Sheet) -> Image.Image:
    width, height = sheet.panel_size
    rows = -(-len(sheet.panels) // sheet.columns)
    whole = Image.new("RGB", (width * sheet.columns, height * rows), "white")
    for index, panel in enumerate(sheet.panels):
        row, column = divmod(index, sheet.columns)
        whole.paste(render(program, panel, sheet.panel_size), (column * width, row * height))
    return whole


def main(program: str, *names: str) -> None:
    for name in names or [*SHEETS, "demo"]:
        if name == "demo":
            movie = ["--size", "560x315", "--fps", "15", "--out", str(PICTURES / "demo.gif")]
            subprocess.run([program, "render", str(HERE / "demo.json"), *movie], check=True)
        else:
            draw(program, SHEETS[name]).save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
