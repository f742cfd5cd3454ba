"""Synthesises the table's sounds, and writes them to resources/sounds.

    python packaging/sounds.py

Cards are bursts of filtered noise. The moments are notes of a soft mallet on a wooden bar, and of
a plucked string, all from the pentatonic scale on C so that any two sound well together.
"""

import wave
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from pokerdesk.models.sound.sounds import SAMPLE_RATE, Sound

Signal = NDArray[np.float64]

_SEMITONES = {"C": 0, "D": 2, "E": 4, "G": 7, "A": 9}


def times(seconds: float) -> Signal:
    """Return the time of each sample in a sound that lasts `seconds`."""
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def shaped(signal: Signal, attack: float, release: float) -> Signal:
    """Return `signal` rising from zero over `attack` seconds and ending at zero over `release`."""
    t = np.arange(len(signal)) / SAMPLE_RATE
    ramps = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    envelope: Signal = np.sin(ramps * np.pi / 2) ** 2
    return signal * envelope


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Return the sum of `parts`, each a start in seconds, a level and a signal."""
    placed = [np.pad(level * part, (round(at * SAMPLE_RATE), 0)) for at, level, part in parts]
    longest = max(map(len, placed))
    total: Signal = np.sum([np.pad(part, (0, longest - len(part))) for part in placed], axis=0)
    return total


def noise(seconds: float, hertz: float, seed: int, octaves: float = 0.7) -> Signal:
    """Return noise with a peak of 1, in a band `octaves` either side of `hertz`."""
    count = len(times(seconds))
    white = np.random.RandomState(seed).normal(size=count)  # its stream is the same in any NumPy
    distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / SAMPLE_RATE), 1) / hertz) / octaves
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-(distance**2)), count)
    return band / float(np.abs(band).max())


def flick(hertz: float, seed: int, decay: float = 0.012) -> Signal:
    """Return a card's edge slipping off another, dying away with the time constant `decay`."""
    burst = noise(6 * decay, hertz, seed, 1) * np.exp(-times(6 * decay) / decay)
    return shaped(burst, 0.003, decay)


def slide(seconds: float, hertz: float, seed: int) -> Signal:
    """Return cards sliding over felt."""
    return shaped(noise(seconds, hertz, seed), 0.45 * seconds, 0.55 * seconds)


def partials(hertz: float, decay: float, attack: float, *modes: tuple[float, float]) -> Signal:
    """Return a struck note. Each mode is a multiple of `hertz` and a level; high ones die first."""
    t = times(5 * decay)
    note = np.zeros(len(t))
    for ratio, level in modes:
        if ratio * hertz < 0.35 * SAMPLE_RATE:
            note += level * np.sin(2 * np.pi * ratio * hertz * t) * np.exp(-t * ratio**0.8 / decay)
    return shaped(note, attack, 1.5 * decay)


def knock(hertz: float, seed: int) -> Signal:
    """Return a knuckle, or a few cards, landing on a cloth-covered table."""
    body = partials(hertz, 0.018, 0.002, (1, 1), (1.6, 0.6), (2.7, 0.4), (4.3, 0.2))
    return mix((0, 0.6, body), (0, 0.3, flick(800, seed, 0.007)))


def pitch(name: str) -> float:
    """Return the frequency of a note such as "A4"."""
    return float(440 * 2 ** (int(name[1]) - 4 + (_SEMITONES[name[0]] - 9) / 12))


def mallet(name: str, decay: float = 0.12) -> Signal:
    """Return the note `name` on a marimba-like bar."""
    return partials(pitch(name), decay, 0.005, (1, 1), (2, 0.06), (4, 0.16), (9.8, 0.02))


def pluck(name: str, decay: float = 0.2) -> Signal:
    """Return the note `name` on a harp-like string."""
    return partials(pitch(name), decay, 0.006, *((n, n**-1.9) for n in range(1, 8)))


