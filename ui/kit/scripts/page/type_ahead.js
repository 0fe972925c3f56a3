// A key confirms the move that the screen shows. So one that is typed ahead of the screen waits until the table has
// answered every earlier tap and key. It is dropped if its decision passes meanwhile, or if the player taps something.

import { oldestTapWait } from "./pending_taps.js";

const POLL_MS = 15;

/** @type {{holder: HTMLElement, key: string, decision: string}[]} */
const waiting = [];
/** @type {Event | undefined} */
let released;
let polling = 0;

document.addEventListener(
  "tablekey",
  (event) => {
    const holder = /** @type {HTMLElement} */ (event.target);
    const { decision } = holder.dataset;
    if (event === released || !decision || !(waiting.length || oldestTapWait())) return;
    event.stopPropagation();
    waiting.push({ holder, key: /** @type {CustomEvent} */ (event).detail, decision });
    polling ||= setInterval(release, POLL_MS);
  },
  true,
);

document.addEventListener("click", () => waiting.splice(0), true);

function release() {
  if (oldestTapWait()) return;
  const next = waiting.shift();
  if (!next) {
    clearInterval(polling);
    polling = 0;
  } else if (next.holder.dataset.decision === next.decision) {
    next.holder.dispatchEvent((released = new CustomEvent("tablekey", { detail: next.key })));
  }
}
