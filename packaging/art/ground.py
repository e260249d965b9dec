"""The sheets of the painted materials."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pixels import CLEAR, GLOW, INK, IRON, LEAF, SNOW, TILE, WOOD, Canvas, Colour, Ramp, faded, luck, ramp, shade, sheet

# The neighbours in the order of a mask's bits, from the north round by the east.
AROUND = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
BLOB = [m for m in range(256) if all(not m >> i & 1 or (m >> i - 1) & (m >> (i + 1) % 8) & 1 for i in (1, 3, 5, 7))]
# After the 47: a blank, and then more of the top, the inside, the two sides and the ceiling.
VARIANTS = [124] * 3 + [255] * 3 + [31, 241, 199] * 2

Texture = Callable[[int, int, int], tuple[float, float, float]]


def cobbles(x: int, y: int, variant: int) -> tuple[float, float, float]:
    """The light on the stone at that pixel, and that stone's middle. Only the middle stones vary, so all tiles join."""
    seeds = [(1.0, 2.0), (9.0, 0.5), (0.0, 10.0)]
    seeds += [(5 + 3 * luck(variant, 1), 6 + 4 * luck(variant, 2)), (10 + 2 * luck(variant, 3), 7 + 5 * luck(variant))]
    near = sorted(
        (math.hypot(x - sx - dx, 1.2 * (y - sy - dy)), sx + dx, sy + dy)
        for sx, sy in seeds
        for dx in (-TILE, 0, TILE)
        for dy in (-TILE, 0, TILE)
    )
    _, sx, sy = near[0]
    return (-0.5 if near[1][0] - near[0][0] < 0.9 else 0.04 * (x - sx) - 0.07 * (y - sy)), sx, sy


