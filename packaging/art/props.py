"""The sheet of tiles and stamps that only decorate."""

import math

from ground import wall
from pixels import (CLEAR, FIRE, GLOW, INK, IRON, LEAF, ROSE, SNOW, TILE, WOOD, Canvas, Colour, Ramp, blend, faded,
                    luck, ramp, shade, sheet, wander)

STONE = ramp("33294a 554668 7f6c86 ab98a0")
SLATE = ramp("181c38 283057 3d4a7a 5a6c9e")
AMBER = ramp("5a2a4a 93394c cf5f45 f09a4a ffd479")
LILAC = ramp("3c2a6e 6a45a8 a873dc e9c4ff")


def tiles(columns: int = 1, rows: int = 1) -> Canvas:
    return Canvas(columns * TILE, rows * TILE)


def grass(seed: int, tones: Ramp, tall: int = 6, petals: Ramp = ()) -> Canvas:
    made = tiles()
    for i in range(7):
        x, top = 1 + 2 * i + luck(i, seed), 15 - tall * (0.3 + 0.7 * luck(seed, i, 1))
        made.line(x, 15, x + 3 * luck(i, seed, 2) - 1.5, top, tones[2 + i % 2])
        if petals and i % 3 == seed % 2 + 1:
            made.line(x, 15, x, top - 2, tones[2])
            made.ball(int(x) + 0.5, int(top) - 2.5, 1.4, 1.4, petals[-2:-1])
            made.put(x, top - 3, petals[-1])
    return made


def stones(tones: Ramp) -> Canvas:
    made = tiles()
    made.ball(6, 15, 5, 5, tones)
    made.ball(12, 16, 3, 3, tones)
    return made


