import sys
import wave
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import numpy as np
import pytest

from resources.sounds import synthesise
from ttr_qt.storage.home import bundled
from ttr_qt.ui import sound

NAMES = get_args(sound.SoundName)


@pytest.fixture
def speaker(monkeypatch):
    """Stands in for Qt Multimedia, which needs an audio device."""
    speaker = SimpleNamespace(plugged_in=True, playing=set())

    class Effect:
        def __init__(self, parent):
            self.name = None

        def setSource(self, url):
            self.name = Path(url.toLocalFile()).resolve(strict=True).stem

        def play(self):
            speaker.playing.add(self.name)

        def stop(self):
            speaker.playing.discard(self.name)

    device = SimpleNamespace(isNull=lambda: not speaker.plugged_in)
    devices = SimpleNamespace(defaultAudioOutput=lambda: device)
    monkeypatch.setattr(
        sound, "_multimedia", lambda: SimpleNamespace(QSoundEffect=Effect, QMediaDevices=devices)
    )
    return speaker


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_soft_and_comes_from_the_script(name):
    with wave.open(str(bundled("resources") / "sounds" / f"{name}.wav")) as file:
        rate, samples = file.getframerate(), np.frombuffer(file.readframes(-1), "<i2") / 32768
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert len(samples) <= 2.1 * rate
    assert 0.1 < np.abs(samples).max() < 0.5
    assert max(abs(samples[0]), abs(samples[-1])) < 0.001, "it would click"
    assert power[np.fft.rfftfreq(len(samples), 1 / rate) > 5000].sum() < 0.01 * power.sum(), "it would hiss"
    assert np.corrcoef(samples, synthesise.sounds()[name][0])[0, 1] > 0.999


def test_mute_stops_what_is_playing_and_what_comes_after(speaker, preferences, sounds):
    preferences.muted = False
    for name in NAMES:
        sounds.play(name)
    assert speaker.playing == set(NAMES)
    preferences.muted = True
    sounds.play("win")
    assert not speaker.playing


def test_sound_waits_for_a_device(speaker, preferences, sounds):
    preferences.muted, speaker.plugged_in = False, False
    sounds.play("card")
    speaker.plugged_in = True
    sounds.play("turn")
    assert speaker.playing == {"turn"}


def test_without_qt_multimedia_the_game_is_silent(monkeypatch, preferences, sounds):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.setattr(sound, "_multimedia", sound._multimedia.__wrapped__)
    preferences.muted = False
    sounds.play("win")
    assert not sounds.available
