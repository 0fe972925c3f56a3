// Reads a record, from the first { to the last }, or else a seed. It reads as fairness/reading.py does.

import { newcomersOf } from "../referee/digest.js";
import { readSeedAndCodes, withPlainMarks } from "./free_text.js";
import { Unreadable, quoted } from "./wording.js";

/** @typedef {import("./free_text.js").Games} Games */
/** @typedef {import("../referee/digest.js").GameRecord} GameRecord */
/** @typedef {{seed: import("./free_text.js").Seed, record?: GameRecord, codes?: import("./free_text.js").Code[], isMended?: boolean}} Pasted */
/** @typedef {(value: any, path: string[]) => void} Shape Throws unless the value fits. */

const MAX_BYTES = 1_000_000;
const MOST = { moves: 5000, notes: 5000, take_backs: 200, seats: 20, shares: 21 };
const MAX_NEWCOMERS = 200;
const MAX_NAME = 500;
const MAX_DEPTH = 200;
const TOO_LARGE = "This is over 1 MB, which is too large to be a record.";
export const ALTERED =
  "Mail or an editor has wrapped this record's lines or curled its quotation marks, so this copy cannot be checked. Use the file as it was downloaded, and send it as an attachment.";

const MARGIN = "\ufeff\u200b\u200c\u200d\u2060 \t\xa0";
const CURLY = "[“”„‟‘’‚‛«»‹›″＂「」]";
const OVERLONG_NUMBER = /^-?[0-9]{4301}/; // Python reads no more digits before the point than 4,300.
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;

/** A file's text. The browser knows UTF-8, and UTF-16 by its byte-order mark. @param {Blob} file */
export async function textOf(file) {
  if (file.size > MAX_BYTES) throw new Unreadable(TOO_LARGE);
  const reader = new FileReader();
  reader.readAsText(file.slice());
  await new Promise((done) => (reader.onloadend = done));
  if (typeof reader.result !== "string") throw new Unreadable("The browser could not open this file.");
  if (/[\0\ufffd]/.test(reader.result)) {
    throw new Unreadable("This file is not text in an encoding that a browser can tell. Open it in an editor, and paste its text here.");
  }
  return reader.result;
}

/** @param {Games} games @param {string} pasted @returns {Pasted} */
export function readPasted(games, pasted) {
  if (pasted.length > MAX_BYTES || new Blob([pasted]).size > MAX_BYTES) throw new Unreadable(TOO_LARGE);
  if (pasted.includes("\0")) throw new Unreadable("This is not text. A record is a .json file.");
  if (!/[{}]/.test(pasted)) return readSeedAndCodes(pasted, games);
  const text = pasted.split(/\r\n?|\n/).map(withoutMargins).join("\n");
  const braced = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  const asWritten = parsed(braced);
  if (asWritten) return recordOf(asWritten, games);
  const fields = parsed(mended(braced));
  if (!fields) throw new Unreadable(whyNotJson(text));
  try {
    return { ...recordOf(fields, games), isMended: true };
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(ALTERED) : error;
  }
}

/** @param {string} line */
function withoutMargins(line) {
  let [start, end] = [0, line.length];
  while (start < end && `>${MARGIN}`.includes(line[start])) start++;
  while (start < end && MARGIN.includes(line[end - 1])) end--;
  return line.slice(start, end);
}

/** The text on one line, with straight quotation marks around its strings. @param {string} text */
const mended = (text) =>
  text
    .replace(new RegExp(`(?<=[{[,:])[ \n]*${CURLY}[\xa0\u202f]?`, "g"), '"')
    .replace(new RegExp(`[\xa0\u202f]?${CURLY}(?=[ \n\xa0\u202f]*[:,\\]}])`, "g"), '"')
    .replace(/(?<=-)\n|(?<=[0-9a-f]{8})\n|\n(?=[0-9a-f]{8})/g, "")
    .replace(/[\n\xa0\u202f]/g, " ");

/** The object that a text is, or null if it is not JSON. @param {string} json */
function parsed(json) {
  let value;
  try {
    JSON.parse(json);
    // JSON.parse would take 1.0 for a whole number, and half a surrogate pair for a letter. Other verifiers do not.
    value = JSON.parse(
      json.replace(new RegExp(`${STRING}|[-0-9][-+.0-9eE]*`, "gs"), (token) => {
        if (OVERLONG_NUMBER.test(token) || (token.startsWith('"') && /\p{Cs}/u.test(JSON.parse(token)))) throw new SyntaxError();
        return !token.startsWith('"') && /[.eE]/.test(token) ? "0.5" : token;
      }),
    );
  } catch {
    return null;
  }
  if (keysIn(value) !== countOf(/:/g, json.replace(new RegExp(STRING, "gs"), ""))) {
    throw new Unreadable("The record gives one field twice, so it could be read in two ways.");
  }
  return value;
}

/** @param {RegExp} pattern @param {string} text */
const countOf = (pattern, text) => text.match(pattern)?.length ?? 0;

