import io

import pytest
from PIL import Image

from cards.engine.look import Look
from cards.framing import Framing, framed, split_name
from cards.printing.card_corners import find_corners
from cards.printing.pictures import prepare_picture
from tests.games.fonz.survivors import BORDER, CORNERS, QUARTERS, TABLE, photo_of_a_back
from tests.pictures.photos import grainy
from tests.printing.proofs import diner, printed, read, seen

NAME = "a" * 64 + ".jpg"


def found_in(data):
    return find_corners(Image.open(io.BytesIO(prepare_picture(data, "back.jpg")[0])))


@pytest.mark.parametrize("corners", [CORNERS, (250, 200, 750, 200, 750, 780, 250, 780)])
@pytest.mark.parametrize("is_on_its_side", [False, True])
def test_the_corners_are_found_however_the_camera_was_held(corners, is_on_its_side):
    assert found_in(photo_of_a_back(corners, is_on_its_side)) == pytest.approx(corners, abs=5)


def test_none_are_proposed_where_there_is_doubt():
    assert found_in(photo_of_a_back((300, 110, 1100, 200, 1050, 900, 150, 760))) is None
    assert find_corners(Image.new("RGB", (400, 300), TABLE)) is None
    assert find_corners(grainy((400, 300))) is None


@pytest.mark.parametrize(
    "corners",
    [
        (100, 100, 900, 900, 900, 100, 100, 900),
        (100, 100, 100, 900, 900, 900, 900, 100),
        (100, 100, 900, 100, 300, 300, 100, 900),
        (100, 100, 120, 100, 120, 120, 100, 120),
        (100, 100, 1200, 100, 900, 900, 100, 900),
        (5,) * 8,
    ],
    ids=["crossed", "mirrored", "dented", "tiny", "outside", "a point"],
)
def test_unsound_corners_name_no_picture(corners):
    name = framed(NAME, Framing(corners=corners))
    assert split_name(name)[0] == name


@pytest.mark.parametrize(("bleed", "turns"), [(0, 0), (3, 0), (3, 1)])
def test_a_back_prints_square_to_the_cut_with_no_table(bleed, turns):
    photo = prepare_picture(photo_of_a_back(is_on_its_side=True), "back.jpg")[0]
    corners = found_in(photo)
    name = framed(NAME, Framing(corners=corners[2 * turns :] + corners[: 2 * turns]))
    spec = diner({"kind": "instant", "title": "Flat Tyre"}, look=Look("diner", back_picture=name))
    pdf = printed(spec, {NAME: photo, name: photo}, size="57x88", bleed=bleed)
    (box,) = read(pdf)[1].page.images
    pixel = 10 * 25.4 / 72
    edges = (box["x0"], box["top"], box["x1"], box["bottom"])
    back = seen(pdf, 1, pixel).crop([round(edge * pixel) for edge in edges])
    back = back.transpose(Image.Transpose.ROTATE_270) if back.width > back.height else back
    assert back.size == pytest.approx((570 + 20 * bleed, 880 + 20 * bleed), abs=2)

    def colour_at(x, y):
        return back.getpixel((x + 10 * bleed, y + 10 * bleed))

    # Each is within a millimetre of where the colours meet each other, or the border.
    for colour, (x, y) in zip(QUARTERS, ((50, 50), (285, 50), (285, 440), (50, 440)), strict=True):
        for across, down in ((10, 10), (225, 10), (225, 380), (10, 380)):
            assert colour_at(x + across, y + down) == pytest.approx(colour, abs=30)
    assert [*colour_at(40, 440), *colour_at(530, 440)] == pytest.approx([*BORDER, *BORDER], abs=12)
    assert not [c for _, c in back.getcolors(1 << 20) if c[1] > max(c[0], c[2]) + 40]
