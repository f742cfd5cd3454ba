import runpy
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from pokerdesk.models.sound.sounds import SAMPLE_RATE, Channel, Sound
from tests.fake_audio import recording

SCRIPT = Path(__file__).parents[2] / "packaging" / "sounds.py"


def test_the_files_are_what_the_script_makes():
    script = runpy.run_path(str(SCRIPT))
    assert set(Sound.DEAL.path.parent.iterdir()) == {sound.path for sound in Sound}
    for sound, recipe in script["recipes"]().items():
        assert np.abs(script["samples"](*recipe) - recording(sound)).max() <= 1


@pytest.mark.parametrize("sound", Sound, ids=lambda sound: sound.name)
def test_a_sound_is_short_quiet_and_soft_edged(sound):
    samples = recording(sound) / 32768
    power = np.abs(np.fft.rfft(samples)) ** 2
    shrill = power[np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE) > 8000]
    assert len(samples) / SAMPLE_RATE <= (2.5 if sound is Sound.MATCH_WON else 1.5)
    assert 0.1 < np.abs(samples).max() < 0.5  # so two together cannot clip
    assert np.abs([*samples[:4], *samples[-4:], samples.mean()]).max() < 0.002
    assert shrill.sum() < 0.01 * power.sum()


def test_no_moment_sounds_like_another():
    moments = [recording(sound) for sound in Sound if sound.channel is Channel.MOMENTS]
    spectra = [np.abs(np.fft.rfft(samples, 3 * SAMPLE_RATE)) for samples in moments]
    for first, second in combinations(spectra, 2):
        assert np.corrcoef(first, second)[0, 1] < 0.9
