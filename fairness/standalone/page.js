// The one-file verifier's form and verdict.

import { newcomersOf } from "../referee/digest.js";
import { sha256 } from "../referee/sha256.js";
import { readCodes } from "./free_text.js";
import { verifyPasted } from "./pasted.js";
import { readPasted, textOf } from "./reading.js";
import { Unreadable, counted, isolated } from "./wording.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Strings go in as text, never as markup.
 * @param {string} tag @param {Record<string, string>} attributes @param {...(Node | string)} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} label @param {string} value */
const code = (label, value) =>
  element("p", {}, element("b", {}, label), element("code", { "data-testid": label.toLowerCase(), "data-value": value }, value));

/** @param {import("../referee/digest.js").GameRecord} record */
const seatRows = ({ seats, notes, result }) =>
  seats.map(({ name, bot }, seat) =>
    element(
      "li",
      {},
      element("span", {}, `${isolated(name)}${bot ? " (bot)" : ""}`, ...newcomersOf({ notes }).flatMap((one) => (one.seat === seat ? [`, then ${isolated(one.name)}`] : []))),
      element("b", {}, result ? `${result.winners.includes(seat) ? "won, " : ""}${counted(result.scores[seat], "point")}` : ""),
    ),
  );

/** @param {import("./reading.js").Pasted} pasted @param {ReturnType<typeof verifyPasted>} report */
function finding({ seed, record }, { verdict, headline, explanation, notes, checks, piles, fingerprint, fullDigest }) {
  const checkRows = checks.map(({ title, passed, detail }) =>
    element("li", { class: passed ? "passed" : "failed" }, element("b", {}, `${title}: ${passed ? "passed" : "failed"}`), detail),
  );
  const pileRows = Object.entries(piles).map(([name, ids]) => element("p", {}, element("b", {}, name), element("code", {}, ids.join(" "))));
  return [
    element("div", { "data-testid": "verdict", "data-value": verdict }, element("h2", {}, headline), element("p", {}, explanation)),
    ...notes.map((note) => element("p", { class: "callout", "data-testid": "note" }, note)),
    element("h3", {}, `${seed.title} for ${seed.players} players`),
    element("ul", { class: "seats" }, ...(record && verdict !== "failed" ? seatRows(record) : [])),
    element(
      "details",
      {},
      element("summary", {}, "The checks and the codes"),
      element("ul", { class: "checks" }, ...checkRows),
      code("Seed", seed.text),
      code("Fingerprint", fingerprint),
      fullDigest ? code("Digest", fullDigest) : "",
    ),
    element("details", { "data-testid": "deal", ...(record ? {} : { open: "" }) }, element("summary", {}, "The deal, each pile from the top"), ...pileRows),
  ];
}

/** @type {import("./free_text.js").Games} */
const games = new Map(Object.entries(JSON.parse(byId("games").textContent ?? "")));

const [problem, result] = [byId("problem"), byId("result")];
const BOXES = ["fingerprint", "digest"];
/** For each code box that is unchanged since a check passed, that deal's fingerprint. @type {Map<string, string>} */
const passedWith = new Map();

/** @param {string} text */
function check(text) {
  const pasted = readPasted(games, text);
  const leftOver = [...passedWith].flatMap(([box, deal]) => (pasted.record && deal !== sha256(pasted.seed.text) ? [box] : []));
  const used = BOXES.filter((box) => byId(box).value && !leftOver.includes(box));
  const report = verifyPasted(pasted, used.flatMap((box) => readCodes(byId(box).value, box, games)));
  for (const box of leftOver) {
    byId(box).value = "";
    passedWith.delete(box);
  }
  if (leftOver.length) report.notes.push("The codes of the game that you checked before were cleared from their boxes.");
  if (report.verdict !== "failed") for (const box of used) passedWith.set(box, report.fingerprint);
  return finding(pasted, report);
}

function clear() {
  problem.textContent = "";
  result.replaceChildren();
}

/** @param {() => string | Promise<string>} text */
async function show(text) {
  clear();
  try {
    result.replaceChildren(...check(await text()));
    result.scrollIntoView();
  } catch (error) {
    problem.textContent = error instanceof Unreadable ? error.message : `The verifier broke, so nothing was checked. ${error}`;
    problem.scrollIntoView({ block: "nearest" });
  }
}

byId("verify").disabled = false;
byId("unsupported").remove();
for (const box of ["pasted", ...BOXES]) {
  byId(box).addEventListener("input", () => {
    passedWith.delete(box);
    clear();
  });
}
byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  show(() => byId("pasted").value);
});
byId("file").addEventListener("change", async () => {
  const [file] = byId("file").files ?? [];
  if (file) await show(async () => (byId("pasted").value = await textOf(file)));
  byId("file").value = "";
});
