// A move of Haul, acted out: cards and contracts change hands, trucks roll onto a road, a depot rises, points count.

import { at, drawn, motionLayer } from "motion";
import { raiseDepot, rollTrucks } from "building_sites";

/** @typedef {import("motion").Stage} Stage */
/** @typedef {import("motion").Spot} Spot */
/**
 * @typedef {object} Move Each verb has only the parts that it needs.
 * @property {number} seat
 * @property {"market" | "draw" | "discard" | "road" | "depot" | "contracts" | "keep" | "pass"} verb
 * @property {string[]} market As it was.
 * @property {number[]} taken
 * @property {number} count
 * @property {number} returned
 * @property {string} site
 * @property {string[]} paid
 * @property {number} points
 */
/** @typedef {{face: string, from: Spot, to: Spot}} Trip A face is a cargo, "back", "contract" or "contract kept". */

const TRIP_MS = 1000;
const PAYING_MS = 800;
const STAGGER_MS = 60;
/** On a phone the ways are short, and its player may be waiting to see the market. */
const SPEED_IN_THE_HAND = 1.5;
const DECK = '[data-pick="deck"]';

/** @param {number} number */
const slot = (number) => `[data-pick="card ${number}"]`;

/** @param {string} face */
function card(face) {
  const icon = face.startsWith("contract") ? "contracts" : face === "back" ? "trucks" : face;
  const name = icon === face ? `<span>${face}</span>` : "";
  return drawn(`<span class="haul-card ${face}"><svg class="haul-icon" viewBox="-13 -13 26 26"><use href="#haul-${icon}"/></svg>${name}</span>`);
}

/** One move. Whatever changes hands is first held up over the map, beside its player, large enough for the room. */
class Act {
  /** @param {Stage} stage @param {Move} move */
  constructor(stage, move) {
    this.stage = stage;
    this.move = move;
    this.panel = stage.board.querySelectorAll(".haul-player")[move.seat];
    this.colour = this.panel.className.match(/seat-\d/)?.[0];
    this.isOwn = stage.layer.dataset.ownSeat === String(move.seat);
    this.map = stage.spot(".haul-window", ".haul-atlas");
    this.cardWidth = Math.min(6 * parseFloat(getComputedStyle(stage.layer).fontSize), this.map.width / 6, this.map.height / 2.6);
  }

  /** The player's count of something or, on their own phone, the thing itself. @param {string} count @param {string} [own] */
  holder(count, own) {
    return this.stage.spot(this.isOwn && own ? own : null, this.panel.querySelector(count), this.panel);
  }

  /** @param {string} face */
  hand(face) {
    return this.holder(face === "flatbed" ? ".of-flatbed" : ".of-cards", face === "back" ? ".haul-hand" : `[data-cargo="${face}"]`);
  }

  /** @param {string} name */
  pile(name) {
    return this.stage.find(name, ".haul-piles") ?? this.offStage();
  }

  /** Where the piles are when a phone has folded them away. @returns {Spot} */
  offStage() {
    return { ...this.map, y: this.map.y + this.map.height / 2, width: this.cardWidth / 2 };
  }

  /** The point of the map nearest to the player that has room for a row of cards. @param {number} cards */
  beside(cards) {
    const { map, cardWidth } = this;
    const player = this.stage.spot(this.isOwn ? ".haul-hand" : null, this.panel);
    /** @type {(wanted: number, middle: number, room: number) => number} */
    const nearest = (wanted, middle, room) => middle + Math.sign(wanted - middle) * Math.min(Math.abs(wanted - middle), Math.max(0, room / 2));
    return { x: nearest(player.x, map.x, map.width - (1.05 * cards + 0.5) * cardWidth), y: nearest(player.y, map.y, map.height - 1.8 * cardWidth) };
  }

  /** Gives the time at which the last has arrived. @param {Trip[]} trips @param {number} [duration] */
  carry(trips, duration = TRIP_MS) {
    const { cardWidth } = this;
    const row = this.beside(trips.length);
    const sizeAt = (/** @type {Spot} */ spot) => Math.min(spot.width / cardWidth, spot.height / cardWidth, 0.8);
    trips.forEach(({ face, from, to }, number) => {
      const place = number - (trips.length - 1) / 2;
      const shown = { x: row.x + 1.05 * place * cardWidth, y: row.y + 0.03 * place * place * cardWidth };
      const fanned = `${at(shown, 1).transform} rotate(${4 * place}deg)`;
      const frames = [
        at(from, sizeAt(from), { easing: "ease-out" }),
        { ...at(shown, 1, { offset: 0.28 }), transform: fanned },
        { ...at(shown, 1, { offset: 0.64 }), transform: fanned },
        at(to, Math.max(0.35, sizeAt(to)), { offset: 0.93 }),
        at(to, 0.3, { opacity: 0 }),
      ];
      this.flyCard(face, frames, { duration, delay: STAGGER_MS * number, fill: this.move.verb === "market" ? "backwards" : "none" });
    });
    return duration + STAGGER_MS * (trips.length - 1);
  }

  /** @param {string} face @param {Keyframe[]} frames @param {import("motion").Timing} timing */
  flyCard(face, frames, timing) {
    const piece = this.stage.fly(card(face), frames, { look: `haul-flying-card ${this.colour}`, width: this.cardWidth, ...timing });
    piece.style.fontSize = `${this.cardWidth / 6}px`;
    // The banner has moved on to the next player, so the card says whose it is.
    piece.append(this.panel.querySelector(".emblem")?.cloneNode(true) ?? "");
  }

  /** @param {string} count @param {number} arrival */
  gain(count, arrival) {
    this.stage.nudge(this.panel.querySelector(count), arrival - 150);
  }

