// The count as a function of time, so that any moment can be drawn without those before it.

/** @typedef {[at: number, seat: number, points: number, origin: string]} Gain */
/**
 * @typedef {object} Beat See ui/games/ending.py.
 * @property {number} seconds
 * @property {string} title
 * @property {string} words
 * @property {number} words_at
 * @property {number | null} seat
 * @property {string} card
 * @property {string} overlay
 * @property {number[]} focus
 * @property {Gain[]} gains
 * @property {[number, string][]} sounds
 * @property {number[]} face_down
 */
/** @typedef {{name: string, colour: number, emblem: string, isBot: boolean}} Player */
/** @typedef {{beats: Beat[], players: Player[], winners: number[]}} Script */
/** @typedef {{leaves: number, lands: number, seat: number, points: number, origin: string}} Flight */

const FLIGHT_SECONDS = 0.65;
const SETTLING_SECONDS = 0.4;
const PANNING_SECONDS = 0.5;

/** @param {number} from @param {number} to @param {number} share */
export const between = (from, to, share) => from + (to - from) * share;

export class Timeline {
  /** @param {Script} script @param {boolean} isStill Whether things jump to their places. */
  constructor({ beats, players, winners }, isStill) {
    this.isStill = isStill;
    let start = 0;
    this.beats = beats.map((beat) => ({ ...beat, start: (start += beat.seconds) - beat.seconds }));
    this.finale = this.beats[beats.length - 1];
    this.sounds = this.beats.flatMap(({ start, seconds, sounds }) => sounds.map(([at, names]) => ({ at: start + at * seconds, names })));
    /** @type {Flight[]} */
    this.flights = this.beats.flatMap(({ start, seconds, gains }) =>
      gains.map(([at, seat, points, origin]) => {
        const leaves = start + at * seconds;
        return { leaves, lands: Math.min(leaves + (origin ? FLIGHT_SECONDS : 0), start + seconds), seat, points, origin };
      }),
    );
    this.flights.sort((one, other) => one.lands - other.lands);

    const scores = players.map(() => 0);
    let order = players.map((_, seat) => seat);
    /** The seats from first to last, whenever that may change. */
    this.orders = [{ at: -Infinity, order }];
    for (const { lands, seat, points } of this.flights) {
      scores[seat] += points;
      order = [...order].sort((one, other) => scores[other] - scores[one]);
      this.orders.push({ at: lands, order });
    }
    order = [...order].sort((one, other) => Number(winners.includes(other)) - Number(winners.includes(one)));
    this.orders.push({ at: this.finale.start, order });
  }

  /** How far something that began at `start` has come, eased. @param {number} time @param {number} start @param {number} seconds */
  progress(time, start, seconds) {
    if (this.isStill) return Number(time >= start);
    const share = Math.min(1, Math.max(0, (time - start) / seconds));
    return share * share * (3 - 2 * share);
  }

  /** @param {number} time */
  beatAt(time) {
    return this.beats.findLast((beat) => beat.start <= time) ?? this.beats[0];
  }

  /** @param {number} seat @param {number} time */
  score(seat, time) {
    const own = this.flights.filter((flight) => flight.seat === seat);
    return own.reduce((sum, { lands, points }) => sum + points * this.progress(time, lands, SETTLING_SECONDS), 0);
  }

  /** 0 for the leader, and between two lanes while overtaking. @param {number} seat @param {number} time */
  lane(seat, time) {
    return this.orders.reduce((lane, { at, order }) => between(lane, order.indexOf(seat), this.progress(time, at, SETTLING_SECONDS)), seat);
  }

  /** Left, top, width and height, as shares of the board. @param {number} time */
  focus(time) {
    const beat = this.beatAt(time);
    const before = this.beats[this.beats.indexOf(beat) - 1] ?? beat;
    const share = this.progress(time, beat.start, Math.min(PANNING_SECONDS, beat.seconds / 4));
    return beat.focus.map((side, n) => between(before.focus[n], side, share));
  }
}
