// This phone's part in the seed. Shares are kept apart from the receipt, since two tabs may each make one at once.

import { allKept, keep, keepOnlyLatest, storageWorks } from "keeping";
import { hex, sha256 } from "referee/sha256.js";

/** @typedef {import("./receipt.js").Header} Header */
/** @typedef {{id: string, attempt: number, share: string, pledge: string, time: number, given?: boolean, settledBy?: string}} Share */

const SHARES_KEPT = 50;
const ATTEMPT_MEMORY_MS = 60 * 60 * 1000;

/** @returns {Share[]} */
const allShares = () => allKept("share.").map(([, own]) => own);

/** @param {Header} header */
const ownShares = ({ id, attempt }) => allShares().filter((own) => own.id === id && own.attempt === attempt);

/** @param {Header} header */
const pledgesOfSeats = ({ terms, seats }) => terms?.pledges.flatMap(([whose, pledge]) => (whose !== null && seats.includes(whose) ? [pledge] : [])) ?? [];

/** Attempts are counted across games, so that a new id cannot hide a voided one. @param {string} id */
export const unsettledShares = (id) =>
  allShares().filter((own) => own.given && (own.settledBy ?? id) === id && Date.now() - own.time < ATTEMPT_MEMORY_MS);

/** The pledge or share that the table asks for, if any. @param {Header} header */
export function answerTo(header) {
  const { id, attempt, ask } = header;
  if (ask === "pledge") {
    let [own] = ownShares(header);
    if (!own) {
      const share = hex(crypto.getRandomValues(new Uint8Array(32)));
      own = { id, attempt, share, pledge: sha256(share), time: Date.now() };
      keepOnlyLatest("share.", SHARES_KEPT);
      keep(`share.${own.pledge}`, own);
    }
    return { id, attempt, pledge: own.pledge };
  }
  const own = ask === "share" && ownShares(header).find(({ pledge }) => pledge === pledgesOfSeats(header)[0]);
  if (!own) return null;
  keep(`share.${own.pledge}`, { ...own, given: true });
  return { id, attempt, share: own.share };
}

/** Once, at the deal: what became of this phone's shares. @param {Header} header */
export function settleShares(header) {
  const given = unsettledShares(header.id);
  for (const own of given) keep(`share.${own.pledge}`, { ...own, settledBy: header.id });
  const listed = pledgesOfSeats(header);
  const made = ownShares(header);
  // Another screen's seat, with its own pledge, may have been carried here since.
  const contributed = made.some((own) => listed.includes(own.pledge));
  return { attempts: given.length, contributed, replaced: Boolean(listed.length && made.length && !contributed && storageWorks()) };
}
