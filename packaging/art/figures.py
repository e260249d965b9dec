"""The hero, the foes and the things that act. Each is a row of frames, and faces right."""

import math

from pixels import (CLEAR, FIRE, GLOW, INK, IRON, LEAF, ROSE, SNOW, WOOD, Canvas, Colour, Ramp, faded, luck, ramp,
                    shade, sheet)
from props import LILAC, STONE, flame

WAX = ramp("c9a58f f0d9b5 fff8e4")


def wick(frame: int, bob: int, feet: tuple[int, int, int, int], wind: float, lift: float) -> Canvas:
    """A candle in a scarf. `feet` are how far each is forward and up; the scarf trails by `wind` and `lift`."""
    made = Canvas(24, 24)
    top = 11 + bob
    for x, up, tone in ((9 + feet[0], feet[1], 1), (13 + feet[2], feet[3], 2)):
        made.box(x, 20 - up, 2, 3, WOOD[tone])
        made.put(x + 2, 22 - up, WOOD[tone])
    made.box(8, top, 8, 21 - top, WAX[1])
    made.box(8, top, 1, 21 - top, WAX[0])
    made.box(8, top, 8, 1, WAX[2])
    made.box(7, top, 2, 3, WAX[2])
    made.box(10, top + 1, 6, 4, WAX[2])
    for x in (11, 14):
        made.box(x, top + 2, 1, 2, INK)
    made.put(10, top + 4, ROSE[3])
    made.put(15, top + 4, ROSE[3])
    made.box(8, top + 6, 8, 1, ROSE[2])
    made.box(8, top + 7, 8, 1, ROSE[1])
    for i in range(round(2 + 3 * wind)):
        made.box(7 - i, top + 6 + round(i * lift + wind * 0.7 * math.sin(frame * math.tau / 6 + i)), 1, 2, ROSE[2])
    return flame(made.outlined(), 12, top - 1, 8, frame, -2.5 * wind)


