#!/usr/bin/env python3
"""Writes the campaign's music and effects into the given folder: resources/campaign/sounds."""

import sys
from dataclasses import dataclass
from pathlib import Path

from make_effects import run
from synth import BELL, METAL, PURE, REED, ROUND, Noise, Timbre, Tone, Voice, levelled, looped, mix, pitch, write_ogg

RATE = 22050
# From the bass upwards.
CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "Em": "E2 G3 B3 E4 G4",
    "F": "F2 A3 C4 F4 A4",
    "G": "G2 G3 B3 D4 G4",
    "Am": "A2 A3 C4 E4 A4",
}


@dataclass(frozen=True)
class Piece:
    step: float  # In seconds.
    lead: Timbre
    # For each step of a bar: which note of the chord is plucked, or "." for none.
    figure: str
    # Parted by "|": a chord, and a note for each step, where "-" holds one and "." rests.
    bars: str
    ticks: bool = False

    def voices(self) -> list[Voice]:
        made: list[Voice] = []
        length = len(self.figure) * self.step
        tune: list[str] = []
        for i, bar in enumerate(self.bars.split("|")):
            chord, *steps = bar.split()
            notes = [pitch(name) for name in CHORDS[chord].split()]
            tune += steps
            made += [Tone(1.2 * length, note, timbre=PURE, at=i * length, gain=0.07, attack=0.4, decay=0.6)
                     for note in notes[1:4]]
            for beat, place in enumerate(self.figure):
                at = i * length + beat * self.step
                if place == "0":
                    made.append(Tone(4 * self.step, notes[0], at=at, gain=0.5, attack=0.015))
                elif place != ".":
                    made.append(Tone(3 * self.step, notes[int(place)], at=at, gain=0.2, attack=0.008, decay=4.5))
                if self.ticks and beat % 2:
                    made.append(Noise(0.05, 1500 + 900 * (beat % 4), 1200, at=at, gain=0.16))
        for beat, name in enumerate(tune):
            if name not in "-.":
                held = next((i for i, step in enumerate(tune[beat + 1 :]) if step != "-"), 0)
                made += [Tone((held + 1.6) * self.step, pitch(name), timbre=self.lead, at=beat * self.step, gain=0.42,
                              attack=0.012)]
        return made

    def samples(self) -> list[float]:
        length = round(len(self.figure) * self.step * len(self.bars.split("|")) * RATE)
        return levelled(looped(echoed(mix(self.voices(), RATE), 1.5 * self.step), length), RATE, -22)


def echoed(samples: list[float], seconds: float) -> list[float]:
    delay = round(seconds * RATE)
    made = samples + [0.0] * (4 * delay)
    for i in range(delay, len(made)):
        made[i] += 0.24 * made[i - delay]
    return made


