"""A small synthesiser: sums of sines and filtered noise, with no aliasing and no clicks."""

import math
import random
import struct
import subprocess
import tempfile
import wave
from dataclasses import dataclass
from pathlib import Path

# The strengths of a voice's partials, by their multiple of its pitch.
Timbre = dict[float, float]
PURE: Timbre = {1: 1}
ROUND: Timbre = {1: 1, 2: 0.25, 3: 0.12}
REED: Timbre = {1: 1, 3: 0.3, 5: 0.14, 7: 0.06}
BUZZ: Timbre = {1: 1, 2: 0.5, 3: 0.3, 4: 0.2, 5: 0.12, 6: 0.07}
BELL: Timbre = {1: 1, 2: 0.3, 3: 0.1, 4: 0.06}
METAL: Timbre = {1: 1, 1.5: 0.35, 2.76: 0.3}


def pitch(note: str) -> float:
    """The frequency of a note without accidentals, such as "A4"."""
    return 440 * 2 ** (("C D EF G A B".index(note[0]) - 9) / 12 + int(note[1]) - 4)


def envelope(time: float, seconds: float, attack: float, decay: float) -> float:
    """Rises from 0, falls by e to the `decay` over its length, and ends at 0."""
    edges = min(time / attack, 1, (seconds - time) / (0.25 * seconds))
    return math.sin(edges * math.pi / 2) ** 2 * math.exp(-decay * time / seconds)


@dataclass(frozen=True)
class Tone:
    seconds: float
    start: float  # In hertz, gliding to `end`.
    end: float | None = None
    timbre: Timbre | None = None
    at: float = 0
    gain: float = 1
    attack: float = 0.004
    decay: float = 2.5
    wobble: float = 0  # A share of the pitch, 24 times a second.

    def samples(self, rate: int) -> list[float]:
        end = self.end or self.start
        highest = max(self.start, end) * (1 + self.wobble)
        partials = [(n, strength) for n, strength in (self.timbre or ROUND).items() if n * highest < 0.45 * rate]
        made: list[float] = []
        phase = 0.0
        for i in range(int(self.seconds * rate)):
            time = i / rate
            share = time / self.seconds
            hertz = self.start * (end / self.start) ** share * (1 + self.wobble * math.sin(math.tau * 24 * time))
            phase += math.tau * hertz / rate
            # High partials die first, as a struck or plucked thing's do.
            value = sum(strength * math.exp(0.5 * (1 - n) * share) * math.sin(n * phase) for n, strength in partials)
            made.append(self.gain * value * envelope(time, self.seconds, self.attack, self.decay))
        return made


@dataclass(frozen=True)
class Noise:
    seconds: float
    start: float  # The middle of its band in hertz, gliding to `end`.
    end: float
    at: float = 0
    gain: float = 1
    attack: float = 0.003
    decay: float = 3

    def samples(self, rate: int) -> list[float]:
        source = random.Random(int(self.start + 1000 * self.at))
        made: list[float] = []
        band = low = 0.0
        for i in range(int(self.seconds * rate)):
            time = i / rate
            # A state-variable filter in its trapezoidal form, which is stable at any frequency.
            g = math.tan(math.pi * self.start * (self.end / self.start) ** (time / self.seconds) / rate)
            value = (band + g * (2 * source.random() - 1 - low)) / (1 + g * (g + 0.6))
            low += 2 * g * value
            band = 2 * value - band
            made.append(self.gain * value * envelope(time, self.seconds, self.attack, self.decay))
        return made


Voice = Tone | Noise


def mix(voices: list[Voice], rate: int) -> list[float]:
    mixed = [0.0] * (2 + int(max(voice.at + voice.seconds for voice in voices) * rate))
    for voice in voices:
        for i, value in enumerate(voice.samples(rate), int(voice.at * rate)):
            mixed[i] += value
    return mixed


def levelled(samples: list[float], rate: int, decibels: float) -> list[float]:
    """With that root mean square in its loudest twentieth of a second."""
    window = rate // 20
    loudest = max(sum(value * value for value in samples[i : i + window]) for i in range(0, len(samples), window // 8))
    gain = 10 ** (decibels / 20) / math.sqrt(loudest / window)
    return [gain * value for value in samples]


def looped(samples: list[float], length: int) -> list[float]:
    """What rings past the end sounds at the start, so that the loop has no seam."""
    made = samples[:length] + [0.0] * (length - len(samples))
    for i, value in enumerate(samples[length:]):
        made[i] += value
    return made


def write_wav(path: Path, samples: list[float], rate: int) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(32767 * value) for value in samples)))


def write_ogg(path: Path, samples: list[float], rate: int) -> None:
    """Needs oggenc, of vorbis-tools."""
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "plain.wav"
        write_wav(plain, samples, rate)
        subprocess.run(["oggenc", "--quiet", "--serial", "1", "-q", "1", "-o", path, plain], check=True)
