// A move of Bounds, acted out: its card travels, coins change hands, a marvel rises, a season opens.

import { at, drawn, motionLayer } from "motion";

/** @typedef {import("motion").Stage} Stage */
/** @typedef {{seat: number, verb: string, task: string, chosen: string | null, coins: number[], opensSeason: boolean}} Move */

const MOST_COINS = 6;
const MARVEL_MS = 1500;
const CARD_MS = 1000;
const LIFTED = 1.3;
const COIN = '<svg viewBox="0 0 24 24"><use href="#bd-coin"/></svg>';

class Act {
  /** @param {Stage} stage @param {Move} move */
  constructor(stage, move) {
    this.stage = stage;
    this.move = move;
    this.town = `.bd-town-${move.seat}`;
    this.colour = stage.board.querySelector(this.town)?.className.match(/seat-\d/)?.[0];
    this.middle = stage.spot(".bd-field");
  }

  /** What the mover has just gained, in their town and, on their own phone, in the tray. @param {string} selector */
  fresh(selector) {
    return [this.town, ".bd-tray"].flatMap((holder) => this.stage.board.querySelector(`${holder} ${selector}`) ?? []);
  }

  card() {
    const { stage } = this;
    const [face, from] = [stage.board.querySelector(".bd-taken > svg"), stage.find(".bd-taken")];
    if (!face || !from) return;
    const building = face.querySelector('[href^="#bd-building"]')?.getAttribute("href");
    const places = { build: [`${this.town} .bd-bank [href="${building}"]`, this.town], sell: [".bd-sold .bd-chip", ".bd-sold"] };
    const { verb } = this.move;
    const to = verb === "build" || verb === "sell" ? stage.spot(...places[verb]) : this.middle;
    const lifted = stage.inside(from, LIFTED);
    const frames = [at(from, 1 / LIFTED), at(lifted, 1, { offset: 0.15 }), at(lifted, 1, { offset: 0.35 }), at(to, 0.4, { offset: 0.88 }), at(to, 0.25, { opacity: 0 })];
    stage.fly(face.cloneNode(true), frames, { look: `bd-flying-card ${this.colour}`, width: LIFTED * from.width, duration: CARD_MS, fill: "backwards" });
  }

  /** Whatever leaves no gap in the spread, such as a drafted marvel or an insight, is held up, and then put in its place. */
  choice() {
    const { stage, middle, town } = this;
    const { chosen, verb, task, seat } = this.move;
    if (!chosen) return;
    const isRuined = task.startsWith("ruin");
    const source = isRuined ? `.bd-town-${1 - seat}` : { shelf: ".bd-shelf", salvage: ".bd-sold" }[task];
    const from = source ? stage.spot(source) : middle;
    const isKept = !isRuined && verb !== "sell";
    const places = isKept ? this.fresh(".bd-fresh") : [];
    const to = stage.spot(...places, isKept ? town : ".bd-sold");
    if (verb === "draft" || verb === "insight") for (const place of places) stage.holdBack(place, 0.9 * CARD_MS);
    const frames = [at(from, 0.4, { opacity: 0, easing: "ease-out" }), at(middle, 1, { offset: 0.22 }), at(middle, 1, { offset: 0.55 }), at(to, 0.45, { offset: 0.92 }), at(to, 0.35, { opacity: 0 })];
    const width = Math.min(0.3 * middle.width, 0.42 * middle.height);
    stage.fly(drawn(chosen), frames, { look: `bd-held-up ${this.colour}`, width, duration: CARD_MS }).style.fontSize = `${width / 9}px`;
  }

  /** Coins go from one purse to the other, or else to and from the middle. */
  coins() {
    const { coins } = this.move;
    const purses = coins.map((_, seat) => this.stage.spot(`.bd-town-${seat} .bd-purse`));
    coins.forEach((change, seat) => {
      const isPassed = change * coins[1 - seat] < 0;
      if (isPassed && change < 0) return;
      if (change > 0) this.stage.nudge(this.stage.board.querySelector(`.bd-town-${seat} .bd-purse`), 600);
      const [purse, other] = [purses[seat], isPassed ? purses[1 - seat] : this.middle];
      const [from, to] = change > 0 ? [other, purse] : [purse, other];
      const frames = [at(from, 0.6, { opacity: 0 }), at(from, 1, { offset: 0.1 }), at(to, 1, { offset: 0.9 }), at(to, 0.6, { opacity: 0 })];
      for (let number = 0; number < Math.min(Math.abs(change), MOST_COINS); number++) {
        this.stage.fly(drawn(COIN), frames, { look: "bd-flying-coin", width: 0.75 * purse.width, duration: 650, delay: 80 * number });
      }
    });
  }

  marvel() {
    const { stage, middle } = this;
    const raised = this.fresh(".bd-raised.bd-fresh");
    const tile = raised[0]?.querySelector(".bd-tile");
    if (!tile) return;
    const [width, to] = [0.5 * middle.width, stage.spot(...raised, this.town)];
    const frames = [
      at({ ...middle, y: middle.y + 0.5 * width }, 0.5, { opacity: 0, easing: "ease-out" }),
      at(middle, 1, { offset: 0.3 }),
      at(middle, 1.04, { offset: 0.7 }),
      at(to, 0.4, { offset: 0.95 }),
      at(to, 0.35, { opacity: 0 }),
    ];
    stage.fly(tile.cloneNode(true), frames, { look: "bd-rising-marvel", width, duration: MARVEL_MS });
  }

  season() {
    if (!this.move.opensSeason) return;
    const { stage, middle } = this;
    const copy = new DocumentFragment();
    copy.append(...[...stage.board.querySelectorAll(".bd-season > :not(span)")].map((part) => part.cloneNode(true)));
    const frames = [at(middle, 0.7, { opacity: 0 }), at(middle, 1, { offset: 0.2 }), at(middle, 1, { offset: 0.75 }), at(stage.spot(".bd-season"), 0.3, { opacity: 0 })];
    const delay = this.move.verb === "raise" ? MARVEL_MS : this.move.chosen ? CARD_MS : 0;
    stage.fly(copy, frames, { look: "bd-new-season", width: 0.9 * middle.width, duration: 1600, delay });
  }
}

export default motionLayer((stage, /** @type {Move} */ move) => {
  const act = new Act(stage, move);
  act.card();
  act.choice();
  act.coins();
  act.marvel();
  act.season();
});
