// Name tags for the towns that a player is looking for, where the map's own lettering will not do.

/** @typedef {{x: number, y: number, width: number, height: number}} Box By its middle, in the window's pixels. */
/** @typedef {Box & {tag: HTMLElement, name: Element}} Town */
/** @typedef {{width: number, height: number, scale: number}} Room */

const GAP_PX = 3;
const LEGIBLE_TYPE_PX = 10.5;
/** Above, below, right, left, and then the corners. */
const SIDES = [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]];

/** @param {Box} one @param {Box} other */
function overlap(one, other) {
  const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x);
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** @param {number} middle @param {number} size @param {number} room */
const inside = (middle, size, room) => Math.max(size / 2 + 1, Math.min(middle, room - size / 2 - 1));

/** @param {Box} box @param {Box[]} others */
const covered = (box, others) => others.reduce((sum, other) => sum + overlap(box, other), 0);

/** @param {Element} name @param {DOMRect} pane @param {Room} room */
function isLegible(name, pane, room) {
  const { left, right, top, bottom } = name.getBoundingClientRect();
  const isWhole = left >= pane.left && right <= pane.left + room.width && top >= pane.top && bottom <= pane.bottom;
  // Not by its height, to which Firefox adds the outline.
  return isWhole && Number(name.firstElementChild?.getAttribute("font-size")) * room.scale >= LEGIBLE_TYPE_PX;
}

/**
 * Swaps each printed name that is small or cut off for its tag. That goes beside the town, wholly in the window,
 * where it covers least of the towns, the other tags and the ways.
 * @param {HTMLElement} pane
 * @param {Room} room The part of the pane that is clear of buttons, and the map's scale.
 * @param {Town[]} towns
 * @param {Box[]} ways Spots along the lit roads.
 */
export function nameTowns(pane, room, towns, ways) {
  const bounds = pane.getBoundingClientRect();
  const isInView = (/** @type {Box} */ { x, y }) => x > 0 && x < room.width && y > 0 && y < room.height;
  const tagged = towns
    .filter((town) => isInView(town) && !isLegible(town.name, bounds, room))
    .map((town) => ({ town, width: town.tag.offsetWidth, height: town.tag.offsetHeight }));
  for (const element of pane.querySelectorAll(".tagged")) element.classList.remove("tagged");
  /** @type {Box[]} */
  const taken = [...towns];
  const cost = (/** @type {Box} */ box) => 20 * covered(box, taken) + covered(box, ways);
  for (const { town, width, height } of tagged) {
    const best = SIDES.map(([right, down]) => ({
      x: inside(town.x + right * (width / 2 + (down ? 0 : town.width / 2 + GAP_PX)), width, room.width),
      y: inside(town.y + down * ((height + town.height) / 2 + GAP_PX), height, room.height),
      width,
      height,
    })).reduce((best, box) => (cost(box) < cost(best) ? box : best));
    taken.push(best);
    town.tag.style.translate = `${Math.round(best.x - width / 2)}px ${Math.round(best.y - height / 2)}px`;
    for (const element of [town.tag, town.name]) element.classList.add("tagged");
  }
}
