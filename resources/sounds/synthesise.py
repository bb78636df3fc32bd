"""Makes the game's sounds from sines and noise. Run it again after a change; it needs numpy and scipy."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.signal import butter, sosfilt

RATE = 22050
Sound = NDArray[np.float64]

C4, E4, G4, A4, C5, E5, G5, A5, C6 = 261.63, 329.63, 392.0, 440.0, 523.25, 659.26, 783.99, 880.0, 1046.5


def clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def struck(seconds: float, attack: float = 0.003) -> Sound:
    """An envelope that rises quickly and has died away by the end."""
    t = clock(seconds)
    return np.minimum(t / attack, 1) * np.exp(-5 * t / seconds) * (1 - (t / seconds) ** 4)


def swell(seconds: float) -> Sound:
    return np.sin(np.pi * clock(seconds) / seconds) ** 0.7


def noise(seconds: float, low: float, high: float) -> Sound:
    white = np.random.default_rng(round(low)).standard_normal(len(clock(seconds)))
    band: Sound = sosfilt(butter(3, (low, high), "bandpass", fs=RATE, output="sos"), white)
    return band / np.abs(band).max()


def ring(pitch: float, seconds: float, partials: dict[float, float]) -> Sound:
    """A struck body, whose higher partials die sooner."""
    t = clock(seconds)
    tones = [
        level * np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-(ratio - 1) * 2 * t / seconds)
        for ratio, level in partials.items()
    ]
    return np.sum(tones, axis=0) * struck(seconds)


def chime(pitch: float, seconds: float = 0.6) -> Sound:
    return ring(pitch, seconds, {1: 1, 2: 0.25, 4: 0.12})


def bell(pitch: float, seconds: float) -> Sound:
    return ring(pitch, seconds, {1: 1, 1.004: 0.4, 2: 0.5, 2.4: 0.3, 3: 0.2, 4.2: 0.1})


def knock(pitch: float) -> Sound:
    return ring(pitch, 0.11, {1: 1, 2.3: 0.45, 3.9: 0.2}) + 0.3 * noise(0.11, 500, 2500) * struck(0.11) ** 4


def chuff(seconds: float = 0.15) -> Sound:
    return noise(seconds, 250, 1600) * struck(seconds, 0.015)


def whistle(pitches: tuple[float, ...], seconds: float) -> Sound:
    """A steam whistle's pipes come up to pitch as the pressure does."""
    t = clock(seconds)
    phase = 2 * np.pi * np.cumsum(1 - 0.05 * np.exp(-t / 0.04)) / RATE
    pipes = np.mean([np.sin(pitch * phase) + 0.18 * np.sin(2 * pitch * phase) for pitch in pitches], axis=0)
    return (pipes + 0.12 * noise(seconds, 900, 2800)) * swell(seconds)


def together(*parts: tuple[float, Sound]) -> Sound:
    """Each sound from its own starting time."""
    whole = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        first = round(start * RATE)
        whole[first : first + len(part)] += part
    return whole


def sounds() -> dict[str, tuple[Sound, float]]:
    """Each with its peak in dB below full scale: the commoner the sound, the quieter."""
    slide = noise(0.11, 900, 3800) * swell(0.11) ** 3
    hoot = whistle((A4 / 2, C4, E4), 0.4)
    toot = (C5, E5, G5)
    fanfare = [(0.13 * beat, chime(pitch)) for beat, pitch in enumerate((G4, C5, E5, G5))]
    return {
        "card": (together((0, slide), (0.085, 0.5 * knock(330))), -17),
        "claim": (
            together(
                *((0.13 * beat, chuff() * (0.7 if beat % 2 else 1)) for beat in range(4)),
                (0.53, 0.6 * knock(G4)),
                (0.61, 0.7 * knock(C4)),
            ),
            -11,
        ),
        "station": (together((0, knock(C4)), (0.12, knock(E4)), (0.26, 0.7 * bell(G5, 0.6))), -12),
        "ticket": (together((0, 0.6 * slide), (0.1, knock(A5)), (0.16, 0.8 * knock(E5))), -14),
        "tunnel": (
            together(
                (0, hoot),
                (0.26, 0.35 * hoot),
                (0.5, 0.12 * hoot),
                (0, 0.4 * noise(0.9, 70, 240) * swell(0.9)),
            ),
            -12,
        ),
        "journey": (together((0, whistle(toot, 0.17)), (0.22, whistle(toot, 0.5))), -12),
        "turn": (together((0, chime(G5, 0.5)), (0.16, chime(C6, 0.7))), -13),
        "refuse": (together((0, knock(247)), (0.12, knock(196))), -14),
        "last-round": (together(*((0.27 * stroke, bell(E5, 0.85)) for stroke in range(3))), -10),
        "chat": (chime(A5, 0.22), -19),
        "win": (
            together(
                *fanfare,
                *((0.6, 0.55 * chime(pitch, 1.4)) for pitch in (C4, G4, E5, C6)),
                (0.62, 0.6 * whistle(toot, 0.8)),
            ),
            -8,
        ),
    }


def main() -> None:
    for name, (sound, peak) in sounds().items():
        samples = sound / np.abs(sound).max() * 10 ** (peak / 20) * 32767
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(samples.round().astype("<i2").tobytes())


if __name__ == "__main__":
    main()
