"""The backdrops: layers of 48 by 20 metres, which a level shows about its origin."""

import math

from pixels import CLEAR, GLOW, Canvas, Colour, Ramp, blend, faded, luck, ramp, shade, wander

WIDTH, HEIGHT = 768, 320


def layer() -> Canvas:
    return Canvas(WIDTH, HEIGHT)


def gradient(colours: str, top: int, bottom: int) -> Canvas:
    stops = ramp(colours)
    steps = [blend(a, b, i / 3) for a, b in zip(stops, stops[1:]) for i in range(3)] + stops[-1:]
    return layer().fill(lambda x, y: shade(steps, (y - top) / (bottom - top), x, y, 0.5))


def stars(sky: Canvas, count: int, lowest: int) -> None:
    for i in range(count):
        x, y = int(luck(i, 1) * WIDTH), int(luck(i, 2) * lowest)
        sky.put(x, y, ramp("8f86c4 c9c4ee fff3d6")[i % 3])
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)) if i % 21 == 2 else ():
            sky.put(x + dx, y + dy, ramp("8f86c4")[0])


def disc(sky: Canvas, cx: int, cy: int, radius: int, colour: Colour) -> None:
    """The sun or the moon, in its haloes."""
    for x, y in sky.places():
        if (far := math.hypot(x - cx, y - cy) / radius) < 2:
            sky.put(x, y, blend(sky.at(x, y), colour, 1 if far < 1 else 0.24 if far < 1.4 else 0.1))


def cloud(sky: Canvas, cx: int, base: int, half: int, tones: Ramp) -> None:
    for x in range(cx - half, cx + half):
        body = (1 - ((x - cx) / half) ** 2) * half / 7
        top = base - body * (0.75 + 0.35 * abs(math.sin(x / 8 + wander(x / 20, base))) + 0.5 * wander(x / 30, cx))
        bottom = base + body * 0.25 * (1 + wander(x / 14, cx + 1))
        for y in range(round(top), round(bottom)):
            sky.put(x, y, shade(tones, 1 - (bottom - y) / 7, x, y, 0.4))


def mountains(made: Canvas, peaks: list[tuple[int, int]], tones: Ramp, mist: int, snow: Ramp = ()) -> Canvas:
    """`tones` are the shadow, the light, and the haze at their feet."""
    for px, py in peaks:
        spine = [px + 9 * wander(y / 14, px) * min(1, abs(y - py) / 12) - (y - py) * 0.15 for y in range(HEIGHT)]
        for x in range(max(0, px - 260), min(WIDTH, px + 260)):
            top = py + abs(x - px) * 0.72 + 7 * wander(x / 17, py) * min(1, abs(x - px) / 14)
            snowline = py + 24 + 11 * wander(x / 6, px)
            for y in range(round(top), HEIGHT):
                colour = (snow if snow and y < snowline else tones)[x > spine[y]]
                made.put(x, y, blend(colour, tones[2], shade(range(5), 1 + (y - mist) / 40, x, y, 0.7) / 4))
    return made


def conifer(made: Canvas, cx: float, base: float, tall: float, tones: Ramp) -> None:
    for down in range(int(tall)):
        half = 0.4 + down * 0.2 + (down % 5) * min(0.55, down / 22)
        made.box(round(cx - half), base - tall + down, round(2 * half), 1, tones[0])
        made.box(round(cx + half) - 2, base - tall + down, 1 + (down % 5 > 2), 1, tones[1])


