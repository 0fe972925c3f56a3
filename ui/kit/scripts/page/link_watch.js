// Notices a link that has died without closing, and has it replaced as soon as the server answers again.
// The old link is kept until then: one that has only stalled goes on as it was.

import { showLink } from "./link_status.js";

const TICK_MS = 250;
/** The server is never silent for more than 1.2 s. */
const PATIENCE_MS = 1600;
/** Each replacement that does not help gets this much longer, for the link may only be slow. */
const MORE_PATIENCE_MS = 750;
const MOST_PATIENCE_MS = 15_000;
/** After a stall, the old link may speak a moment after the probe. */
const GRACE_MS = 100;
const TICKS_UNTIL_TOLD = 4;
const CONNECTIONS_TO_A_HOST = 6;
const PROBE = new URL("../../alive", import.meta.url);

/**
 * @typedef {object} Link
 * @property {() => boolean} isWanted
 * @property {() => number} waited How long the oldest request has gone unanswered, in milliseconds.
 * @property {() => void} replace
 */

/**
 * @param {Link} link
 * @returns What to call when the link opens, carries a message, and closes or loses one.
 */
export function watchLink(link) {
  let heardAt = performance.now();
  let replacedAt = -Infinity;
  let isClosed = false;
  let replacements = 0;
  let ticksInDoubt = 0;

  function isInDoubt() {
    const now = performance.now();
    const more = Math.min(Math.max(replacements - 1, 0) * MORE_PATIENCE_MS, MOST_PATIENCE_MS);
    const waited = Math.min(Math.max(now - heardAt, link.waited()), now - replacedAt);
    return link.isWanted() && waited > (isClosed ? 0 : PATIENCE_MS) + more;
  }

  /** @param {number} milliseconds */
  async function probe(milliseconds) {
    if (!(await serverAnswers(milliseconds))) return;
    await new Promise((resolve) => setTimeout(resolve, GRACE_MS));
    if (!isInDoubt()) return;
    link.replace();
    replacements += 1;
    replacedAt = performance.now();
    isClosed = false;
  }

  setInterval(() => {
    const tick = isInDoubt() ? ticksInDoubt++ : (ticksInDoubt = 0) - 1;
    if (tick === TICKS_UNTIL_TOLD) showLink("lost");
    // The browser's idle connections have probably died too. Giving up on a request is the only way to close one.
    if (tick === 0 && !isClosed) for (let n = 0; n < CONNECTIONS_TO_A_HOST; n++) probe(TICK_MS);
    // Most probes soon make way for the next. One at a time waits long enough for a slow network.
    else if (tick >= 0) probe(tick % 24 === 1 ? 24 * TICK_MS : 4 * TICK_MS);
  }, TICK_MS);

  return {
    opened() {
      heardAt = performance.now();
      isClosed = false;
      showLink("up");
    },
    heard() {
      heardAt = performance.now();
      if (link.waited() <= 0) replacements = 0;
      if (!isInDoubt()) showLink("up");
    },
    closed() {
      isClosed = true;
    },
  };
}

/** @param {number} milliseconds */
async function serverAnswers(milliseconds) {
  try {
    const signal = AbortSignal.timeout(milliseconds);
    const { status, type } = await fetch(PROBE, { cache: "no-store", redirect: "manual", signal });
    // A proxy's login has run out, and only a reload can show its form.
    if (type === "opaqueredirect" || status === 401) location.reload();
    return status === 204;
  } catch {
    return false;
  }
}