def bricks(x: int, y: int, variant: int) -> tuple[float, float, float]:
    row = y // 4
    along = x + 4 * (row % 2)
    tone = 0.3 * (luck(along // 8 % 2, row, variant if 4 <= along < 16 else 0) - 0.5)
    light = -0.5 if y % 4 == 3 or along % 8 == 7 else tone + (0.15 if y % 4 == 0 else 0)
    return light, along // 8 * 8 + 3.5 - 4 * (row % 2), row * 4 + 1.5


@dataclass(frozen=True)
class Ground:
    stone: Ramp
    cover: Ramp  # What lies on its top.
    texture: Texture = cobbles
    shaggy: float = 1  # How far the cover hangs down, and how round the corners are.

    def tile(self, solid: Callable[[float, float], bool], variant: int) -> Canvas:
        """`solid` says where the ground is, in and round the tile."""
        air = [
            (x, y)
            for x in range(-TILE, 2 * TILE)
            for y in range(-TILE, 2 * TILE)
            if not solid(x, y) and any(solid(x + dx, y + dy) for dx, dy in AROUND)
        ]

        def depth(x: float, y: float) -> float:
            return min((math.hypot(x - ax, y - ay) for ax, ay in air), default=99)

        def colour(x: int, y: int) -> Colour:
            open_around = sum(not solid(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3))
            if not solid(x, y) or (self.shaggy and open_around > 14):
                return CLEAR
            hang = 3 + self.shaggy * (luck(x // 2, variant) * 2.6 + (x % 2) * 0.9)
            above = next((up for up in range(1, 9) if not solid(x, y - up)), 99)
            if above <= hang:
                return shade(self.cover, 1 if above == 1 else 0.25 if above + 1 > hang else 0.85 - 0.08 * above)
            if depth(x, y) <= 1 or above <= hang + 1:
                return self.stone[1] if above < 99 else INK
            light, sx, sy = self.texture(x, y, variant)
            lit = 1 - max(depth(sx, sy), depth(x, y) - 2) / 15
            if lit <= 0.05:
                speck = variant and math.hypot(sx - 8, sy - 8) < 3.6 and light > -0.02
                return self.stone[1 if speck else 0]
            return shade(self.stone, max(0.2, lit * 0.95 + light * lit) if light > -0.5 else lit * 0.35)

        return Canvas(TILE, TILE).fill(colour)

    def sheet(self) -> Canvas:
        """8 by 8: the blob in the order of its masks, its variants, and the four slopes."""

        def blob(mask: int, x: float, y: float) -> bool:
            cell = (int(x // TILE), int(y // TILE))
            return cell not in AROUND or bool(mask >> AROUND.index(cell) & 1)

        def slope(falls: bool, ceiling: bool, x: float, y: float) -> bool:
            return (TILE - 1 - x if falls else x) + (TILE - 1 - y if ceiling else y) >= TILE - 1

        tiles = [self.tile(partial(blob, mask), 0) for mask in BLOB] + [Canvas(TILE, TILE)]
        tiles += [self.tile(partial(blob, mask), i + 1) for i, mask in enumerate(VARIANTS)]
        tiles += [self.tile(partial(slope, falls, ceiling), 0) for ceiling in (False, True) for falls in (False, True)]
        return sheet(tiles, 8)


GROUNDS = {
    "turf": Ground(ramp("221a33 2f2240 4d3350 744a5c a06c68 c9967a"), LEAF),
    "rock": Ground(ramp("0f1226 181c38 283057 3d4a7a 5a6c9e 8299c0"), GLOW, shaggy=0.6),
    "frost": Ground(ramp("15162e 202344 343863 4d5285 6d73a6 9399c4"), SNOW, shaggy=1.3),
    "brick": Ground(ramp("1c1528 2b1e35 4f3046 7d4650 ab6a5c d29a74"), ramp("6b5468 a48b8c d8c2a8 f6ead0"), bricks, 0),
}


def wall(variant: int) -> Canvas:
    """What is seen behind the player indoors."""
    tones = ramp("2c2240 332849 3a2e52 413459")
    return Canvas(TILE, TILE).fill(lambda x, y: shade(tones, 0.55 + 1.1 * bricks(x, y, variant)[0]))


def tunnel(variant: int) -> Canvas:
    """What is seen behind the player in a hill."""
    tones = ramp("2a2342 30294a 373052")
    return Canvas(TILE, TILE).fill(lambda x, y: shade(tones, 0.6 + 1.2 * cobbles(x, y, variant)[0]))


def plank(left: bool, right: bool) -> Canvas:
    made = Canvas(TILE, TILE)
    for end, x, way in ((left, 2, 1), (right, 12, -1)):
        if end:
            made.line(x, 9, x + 4 * way, 4, WOOD[1], 2)
            made.box(x, 4, 2, 7, WOOD[0])
    for y, tone in enumerate((4, 3, 3, 2, 0)):
        made.box(0, y, TILE, 1, WOOD[tone])
    made.box(7, 1, 1, 3, WOOD[1])
    made.put(9, 2, WOOD[1])
    for end, x in ((left, 0), (right, 15)):
        if end:
            made.box(x, 0, 1, 5, WOOD[0])
    return made


def ladder() -> Canvas:
    made = Canvas(TILE, TILE)
    for y in range(1, TILE, 4):
        made.box(3, y, 10, 1, WOOD[4])
        made.box(3, y + 1, 10, 1, WOOD[1])
    for x in (2, 12):
        made.box(x, 0, 1, TILE, WOOD[2])
        made.box(x + 1, 0, 1, TILE, WOOD[3])
    return made


def timber() -> Canvas:
    def colour(x: int, y: int) -> Colour:
        return WOOD[0] if y % 6 == 5 else WOOD[4] if y % 6 == 0 else WOOD[2 if luck(x // 5, y) < 0.3 else 3]

    made = Canvas(TILE, TILE).fill(colour)
    made.put(8, 2, IRON[0])
    return made


def water(frame: int | None) -> Canvas:
    """Its surface, or without a frame its depths."""
    tones = ramp("1b2c5c 22407a 2c5f9e 4a9bc7 c8f1f0")

    def colour(x: int, y: int) -> Colour:
        if frame is None:
            return faded(tones[0], 0.94)
        under = y - round(2 + 1.1 * math.sin((x / TILE + frame / 4) * math.tau))
        if under < 0:
            return CLEAR
        glint = y in (7, 11) and (x + 5 * y - 4 * frame * (y - 9) // 2) % TILE < 4
        return tones[4] if under == 0 else faded(shade(tones, 0.7 - y / 20 + 0.25 * glint, x, y, 0.6), 0.94)

    return Canvas(TILE, TILE).fill(colour)


def ice(top: bool) -> Canvas:
    tones = ramp("3f6fb0 5aa3d6 8fd8ee e6ffff")
    return Canvas(TILE, TILE).fill(
        lambda x, y: tones[3] if top and y < 2 else tones[0 if y == 15 else 2 if (x + y) % 16 in (3, 4, 5, 8) else 1]
    )


def belt(frame: int) -> Canvas:
    """It runs to the left."""
    made = Canvas(TILE, TILE)
    made.box(0, 0, TILE, TILE, IRON[0])
    for x in range(TILE):
        made.box(x, 0, 1, 3, WOOD[4] if (x + 2 * frame) % 8 < 3 else WOOD[1])
        made.box(x, 13, 1, 2, WOOD[2] if (x - 2 * frame) % 8 < 3 else WOOD[0])
    made.ball(8, 8, 4.6, 4.6, IRON[1:])
    turn = -frame * math.pi / 4
    across, down = 3 * math.cos(turn), 3 * math.sin(turn)
    made.line(7.5 - across, 7.5 - down, 7.5 + across, 7.5 + down, IRON[0])
    return made


def fittings() -> Canvas:
    """The materials that need only a few tiles each, in rows of eight."""
    tiles = [plank(False, False), plank(True, False), plank(False, True), plank(True, True)]
    tiles += [ladder(), timber(), ice(True), water(None), *map(water, range(4)), *map(belt, range(4))]
    return sheet([*tiles, *map(wall, range(4)), *map(tunnel, range(4))], 8)
