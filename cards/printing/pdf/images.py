"""The image objects of a PDF: each picture once for each size at which it prints."""

import io
from collections.abc import Callable
from functools import cache
from typing import Any

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream

from cards.framing import WHOLE, split_name
from cards.printing import pictures, scaling
from cards.printing.pdf.streams import deflated
from cards.printing.shapes import Files, Picture

#: For a photo that fills a poker card and its bleed, this makes 0.28 MB.
_BYTES_TO_A_PIXEL = 0.3
#: A logo or a thumbnail may have this much whatever its size, as the lower qualities blur its edges.
_ALWAYS_ALLOWED = 80_000


class ImageWriter:
    def __init__(self, files: Files, document: Any, store: Callable[[Any], str]) -> None:
        """`store` puts an image into the document, and names it."""
        self._files, self._document, self._store = files, document, store
        self._pixels = cache(lambda original: pictures.pixels(files(original)))
        self._names: dict[tuple[object, ...], str] = {}

    def placed(self, box: Picture, dpi: float) -> tuple[str, scaling.Placed]:
        """The name of the image for this box, and where it goes."""
        original, framing = split_name(box.asset)
        placed = scaling.place(box, framing, self._pixels(original), dpi)
        if (key := (box.asset, placed.part, placed.size, placed.bleed)) not in self._names:
            self._names[key] = self._store(self._stream(box.asset, placed))
        return self._names[key], placed

    def _stream(self, name: str, placed: scaling.Placed) -> Any:
        (original, framing), (across, down) = split_name(name), placed.size
        data, allowed = self._files(original), max(_ALWAYS_ALLOWED, across * down * _BYTES_TO_A_PIXEL)
        entries = {
            "Subtype": PDFName("Image"), "Width": across, "Height": down, "BitsPerComponent": 8,
            "ColorSpace": PDFName("DeviceRGB"),
        }  # fmt: skip
        with pictures.opened(io.BytesIO(data)) as stored:
            is_photo = stored.format == "JPEG"
            is_as_wanted = (framing, placed.part, placed.size, stored.mode) == (WHOLE, scaling.ALL, stored.size, "RGB")
            if not (is_photo and is_as_wanted and len(data) <= allowed):
                image = scaling.cut(stored, framing, placed.size, placed.part, placed.bleed)
                if not is_photo:
                    return self._lossless(image, entries)
                data = scaling.as_jpeg(image, allowed)
        return PDFStream(PDFDictionary(entries | {"Filter": PDFName("DCTDecode")}), data)

    def _lossless(self, image: Image.Image, entries: dict[str, Any]) -> Any:
        if image.mode == "RGBA":
            grey = entries | {"ColorSpace": PDFName("DeviceGray")}
            mask = deflated(image.getchannel("A").tobytes(), Type=PDFName("XObject"), **grey)
            entries = entries | {"SMask": self._document.Reference(mask)}
        return deflated(image.convert("RGB").tobytes(), **entries)
