#!/usr/bin/env python3
"""Writes the music loop to the given file: resources/music/stroll.ogg. Needs oggenc, of vorbis-tools."""

import sys
from pathlib import Path

from synth import BELL, PURE, ROUND, Tone, Voice, levelled, looped, mix, pitch, write_ogg

RATE = 22050
EIGHTH = 0.3125  # 96 beats a minute.
# A bar is its bass, the three notes of its chord, and eight eighths of tune, where "-" holds a note and "." rests.
BARS = [
    ("C3", "G3 C4 E4", "E5 - - G5 E5 - D5 C5"),
    ("A2", "A3 C4 E4", "C5 - - - A4 - . ."),
    ("F2", "A3 C4 F4", "A4 - C5 - F5 - E5 C5"),
    ("G2", "G3 B3 D4", "D5 - - - - - . ."),
    ("C3", "G3 C4 E4", "E5 - - G5 E5 - D5 C5"),
    ("A2", "A3 C4 E4", "A5 - - G5 E5 - . ."),
    ("D3", "A3 D4 F4", "F5 - E5 - D5 - A4 -"),
    ("G2", "G3 B3 D4", "B4 - - - D5 - . ."),
    ("F2", "A3 C4 F4", ". . A4 C5 A5 - G5 -"),
    ("E2", "G3 B3 E4", "G5 - - - E5 - . ."),
    ("D3", "A3 D4 F4", ". . A4 D5 F5 - E5 D5"),
    ("A2", "A3 C4 E4", "E5 - - - C5 - . ."),
    ("F2", "A3 C4 F4", "A4 - C5 - F5 - E5 C5"),
    ("G2", "G3 B3 D4", "D5 - - - G4 - B4 -"),
    ("C3", "G3 C4 E4", "C5 - - - - - . ."),
    ("G2", "G3 B3 D4", ". . . . . . G4 D5"),
]


def voices_of(start: float, bass: str, chord: str, tune: str) -> list[Voice]:
    voices: list[Voice] = [
        Tone(4.5 * EIGHTH, pitch(bass), at=start + beat * EIGHTH, gain=gain, attack=0.02)
        for beat, gain in ((0, 0.6), (4, 0.4))
    ]
    notes = chord.split()
    voices += [Tone(9 * EIGHTH, pitch(name), timbre=PURE, at=start, gain=0.09, attack=0.5, decay=0.5) for name in notes]
    for beat, place in ((1, 0), (2, 1), (3, 2), (5, 1), (6, 2), (7, 1)):
        voices.append(
            Tone(2 * EIGHTH, pitch(notes[place]), timbre=ROUND, at=start + beat * EIGHTH, gain=0.2, attack=0.01,
                 decay=4)
        )
    steps = tune.split()
    for beat, name in enumerate(steps):
        if name not in "-.":
            held = next((i for i, step in enumerate(steps[beat + 1 :]) if step != "-"), 7 - beat)
            # The note, and its echo.
            for delay, gain in ((0, 0.45), (1.5, 0.07)):
                at = start + (beat + delay) * EIGHTH
                voices.append(Tone((held + 2) * EIGHTH, pitch(name), timbre=BELL, at=at, gain=gain, attack=0.008,
                                   decay=3))
    return voices


def loop() -> list[float]:
    played = mix([voice for i, bar in enumerate(BARS) for voice in voices_of(8 * EIGHTH * i, *bar)], RATE)
    return levelled(looped(played, round(8 * EIGHTH * len(BARS) * RATE)), RATE, -23)


if __name__ == "__main__":
    write_ogg(Path(sys.argv[1]), loop(), RATE)
