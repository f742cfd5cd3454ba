import os
import subprocess
import sys
from threading import Event

import numpy as np
import pytest

from pokerdesk.models.sound import output
from pokerdesk.models.sound import speaker as speaker_module
from pokerdesk.models.sound.sounds import SAMPLE_RATE, Sound
from pokerdesk.models.sound.speaker import Speaker
from pokerdesk.storage.settings import Settings
from tests.fake_audio import recording

FADE = SAMPLE_RATE // 50


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [0.0]
    for module in (output, speaker_module):
        monkeypatch.setattr(module, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def settings(qapp, home):
    settings = Settings(home)
    settings.volume = 100
    return settings


@pytest.fixture
def speaker(settings):
    speaker = Speaker(settings)
    yield speaker
    speaker.close()


def play(speaker, *args):
    speaker.play(*args)
    speaker.flush()


def padded(sound, seconds=3):
    samples = recording(sound)
    return np.pad(samples, (0, seconds * SAMPLE_RATE - len(samples)))


@pytest.mark.parametrize(("volume", "gain"), [(100, 1), (50, 0.25), (10, 0.01)])
def test_the_device_gets_each_sound_at_the_volume(speaker, settings, audio, volume, gain):
    settings.volume = volume
    for sound in Sound:
        play(speaker, sound)
        assert np.abs(audio[0].pull(3) - gain * padded(sound)).max() <= 0.501
    assert len(audio) == 1


@pytest.mark.parametrize(("name", "value"), [("muted", True), ("volume", 0)])
def test_silence_opens_no_device_and_fades_what_is_playing(speaker, settings, audio, name, value):
    before = getattr(settings, name)
    setattr(settings, name, value)
    play(speaker, Sound.PLAY)
    assert not audio.attempts
    setattr(settings, name, before)
    play(speaker, Sound.MATCH_WON)
    audio[0].pull(0.9)
    setattr(settings, name, value)
    play(speaker, Sound.PLAY)
    rest, whole = audio[0].pull(2), recording(Sound.MATCH_WON)[round(0.9 * SAMPLE_RATE) :]
    assert rest[:FADE] == pytest.approx(whole[:FADE] * np.linspace(1, 0, FADE), abs=1)
    assert not rest[FADE:].any()


def test_channels_add_up_and_a_channel_drops_its_last_sound(speaker, audio):
    for sound in (Sound.DEAL, Sound.LOSS, Sound.PLAY, Sound.MATCH_WON):
        play(speaker, sound)
    both = padded(Sound.PLAY) + padded(Sound.MATCH_WON)
    assert np.array_equal(audio[0].pull(3)[FADE:], both[FADE:])


def test_a_sound_can_be_cut_to_length(speaker, audio):
    play(speaker, Sound.DEAL, 500)
    heard, half = audio[0].pull(2), SAMPLE_RATE // 2
    assert np.array_equal(heard[:half], recording(Sound.DEAL)[:half])
    assert not heard[half + FADE :].any()


def test_the_device_rests_until_the_next_sound(qtbot, settings, audio, monkeypatch):
    assert (
        max(len(recording(sound)) for sound in Sound) < speaker_module.REST_MS / 1e3 * SAMPLE_RATE
    )
    monkeypatch.setattr(speaker_module, "REST_MS", 0)
    speaker = Speaker(settings)
    play(speaker, Sound.LOSS)
    qtbot.waitUntil(lambda: not audio[0].running)
    play(speaker, Sound.PASS)
    assert np.array_equal(audio[0].pull(3), padded(Sound.PASS))
    speaker.close()
    qtbot.waitUntil(lambda: audio[0].closed)


def test_a_missing_device_is_looked_for_now_and_then(speaker, audio, clock):
    audio.missing = True
    for sound in Sound:
        play(speaker, sound)
    assert audio.attempts == 1
    audio.missing, clock[0] = False, output.RETRY_SECONDS
    play(speaker, Sound.PASS)
    assert np.array_equal(audio[0].pull(3), padded(Sound.PASS))


def test_an_unplugged_device_gives_way_to_another(speaker, audio):
    play(speaker, Sound.LOSS)
    audio[0].running, audio[0].unplugged = False, True
    play(speaker, Sound.PASS)
    assert audio[0].closed
    assert np.array_equal(audio[1].pull(3), padded(Sound.PASS))


def test_a_slow_device_holds_nobody_up_and_plays_nothing_late(speaker, audio, clock, monkeypatch):
    ready = Event()
    monkeypatch.setattr(output, "Device", lambda: ready.wait(30) and audio.open())
    speaker.play(Sound.DEAL)
    assert not audio
    clock[0] = 5
    ready.set()
    speaker.flush()
    assert not audio[0].pull(1).any()


NO_DEVICE = """
from pokerdesk.models.sound import device, output, sounds
device._BACKENDS[:] = [device.Backend.ALSA]
silent = output.Output()
silent.play(sounds.Sound.DEAL, 1, None, 0)
silent.rest()
assert silent._device is None
"""


def test_the_real_library_says_nothing_without_a_device(tmp_path):
    (config := tmp_path / "alsa.conf").touch()
    variables = os.environ | {"ALSA_CONFIG_PATH": str(config)}
    done = subprocess.run([sys.executable, "-c", NO_DEVICE], env=variables, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


# Runs the real app, and quits during a sound, on a device that will never stop.
HUNG_SERVER = """
import sys, threading
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from pokerdesk.__main__ import main
from pokerdesk.models.sound import audio_thread, output, sounds
from pokerdesk.models.big2.setup.new_matches import first_setup
from pokerdesk.ui.shell.window import MainWindow
from tests.fake_audio import FakeDevice

class HungDevice(FakeDevice):
    def stop(self):
        threading.Event().wait()
    close = __del__ = stop

def show(window):
    window.show_tab("table")
    tab = window.big2.built
    tab.start_match(first_setup())
    tab.services.speaker.play(sounds.Sound.DEAL)
    tab.services.speaker.flush()
    QTimer.singleShot(0, QApplication.exit)

output.Device, MainWindow.show, audio_thread.EXIT_WAIT_SECONDS = HungDevice, show, 0.01
sys.exit(main([]))
"""


def test_a_hung_sound_server_stops_neither_the_saves_nor_the_exit(home, pytestconfig):
    command = [sys.executable, "-c", HUNG_SERVER]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, timeout=60)
    assert done.returncode == 0, done.stderr
    assert list(home.rglob("*.big2"))
    assert "geometry" in (home / "settings.json").read_text()
    assert not (home / "errors.log").exists()
