"""One-colour icons. Their details are holes, so each works on any background and in greyscale."""

from functools import lru_cache

from cards.printing.art.icon_font import font_icon
from cards.printing.art.icon_words import catalogue
from cards.printing.art.paths import traced
from cards.printing.shapes import Group, Paint, Path

SOLID = 0

#: Our own icons: each one's outlines in a box of 100 by 100, with the width of the pen that draws them.
DRAWINGS: dict[str, tuple[tuple[float, str], ...]] = {
    "star": (
        (SOLID, "M50 9 62.5 37 93 40 70 60.5 76.5 91 50 75 23.5 91 30 60.5 7 40 37.5 37Z"),
        (7, "M50 9 62.5 37 93 40 70 60.5 76.5 91 50 75 23.5 91 30 60.5 7 40 37.5 37Z"),
    ),
    "film": (
        (SOLID, "M10 45H92V86Q92 93 85 93H17Q10 93 10 86Z M43 56V82L65 69Z"),
        (SOLID, "M5 24 17 21.5 28 35.5 8.5 40Z M26 19.5 41 16.5 52 30.5 37 33.500Z"),
        (SOLID, "M50 14.5 65 11.5 76 25.5 61 28.500Z M74 9.5 86 7 89.5 22.5 85 23.500Z"),
    ),
    "music": (
        (SOLID, "M32 18 88 5V72H79V28L41 37V80H32Z"),
        (SOLID, "M41 78C41 88 31 95 21 95 12 95 8 90 8 84 8 75 18 68 28 68 36 68 41 72 41 78Z"),
        (SOLID, "M88 69C88 79 78 86 68 86 59 86 55 81 55 75 55 66 65 59 75 59 83 59 88 63 88 69Z"),
    ),
    "globe": (
        (8, "O50 50 42"),
        (6.5, "M50 8C22 28 22 72 50 92 78 72 78 28 50 8Z M12 36H88 M12 64H88"),
    ),
    "ball": (
        (7, "O50 50 42.5"),
        (SOLID, "M50 31 68 44 61 65.500H39L32 44Z"),
        (5, "M50 33V17 M66 45 81 40 M60 64 69 77 M40 64 31 77 M34 45 19 40"),
        (SOLID, "M50 21 A50 50 43 -22 22Z M77.5 41 A50 50 43 50 94Z M67 73.5 A50 50 43 122 166Z"),
        (SOLID, "M33 73.5 A50 50 43 194 238Z M22.5 41 A50 50 43 266 310Z"),
    ),
    "bolt": ((SOLID, "M61 5 19 56H45L38 95 82 41H55Z"), (5, "M61 5 19 56H45L38 95 82 41H55Z")),
    "tv": (
        (
            SOLID,
            "M15 27H85Q95 27 95 37V78Q95 88 85 88H15Q5 88 5 78V37Q5 27 15 27Z"
            "M24 36Q14 36 14 46V69Q14 79 24 79H61Q71 79 71 69V46Q71 36 61 36Z O83 46 5 O83 62 5",
        ),
        (6, "M31 7 50 26 69 7 M24 88 21 94 M76 88 79 94"),
    ),
    "book": (
        (SOLID, "M47 24C38 14 26 13 15 14V72C27 71 38 73 47 81Z M53 24C62 14 74 13 85 14V72C73 71 62 73 53 81Z"),
        (6, "M6 25V81C24 79 38 81 50 90 62 81 76 79 94 81V25"),
    ),
    "flask": (
        (7, "M35 8H65 M40 9V38L15 80Q9 92 23 92H77Q91 92 85 80L60 38V9"),
        (SOLID, "M28 60H72L86 85 80 92H20L14 85Z O41 77 5.5 O59 72 3.5"),
        (SOLID, "O50 47 3.5"),
    ),
    "heart": (
        (SOLID, "M50 92C28 75 4 58 4 35 4 20 15 11 28 11 38 11 46 17 50 26 54 17 62 11 72 11 85 11 96 20 96 35"
                "C96 58 72 75 50 92Z"),
    ),
    "leaf": (
        (SOLID, "M92 7C96 50 82 86 46 86 38 86 31 84 26 80 36 61 50 45 68 32 46 41 30 55 18 72 6 40 26 19 56 16"
                "C70 15 82 13 92 7Z"),
        (7, "M10 93C16 80 22 71 30 62"),
    ),
    "crown": (
        (SOLID, "M9 31 32 51 50 20 68 51 91 31 82 75H18Z M18 81H82V88Q82 92 78 92H22Q18 92 18 88Z"),
        (SOLID, "O9 28 7 O50 15 8 O91 28 7"),
    ),
    "palette": (
        (
            SOLID,
            "M51 6C77 6 96 23 96 45 96 60 86 68 73 68H64C56 68 54 75 58 80 63 87 59 94 49 94 24 94 4 75 4 50"
            "C4 25 25 6 51 6Z O23 52 7.5 O33 29 7.5 O57 23 7.5 O77 41 7.5",
        ),
    ),
    "fork": (
        (6.5, "M17 8V32 M31 8V32 M45 8V32"),
        (SOLID, "M13.75 30H48.250C48.25 42 43 47 36 49V58H26V49C19 47 13.75 42 13.75 30Z"),
        (11, "M31 54V90 M78 56V90"),
        (SOLID, "M83.5 4V60H62C60 34 64 10 83.5 4Z"),
    ),
    "gamepad": (
        (
            SOLID,
            "M28 21H72C86 21 92 32 95 48 99 68 98 82 87 82 77 82 74 67 65 67H35C26 67 23 82 13 82 2 82 1 68 5 48"
            "C8 32 14 21 28 21Z M25 32V40H17V48H25V56H33V48H41V40H33V32Z O66 50 5.5 O77 38 5.5",
        ),
    ),
    "question": ((16, "M28 31C29 17 39 11 51 11 64 11 73 19 73 30 73 47 50 45 50 63"), (SOLID, "O50 87 10")),
    "roll_again": (
        (8, "A50 50 42 62 372"),
        (SOLID, "M57 -3 79 17 50 24Z"),
        (
            SOLID,
            "M35 29H65Q72 29 72 36V66Q72 73 65 73H35Q28 73 28 66V36Q28 29 35 29Z"
            "O39 40 4.3 O61 40 4.3 O50 51 4.3 O39 62 4.3 O61 62 4.3",
        ),
    ),
    "jump": (
        (SOLID, "M50 5 90 47H67V63H33V47H10Z M33 69H67V80H33Z M33 86H67V93H33Z"),
        (3, "M50 5 90 47H67V63H33V47H10Z"),
    ),
    "trophy": (
        (SOLID, "M25 7H75V34C75 50 66 59 55 62V75H64Q70 75 70 82H75V94H25V82H30Q30 75 36 75H45V62C34 59 25 50 25 34Z"
                "M50 18 46 28 35 29 43.5 36 41 46 50 40.5 59 46 56.5 36 65 29 54 28Z"),
        (6, "M26 18H9C9 37 16 46 30 48 M74 18H91C91 37 84 46 70 48"),
    ),
    "home": (
        (SOLID, "M50 27 82 55V92H60V66H40V92H18V55Z M69 12H81V33L69 23Z"),
        (9, "M7 49 50 11 93 49"),
    ),
    "cruisin": (
        (
            SOLID,
            "M-2 34 21 42C25 28 32 22 44 22H53C62 22 67 31 72 42H86C97 42 102 48 102 57V68H93 A78 68 15 90 -90 H39"
            "A24 68 15 90 -90 L0 66 3 50Z M29 42H45V28.5C36 28 32 33 29 42Z M50 42H64C60 33 57 28 50 28.5Z O94 51 3",
        ),
        (SOLID, "O24 68 12 O24 68 5 O78 68 12 O78 68 5"),
    ),
    "sumthin": (
        (SOLID, "M27 43H73L63 76Q61 82 54 83V89H66V96H34V89H46V83Q39 82 37 76Z"
                "M39 49 44 74H47L43 49Z M57 49 53 74H56L61 49Z"),
        (SOLID, "M24 39C19 31 26 24 33 25 34 17 44 14 50 19 56 14 66 17 67 25 74 24 81 31 76 39Z O45 9 6"),
        (4.5, "M62 24 69 5 83 7"),
    ),
    "white": (
        (7, "O50 50 43"),
        (7.5, "M64 37C61 27 37 26 37 39 37 53 64 46 64 61 64 74 39 74 35 63 M50 21V79"),
    ),
    "nerd": (
        (7, "M8 22H42V36Q42 50 27 50H23Q8 50 8 36Z M58 22H92V36Q92 50 77 50H73Q58 50 58 36Z"),
        (7, "M42 28H58 M3 23H8 M92 23H97"),
        (SOLID, "O28 36 4.5 O72 36 4.5 M20 63 42 72V80L20 89Z M80 63 58 72V80L80 89Z M44.5 70H55.500V82H44.500Z"),
    ),
    "garage": (
        (
            SOLID,
            "M77 6 61 22 64 36 78 39 94 23C101 47 80 64 60 57L26 91C14 102 -2 86 9 74L43 40C36 20 53 -1 77 6Z"
            "O18 82 4.5",
        ),
    ),
    "drag": (
        (7, "M12 7V95"),
        (4, "M20 13 44 8 68 17 92 12V63L68 68 44 59 20 64Z"),
        (
            SOLID,
            "M20 13 38 9V26L20 30Z M56 12.5 68 17 74 16V33L68 34 56 29.500Z M38 26 44 25 56 29.500V46.500L44 42 38 43Z"
            "M74 33 92 29V46L74 50Z M20 47 38 43V60L20 64Z M56 46.5 68 51 74 50V67L68 68 56 63.500Z",
        ),
    ),
    "party": (
        (SOLID, "M6 95 17 65 36 84Z M19.5 58 25 44 57 76 43 81.500Z M27.5 37 29.5 31 70 71.5 64 73.500Z"),
        (5.5, "M45 30C55 22 44 14 54 6 M70 54C78 45 85 57 94 48 M58 42 74 26"),
        (SOLID, "O84 16 6 O69 8 3.5 O92 32 3.5 O85 72 4.5 O28 15 4.5"),
    ),
    "record": (
        (
            SOLID,
            "O50 50 47 O50 50 17 O50 50 5 A50 50 37 15 75 A50 50 34 75 15Z A50 50 28 20 70 A50 50 25 70 20Z"
            "A50 50 37 195 255 A50 50 34 255 195Z A50 50 28 200 250 A50 50 25 250 200Z",
        ),
    ),
    "shades": (
        (
            SOLID,
            "M1 31C16 26 34 27 45 32H55C66 27 84 26 99 31V41L95 43C95 62 88 71 75 71 62 71 56 59 54 44H46"
            "C44 59 38 71 25 71 12 71 5 62 5 43L1 41Z M14 50 26 37H32L16 55Z M64 50 76 37H82L66 55Z",
        ),
    ),
    "comb": (
        (SOLID, "M10 26H90Q98 26 98 34V44H2V34Q2 26 10 26Z"),
        (9, "M6.5 42V70 M93.5 42V70"),
        (5, "M19 42V72 M29.3 42V72 M39.6 42V72 M50 42V72 M60.4 42V72 M70.7 42V72 M81 42V72"),
    ),
    "malt": (
        (SOLID, "M27 45H73L64 78Q62 83 54 84V89H66V96H34V89H46V84Q38 83 36 78Z"
                "M50 72C43 66 39 63 39 58 39 52 47 50 50 56 53 50 61 52 61 58 61 63 57 66 50 72Z"),
        (SOLID, "M24 41C20 33 27 27 34 28 37 18 63 18 66 28 73 27 80 33 76 41Z"),
        (5, "M59 25 67 7 85 9 M41 25 33 7 15 9"),
    ),
    "hubcap": (
        (14, "O58 50 34"),
        (SOLID, "O58 50 21 O58 50 4 O58 37 3 O70.5 46 3 O65.5 60.5 3 O50.5 60.5 3 O45.5 46 3"),
        (5, "M3 50H9 M5 28H15 M5 72H15"),
    ),
    "pool-ball": (
        (SOLID, "O50 50 46 O54 44 24"),
        (4.5, "O54 35.5 6.5 O54 50.5 8"),
    ),
    "ferris-wheel": (
        (4.5, "O50 44 32 M50 12V76 M18 44H82 M27.4 21.4 72.6 66.6 M72.6 21.4 27.4 66.6"),
        (6.5, "M30 94 50 44 70 94 M20 94H80"),
        (SOLID, "O50 44 8 O50 10 8 O16 44 8 O84 44 8 O26 20 8 O74 20 8 O26 68 8 O74 68 8"),
    ),
}  # fmt: skip


def is_icon(name: str) -> bool:
    return name in DRAWINGS or name in catalogue()


def icon(name: str, x: float, y: float, size: float, colour: str, angle: float = 0.0) -> Group:
    """The icon in a square of `size` centred on (x, y). An unknown name gives the question mark."""
    name = name if is_icon(name) else "question"
    return Group(_centred(name, colour), x, y, angle, size / 100, key=f"icon-{name}-{colour[1:]}")


@lru_cache(maxsize=512)
def _centred(name: str, colour: str) -> tuple[Group | Path]:
    if name not in DRAWINGS:
        return (Path(font_icon(name), Paint(colour)),)
    paths = tuple(
        Path(traced(path), Paint(stroke=colour, width=pen, round=True) if pen else Paint(colour))
        for pen, path in DRAWINGS[name]
    )
    return (Group(paths, -50, -50),)
