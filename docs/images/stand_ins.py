"""What the walkthroughs' user brings: drawn stand-ins for photos, an untidy spreadsheet and some surviving cards."""

import io

import openpyxl
from PIL import Image, ImageDraw
from playwright.sync_api import FilePayload

#: Each shape is a way to draw, its points on a photo of 1200 by 900, and its colour.
SCENES: dict[str, list[tuple[str, list[int], str]]] = {
    "tent": [
        ("rectangle", [0, 0, 1200, 900], "#bfe3f5"),
        ("ellipse", [900, 90, 1060, 250], "#ffd447"),
        ("polygon", [-100, 620, 280, 170, 700, 620], "#7d8fb3"),
        ("polygon", [400, 620, 780, 290, 1300, 620], "#9aa9c7"),
        ("rectangle", [0, 600, 1200, 900], "#6db36b"),
        ("polygon", [330, 790, 600, 400, 870, 790], "#f2683c"),
        ("polygon", [520, 790, 600, 540, 680, 790], "#5c2a1a"),
    ],
    "boat": [
        ("rectangle", [0, 0, 1200, 900], "#ffd9b0"),
        ("ellipse", [130, 400, 430, 700], "#ff9457"),
        ("rectangle", [0, 580, 1200, 900], "#2f86b3"),
        ("polygon", [660, 130, 660, 610, 940, 610], "#ffffff"),
        ("polygon", [630, 220, 630, 610, 440, 610], "#fff3d6"),
        ("polygon", [400, 640, 980, 640, 880, 750, 490, 750], "#c9303c"),
    ],
    "car": [
        ("rectangle", [0, 0, 1200, 900], "#d5f0e6"),
        ("rectangle", [0, 660, 1200, 900], "#77808c"),
        ("ellipse", [350, 250, 850, 680], "#f5b921"),
        ("chord", [410, 300, 790, 640], "#eaf8ff"),
        ("rectangle", [220, 470, 980, 680], "#f5b921"),
        ("ellipse", [310, 590, 490, 770], "#2a2d34"),
        ("ellipse", [710, 590, 890, 770], "#2a2d34"),
    ],
    "back": [
        ("rectangle", [0, 0, 1200, 900], "#6b4a2f"),
        ("polygon", [390, 110, 810, 80, 880, 780, 400, 820], "#f7efdc"),
        ("polygon", [420, 140, 785, 113, 846, 752, 430, 786], "#c9303c"),
        ("ellipse", [490, 310, 750, 570], "#2a2d34"),
        ("ellipse", [580, 400, 660, 480], "#f7efdc"),
    ],
}

SPREADSHEET: list[list[str | int]] = [
    ["Village hall quiz (do not show Pat)"],
    [],
    ["Round", "Question ", "Ans", "Notes"],
    ["Animals", "What is a baby hare called?", "A leveret"],
    ["animals", "Which bird lays the largest egg?", "The ostrich", "too easy?"],
    ["Animals", "How many legs has a spider?", 8],
    ["Animals", "Which animal lives in a sett?", "The badger"],
    [],
    ["Food", "Which nut is in marzipan?", "Almond"],
    ["Food ", "Which fruit is dried to make a prune?", "The plum"],
    ["Food", "Which cheese goes into tiramisu?", "", "ask Jo"],
    ["Food", "Which spice comes from a crocus?", "Saffron"],
    ["Places", "Which river runs through Budapest?", "The Danube"],
    ["Places", "What is the capital of Canada?", "Ottawa"],
    ["Places", "On which island is Mount Etna?", "Sicily"],
    ["Places", "Which country has a dragon on a green and white flag?", "Wales"],
]

SURVIVORS = """\
You wash the neighbour's car. Collect $3. x2
Flat tyre. Pay $2.
You win the dance contest. Gain 1 cool point.
Your comb breaks. Lose 1 cool point.
Bowling night. Hang-out. Costs $2, worth 1 cool point.
Picnic by the lake. Date. Costs $4, worth 2 cool points.
"""


def photo(scene: str) -> FilePayload:
    image = Image.new("RGB", (2400, 1800))
    pen = ImageDraw.Draw(image)
    for way, points, colour in SCENES[scene]:
        angles = (180, 360) if way == "chord" else ()
        getattr(pen, way)([2 * point for point in points], *angles, fill=colour)
    image.reduce(2).save(file := io.BytesIO(), "JPEG", quality=92)
    return {"name": f"{scene}.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def spreadsheet() -> FilePayload:
    book = openpyxl.Workbook()
    for row in SPREADSHEET:
        book.worksheets[0].append(row)
    book.save(file := io.BytesIO())
    return {"name": "Village hall.xlsx", "mimeType": "application/octet-stream", "buffer": file.getvalue()}
