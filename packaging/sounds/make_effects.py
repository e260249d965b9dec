#!/usr/bin/env python3
"""Writes the built-in effects into the given folder: resources/sounds. Their notes are of C major, as the music is."""

import sys
from dataclasses import dataclass
from pathlib import Path

from synth import BELL, BUZZ, METAL, PURE, REED, ROUND, Noise, Timbre, Tone, Voice, levelled, mix, pitch, write_wav

# Every published game carries the effects, so each has the lowest rate that holds it.
LOW, MIDDLE, HIGH = 8000, 11025, 16000
# In decibels. What is heard all the time is softer than what is news.
SOFT, USUAL, LOUD = -23, -20, -18


@dataclass(frozen=True)
class Effect:
    rate: int
    loudness: float
    voices: list[Voice]


def run(notes: str, step: float, last: float, timbre: Timbre, at: float = 0) -> list[Voice]:
    """One note after another, each ringing into the next, and the last for `last` seconds."""
    names = notes.split()
    return [
        Tone(last if i == len(names) - 1 else 2 * step, pitch(name), timbre=timbre, at=at + i * step)
        for i, name in enumerate(names)
    ]


EFFECTS: dict[str, Effect] = {
    "jump": Effect(MIDDLE, SOFT, [Tone(0.13, 262, 587, REED, decay=1.5)]),
    "land": Effect(LOW, SOFT, [Tone(0.08, 170, 75), Noise(0.06, 700, 300, gain=0.9)]),
    "dash": Effect(
        HIGH, SOFT, [Noise(0.17, 700, 3000, attack=0.03, decay=1.5), Tone(0.14, 220, 440, gain=0.15, attack=0.02)]
    ),
    "hurt": Effect(MIDDLE, LOUD, [Tone(0.18, 392, 175, BUZZ, wobble=0.06), Noise(0.06, 1500, 600, gain=0.7)]),
    "death": Effect(
        LOW,
        LOUD,
        [Noise(0.12, 1200, 300), *run("E4 D4", 0.09, 0.16, REED), Tone(0.3, 262, 110, REED, at=0.18, wobble=0.03)],
    ),
    "respawn": Effect(LOW, USUAL, run("C4 G4 C5", 0.055, 0.17, ROUND)),
    "pickup": Effect(HIGH, SOFT, run("G5 D6", 0.045, 0.17, BELL)),
    "ability": Effect(MIDDLE, LOUD, run("C5 E5 G5 D5 G5 B5 E6", 0.055, 0.28, BELL)),
    "key": Effect(HIGH, USUAL, run("A5 E6 A6", 0.045, 0.17, METAL)),
    "unlock": Effect(
        MIDDLE,
        USUAL,
        [Noise(0.03, 2200, 1600), Noise(0.04, 1400, 900, at=0.06), *run("G4 C5", 0.07, 0.17, METAL, at=0.08)],
    ),
    "checkpoint": Effect(MIDDLE, USUAL, run("E5 G5 C6", 0.065, 0.22, BELL)),
    "switch": Effect(MIDDLE, SOFT, [Noise(0.02, 2400, 1800), Tone(0.03, 587), Tone(0.05, 392, at=0.035)]),
    "door": Effect(
        LOW, USUAL, [Noise(0.24, 350, 1000, gain=0.7, attack=0.06, decay=1), *run("G3 D4", 0.08, 0.18, ROUND)]
    ),
    "won": Effect(
        MIDDLE,
        LOUD,
        [
            *run("G4 C5 E5 G5 E5", 0.08, 0.12, REED),
            *(Tone(0.45, pitch(name), timbre=BELL, at=0.42, gain=0.6) for name in ("C4", "E5", "G5", "C6")),
        ],
    ),
    "shot": Effect(MIDDLE, SOFT, [Tone(0.1, 1175, 392, REED)]),
    "turret": Effect(LOW, SOFT, [Tone(0.13, 440, 131, BUZZ), Noise(0.05, 1100, 500, gain=0.7)]),
    "hit": Effect(MIDDLE, SOFT, [Noise(0.06, 1900, 900), Tone(0.05, 330, 196, gain=0.5)]),
    "defeat": Effect(
        MIDDLE, USUAL, [Noise(0.08, 1300, 500), Tone(0.08, 330, 147, REED), Tone(0.13, 392, 784, at=0.07, gain=0.8)]
    ),
    "spring": Effect(LOW, USUAL, [Tone(0.28, 175, 523, wobble=0.12, decay=2)]),
    "crumble": Effect(
        LOW, USUAL, [Noise(0.1, 900 - 90 * i, 300, at=0.045 * i + 0.01 * (i % 2), gain=0.85**i) for i in range(6)]
    ),
    "break": Effect(
        HIGH, USUAL, [Noise(0.04, 3000, 1800), Noise(0.12, 1300, 500, at=0.02), Tone(0.14, 294, 220, METAL, gain=0.4)]
    ),
    "spawn": Effect(LOW, SOFT, [Tone(0.07, 262, 523, PURE), Tone(0.1, 392, 784, PURE, at=0.06)]),
    "teleport": Effect(
        MIDDLE,
        USUAL,
        [Tone(0.28, 330, 1568, PURE, wobble=0.1, attack=0.03, decay=1), Tone(0.28, 494, 2093, PURE, gain=0.35)],
    ),
    "menu-move": Effect(MIDDLE, SOFT, [Tone(0.05, pitch("E5"))]),
    "menu-pick": Effect(MIDDLE, SOFT, run("G5 C6", 0.04, 0.09, ROUND)),
}

if __name__ == "__main__":
    for cue, effect in EFFECTS.items():
        sound = levelled(mix(effect.voices, effect.rate), effect.rate, effect.loudness)
        write_wav(Path(sys.argv[1]) / f"{cue}.wav", sound, effect.rate)
