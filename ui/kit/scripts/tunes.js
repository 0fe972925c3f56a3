// Every sound, as notes. The pitched ones keep to one five-note scale, so that any may ring on under the next.

import { playNotes } from "synth";

/** @typedef {import("synth").Note} Note */

/** A step of G major's pentatonic scale, in hertz. Step 0 is the G above middle C, and 5 the next. @param {number} step */
function pitch(step) {
  const octave = Math.floor(step / 5);
  return 392 * 2 ** (octave + [0, 2, 4, 7, 9][step - 5 * octave] / 12);
}

/**
 * Steps of the scale, one every `pace` seconds.
 * @param {import("synth").Instrument} instrument
 * @param {number[]} steps
 * @param {{from?: number, pace?: number, ring: number, loudness?: number}} how
 * @returns {Note[]}
 */
const run = (instrument, steps, { from = 0, pace = 0, ring, loudness = 1 }) =>
  steps.map((step, n) => [from + n * pace, instrument, pitch(step), ring, loudness]);

/** @type {Record<string, Note[]>} */
export const TUNES = {
  turn: run("bell", [4, 8], { pace: 0.15, ring: 1.1 }),
  hurry: run("wood", [8, 5, 8, 5], { pace: 0.14, ring: 0.14, loudness: 1.2 }),
  count: run("marimba", [-2], { ring: 0.4, loudness: 1.2 }),
  fanfare: [
    ...run("horn", [-2, 0, 2, 3, 2], { pace: 0.15, ring: 0.2 }),
    ...run("horn", [0, 3, 5], { from: 0.78, ring: 1.1, loudness: 0.5 }),
    ...run("bell", [7, 8, 10], { from: 0.78, pace: 0.1, ring: 1, loudness: 0.3 }),
  ],
  undo: run("harp", [7, 5, 3, 0], { pace: 0.06, ring: 0.35, loudness: 0.9 }),

  // Haul
  card: [[0, "flick", 2600, 0.16, 1.6], [0.14, "flick", 3100, 0.16, 1.6], [0.15, "wood", 330, 0.14]],
  market: [[0, "flick", 2200, 0.12], ...run("marimba", [3, 5], { from: 0.04, pace: 0.11, ring: 0.4 })],
  discard: [[0, "flick", 1500, 0.2], ...run("marimba", [0, -2], { from: 0.04, pace: 0.12, ring: 0.35 })],
  contracts: [[0, "rustle", 1800, 0.3, 0.6], [0.2, "rustle", 2600, 0.3, 0.5], ...run("harp", [1, 4], { from: 0.3, pace: 0.1, ring: 0.5, loudness: 0.8 })],
  stamp: [[0, "drum", 190, 0.2, 1.1], [0, "flick", 900, 0.1], [0.17, "bell", pitch(10), 0.5, 0.5]],
  road: [[0, "motor", 75, 0.6, 0.8], ...[0.5, 0.66].flatMap((from) => run("horn", [0, 2], { from, ring: 0.14, loudness: 0.6 }))],
  depot: [[0, "wood", 300, 0.14], [0.12, "wood", 300, 0.14], ...run("bell", [5, 7], { from: 0.28, ring: 0.8, loudness: 0.6 })],
  pass: run("flute", [1, -1], { pace: 0.16, ring: 0.26, loudness: 0.7 }),
  "last-round": [...run("horn", [-2, -2], { pace: 0.2, ring: 0.2 }), ...run("horn", [-2, 1], { from: 0.4, ring: 0.9, loudness: 0.7 })],

  // Bounds
  draft: [[0, "rustle", 1400, 0.25, 0.4], ...run("harp", [0, 3, 6], { from: 0.08, pace: 0.05, ring: 0.8, loudness: 0.75 })],
  build: [[0, "wood", 392, 0.14], [0.13, "wood", 392, 0.14], [0.26, "wood", 494, 0.16], [0.38, "marimba", pitch(5), 0.45, 0.8]],
  coin: run("coin", [11, 13, 12, 15], { pace: 0.065, ring: 0.4 }),
  marvel: [
    [0, "drum", 150, 0.5, 0.9],
    ...run("harp", [-2, 0, 2, 3, 5, 7], { from: 0.08, pace: 0.07, ring: 0.7, loudness: 0.7 }),
    ...run("bell", [5, 8, 10], { from: 0.55, ring: 1.3, loudness: 0.45 }),
  ],
  insight: run("bell", [7, 9, 11, 13], { pace: 0.08, ring: 0.8, loudness: 0.6 }),
  salvage: [[0, "bird", 420, 0.1, 1.5], [0.1, "bird", 560, 0.1, 1.5], [0.2, "bird", 750, 0.1, 1.5], [0.34, "wood", 440, 0.18]],
  ruin: [[0, "scrape", 700, 0.5], ...run("wood", [1, -1, -2, -4], { pace: 0.09, ring: 0.2, loudness: 0.9 }), [0.38, "drum", 140, 0.4]],
  start: run("flute", [2, 2, 6], { pace: 0.13, ring: 0.25, loudness: 0.7 }),
  march: [[0, "drum", 180, 0.25], [0.16, "drum", 180, 0.25], [0.2, "scrape", 480, 0.6, 2], [0.68, "drum", 135, 0.4, 1.2]],
  thaw: [
    ...run("marimba", [10, 8, 10], { pace: 0.17, ring: 0.3, loudness: 0.6 }),
    ...run("flute", [3, 5, 6, 7], { from: 0.45, pace: 0.17, ring: 0.35, loudness: 0.7 }),
    ...run("bird", [13, 13], { from: 1.25, pace: 0.11, ring: 0.08, loudness: 0.7 }),
  ],
  "high-sun": [
    ...run("harp", [-5, -2, 0, 2], { pace: 0.04, ring: 1.6, loudness: 0.45 }),
    ...run("flute", [5, 7, 8, 7, 8], { from: 0.2, pace: 0.15, ring: 0.22, loudness: 0.7 }),
    [0.95, "flute", pitch(10), 0.7, 0.6],
  ],
  "leaf-fall": [
    [0, "rustle", 900, 1.3, 0.25],
    ...run("harp", [7, 5, 4, 2], { pace: 0.22, ring: 0.9, loudness: 0.8 }),
    ...run("flute", [-1, 2], { from: 0.9, ring: 0.9, loudness: 0.45 }),
  ],
};

/** The pause between one sound's last note and the next sound. */
const BREATH_SECONDS = 0.3;

/**
 * Play sounds one after another. One that is repeated climbs the scale.
 * @param {BaseAudioContext} audio
 * @param {string[]} names
 */
export function playTunes(audio, names) {
  let at = audio.currentTime;
  names.forEach((name, place) => {
    const repeats = place - names.indexOf(name);
    playNotes(audio, at, TUNES[name], pitch(repeats - 2) / pitch(-2));
    at += Math.max(...TUNES[name].map(([start]) => start)) + BREATH_SECONDS;
  });
}