# Each begins with the same rising three notes: at home, in the minor, at work, and on the heights.
PIECES = {
    "dusk": Piece(0.25, BELL, "012321", """
        C G4 - C5 E5 - - | G D5 - E5 D5 - B4 | Am C5 - - E5 - A5 | Em G5 - - - - . |
        F A5 - G5 F5 - A5 | C G5 - E5 C5 - E5 | Dm D5 - E5 F5 - E5 | G D5 - - - - . |
        C G4 - C5 E5 - - | G D5 - E5 D5 - B4 | Am C5 - E5 A5 - B5 | F C6 - - A5 - - |
        C G5 - E5 G5 - C6 | G B5 - G5 D5 - E5 | C C5 - - - - - | C . . . . . . |
        F . . A4 C5 - F5 | Em E5 - - B4 - - | Dm . . F4 A4 - D5 | Am C5 - - E4 - - |
        F A4 - C5 F5 - E5 | Dm D5 - F5 A5 - - | G G5 - - D5 - - | G B4 - - . . ."""),
    "deep": Piece(0.4, METAL, "0.1.3.2.", """
        Am E4 - A4 - C5 - - - | Em B4 - - C5 B4 - G4 - | F A4 - - - . . E5 . | Am . . . . A5 . E5 . |
        Dm F4 - A4 - D5 - - - | Am C5 - - D5 E5 - - - | F A4 - C5 - A4 - F4 - | Em E4 - - - . . B5 . |
        Am E5 - A5 - C6 - - - | G B5 - - - G5 - D5 - | F C5 - - - A4 - - - | Em B4 - - - . . . ."""),
    "mill": Piece(0.21, REED, "0.2.1.23", """
        Dm A4 . D5 . F5 - . . | C E5 . F5 E5 C5 - . . | Dm D5 . F5 . A5 - G5 F5 | G G5 - D5 - B4 - . . |
        Dm A4 . D5 . F5 - . . | C E5 . F5 E5 G5 - . . | F A5 . F5 . G5 . E5 . | Dm D5 - - - . . . . |
        F C5 . C5 D5 F5 - . . | C E5 . E5 F5 G5 - . . | G B5 - G5 - D5 - G5 - | Am A5 - - - E5 - . . |
        F F5 . A5 . F5 . C5 . | G D5 . G5 . D5 . B4 . | Am C5 - A4 - E5 - C5 - | Dm D5 - - - . . . . |
        Dm . . . . . . . . | C . . . . . . . . | G . . . . . . . . | Am . . . . . . . .""", ticks=True),
    "heights": Piece(0.23, ROUND, "01230432", """
        Am E5 - - A5 C6 - - - | F - - A5 - C6 - D6 - | C E6 - - D6 C6 - G5 - | G B5 - - - - - . . |
        Am E5 - - A5 C6 - - - | F - - A5 - F5 - A5 - | Dm D6 - - C6 A5 - F5 - | Em G5 - - - E5 - . . |
        F A4 - C5 - F5 - - - | G B4 - D5 - G5 - - - | Em E5 - G5 - B5 - - - | Am C6 - B5 - A5 - E5 - |
        F F5 - - G5 A5 - C6 - | Dm D6 - - - A5 - - - | G B5 - - - G5 - D5 - | Em E5 - - - - - . . |
        Am . . . . . . . . | F . . . . . . . . | Dm . . . . A4 - D5 - | Em B4 - - - . . . .""", ticks=True),
}

# With how loud each is, in decibels.
EFFECTS: dict[str, tuple[float, list[Voice]]] = {
    "ember": (-24, [Noise(0.03, 5000, 3500, gain=0.4), *run("E6 A6", 0.04, 0.16, BELL)]),
    "kindle": (-20, [Noise(0.3, 300, 1600, gain=0.9, attack=0.08), *run("G4 C5 E5", 0.08, 0.4, BELL, at=0.06)]),
    "snuff": (-19, [Noise(0.4, 4200, 900, gain=0.8), *run("E5 C5 G4", 0.08, 0.25, ROUND)]),
    "secret": (-21, run("A5 E5 B5 G5 E6 C6 G6", 0.07, 0.5, METAL)),
    "gift": (-18, [*run("G4 C5 E5 G5 C6 E6", 0.09, 0.9, BELL), Tone(1.3, pitch("C4"), attack=0.2, gain=0.6)]),
    "rumble": (-20, [Noise(0.25, 260 + 70 * (i % 3), 120, at=0.09 * i, gain=0.9**i) for i in range(8)]),
    "beacon": (-17, [
        Noise(1.4, 150, 1400, attack=0.4, gain=1.2),
        *run("G4 C5 E5 D5 G5 C6", 0.28, 1.9, BELL, at=0.4),
        *(Tone(3.2, pitch(name), at=0.6, gain=0.3, attack=0.8, decay=1) for name in CHORDS["C"].split()),
    ]),
}

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for name, piece in PIECES.items():
        write_ogg(folder / f"{name}.ogg", piece.samples(), RATE)
    for name, (loudness, voices) in EFFECTS.items():
        write_ogg(folder / f"{name}.ogg", levelled(mix(voices, RATE), RATE, loudness), RATE)
