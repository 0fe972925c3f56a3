// What this page has found for itself, in its own words and not the host's.

import { storageWorks } from "keeping";
import { copies, plural } from "referee/engine.js";
import { shallowRef } from "vue";
import { unsettledShares } from "./shares.js";

/** @typedef {import("./receipt.js").Receipt} Receipt */
/** @typedef {import("./checker.js").Checker} Checker */
/**
 * @typedef {object} Findings
 * @property {"none" | "dealing" | "watching" | "verified" | "failed"} status
 * @property {string} count For the badge.
 * @property {string} headline For the verdict.
 * @property {string[]} lines
 * @property {boolean} [refereed]
 * @property {string | null} [alarm]
 * @property {string | null} [warning]
 * @property {string} [news] Said once.
 */

/** @type {Findings} */
export const NOTHING_YET = { status: "none", count: "Not checked yet", headline: "Not checked yet", lines: [] };

export const findings = shallowRef(NOTHING_YET);

/** @param {Checker} checker @param {Receipt} receipt @returns {Findings} */
export function summary(checker, receipt) {
  const { alarm, digest } = receipt;
  if (alarm) return { status: "failed", count: "A check failed", headline: "A check failed", alarm, lines: [alarm] };
  const attempts = checker.onPhone || checker.header.seats.length ? (receipt.attempts ?? unsettledShares(receipt.id).length) : 0;
  const given = `This screen has given a share to ${plural(attempts, "attempt")}`;
  if (!checker.header.fingerprint) return { ...NOTHING_YET, status: "dealing", lines: [`${given}.`] };
  const voided = attempts - Number(receipt.contributed ?? 0);
  const warning = voided > 0 ? `${given}: ${plural(voided, "start")} ${voided > 1 ? "were" : "was"} voided and tried again.` : null;
  const moves = plural(checker.moves, "move");
  return {
    status: digest && checker.header.reveal ? "verified" : "watching",
    count: checker.engine ? `${moves} checked` : "Checked by the host only",
    headline: headline(checker),
    refereed: Boolean(checker.engine),
    warning,
    news: `${checker.moveNews} ${checker.takeBackNews}`.trim(),
    lines: [checked(checker, moves), ...ownMoves(checker), ...takenBack(checker, receipt), ...(checker.isLate ? [] : provenance(checker, receipt, warning))],
  };
}

/** @param {Checker} checker @param {Receipt} receipt */
const takenBack = ({ takeBackNews }, { takeBacks }) =>
  takeBacks ? [`It followed ${plural(takeBacks.length, "take-back")}. ${takeBackNews}`.trim()] : [];

/** Who chose the moves of the seats that are played on this screen. @param {Checker} checker */
function ownMoves({ origins, moveNews }) {
  const [confirmed, timer, bot] = ["confirmed", "timer", "bot"].map((origin) => copies(origins, origin));
  const unknown = origins.length - confirmed - timer - bot;
  return [
    origins.length ? `You confirmed ${confirmed} of your ${plural(origins.length, "move")} here.` : "",
    timer ? `The timer made ${timer}.` : "",
    bot ? `A bot made ${bot}.` : "",
    unknown ? `This screen cannot tell who chose ${unknown} of them.` : "",
    moveNews,
  ].filter(Boolean);
}

/** @param {Checker} checker */
function headline({ header, engine, isLate }) {
  if (!header.reveal) return NOTHING_YET.headline;
  if (!engine) return "The deal is verified. Only the host checked the moves";
  return isLate ? "A legal game on this deal" : "This is the game that was played";
}

/** @param {Checker} checker @param {string} moves */
function checked({ header, engine, isLate }, moves) {
  if (!engine) return `This screen has no rules of its own for this game, so only the host checked the moves and the score.`;
  if (isLate) return `This screen replayed ${moves} from the seed. It has no receipt for this game, so it cannot tell that they are the moves that were played.`;
  const ending = header.reveal ? ", then replayed the game from the seed. Everything is as it was shown" : "";
  return `This screen checked ${moves} by its own rules${ending}.`;
}

/** @param {Checker} checker @param {Receipt} receipt @param {string | null} warning */
function provenance({ header, onPhone }, { contributed, from, fullDigest }, warning) {
  const share = contributed ? "It helped to shuffle, so nobody could pick the cards." : "It has no share of its own in the shuffle, as far as it knows.";
  return [
    (onPhone || header.seats.length > 0) && share,
    warning ?? (contributed && "The shuffle took 1 attempt."),
    from && `Its receipt began after move ${from}, and shows nothing about changes before then.`,
    !storageWorks() && "This browser blocks storage, so the receipt lasts only while this page is open.",
    onPhone && fullDigest && `It works out the digest, a code for the whole game, as ${fullDigest.slice(0, 12).match(/..../g)?.join(" ")}.`,
  ].filter((line) => typeof line === "string");
}
