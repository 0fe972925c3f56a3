// Finds seeds, fingerprints and digests in links and messages. It reads as fairness/free_text.py does.

import { ENGINES } from "../referee/engines.js";
import { Unreadable, counted, quoted } from "./wording.js";

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {Record<string, unknown>} editions Each one's content, by its number.
 */
/** @typedef {Map<string, Game>} Games */
/** @typedef {{text: string, name: string, title: string, players: number, digits: string, engine: import("../referee/engine.js").Engine, content: unknown}} Seed */
/** @typedef {{digits: string, label?: string}} Code Whole or short. The label is which of the two it was given as. */

export const SHORT_DIGITS = 12;
const DIGITS = 64;
const MAX_SEED_TEXT = 2000;

/** A line break may fall anywhere in a link, even inside a word. @param {string} word */
const breakable = (word) => [...word].join(" ?");

const LETTER = String.raw`[\p{L}\p{N}]`;
const [LONG, SHORT] = [DIGITS, SHORT_DIGITS].map((size) => `(?:[0-9a-f][ -]?){${size - 1}}[0-9a-f](?!${LETTER})`);
const CODE = `(?<!${LETTER})(?:${LONG}|${SHORT})`;
const LABEL = `(${breakable("fingerprint")}|${breakable("digest")})(?: of the moves)?(?: is(?![a-z]))?[^0-9a-z&]*`;
const DATE_OR_TIME = /(?<![0-9a-z-])[0-9]{1,4}(?:-[0-9]{2}-[0-9]{2}|(?:[/.:][0-9]{1,4})+)(?![0-9])/g;
const WORDS_OF_DIGITS = new RegExp(`^(?:(?=[a-z]*[0-9]|[a-f]+(?!${LETTER}))${LETTER}+[ -]?)*`, "u");
const SEED_FORM = `A seed is a game's name, two numbers and ${DIGITS} digits, joined by dashes.`;

/** @param {string} text */
export const withPlainMarks = (text) => text.replace(/[\p{Pd}−]/gu, "-").replace(/\p{Zs}/gu, " ").replace(/\p{Cf}/gu, "");

/** @param {string} text @param {Games} games */
export function readSeedAndCodes(text, games) {
  const { seed, rest } = splitOffSeed(plainText(text), games);
  const codes = codesIn(rest);
  if (!seed) throw new Unreadable(whyNoSeed(rest, codes));
  return { seed, codes };
}

/** The codes typed as a "fingerprint" or a "digest". @param {string} text @param {string} box @param {Games} games */
export function readCodes(text, box, games) {
  const { seed, rest } = splitOffSeed(plainText(text), games);
  const codes = codesIn(rest);
  if (seed && !codes.length) throw new Unreadable(`This is a seed, not a ${box}.`);
  if (seed || !rest || codes.some(({ label }) => label)) return codes;
  if ([1, 2].includes(codes.length)) return [{ ...codes[0], label: box }, ...codes.slice(1)];
  const runs = Array.from(rest.matchAll(/[\p{L}\p{N}]+/gu), ({ index }) => leadingDigits(rest.slice(index)));
  const [digits] = runs.sort((a, b) => b.length - a.length);
  throw new Unreadable(digits ? whyNotWhole(digits, box) : `There is no ${box} here. It is ${DIGITS} digits, 0–9 and a–f, or the first 12 of them.`);
}

/** The text in lower case with single spaces. A date or a time becomes "&", which ends any code. @param {string} text */
function plainText(text) {
  const normal = [...text].slice(0, MAX_SEED_TEXT + 1).join("").normalize("NFKC");
  if ([...normal].length > MAX_SEED_TEXT) {
    throw new Unreadable("This is too long to be a seed or a fingerprint, and there is no record in it.");
  }
  const unescaped = normal.replaceAll("+", " ").replace(/(?:%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`a=${run}`).get("a") ?? "");
  return withPlainMarks(unescaped)
    .replace(/(?<=^|\n)[> ]+/g, " ")
    .toLowerCase()
    .replace(/[\s\x1c-\x1f\x85]+/g, " ") // eslint-disable-line no-control-regex
    .trim()
    .replace(/ ?-[ -]*/g, "-")
    .replace(DATE_OR_TIME, "&");
}

/** @param {string} groups */
const joined = (groups) => groups.replace(/[ -]/g, "");