def hero() -> Canvas:
    """Six frames each of standing, running, jumping and falling."""
    strides = [(-2, 0, 1, 0), (-1, 1, 0, 0), (1, 2, -2, 0), (3, 0, -4, 0), (2, 0, -3, 1), (0, 0, 0, 2)]
    frames = [wick(i, i // 3, (0, 0, 0, 0), 0, 1) for i in range(6)]
    frames += [wick(i, -(i % 3 == 2), strides[i], 1, 0) for i in range(6)]
    frames += [wick(i, -1, (-1, 0, 1, 2), 0.6, 0.8) for i in range(6)]
    frames += [wick(i, 0, (-2, 1, 1, 0), 0.7, -0.9) for i in range(6)]
    return sheet(frames, 6)


def ember(frame: int) -> Canvas:
    made = Canvas(12, 12)
    wide, cy = (3.6, 3.0, 1.9, 1.2, 1.9, 3.0)[frame], 5.5 + (frame in (2, 3, 4))

    def colour(x: int, y: int) -> Colour:
        far = abs(x - 5.5) / wide + abs(y - cy) / 4.8
        return CLEAR if far > 1.1 else FIRE[3 if far < 0.5 else 2 if y < cy or x > 5 else 1]

    return made.fill(colour).outlined(FIRE[0])


def charm(frame: int, tones: Ramp, upwards: bool) -> Canvas:
    """An ability: two chevrons in an orb, circled by sparks."""
    made = Canvas(20, 20)
    made.ball(10, 10, 6.5, 6.5, tones[:3])
    for along, across in ((at - abs(i - 2.5) + 0.5, 7 + i) for at in (9, 13) for i in range(6)):
        for thick in (0, 1):
            made.put(*((across, 19 - along + thick) if upwards else (along - thick, across)), tones[3])
    made = made.outlined(tones[3])
    for i in range(3):
        turn = (i + frame / 6) * math.tau / 3
        made.put(10 + 9.3 * math.cos(turn), 10 + 9.3 * math.sin(turn), FIRE[3])
    return made


def lamp(frame: int | None) -> Canvas:
    """A checkpoint; without a frame, unlit."""
    made = Canvas(16, 32)
    made.box(7, 14, 2, 18, IRON[2])
    made.box(5, 29, 6, 3, IRON[1])
    made.box(4, 5, 8, 9, IRON[2])
    made.box(5, 6, 6, 7, IRON[0] if frame is None else FIRE[0])
    for y, half in ((2, 1), (3, 3), (4, 5), (14, 3)):
        made.box(8 - half, y, 2 * half, 1, IRON[3 if y < 9 else 1])
    return made.outlined() if frame is None else flame(made.outlined(), 8, 13, 7, frame)


def door() -> Canvas:
    def colour(x: int, y: int) -> Colour:
        out = math.hypot(x - 11.5, min(0, y - 12))
        if out < 8:
            return shade([INK, WOOD[0], WOOD[1], FIRE[0], FIRE[1]], (y - 10) / 24 - out / 30, x, y, 0.9)
        joint = y % 5 == 2 if y > 11 else round(math.atan2(12 - y, x - 11.5) * 8) % 5 == 0
        return CLEAR if out > 11 else STONE[1 if joint or out < 9 else 3 if x > 11 else 2]

    return Canvas(24, 32).fill(colour).outlined()


def lever(pulled: bool) -> Canvas:
    made = Canvas(16, 16)
    tip = 12 if pulled else 4
    made.line(7, 13, tip - 1, 5, IRON[3], 2)
    made.ball(tip, 4, 2.6, 2.6, (LEAF if pulled else ROSE)[-3:])
    made.ball(8, 16, 6, 4.5, IRON[1:])
    return made.outlined()


def plate(pressed: bool) -> Canvas:
    made = Canvas(24, 4)
    made.box(2, 2 * pressed, 20, 3, LEAF[3] if pressed else FIRE[1])
    made.box(3, 2 * pressed, 18, 1, LEAF[4] if pressed else FIRE[2])
    made.box(0, 3, 24, 1, IRON[2])
    return made


def sign() -> Canvas:
    made = Canvas(16, 16)
    made.box(7, 8, 2, 8, WOOD[2])
    made.box(2, 2, 12, 8, WOOD[3])
    made.box(2, 2, 12, 1, WOOD[4])
    made.box(4, 4, 8, 1, WOOD[1])
    made.box(4, 7, 6, 1, WOOD[1])
    return made.outlined()


def beetle(frame: int) -> Canvas:
    made = Canvas(16, 12)
    made.ball(12, 7.5, 3, 2.6, IRON[1:3])
    made.ball(6.5, 7 + frame % 2 * 0.4, 5.5, 5.5, ROSE[1:])
    made.box(0, 10, 16, 2, CLEAR)
    for x, y in ((4, 6), (7, 4), (8, 7)):
        made.box(x, y, 2, 1, ROSE[0])
    made.box(13, 6, 1, 2, FIRE[3])
    made = made.outlined()
    for x in (3, 7, 11):
        made.box(x + (0, 1, 0, -1)[(frame + x // 2) % 4], 11, 2, 1, INK)
    return made


def moth(frame: int) -> Canvas:
    made = Canvas(20, 16)
    beat = (-3, -1, 2, 0)[frame]
    for side in (-1, 1):
        made.ball(10 + 3.5 * side, 10 + beat / 3, 2.6, 2.4, LILAC[1:3])
        made.ball(10 + 5 * side, 7 + beat, 3.8, 3, LILAC[2:])
        made.box(9.5 + 5.5 * side, 6 + beat, 1, 2, ROSE[1])
    made.ball(10, 8.5, 2.6, 4, WAX)
    made.put(8, 7, ROSE[1])
    made.put(11, 7, ROSE[1])
    return made.outlined()


def thorns() -> Canvas:
    made = Canvas(8, 8)
    for y in range(8):
        half = 1 + y // 3
        made.box(3 - half, y, 2 * half + 1, 1, INK)
        made.box(4 - half, y, 2 * half - 1, 1, ROSE[2 if y < 6 else 1])
        made.put(2 + half, y, FIRE[3] if y < 3 else ROSE[3])
    return made


def panel(width: int, height: int, tones: Ramp) -> Canvas:
    """A bevelled slab, with a rivet in each corner."""
    made = Canvas(width, height)
    made.box(0, 0, width, height, INK)
    made.box(1, 1, width - 2, height - 2, tones[-3])
    made.box(1, 1, width - 2, height - 3, tones[-2])
    made.box(1, 1, width - 2, 1, tones[-1])
    for x, y in ((x, y) for x in (2, width - 3) for y in (3, height - 4)):
        made.put(x, y, tones[0])
    return made


def crate() -> Canvas:
    made = panel(16, 16, WOOD)
    made.box(4, 4, 8, 8, WOOD[1])
    made.line(4, 10, 10, 4, WOOD[3], 2)
    made.line(4, 4, 10, 10, WOOD[2], 2)
    return made


def raft() -> Canvas:
    made = panel(48, 8, WOOD)
    for x in (6, 23, 40):
        made.box(x, 1, 2, 6, IRON[2])
        made.box(x, 1, 2, 1, IRON[3])
    return made


def shutter() -> Canvas:
    made = panel(16, 48, IRON)
    for x, y in ((x, y) for x in (4, 9) for y in range(5, 42, 10)):
        made.box(x, y, 3, 7, IRON[0])
    return made


def loose_stone() -> Canvas:
    made = Canvas(32, 10)
    for x, deep in ((5.5, 7), (26.5, 6), (12.5, 8), (19.5, 7)):
        made.ball(x, 1.5, 4.4, deep, ramp("7d4650 ab6a5c d29a74 f6d9a8 f6d9a8"), 0.3)
    return made.outlined()


def toadstool() -> Canvas:
    made = Canvas(32, 16)
    made.ball(16, 8, 15, 7.4, ROSE[1:])
    made.box(0, 10, 32, 6, CLEAR)
    made.box(12, 10, 8, 6, WAX[1])
    made.box(12, 10, 8, 2, WAX[0])
    for x, y in ((7, 6), (14, 3), (19, 7), (25, 5)):
        made.ball(x, y, 2, 1.4, WAX[2:])
    return made.outlined()


def turret() -> Canvas:
    made = Canvas(16, 16)
    made.box(7, 5, 7, 6, IRON[2])
    made.box(13, 4, 2, 8, IRON[3])
    made.ball(6, 8, 5, 6, IRON[1:])
    made.ball(6, 8, 2, 2, ROSE[2:])
    return made.outlined()


def shot() -> Canvas:
    made = Canvas(8, 8)
    made.ball(4, 4, 3, 3, [ROSE[2], ROSE[3], SNOW[3]])
    return made.outlined(ROSE[1])


def key() -> Canvas:
    made = Canvas(16, 16)
    made.box(6, 7, 9, 2, FIRE[2])
    made.ball(4.5, 8, 3.6, 3.6, FIRE[1:])
    made.ball(4.5, 8, 1.4, 1.4, [CLEAR])
    for x in (11, 13):
        made.box(x, 9, 1, 3, FIRE[1])
    return made.outlined()


def jet(frame: int) -> Canvas:
    """Steam, which puts a candle out."""
    made = Canvas(16, 48)
    for i in range(12):
        up = (i + frame / 2) % 12 / 12
        made.ball(8 + 4 * up * (luck(i) - 0.5), 46 - 41 * up, 2.5 + 3.6 * up, 4.5, [GLOW[2], *SNOW[2:]], 0.3)
    return made


def wheel() -> Canvas:
    made = Canvas(96, 96)
    for i in range(12):
        across, down = math.cos(i * math.tau / 12), math.sin(i * math.tau / 12)
        made.line(47, 47, 47 + 45 * across, 47 + 45 * down, WOOD[1], 2)
    made.fill(lambda x, y: {41: WOOD[0], 40: WOOD[2], 39: WOOD[2], 38: WOOD[1], 24: WOOD[1], 23: WOOD[0]}.get(
        int(math.hypot(x - 47.5, y - 47.5)), CLEAR))
    made.ball(48, 48, 6, 6, IRON[:3])
    return made


def beacon() -> Canvas:
    """The lantern room, 6 by 7 metres, round the great fire's bowl."""
    made = Canvas(96, 112)
    for y in range(10, 38):
        half = 44 * math.sqrt(1 - ((37.5 - y) / 28) ** 2)
        for x in range(round(48 - half), round(48 + half)):
            turn = math.asin(max(-1, min(1, (x - 47.5) / half)))
            seam = turn * 3.2 % 1 < 3.2 / half or y % 8 == 5
            made.put(x, y, shade(ROSE, 0.55 + turn / 5 + (24 - y) / 70 - 0.3 * seam, x, y, 0.5))
    made.box(47, 2, 2, 9, IRON[2])
    made.ball(48, 8, 3.5, 3.5, FIRE[1:])
    for x in (8, 26, 67, 85):
        made.box(x, 40, 3, 72, IRON[1])
        made.box(x + 2, 40, 1, 72, IRON[2])
    made.paste(panel(94, 7, IRON), 1, 36)
    bowl = Canvas(96, 12)
    bowl.ball(48, 0, 17, 10, WOOD[2:])
    made.box(44, 100, 8, 12, IRON[2])
    glass = Canvas(96, 112)
    glass.fill(lambda x, y: faded(SNOW[2], 0.3 if (x + y) % 46 in (3, 4, 5, 9) else 0.12) * (8 < x < 87 and y > 40))
    return glass.paste(made.paste(bowl, 0, 96).outlined(), 0, 0)


def icon() -> Canvas:
    small = wick(1, 0, (0, 0, 0, 0), 0.6, 0.3)
    return Canvas(192, 192).fill(lambda x, y: small.at(x // 8, y // 8))


def figures() -> dict[str, Canvas]:
    six, four = range(6), range(4)
    return {
        "hero": hero(),
        "ember": sheet([ember(i) for i in six]),
        "charms": sheet([charm(i, tones, up) for tones, up in ((GLOW, False), (LILAC, True)) for i in six], 6),
        "lamp": sheet([lamp(None), *map(lamp, six)]),
        "lever": sheet([lever(False), lever(True)]),
        "plate": sheet([plate(False), plate(True)]),
        "beetle": sheet([beetle(i) for i in four]),
        "moth": sheet([moth(i) for i in four]),
        "steam": sheet([jet(i) for i in four]),
        "fire": sheet([flame(Canvas(40, 56), 20, 56, 48, i) for i in six]),
        "loose-stone": loose_stone(),
        **{draw.__name__: draw() for draw in (door, sign, thorns, crate, raft, shutter, toadstool, turret, shot, key,
                                              wheel, beacon, icon)},
    }