def run(voice: Callable[[str], Signal], names: str, step: float, swell: float = 1) -> Signal:
    """Return the notes `names`, `step` seconds apart, each `swell` times as loud as the last."""
    return mix(*((n * step, swell**n, voice(name)) for n, name in enumerate(names.split())))


def landing(cards: int) -> Signal:
    """Return `cards` sliding in and landing, one just after another."""
    flicks = ((0.05 + 0.026 * n, 0.8**n, flick(2300 - 200 * n, 20 + n)) for n in range(cards))
    return mix((0, 0.2, slide(0.08, 1800, 10)), *flicks, (0.052, 0.45, knock(190 - 12 * cards, 11)))


def dealing() -> Signal:
    """Return a run of flicks as long as the slowest deal. The table cuts it to length."""
    chance = np.random.RandomState(1).uniform
    return mix(
        *(
            (0.062 * n + chance(0, 0.012), chance(0.55, 1), flick(chance(1600, 2700), 30 + n))
            for n in range(20)
        )
    )


def recipes() -> dict[Sound, tuple[float, Signal]]:
    """Return each sound's peak, as a share of full scale, and its signal."""
    ringing = partial(mallet, decay=0.2)
    return {
        Sound.LOWER: (0.11, flick(1500, 1, 0.008)),
        Sound.RAISE: (0.15, flick(2600, 2, 0.009)),
        Sound.PASS: (0.26, mix((0, 1, knock(240, 3)), (0.11, 0.75, knock(225, 4)))),
        Sound.PLAY: (0.34, landing(1)),
        Sound.PLAY_SEVERAL: (0.38, landing(3)),
        Sound.DEAL: (0.24, dealing()),
        Sound.TRICK_GATHERED: (
            0.13,
            mix((0, 1, slide(0.26, 1300, 5)), (0.22, 0.7, flick(1200, 6))),
        ),
        Sound.YOUR_TURN: (0.13, mallet("G4", 0.1)),
        Sound.TRICK_WON: (
            0.24,
            mix((0, 0.3, slide(0.22, 1300, 7)), (0.03, 1, run(mallet, "C5 G5", 0.09))),
        ),
        Sound.BIG_PLAY: (
            0.36,
            mix((0, 1.2, pluck("C3", 0.18)), (0, 1, run(pluck, "G3 C4 E4 A4 D5", 0.036))),
        ),
        Sound.LAST_CARD: (0.24, run(partial(mallet, decay=0.07), "A5 E5 A5", 0.12, 0.95)),
        Sound.OPPONENT_OUT: (0.2, run(mallet, "D5 A4", 0.13, 0.9)),
        Sound.LOSS: (
            0.22,
            mix((0, 1, run(ringing, "A4 G4 E4", 0.2, 0.9)), (0.4, 0.6, pluck("C4", 0.22))),
        ),
        Sound.GOING_OUT: (
            0.38,
            mix((0, 1, run(ringing, "C5 E5 G5 C6", 0.085)), (0.255, 0.7, pluck("C4"))),
        ),
        Sound.MATCH_WON: (
            0.48,
            mix(
                (0, 0.8, run(mallet, "G4 C5 E5 G5", 0.1)),
                (0.5, 0.9, run(mallet, "E5 G5 A5", 0.1)),
                (0.85, 0.6, run(partial(pluck, decay=0.26), "C3 G3 E4 C5", 0.022)),
                (0.87, 1, mallet("C6", 0.26)),
                (1.1, 0.25, run(mallet, "E6 G6 C7", 0.08, 0.7)),
            ),
        ),
    }


def samples(peak: float, signal: Signal) -> NDArray[np.int16]:
    """Return `signal` as 16-bit samples whose largest is `peak` of full scale."""
    rounded: Signal = np.round(signal * (32767 * peak / np.abs(signal).max()))
    return rounded.astype(np.int16)


def main() -> None:
    """Write every sound's file."""
    for sound, recipe in recipes().items():
        with wave.open(str(sound.path), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(samples(*recipe).tobytes())


if __name__ == "__main__":
    main()