/** The digits that a text starts with, typing slips included. Only messages use them. @param {string} plain */
const leadingDigits = (plain) => joined(WORDS_OF_DIGITS.exec(plain)?.[0] ?? "");

/** The one seed in a text, if it has one, and the text without it. @param {string} plain @param {Games} games */
function splitOffSeed(plain, games) {
  const [names, numbers] = [[...games.keys()].map(breakable).join("|"), "([0-9]{1,6})[-_ ]".repeat(2)];
  let pattern = new RegExp(`(?<![a-z])(${names})[-_ ]${numbers}(?=(?:[0-9a-f] ?){4})(${LONG})?`, "gu");
  if (plain.search(pattern) < 0) pattern = new RegExp(`(?<![a-z0-9])([a-z][a-z0-9]*)-([0-9]{1,6})-([0-9]{1,6})-(${LONG})?`, "gu");
  const seeds = Array.from(plain.matchAll(pattern), (found) => {
    if (!found[4]) throw new Unreadable(whyNotWhole(leadingDigits(plain.slice(found.index + found[0].length)), "seed"));
    return /** @type {const} */ ([found[1].replaceAll(" ", ""), Number(found[2]), Number(found[3]), joined(found[4])]);
  });
  if (new Set(seeds.map(String)).size > 1) throw new Unreadable("There is more than one seed here. Give one at a time.");
  return { seed: seeds.length ? seedOf(games, ...seeds[0]) : null, rest: plain.replace(pattern, "&") };
}

/**
 * @param {Games} games @param {string} name @param {number} edition @param {number} players @param {string} digits
 * @returns {Seed}
 */
function seedOf(games, name, edition, players, digits) {
  const game = games.get(name);
  if (!game) throw new Unreadable(`There is no game called ${quoted(name)}. This version knows ${[...games.keys()].join(" and ")}.`);
  const [{ title, editions }, engine] = [game, ENGINES.get(name)];
  if (edition > Object.keys(editions).length) throw new Unreadable(`Edition ${edition} of ${title} was made by a newer version of Tableside.`);
  if (!editions[edition]) throw new Unreadable(`${title} has no edition ${edition}.`);
  if (!engine?.editions[edition]) {
    throw new Unreadable(`This file has no rules for this edition of ${title}, so it can check nothing. Use “python main.py verify” on a computer that you trust.`);
  }
  if (!engine.playerCounts(editions[edition]).includes(players)) throw new Unreadable(`This seed is for ${counted(players, "player")}, which ${title} does not seat.`);
  return { text: `${name}-${edition}-${players}-${digits}`, name, title, players, digits, engine, content: editions[edition] };
}

/** @param {string} plain @returns {Code[]} */
function codesIn(plain) {
  return [...plain.matchAll(new RegExp(`${LABEL}(${CODE})?|(${CODE})`, "gu"))].flatMap((found) => {
    const [label, digits] = [found[1] && joined(found[1]), found[2] ?? found[3]];
    if (digits) return [{ digits: joined(digits), label }];
    const damaged = leadingDigits(plain.slice(found.index + found[0].length));
    if (/[0-9]/.test(damaged)) throw new Unreadable(whyNotWhole(damaged, label));
    return [];
  });
}

/** @param {string} plain @param {Code[]} codes */
function whyNoSeed(plain, [code]) {
  if (!plain) return "There is nothing to read. Paste a seed or a record.";
  if (!code) return `This is neither a seed nor a record. ${SEED_FORM}`;
  if (code.label || code.digits.length === SHORT_DIGITS) return `This is a ${code.label ?? "fingerprint or a digest"}, not a seed. ${SEED_FORM}`;
  return `These ${DIGITS} digits may be a seed without its start, a fingerprint or a digest. ${SEED_FORM}`;
}

/** @param {string} digits @param {string} what */
function whyNotWhole(digits, what) {
  const stray = /[^0-9a-f]/u.exec(digits);
  if (stray) return `The ${what} has a ${quoted(stray[0])} among its digits, which are only 0–9 and a–f.`;
  const advice = what === "seed" ? "" : ` Give all ${DIGITS}, or the first 12 as the screens show them.`;
  const missing = (advice && digits.length < SHORT_DIGITS + 4 ? SHORT_DIGITS : DIGITS) - digits.length;
  if (missing > 0) return `The ${what} is too short: ${counted(missing, "digit")} ${missing === 1 ? "is" : "are"} missing.${advice}`;
  return `The ${what} is too long: it has ${counted(-missing, "digit")} too many.${advice}`;
}
