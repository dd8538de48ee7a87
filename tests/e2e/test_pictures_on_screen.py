"""An author's pictures, as a browser shows them."""

import base64
import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from asobikata_site.cli import main
from support import a_picture
from support.authoring import EN, GOOD, save
from support.drawings import BY_PROGRAM
from support.photographs import with_picture


def drawn(page, drawing):
    page.set_content(f'<img width="300" src="data:image/svg+xml;base64,{base64.b64encode(drawing).decode()}">')
    page.locator("img").evaluate("image => image.decode()")
    return Image.open(io.BytesIO(page.locator("img").screenshot())).convert("RGB")


@pytest.mark.parametrize("program", BY_PROGRAM)
def test_a_drawing_looks_the_same_once_it_is_cleaned(page, tmp_path, program):
    original = BY_PROGRAM[program].encode()
    before, after = drawn(page, original), drawn(page, with_picture(tmp_path, "a.svg", original).pictures["a.svg"])
    assert before.getcolors(8) is None, "It is blank"
    assert before.size == after.size and ImageChops.difference(before, after).getbbox() is None


def test_a_tall_photograph_leaves_room_for_its_step(page, tmp_path, serve_folder):
    lesson = (
        GOOD[EN].replace("\n- Look\n- Add", "Look, and add.") + "\n## Our box\n\n![box](pictures/box.png)\n\nLast.\n"
    )
    files = {"course.txt": "title: Year 3\nlanguages: en\nfives: mine\n", EN: lesson}
    save(tmp_path / "course", {**files, "pictures/box.png": a_picture(size=(720, 1280))})
    assert main(["build", "--content", str(tmp_path / "course"), "--out", str(tmp_path / "site")]) == 0
    address = f"{serve_folder(tmp_path / 'site')}en/fives/learn/mine/"
    for width, height in ((360, 640), (844, 390), (1366, 657)):
        page.set_viewport_size({"width": width, "height": height})
        for step, words in ((1, "Look, and add."), (2, "Last.")):
            page.goto(f"{address}#step-{step}")
            expect(page.locator(f"#step-{step} img")).to_be_in_viewport(ratio=0.99)
            expect(page.get_by_text(words)).to_be_in_viewport(ratio=0.9)
