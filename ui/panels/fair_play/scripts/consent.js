// This browser's own record of consent to moves and take-backs. It is kept apart from the receipt, which any tab may be writing.

import { isStored, keep, keepOnlyLatest, kept } from "keeping";
import { hex } from "referee/sha256.js";

/**
 * @typedef {object} Consent
 * @property {number} seat
 * @property {number} steps How many the page had been told.
 * @property {number} [asker] Of the take-back that it is for.
 * @property {string} [move] The one that it is for.
 */

const GAMES_KEPT = 100;

/** @param {string} id @returns {Consent[]} */
export const givenIn = (id) => kept(`consent.${id}`)?.given ?? [];

/**
 * Every consent that was given under this id is still here. A wipe loses both.
 * @param {string} id The game's. @returns {string | undefined}
 */
export const storageId = (id) => (isStored(`consent.${id}`) ? kept(`consent.${id}`)?.storage : undefined);

/**
 * A seat has confirmed a move, or tapped "Take back" or "Allow". Gives the id of the storage that has it.
 * @param {string} id The game's. @param {Consent} consent
 */
export function giveConsent(id, consent) {
  const known = storageId(id);
  if (!known) keepOnlyLatest("consent.", GAMES_KEPT);
  const storage = known ?? hex(crypto.getRandomValues(new Uint8Array(8)));
  keep(`consent.${id}`, { time: Date.now(), storage, given: [...givenIn(id), consent] });
  return storageId(id) ?? "unsaved";
}

/**
 * The moves that a seat confirmed for its next choice. Rivals' moves leave that choice open, and a take-back ends it.
 * There may be several, since the table refuses some taps.
 * @param {string} id @param {number} seat @param {import("./history.js").Told[]} before All the steps before the move.
 */
export const confirmedMoves = (id, seat, before) =>
  givenIn(id).flatMap((given) => (given.move && given.seat === seat && onlyOthersMoved(given, before) ? [given.move] : []));

/** @param {Consent} consent @param {import("./history.js").Told[]} before */
const onlyOthersMoved = ({ seat, steps }, before) =>
  steps <= before.length && before.slice(steps).every((step) => "line" in step && parseInt(String(step.line)) !== seat);

/**
 * "Allow" holds for one moment. A request may cross with others' moves, so it holds until its seat moves again.
 * @param {string} id @param {number} seat @param {number} asker
 * @param {import("./history.js").Told[]} before All the steps before the take-back.
 */
export const hasConsented = (id, seat, asker, before) =>
  givenIn(id).some(
    (given) => given.seat === seat && given.asker === asker && (seat === asker ? onlyOthersMoved(given, before) : given.steps === before.length),
  );
