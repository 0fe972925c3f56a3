// Trucks and depots on their way onto the map. The copies lie on the map itself, so they pan and zoom with it.

import { drawn } from "motion";

/** @typedef {import("motion").Stage} Stage */
/** @typedef {{x: number, y: number, turn?: number, size?: number}} Pose In the map's own units, and degrees. */

/** The side of the square that a copy is drawn in. */
const SIDE = 64;
/** A copy is drawn this much too large, so that it stays sharp as it swells. */
const LARGEST = 3;
const STEPS = 12;

/** @param {Pose} pose @param {Keyframe} [more] @returns {Keyframe} */
function posed({ x, y, turn = 0, size = 1 }, more) {
  const share = (/** @type {number} */ length) => `${(100 * length) / (SIDE * LARGEST) - 50}%`;
  return { transform: `translate(${share(x)}, ${share(y)}) rotate(${turn}deg) scale(${size / LARGEST})`, opacity: 1, ...more };
}

/** @param {SVGUseElement} piece @returns {Pose} */
function poseOf(piece) {
  const [x, y, turn = 0] = (piece.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
  return { x, y, turn };
}

/** Moves a copy of a piece, which itself shows once the copy is done. @param {Stage} stage @param {SVGUseElement} piece @param {Keyframe[]} frames @param {{delay: number, duration: number, easing?: string}} timing */
function bringOn(stage, piece, frames, timing) {
  const sheet = /** @type {SVGSVGElement} */ (piece.ownerSVGElement);
  const copy = drawn(`<svg viewBox="${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}"><use href="${piece.getAttribute("href")}"/></svg>`);
  const look = `haul-arriving ${piece.parentElement?.classList[1]}`;
  const { style } = stage.fly(copy, frames, { look, within: /** @type {Element} */ (sheet.parentElement), ...timing });
  style.width = `${(100 * SIDE * LARGEST) / sheet.viewBox.baseVal.width}%`;
  stage.holdBack(piece, timing.delay + timing.duration - 20);
}

/** The convoy drives out of one end of the road, the way that its trucks face. Gives the time at which it is parked. @param {Stage} stage @param {Element} road @param {number} delay */
export function rollTrucks(stage, road, delay) {
  const line = /** @type {SVGPathElement} */ (road.querySelector("path"));
  const trucks = [...road.querySelectorAll("use")];
  const length = line.getTotalLength();
  const ends = [line.getPointAtLength(0), line.getPointAtLength(length)];
  const radians = ((poseOf(trucks[0]).turn ?? 0) * Math.PI) / 180;
  const isForwards = (ends[1].x - ends[0].x) * Math.cos(radians) + (ends[1].y - ends[0].y) * Math.sin(radians) > 0;
  const start = ends[isForwards ? 0 : 1];
  const pointAt = (/** @type {number} */ driven) => line.getPointAtLength(isForwards ? driven : length - driven);
  const distances = trucks.map(poseOf).map(({ x, y }) => Math.hypot(x - start.x, y - start.y));
  const duration = 620 + 70 * trucks.length;
  trucks.forEach((truck, number) => {
    const parked = poseOf(truck);
    const frames = Array.from({ length: STEPS }, (_, step) => {
      const share = step / STEPS;
      const driven = distances[number] - Math.max(...distances) * (1 - share);
      const [here, ahead] = [pointAt(Math.max(0, driven)), pointAt(Math.max(0, driven) + 4)];
      const heading = (Math.atan2(ahead.y - here.y, ahead.x - here.x) * 180) / Math.PI;
      // On an upright road a parked truck may face against the rest.
      const turn = heading + 180 * Math.round(((parked.turn ?? 0) - heading) / 180);
      return posed({ x: here.x, y: here.y, turn, size: driven > 0 ? 1.12 : 0.4 }, { opacity: driven > 0 ? 1 : 0 });
    });
    bringOn(stage, truck, [...frames, posed(parked)], { delay, duration, easing: "cubic-bezier(0.3, 0.1, 0.4, 1)" });
  });
  return delay + duration;
}

/** A depot rises out of the ground, enlarged, and settles. Gives the time when it is done. @param {Stage} stage @param {Element} depot @param {number} delay */
export function raiseDepot(stage, depot, delay) {
  const building = /** @type {SVGUseElement} */ (depot.querySelector("use"));
  const site = poseOf(building);
  const standing = (/** @type {number} */ size) => ({ ...site, y: site.y + 17 * (1 - size), size });
  const flat = posed({ ...standing(0), size: 2 });
  const frames = [
    { ...flat, transform: `${flat.transform} scaleY(0)`, easing: "cubic-bezier(0.2, 1.3, 0.5, 1)" },
    posed(standing(2.6), { offset: 0.45 }),
    posed(standing(2.6), { offset: 0.65, easing: "ease-in-out" }),
    posed(site),
  ];
  const duration = 800;
  bringOn(stage, building, frames, { delay, duration });
  return delay + duration;
}