def hills(level: int, swell: int, trees: int, tones: Ramp, seed: int) -> Canvas:
    """`tones` are the body, its lit rim, and the haze below."""
    made = layer()
    line = [level + swell * wander(x / 110, seed) for x in range(WIDTH)]
    for x in range(0, WIDTH, max(3, trees // 5)):
        if wander(x / 45, seed + 9) > -0.15:
            conifer(made, x + luck(x) * 3, line[x] + 4, trees * (0.55 + 0.6 * luck(x, seed)), tones)
    haze = [blend(tones[0], tones[2], i / 4) for i in range(5)]
    return made.fill(lambda x, y: shade(haze, (y - level - 6) / 50, x, y, 0.6) if y >= line[x] else CLEAR)


def dusk() -> Canvas:
    sky = gradient("2b2150 45306e 74407f b85a84 ee8a78 ffc488", 50, 182)
    stars(sky, 150, 100)
    disc(sky, 338, 160, 17, ramp("fff3c4")[0])
    for i, (x, y, half) in enumerate(((270, 112, 52), (440, 100, 64), (372, 146, 36), (520, 134, 40), (205, 146, 44),
                                      (80, 110, 70), (660, 116, 66), (310, 168, 26), (590, 70, 44), (170, 66, 50))):
        cloud(sky, x, y, half, ramp("c4628a f08f84 ffd09a" if y > 130 else "6f4385 a95589 f0907f"))
    return sky


def headland() -> Canvas:
    """Mountains, with the dark lighthouse on the highest."""
    peaks = [(40, 140), (150, 152), (245, 160), (600, 138), (720, 150), (535, 150), (462, 132)]
    made = mountains(layer(), peaks, ramp("85508c a35f90 dd8688"), 212)
    dark, light = ramp("5d3c78 d9929b")
    for y in range(110, 137):
        half = 2 + (y - 110) // 10
        made.box(462 - half, y, 2 * half + 1, 1, dark)
        made.box(463, y, half, 1, light if y // 5 % 2 else dark)
    for y, half in ((109, 4), (108, 2), (107, 2), (106, 2), (105, 3), (104, 2), (103, 1), (102, 0)):
        made.box(462 - half, y, 2 * half + 1, 1, dark)
    return made


def trunks(gap: int, thick: int, roof: int, floor: int, tones: Ramp) -> Canvas:
    made = layer()
    for i in range(WIDTH // gap + 1):
        cx, half = (i + 0.7 * luck(i, gap)) * gap, thick * (0.6 + 0.6 * luck(i, thick)) / 2
        fork, way = roof + 22 + 30 * luck(i, 3), 1 if luck(i, 4) < 0.5 else -1
        made.line(cx, fork, cx + way * gap * 0.4, roof - 6, tones[0], max(1, thick // 4))
        for y in range(HEIGHT):
            wide = half + max(0, y - floor + 22) ** 2 / 110
            x = cx + 3 * wander(y / 50, i + gap, 1)
            made.box(round(x - wide), y, round(2 * min(wide, 30)), 1, tones[0])
            made.box(round(x - wide), y, 1 + thick // 9, y < floor, tones[1])
    made.box(0, 0, WIDTH, roof - 14, tones[0])
    made.box(0, floor + 6, WIDTH, HEIGHT, tones[0])
    for x in range(0, WIDTH, 9):
        size = 8 + 8 * luck(x, gap)
        made.ball(x, roof - 12 + 18 * wander(x / 40, gap), size * 1.3, size, [tones[1], *[tones[0]] * 3], 0.5)
        made.ball(x, floor + 8 + 6 * wander(x / 30, thick), size, size * 0.7, [*[tones[0]] * 3, tones[1]], 0.5)
    return made


def glade() -> Canvas:
    sky = gradient("35506a 5d7f80 b5a984 f6c98c ffe3a6", 70, 200)
    for x, y in sky.places():
        if wander((x + 0.55 * y) / 17, 5, 2) > 0.3:
            sky.put(x, y, blend(sky.at(x, y), ramp("fff3c4")[0], 0.2))
    return sky.paste(trunks(27, 5, 104, 196, ramp("8d9a85 b3b08a")), 0, 0)


def cavern(roof: int, floor: int, tones: Ramp, seed: int) -> Canvas:
    made = layer()
    spikes = [(luck(i, seed) * WIDTH, 14 + 62 * luck(i, seed, 1) ** 3, i % 2) for i in range(64)]
    spikes += [(x + 90 * luck(x, seed), 88, side) for x in range(30, WIDTH, 170) for side in (0, 1)]
    for x in range(WIDTH):
        for side, base in enumerate((roof, HEIGHT - floor)):
            reach = max(tall * max(0, 1 - abs(x - at) / (5 + tall / 4)) ** 1.5 for at, tall, on in spikes if on == side)
            edge = round(base + 12 * wander(x / 50, seed + side) + reach + 2 * wander(x / 3, seed))
            made.box(x, HEIGHT - edge if side else 0, 1, edge, tones[0])
    lit = layer().fill(lambda x, y: tones[1] if made.at(x, y) and not made.at(min(x + 2, WIDTH - 1), y) else CLEAR)
    made.paste(lit, 0, 0)
    for i in range(420):
        x, y = int(luck(i, seed, 7) * WIDTH), int(luck(i, seed, 8) * HEIGHT)
        if made.at(x, y):
            made.put(x, y, blend(tones[0], GLOW[2], 0.25 + 0.25 * (i % 3 == 0)))
    return made


def night() -> Canvas:
    sky = gradient("0f1030 191c48 283068 45488a 7a62a0", 60, 205)
    green = ramp("58e8b4")[0]
    for x in range(WIDTH):
        hem, tall = 128 + 30 * wander(x / 75, 31, 2), 44 + 18 * wander(x / 4, 8)
        for y in range(int(hem - tall), int(hem) + 4):
            strength = (1 - (hem - y) / tall if y < hem else 1 - (y - hem) / 4) * (0.7 + 0.5 * wander(x / 60, 2, 1))
            sky.put(x, y, blend(sky.at(x, y), green, shade(range(4), strength, x, y, 0.9) * 0.13))
    stars(sky, 520, 190)
    disc(sky, 470, 104, 12, ramp("eef2ff")[0])
    for x, y, size in ((466, 100, 3), (475, 108, 2.2), (467, 110, 1.5)):
        sky.ball(x, y, size, size, ramp("c9d0f0"))
    return sky


def cloud_sea(level: int, tones: Ramp) -> Canvas:
    made = layer()
    for row in range(7):
        deeper = [blend(tone, tones[0], row / 8) for tone in (tones[0], tones[0], tones[1], tones[2])]
        made.box(0, level + 16 * row + 8, WIDTH, HEIGHT, tones[0])
        for x in range(0, WIDTH + 20, 17):
            size = 7 + 8 * luck(x, row, level)
            made.ball(x, level + 16 * row + 6 + 8 * wander(x / 60, level + row), size * 1.9, size, deeper)
    return made


def backdrops() -> dict[str, Canvas]:
    peaks = [(30, 150), (140, 136), (330, 150), (250, 140), (520, 152), (420, 158), (620, 132), (740, 146)]
    deep = gradient("0f1226 141c3c 1a3556 1f5570 1a3556 10162f", 50, 280)
    return {
        "dusk-1": dusk(),
        "dusk-2": headland(),
        "dusk-3": hills(196, 14, 15, ramp("7a4a86 a05f8c a8628a"), 3),
        "dusk-4": hills(222, 14, 38, ramp("4f386f 74487f 5f3f78"), 12),
        "wood-1": glade(),
        "wood-2": trunks(58, 10, 92, 208, ramp("587577 7f9480")),
        "wood-3": trunks(115, 19, 66, 226, ramp("344c5e 4d6c6c")),
        "cave-1": deep.paste(cavern(112, 204, ramp("1a3c5c 20516c"), 4), 0, 0),
        "cave-2": cavern(86, 222, ramp("172c4c 1e4462"), 5),
        "cave-3": cavern(50, 250, ramp("131d3a 1a3050"), 6),
        "night-1": night(),
        "night-2": mountains(layer(), peaks, ramp("2f3470 414888 625a9c"), 215, ramp("5f6aa8 97a4d6")),
        "night-3": cloud_sea(208, ramp("3c3c7c 58569a 8583bd")),
    }


def halo() -> Canvas:
    """White, for a sprite to tint."""
    white = ramp("ffffff")[0]
    return Canvas(64, 64).fill(lambda x, y: faded(white, max(0, 1 - math.hypot(x - 31.5, y - 31.5) / 31) ** 2))


def beam() -> Canvas:
    """The lighthouse's light, to both sides."""
    light = ramp("ffe9a8")[0]

    def colour(x: int, y: int) -> Colour:
        along = abs(x - 127.5) / 128
        return faded(light, min(1, 4 * (1 - abs(y - 31.5) / (5 + 26 * along))) * (1 - along) * 0.8)

    return Canvas(256, 64).fill(colour)
