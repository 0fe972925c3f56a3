// Acts a move out over a board that is already up to date, so that nothing waits for it.
// Only copies move, and only by transform and opacity, so the board is not painted again meanwhile.

import { defineComponent, h } from "vue";

/** @typedef {{x: number, y: number, width: number, height: number}} Spot A box by its middle, within the layer. */
/** @typedef {{duration: number, delay?: number, easing?: string, fill?: FillMode}} Timing In milliseconds. */
/** @typedef {Timing & {look: string, width?: number, within?: Element}} Flight */
/** @typedef {() => Animation} Cue */

/** How much faster the rest of a move goes once the next has come. */
const HURRY = 3;
/** Room for the ring of colour around a piece. */
const RIM_PX = 4;

const mayMove = () => !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A keyframe that puts a piece's middle on a spot. @param {{x: number, y: number}} spot @param {number} scale @param {Keyframe} [more] @returns {Keyframe} */
export const at = ({ x, y }, scale, more) => ({
  transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`,
  opacity: 1,
  easing: "ease-in-out",
  ...more,
});

/** @param {string} markup The project's own. */
export const drawn = (markup) => document.createRange().createContextualFragment(markup);

/** Where a game's script acts one move out. The board is changed only once the script has read all that it needs. */
export class Stage {
  /** What hides a part of the new board, or stands in for a part of the old. @type {Cue[]} */
  atOnce = [];
  /** The rest, which the new board's first paint need not wait for. @type {Cue[]} */
  afterPaint = [];
  /** @type {HTMLElement[]} */
  pieces = [];
  speed = 1;
  /** Scripts ask for the same places many times, while the new board waits for its paint. @type {Map<Element, Spot | undefined>} */
  #found = new Map();

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.layer = layer;
    this.board = /** @type {HTMLElement} */ (layer.parentElement);
    this.origin = layer.getBoundingClientRect();
  }

  /** Where the first of these is that can be seen: a phone folds, scrolls and pans much away. @param {(string | Element | null)[]} wanted @returns {Spot | undefined} */
  find(...wanted) {
    for (const each of wanted) {
      const element = typeof each === "string" ? this.board.querySelector(each) : each;
      if (!element) continue;
      if (!this.#found.has(element)) this.#found.set(element, this.#isInSight(element) ? this.#spotOf(element.getBoundingClientRect()) : undefined);
      if (this.#found.get(element)) return this.#found.get(element);
    }
    return undefined;
  }

  /** The place of the first of these that can be seen, or else of the whole board. @param {(string | Element | null)[]} wanted */
  spot(...wanted) {
    return this.find(...wanted) ?? this.#spotOf(this.origin);
  }

  /** The nearest point at which something on a spot can swell and still be whole. @param {Spot} spot @param {number} scale */
  inside({ x, y, width, height }, scale) {
    /** @type {(middle: number, size: number, room: number) => number} */
    const fitted = (middle, size, room) => Math.max((scale * size) / 2 + RIM_PX, Math.min(middle, room - (scale * size) / 2 - RIM_PX));
    return { x: fitted(x, width, this.origin.width), y: fitted(y, height, this.origin.height) };
  }

  /** A new piece that shows only while it moves or, filled backwards, from the first frame. @param {Node} content @param {Keyframe[]} frames @param {Flight} flight */
  fly(content, frames, { look, width, within = this.layer, ...timing }) {
    const piece = Object.assign(document.createElement("div"), { className: `in-motion ${look}`, ariaHidden: "true" });
    if (width) piece.style.width = `${width}px`;
    piece.append(content);
    this.pieces.push(piece);
    this.#cue(timing, () => within.appendChild(piece).animate(frames, timing));
    return piece;
  }

  /** Animates a part of the board itself. @param {Element | null | undefined} element @param {Keyframe[]} frames @param {Timing} timing */
  move(element, frames, timing) {
    const filled = /** @type {Timing} */ ({ fill: "backwards", ...timing });
    if (element) this.#cue(filled, () => element.animate(frames, filled));
  }

  /** Keeps a part of the board out of sight until its copy has arrived. @param {Element | null | undefined} element @param {number} delay */
  holdBack(element, delay) {
    this.move(element, [{ opacity: 0 }, { opacity: 0 }], { delay, duration: 1 });
  }

  /** A swell of something that has just changed. @param {Element | null | undefined} element @param {number} delay */
  nudge(element, delay) {
    if (element && this.find(element)) this.move(element, [{ scale: 1 }, { scale: 1.45, offset: 0.35 }, { scale: 1 }], { delay, duration: 320, fill: "none" });
  }

  /** Rolls a number up to what it reads now, like a milometer. @param {Element | null} number @param {number} gain @param {Timing} timing */
  count(number, gain, timing) {
    const place = this.find(number);
    if (!number || !place) return;
    const { color, fontFamily, fontSize, fontWeight } = getComputedStyle(number);
    const first = Number(number.textContent) - gain;
    const reel = document.createElement("div");
    reel.textContent = Array.from({ length: gain + 1 }, (_, step) => first + step).join("\n");
    const end = (timing.delay ?? 0) + timing.duration;
    const { style } = this.fly(reel, [at(place, 1), at(place, 1)], { look: "milometer", duration: end, fill: "backwards" });
    Object.assign(style, { color, fontFamily, fontSize, fontWeight, height: `${place.height}px`, lineHeight: `${place.height}px` });
    this.move(reel, [{ translate: "0 0" }, { translate: `0 ${-gain * place.height}px` }], { easing: "ease-out", ...timing, fill: "both" });
    this.holdBack(number, end - 1);
  }

  /** @param {Timing} timing @param {Cue} cue */
  #cue({ fill }, cue) {
    (fill === "backwards" || fill === "both" ? this.atOnce : this.afterPaint).push(cue);
  }

  /** @param {DOMRect} box @returns {Spot} */
  #spotOf({ x, y, width, height }) {
    return { x: x + width / 2 - this.origin.x, y: y + height / 2 - this.origin.y, width, height };
  }

  /** @param {Element} element */
  #isInSight(element) {
    const box = element.getBoundingClientRect();
    if (!box.width || getComputedStyle(element).visibility !== "visible") return false;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    for (let around = element.parentElement; around && around !== this.board; around = around.parentElement) {
      if (!(around instanceof HTMLElement) || getComputedStyle(around).overflowY === "visible") continue;
      const { left, right, top, bottom } = around.getBoundingClientRect();
      if (x < left || x > right || y < top || y > bottom) return false;
    }
    return true;
  }
}

/**
 * The component of a layer that covers its parent, a board. The server counts the positions: one more is the next
 * move, and anything else a jump, such as a take-back or a page catching up, after which all is still at once.
 * @template Move @param {(stage: Stage, move: Move) => void} act
 */
export function motionLayer(act) {
  return defineComponent({
    props: { position: { type: Number, required: true }, move: Object },
    setup: () => ({ running: /** @type {Set<Animation>} */ (new Set()), clearings: 0 }),
    watch: {
      position(now, before) {
        const isShown = now === before + 1 && mayMove();
        // The next frame has the new board, and would lay it out anyway.
        requestAnimationFrame(() => (isShown && now === this.position ? this.act() : this.settle()));
      },
    },
    mounted() {
      if (this.position) requestAnimationFrame(this.settle);
      // A new board takes a frame to fit itself to the screen.
      if (this.move && mayMove()) requestAnimationFrame(() => requestAnimationFrame(() => this.move && this.act()));
      // Whoever touches the board wants to see it.
      for (const kind of ["pointerdown", "keydown"]) this.$el.parentElement.addEventListener(kind, this.clear, true);
    },
    methods: {
      async act() {
        if (!this.$el.isConnected) return;
        const stage = new Stage(this.$el);
        act(stage, /** @type {Move} */ (this.move));
        for (const earlier of this.running) earlier.playbackRate = HURRY;
        const { clearings } = this;
        const endings = this.start(stage.atOnce, stage.speed);
        await new Promise(requestAnimationFrame);
        if (clearings === this.clearings) endings.push(...this.start(stage.afterPaint, stage.speed));
        // The pieces go together, since each change to the page costs a layout.
        await Promise.all(endings);
        for (const piece of stage.pieces) piece.remove();
      },
      /** Gives a promise for the end of each animation. @param {Cue[]} cues @param {number} playbackRate */
      start(cues, playbackRate) {
        return cues.map((cue) => {
          const animation = Object.assign(cue(), { playbackRate });
          const forget = () => this.running.delete(animation);
          this.running.add(animation);
          return animation.finished.then(forget, forget);
        });
      },
      clear() {
        this.clearings++;
        for (const animation of this.running) animation.cancel();
      },
      /** It also ends what the styles begin whenever a part is drawn. */
      settle() {
        this.clear();
        if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
        for (const animation of this.$el.parentElement?.getAnimations({ subtree: true }) ?? []) {
          if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        }
      },
    },
    render: () => h("div", { class: "motion", "aria-hidden": "true" }),
  });
}