  market() {
    const { stage } = this;
    const { market, taken } = this.move;
    const trips = taken.map((number) => ({ face: market[number], from: stage.find(slot(number)) ?? this.offStage(), to: this.hand(market[number]) }));
    this.gain(".of-cards", this.carry(trips));
    const kept = [...market.keys()].filter((number) => !taken.includes(number));
    for (const number of market.keys()) {
      const [lying, place] = [stage.board.querySelector(`${slot(number)} .haul-card:not(.gap)`), stage.find(slot(number))];
      const from = stage.find(number < kept.length ? slot(kept[number]) : DECK);
      if (!lying || !place || !from || kept[number] === number) continue;
      if (number < kept.length) this.slide(lying, from, place);
      else this.turnUp(lying, from, place, 380 + 140 * (number - kept.length));
    }
  }

  /** @param {Element} lying @param {Spot} from @param {Spot} to */
  slide(lying, from, to) {
    this.stage.move(lying, [{ translate: `${from.x - to.x}px ${from.y - to.y}px` }, { translate: "0 0" }], { delay: 160, duration: 300, easing: "ease-in-out" });
  }

  /** A card comes face down from the deck, and turns over in its slot. @param {Element} lying @param {Spot} deck @param {Spot} place @param {number} delay */
  turnUp(lying, deck, place, delay) {
    const edgeOn = { ...at(place, 1), transform: `${at(place, 1).transform} scaleX(0)` };
    const back = this.stage.fly(card("back"), [at(deck, 1), at(place, 1, { offset: 0.68, easing: "ease-in" }), edgeOn], { look: "haul-dealt-card", width: place.width, delay, duration: 380 });
    back.style.height = `${place.height}px`;
    this.stage.move(lying, [{ scale: "0 1" }, { scale: "1 1" }], { delay: delay + 380, duration: 130, easing: "ease-out" });
  }

  // The player who draws has a choice to make at once, and sees the cards turn over there.
  draw() {
    if (this.isOwn) return;
    const trip = { face: "back", from: this.stage.find(DECK) ?? this.offStage(), to: this.hand("back") };
    this.carry(Array(this.move.count).fill(trip));
  }

  discard() {
    this.gain(".of-cards", this.carry([{ face: "back", from: this.hand("back"), to: this.pile(".of-discards") }]));
  }

  contracts() {
    if (this.isOwn) return;
    this.carry(Array(this.move.count).fill({ face: "contract", from: this.pile(".of-pile"), to: this.holder(".of-contracts") }));
  }

  keep() {
    const [from, held] = [this.holder(".of-contracts"), this.holder(".of-contracts", ".haul-contracts")];
    const kept = Array(this.move.count).fill({ face: "contract kept", from, to: held });
    const returned = Array(this.move.returned).fill({ face: "contract", from, to: this.pile(".of-pile") });
    this.gain(".of-contracts", this.carry([...kept, ...returned]));
  }

  /** The price goes to the site, and so leads the eye there. @param {Spot} site */
  pay(site) {
    const to = { ...site, width: 0 };
    this.carry(this.move.paid.map((face) => ({ face, from: this.hand(face), to })), PAYING_MS);
  }

  road() {
    const { stage } = this;
    const road = stage.board.querySelector(`.haul-built[data-road="${this.move.site}"]`);
    const site = stage.find(road) ?? this.offStage();
    this.pay(site);
    const parked = road ? rollTrucks(stage, road, 560) : PAYING_MS;
    const score = this.panel.querySelector(".score b");
    const above = { x: site.x, y: Math.max(site.y - 0.7 * this.cardWidth, 0.4 * this.cardWidth) };
    const to = stage.spot(score, this.panel);
    const frames = [at(site, 0.2, { opacity: 0, easing: "ease-out" }), at(above, 1, { offset: 0.2 }), at(above, 1, { offset: 0.5 }), at(to, 0.5, { offset: 0.92 }), at(to, 0.4, { opacity: 0 })];
    this.say(`+${this.move.points}`, frames, { delay: parked - 250, duration: 850 });
    stage.count(score, this.move.points, { delay: parked + 520, duration: 200 + 30 * this.move.points });
  }

  depot() {
    const { stage } = this;
    const depot = stage.board.querySelector(`.haul-depot[data-town="${this.move.site}"]`);
    const site = stage.find(depot?.lastElementChild ?? null) ?? this.offStage();
    this.pay(site);
    const risen = depot ? raiseDepot(stage, depot, PAYING_MS - 150) : PAYING_MS;
    const to = this.hand("flatbed");
    const frames = [at(site, 0.2, { opacity: 0, easing: "ease-out" }), at(site, 0.8, { offset: 0.25 }), at(to, 0.45, { offset: 0.92 }), at(to, 0.3, { opacity: 0 })];
    this.flyCard("flatbed", frames, { delay: risen - 100, duration: 700 });
    this.gain(".of-flatbed", risen + 600);
  }

  pass() {
    const place = this.beside(1.5);
    const frames = [at(this.stage.spot(this.panel), 0.3, { opacity: 0 }), at(place, 1, { offset: 0.25 }), at(place, 1, { offset: 0.8 }), at(place, 1, { opacity: 0 })];
    this.say("Pass", frames, { duration: TRIP_MS });
  }

  /** @param {string} words @param {Keyframe[]} frames @param {import("motion").Timing} timing */
  say(words, frames, timing) {
    this.stage.fly(new Text(words), frames, { look: `haul-flying-words ${this.colour}`, ...timing }).style.fontSize = `${0.42 * this.cardWidth}px`;
  }
}

export default motionLayer((stage, /** @type {Move} */ move) => {
  if (stage.board.matches(".haul-phone")) stage.speed = SPEED_IN_THE_HAND;
  new Act(stage, move)[move.verb]();
});
