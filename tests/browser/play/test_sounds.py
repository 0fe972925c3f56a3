"""Every sound is rendered by the browser's own audio engine, and measured."""

from base64 import b64decode
from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from ui.games.screens import Sound
from ui.kit.assets import KIT

RATE = 32_000
OF_THE_PAGES = {"turn", "hurry", "undo", "count", "fanfare"}
LONGEST_CUES = ("marvel march leaf-fall turn", "road last-round turn", "count " * 9 + "fanfare")

PAGE = '<script type="importmap">{"imports": {"synth": "/synth.js"}}</script>'
RENDER = """async ([cue, rate]) => {
  const audio = new OfflineAudioContext(1, rate * (cue.includes(' ') ? 6 : 2.5), rate);
  (await import('/tunes.js')).playTunes(audio, cue.split(' '));
  const bytes = new Uint8Array((await audio.startRendering()).getChannelData(0).buffer);
  return new Promise(done => Object.assign(new FileReader(), {onload: event => done(event.target.result)})
    .readAsDataURL(new Blob([bytes])));
}"""


@pytest.fixture(scope="module")
def rendered(browser):
    """The samples of each sound, and of the longest cues."""

    def serve(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=KIT / "scripts" / name) if name else route.fulfill(
            body=PAGE, content_type="text/html"
        )

    with browser.new_context() as context:
        context.route("**/*", serve)
        page = context.new_page()
        page.goto("http://127.0.0.1/")
        names = page.evaluate("async () => Object.keys((await import('/tunes.js')).TUNES)")
        urls = {cue: page.evaluate(RENDER, [cue, RATE]) for cue in (*names, *LONGEST_CUES)}
    return {cue: np.frombuffer(b64decode(url.partition(",")[2]), np.float32) for cue, url in urls.items()}


@pytest.fixture
def singles(rendered):
    return {name: samples for name, samples in rendered.items() if name not in LONGEST_CUES}


def level(samples):
    """Of the loudest tenth of a second, in decibels below full scale."""
    energy, window = np.cumsum(samples.astype(float) ** 2), RATE // 10
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def seconds(samples):
    return np.flatnonzero(abs(samples) > 0.001)[-1] / RATE


def spectrogram(samples):
    frames = abs(np.fft.rfft(samples.reshape(-1, RATE // 20) * np.hanning(RATE // 20))).ravel()
    return frames / np.linalg.norm(frames)


def test_there_is_a_sound_for_every_name_and_no_other(singles):
    assert set(singles) == {*get_args(Sound), *OF_THE_PAGES}


def test_each_sound_is_short_and_about_as_loud_as_the_rest(singles):
    for name, samples in singles.items():
        assert 0.2 <= seconds(samples) <= 2, name
        assert -27 <= level(samples) <= -15, name
        assert abs(samples[0]) < 0.001, f"{name} starts with a click"


def test_no_two_sounds_are_alike(singles):
    prints = {name: spectrogram(samples) for name, samples in singles.items()}
    assert [pair for pair in combinations(prints, 2) if prints[pair[0]] @ prints[pair[1]] > 0.7] == []


def test_no_cue_clips_or_drags_on(rendered):
    for cue, samples in rendered.items():
        assert abs(samples).max() < 0.7, cue
        assert seconds(samples) < 5, cue
