"""A canvas for pixel art, and the noise and dithering that the pictures share."""

import math
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

Colour = int  # 0xRRGGBBAA.
Ramp = Sequence[Colour]  # From dark to light.
CLEAR = 0
TILE = 16  # Pixels to a metre.


def ramp(colours: str) -> list[Colour]:
    return [int(word.ljust(8, "f"), 16) for word in colours.split()]


INK = ramp("1a1428")[0]
FIRE = ramp("c8402f f47b2a ffc247 fff3c4")
WOOD = ramp("3a2236 63384a 96594e c98a5b ecbc7c")
IRON = ramp("262440 434566 6c7396 a9b2cf")
LEAF = ramp("1d3a47 24584f 3b8253 74b24f c6dd6c")
GLOW = ramp("1c4a6b 1f8497 3fcfc0 c2fbe0")
SNOW = ramp("56629e 8b9fd1 c3d6f0 f4faff")
ROSE = ramp("5a2347 9c2f4f dc4f5c ff9480")


def blend(one: Colour, other: Colour, share: float) -> Colour:
    return sum(round((one >> at & 255) * (1 - share) + (other >> at & 255) * share) << at for at in (0, 8, 16, 24))


def faded(colour: Colour, opacity: float) -> Colour:
    return colour & ~255 | round(255 * min(1, max(0, opacity)))


def luck(*place: int) -> float:
    """From 0 to 1, and always the same for one place."""
    value = 0x9E3779B9
    for number in place:
        value = (value ^ number & 0xFFFFFFFF) * 0x85EBCA6B & 0xFFFFFFFF
        value = (value ^ value >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        value ^= value >> 13
    return value / 2**32


def wander(x: float, seed: int, octaves: int = 3) -> float:
    """A smooth line between -1 and 1, with about one bend to each unit."""
    whole, part = math.floor(x), x % 1
    part = part * part * (3 - 2 * part)
    value = 2 * (luck(whole, seed) * (1 - part) + luck(whole + 1, seed) * part) - 1
    return value if octaves == 1 else 0.68 * value + 0.32 * wander(2.3 * x, seed + 1, octaves - 1)


def shade(colours: Ramp, light: float, x: int = 0, y: int = 0, dither: float = 0) -> Colour:
    """The colour for a light from 0 to 1. `dither` is the share of each step that is mixed with the next."""
    threshold = (((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))[y % 4][x % 4] - 7.5) / 16
    return colours[min(len(colours) - 1, max(0, round(light * (len(colours) - 1) + dither * threshold)))]


class Canvas:
    """y counts downwards. What is drawn outside is dropped."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels = [CLEAR] * (width * height)

    def places(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def at(self, x: int, y: int) -> Colour:
        return self.pixels[y * self.width + x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def put(self, x: float, y: float, colour: Colour) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[int(y) * self.width + int(x)] = colour

    def fill(self, colour_at: Callable[[int, int], Colour]) -> "Canvas":
        self.pixels = [colour_at(x, y) or self.at(x, y) for x, y in self.places()]
        return self

    def box(self, left: float, top: float, width: float, height: float, colour: Colour) -> None:
        for y in range(max(0, int(top)), min(self.height, int(top + height))):
            for x in range(int(left), int(left + width)):
                self.put(x, y, colour)

    def line(self, x0: float, y0: float, x1: float, y1: float, colour: Colour, thick: int = 1) -> None:
        steps = max(1, math.ceil(max(abs(x1 - x0), abs(y1 - y0))))
        for i in range(steps + 1):
            self.box(round(x0 + (x1 - x0) * i / steps), round(y0 + (y1 - y0) * i / steps), thick, thick, colour)

    def ball(self, cx: float, cy: float, wide: float, tall: float, colours: Ramp, rough: float = 0) -> None:
        """An ellipse with those radii, lit from the upper right."""
        for y in range(int(cy - tall) - 2, int(cy + tall) + 3):
            for x in range(int(cx - wide) - 2, int(cx + wide) + 3):
                across, down = (x + 0.5 - cx) / wide, (y + 0.5 - cy) / tall
                grain = rough * (luck((x + y % 2) // 2, y // 2) - 0.5)
                if math.hypot(across, down) + grain * 0.6 < 1:
                    self.put(x, y, shade(colours, 0.45 + 0.25 * across - 0.5 * down + grain))

    def paste(self, other: "Canvas", left: int, top: int) -> "Canvas":
        for x, y in other.places():
            if colour := other.at(x, y):
                self.put(left + x, top + y, colour)
        return self

    def outlined(self, colour: Colour = INK) -> "Canvas":
        def edge(x: int, y: int) -> Colour:
            beside = self.at(x - 1, y) or self.at(x + 1, y) or self.at(x, y - 1) or self.at(x, y + 1)
            return self.at(x, y) or (colour if beside else CLEAR)

        return Canvas(self.width, self.height).fill(edge)

    def flipped(self, sideways: bool, upside_down: bool = False) -> "Canvas":
        return Canvas(self.width, self.height).fill(
            lambda x, y: self.at(self.width - 1 - x if sideways else x, self.height - 1 - y if upside_down else y)
        )

    def write(self, path: Path) -> None:
        """As a PNG file with a palette, so of at most 256 colours."""
        palette = sorted(set(self.pixels))
        index = {colour: i for i, colour in enumerate(palette)}
        rows = b"".join(
            bytes([0, *(index[colour] for colour in self.pixels[at : at + self.width])])
            for at in range(0, len(self.pixels), self.width)
        )
        chunks = [
            b"IHDR" + struct.pack(">IIBBBBB", self.width, self.height, 8, 3, 0, 0, 0),
            b"PLTE" + b"".join((colour >> 8).to_bytes(3, "big") for colour in palette),
            b"tRNS" + bytes(colour & 255 for colour in palette),
            b"IDAT" + zlib.compress(rows, 9),
            b"IEND",
        ]
        framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))


def sheet(frames: Sequence[Canvas], columns: int = 0) -> Canvas:
    """Frames of one size, by rows; without `columns`, in one row."""
    columns = columns or len(frames)
    width, height = frames[0].width, frames[0].height
    made = Canvas(columns * width, math.ceil(len(frames) / columns) * height)
    for i, frame in enumerate(frames):
        made.paste(frame, i % columns * width, i // columns * height)
    return made