def mushroom(made: Canvas, x: float, tall: float, wide: float, tones: Ramp) -> Canvas:
    top = made.height - tall
    for y in range(int(top), made.height):
        made.box(x - wide / 7 + wide / 9 * math.sin((y - top) / tall * 3), y, max(1, wide / 3.5), 1, SNOW[y > top + 3])
    cap = Canvas(made.width, int(top) + 1)
    cap.ball(x, top, wide, wide * 0.7, tones)
    for i in range(int(wide) // 2):
        spot = (x + wide * 1.4 * (luck(i, 5) - 0.5), top - 2 - wide * 0.35 * luck(i, 6))
        cap.ball(*spot, wide / 11 + 0.4, wide / 16 + 0.4, tones[-1:])
    return made.paste(cap, 0, 0)


def spires(seed: int, tones: Ramp) -> Canvas:
    made = tiles()
    for i, (x, tall) in enumerate(((4, 8), (12, 6), (8, 13))):
        high = int(tall * (0.7 + 0.45 * luck(i, seed)))
        for down in range(high):
            half = min(2, down // 3)
            made.box(x - half, TILE - high + down, half + 1, 1, tones[1])
            made.box(x, TILE - high + down, half + 1, 1, tones[2 + (down < 3)])
    return made


def vine(seed: int, tones: Ramp) -> Canvas:
    made = tiles()
    for x in (3, 8, 12):
        for y in range(int(5 + 11 * luck(x, seed))):
            made.put(x + round(wander(y / 4, x + seed)), y, tones[1])
            made.box(x + (y % 2 * 3 - 2), y, 2, y % 3 == 0, tones[2])
    return made


def woodwork(*bars: tuple[int, int, int, int]) -> Canvas:
    made = tiles()
    for left, top, width, height in bars:
        made.box(left, top, width, height, WOOD[1])
        made.box(left + (width < height) * (width - 1), top, *((1, height) if width < height else (width, 1)), WOOD[2])
    return made


def barrel() -> Canvas:
    made = tiles()
    made.ball(8, 10, 5.5, 9, WOOD[1:4])
    made.box(0, 0, TILE, 4, CLEAR)
    made = made.outlined()
    for y in (6, 13):
        made.box(3, y, 10, 1, IRON[1])
    return made


def flame(made: Canvas, cx: float, base: float, tall: float, frame: int, lean: float = 0) -> Canvas:
    """Frames repeat after six."""
    turn = frame * math.tau / 6
    for colour, size in zip(FIRE[1:], (1, 0.7, 0.38)):
        high = tall * size * (1 + 0.1 * math.sin(2 * turn))
        for up in range(round(high)):
            share = (up + 0.5) / high
            half = tall * size * 0.36 * math.sin(math.pi * share**0.6) + 0.2
            x = cx + (lean + tall * 0.14 * math.sin(turn - 3 * share)) * share * size
            made.box(round(x - half), base - 1 - up, max(1, round(x + half) - round(x - half)), 1, colour)
    return made


def torch(frame: int) -> Canvas:
    made = flame(tiles(), 8, 9, 8, frame)
    made.box(5, 9, 6, 2, IRON[2])
    made.box(7, 11, 2, 5, IRON[1])
    return made


def fireflies(frame: int) -> Canvas:
    made = tiles()
    for i, (x, y) in enumerate(((4, 4), (11, 11))):
        turn = (frame / 6 + i * 0.4) * math.tau
        cx, cy = round(x + 1.5 * math.cos(turn)), round(y + 1.5 * math.sin(turn))
        made.ball(cx + 0.5, cy + 0.5, 1.4, 1.4, [faded(LEAF[4], 0.2 + 0.15 * math.sin(turn))])
        made.put(cx, cy, faded(FIRE[3], 0.7 + 0.3 * math.sin(turn)))
    return made


def tree(tones: Ramp, seed: int) -> Canvas:
    made = tiles(5, 6)
    for x, y in ((20, 40), (58, 36), (42, 24)):
        made.line(39, 66, x, y, WOOD[0], 3)
    for y in range(50, 96):
        half, cx = 3 + max(0, y - 86) ** 2 / 22, 40 + 3 * wander(y / 22, seed, 1)
        made.box(cx - half, y, 2 * half, 1, WOOD[0])
        made.box(cx + half - 3, y, 2, y > 60, WOOD[1])
    for i in range(34):
        turn, far = i * 2.4 + seed, math.sqrt(1 - i / 34)
        cy = 33 + 19 * far * math.sin(turn)
        made.ball(40 + 27 * far * math.cos(turn), cy, 11, 8.5, tones[:3] if cy > 40 else tones[cy < 30 :][:4], 0.45)
    return made


def pine(tones: Ramp) -> Canvas:
    made = tiles(3, 5)
    made.box(22, 60, 4, 20, WOOD[0])
    for tier in range(5, -1, -1):
        for down in range(17):
            half = down * (0.42 + tier * 0.17)
            for x in range(round(24 - half), round(25 + half)):
                if down < 14 + 3 * luck(x // 2, tier):
                    light = 0.95 - down / 19 + (x - 24) / 55 + 0.3 * luck(x // 2, down // 2, tier)
                    made.put(x, 2 + tier * 10 + down, shade(tones, light))
    return made


def bush() -> Canvas:
    made = tiles(2)
    for x, y, size in ((9, 13, 7), (23, 13, 7), (16, 11, 8)):
        made.ball(x, y, size, size, LEAF[:4], 0.5)
    return made


def cottage(roof: Ramp) -> Canvas:
    made = tiles(5, 5)
    plaster = ramp("6d5470 94738a b08f96")
    made.box(54, 6, 8, 24, STONE[1])
    made.box(53, 5, 10, 2, STONE[2])
    made.fill(lambda x, y: shade(plaster, (y - 40) / 14, x, y, 0.6) if 9 <= x < 71 and y >= 40 else CLEAR)
    for x in (9, 29, 49, 69):
        made.box(x, 40, 2, 40, WOOD[0])
    made.line(31, 72, 47, 46, WOOD[1], 2)
    made.line(47, 72, 31, 46, WOOD[1], 2)
    made.fill(lambda x, y: STONE[1 if (x + y // 3 * 3) % 7 and y % 3 else 0] if 8 <= x < 72 and y >= 73 else CLEAR)
    for y in range(14, 44):
        half = 23 + (y - 14) ** 1.3 / 5
        for x in range(round(40 - half), round(40 + half)):
            seam = y % 5 == 3 or (x + y // 5 * 3) % 6 == 0
            made.put(x, y, roof[0] if seam else roof[1 + (luck((x + y // 5 * 3) // 6, y // 5) + (30 - y) / 40 > 0.6)])
    for x, y in ((14, 52), (54, 52), (34, 24)):
        made.box(x, y, 12, 13, WOOD[0])
        made.box(x + 1, y + 1, 10, 11, FIRE[2])
        made.box(x + 1, y + 8, 10, 4, FIRE[1])
        made.box(x + 5, y, 2, 13, WOOD[0])
        made.box(x, y + 5, 12, 1, WOOD[0])
    return made


def window() -> Canvas:
    """It stands in a gap of the wall, and the sky shows through."""
    behind = sheet([wall(0)] * 6, 2)

    def colour(x: int, y: int) -> Colour:
        out = max(math.hypot(x - 15.5, min(0, y - 16)) - 12, y - 42.0)
        if out < 0:
            return INK if x in (15, 16) or y in (16, 29) else CLEAR
        return STONE[0 if out < 1 else 1 + (y > 42)] if out < 3.5 else behind.at(x, y)

    return tiles(2, 3).fill(colour)


def boat() -> Canvas:
    made = tiles(3, 3)
    made.box(22, 2, 2, 38, WOOD[1])
    for y in range(4, 33):
        made.box(25, y, (y - 3) ** 0.85, 1, blend(FIRE[3], ROSE[2], 0.85 if y // 5 % 2 else 0.25))
    for y in range(37, 48):
        inset = (y - 37) ** 2 / 11
        made.box(2 + inset, y, 44 - 2 * inset, 1, WOOD[3 if y == 37 else 2 if y % 3 else 1])
    return made


def pillar() -> Canvas:
    made = tiles(1, 3)
    for x in range(3, 13):
        made.box(x, 3, 1, 45, SLATE[1 if x % 3 == 0 else 2])
    for y in (2, 44):
        made.box(1, y, 14, 4, SLATE[2])
        made.box(1, y, 14, 1, SLATE[3])
    for y in (14, 22, 30):
        made.line(6, y, 9, y + 2, GLOW[2])
        made.line(9, y + 2, 6, y + 4, GLOW[2])
    return made


def banner() -> Canvas:
    made = tiles(1, 2)
    made.fill(lambda x, y: ROSE[x not in (3, 12)] if 3 <= x < 13 and 2 < y < 24 + abs(x - 7.5) else CLEAR)
    made.box(1, 2, 14, 1, WOOD[2])
    return flame(made, 8, 18, 9, 0)


def props() -> Canvas:
    """16 tiles wide. Two rows of single tiles and a row of animations, then the stamps."""
    standing = [grass(1, LEAF), grass(2, LEAF)]
    standing += [grass(3, LEAF, 7, ROSE + FIRE[3:]), grass(4, LEAF, 7, LILAC + FIRE[2:3])]
    standing += [grass(5, LEAF, 13), stones(STONE), woodwork((0, 8, 16, 2), (0, 12, 16, 2), (6, 5, 3, 11)), barrel()]
    standing += [mushroom(mushroom(tiles(), 5, 7, 4, GLOW), 12, 4, 3, GLOW), mushroom(tiles(), 8, 6, 4, LILAC)]
    standing += [grass(6, GLOW[:1] + GLOW), stones(SLATE), spires(1, LILAC), stones(SNOW), grass(7, SLATE[:2] + SNOW)]
    hanging = [vine(1, LEAF), vine(2, LEAF), vine(3, GLOW), spires(2, SLATE).flipped(False, True)]
    hanging += [spires(3, SLATE).flipped(True, True), spires(4, SNOW).flipped(False, True), woodwork((6, 0, 4, 16))]
    made = tiles(16, 14)
    for row, singles in enumerate((standing, hanging, [*map(torch, range(6)), *map(fireflies, range(6))])):
        made.paste(sheet(singles), 0, row * TILE)
    stamps = [
        (tree(LEAF, 1), 0, 3), (tree(AMBER, 4), 5, 3), (pine(LEAF[:4]), 10, 3), (pine([*LEAF[:2], *SNOW]), 13, 3),
        (bush(), 10, 8), (cottage(ROSE), 0, 9), (cottage(IRON), 5, 9), (window(), 10, 9), (pillar(), 12, 9),
        (mushroom(tiles(3, 3), 24, 30, 20, GLOW), 13, 8), (boat(), 13, 11), (banner(), 10, 12),
    ]
    for stamp, column, row in stamps:
        made.paste(stamp, column * TILE, row * TILE)
    return made