/** @param {unknown} value @returns {number} */
function keysIn(value, depth = 1) {
  if (!value || typeof value !== "object") return 0;
  if (depth > MAX_DEPTH) throw new Unreadable("This is nested too deeply to be a record.");
  const items = Object.values(value);
  return items.reduce((keys, item) => keys + keysIn(item, depth + 1), Array.isArray(value) ? 0 : items.length);
}

/** @param {string} text */
function whyNotJson(text) {
  if (countOf(/format["”“»] ?:/g, text) > 1) return "There is more than one record here. Give one at a time.";
  const unclosed = countOf(/\{/g, text) - countOf(/\}/g, text);
  if (unclosed) return `The record is cut off: its ${unclosed > 0 ? "end" : "start"} is missing.`;
  if (new RegExp(`format.?${CURLY}`).test(text) || text.split("\n").some((line) => countOf(/"/g, line) === 1)) return ALTERED;
  return "The text from the first { to the last } is not a record as Tableside writes it. Paste the record alone, or use the file as it was downloaded.";
}

/** @param {(value: any) => boolean} fits @returns {Shape} */
const plain = (fits) => (value, path) => {
  if (!fits(value)) throw new Unreadable(`The record's field ${quoted(path.join("."))} is ${value === undefined ? "missing" : "wrong"}.`);
};

/** @param {unknown[]} values @param {Shape} shape @returns {Shape} */
const or = (values, shape) => (value, path) => values.includes(value) || shape(value, path);

/** @param {Shape} shape @returns {Shape} */
const listOf = (shape) => (list, path) => {
  plain(Array.isArray)(list, path);
  for (const [index, item] of list.entries()) shape(item, [...path, index]);
};

/** @param {Record<string, Shape>} shapes @returns {Shape} */
const entry = (shapes) => (fields, path) => {
  plain((value) => value && typeof value === "object" && !Array.isArray(value))(fields, path);
  for (const [name, shape] of Object.entries(shapes)) shape(fields[name], [...path, name]);
};

const [TEXT, WHOLE] = [plain((value) => typeof value === "string"), plain(Number.isSafeInteger)];
const NOTHING = [undefined, null];
const MOVES = listOf(entry({ seat: WHOLE, move: TEXT, by: or(NOTHING, plain((by) => ["timer", "bot"].includes(by))) }));
const RECORD = entry({
  id: or(NOTHING, TEXT),
  game: TEXT,
  seed: TEXT,
  fingerprint: TEXT,
  shares: or([undefined], listOf(entry({ seat: or([null], WHOLE), pledge: TEXT, share: TEXT }))),
  seats: listOf(entry({ name: TEXT, bot: or(NOTHING, TEXT) })),
  moves: MOVES,
  notes: or([undefined], listOf(entry({ move: WHOLE, seat: or(NOTHING, WHOLE), text: TEXT, name: or(NOTHING, TEXT) }))),
  take_backs: or([undefined], listOf(entry({ move: WHOLE, seat: WHOLE, agreed: listOf(WHOLE), undone: MOVES }))),
  practice: or(NOTHING, WHOLE),
  result: or(NOTHING, entry({ scores: listOf(WHOLE), winners: listOf(WHOLE), ending: TEXT })),
});

/** @param {any} fields @param {Games} games */
function recordOf(fields, games) {
  if (fields.format === undefined) throw new Unreadable("This is JSON, but not a record: it has no format number.");
  if (!Number.isInteger(fields.format) || fields.format < 1) throw new Unreadable("The record's format is not a plain whole number, such as 1.");
  if (fields.format > 1) throw new Unreadable("This record was made by a newer version of Tableside.");
  for (const [name, most] of Object.entries(MOST)) {
    if (Array.isArray(fields[name]) && fields[name].length > most) {
      throw new Unreadable(`This record has over ${most.toLocaleString("en")} ${name}, which is more than any game has.`);
    }
  }
  RECORD(fields, []);
  const record = /** @type {GameRecord} */ (fields);
  const seed = seedOfRecord(record, games);
  const newcomers = newcomersOf(record);
  if (newcomers.length > MAX_NEWCOMERS) throw new Unreadable(`This record has over ${MAX_NEWCOMERS} newcomers, which is more than any game has.`);
  if ([...newcomers, ...record.seats].some(({ name }) => [...name].length > MAX_NAME)) {
    throw new Unreadable(`This record has a name of over ${MAX_NAME} characters, which no table allows.`);
  }
  for (const made of [...record.moves, ...(record.take_backs ?? []).flatMap(({ undone }) => undone)]) made.move = withPlainMarks(made.move);
  return { seed, record: { ...record, seed: seed.text } };
}

/** @param {GameRecord} record @param {Games} games */
function seedOfRecord({ seed }, games) {
  try {
    return readSeedAndCodes(seed, games).seed;
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`The record's seed cannot be read. ${error.message}`) : error;
  }
}
