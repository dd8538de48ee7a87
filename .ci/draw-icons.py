"""Draws site/icons/*.png from icon.svg. Run `make icons` after changing that."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ICONS = Path(__file__).parent.parent / "site/icons"
# Name: size, and margin. An icon with a margin fills its square, since the phone cuts it to a shape of its own.
PICTURES = {"icon-192": (192, 0), "icon-512": (512, 0), "maskable-512": (512, 64), "touch-180": (180, 8)}

svg = (ICONS / "icon.svg").read_text("utf-8")
felt = svg.split('fill="')[1].split('"')[0]
with sync_playwright() as playwright:
    chromium = shutil.which(os.environ.get("ASOBIKATA_CHROMIUM", "chromium")) or shutil.which("chromium-headless-shell")
    page = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"]).new_page()
    for name, (size, margin) in PICTURES.items():
        page.set_viewport_size({"width": size, "height": size})
        page.set_content(f'<body style="margin: {margin}px; background: {felt if margin else "none"}">{svg}')
        page.screenshot(path=ICONS / f"{name}.png", omit_background=True)
