// Arrow keys walk the focus along a board's stops, and it is never left on something that has gone or been disabled.
// This runs in the browser so that Enter, however soon it follows, finds the focus already moved.

import { h } from "vue";

const STRIDES = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const isShown = (element) => element.offsetParent && getComputedStyle(element).visibility === "visible";
const isGone = (element) => element === document.body || element.closest("[aria-hidden=true]") || !isShown(element);
const isDisabled = (element) => element.matches(":disabled, [aria-disabled=true]");
const isUsable = (element) => !isGone(element) && !isDisabled(element);

export default {
  props: { stops: String, toStops: Boolean },
  mounted() {
    this.board = this.$el.parentElement;
    // A board that follows a tap, as on Start or on a cover, takes the focus that the button had.
    this.engaged = navigator.userActivation?.hasBeenActive;
    this.board.addEventListener("focusin", ({ target }) => {
      this.engaged = true;
      // A player may go to a disabled control on purpose, to ask why it is.
      this.visitedDisabled = isDisabled(target) ? target : null;
      // From a detour, such as a panel, the focus goes back to where it was.
      if (target.closest("[data-detour]")) this.returnTo = this.lastFocused;
      else [this.lastFocused, this.lastPick, this.returnTo] = [target, target.dataset.pick, null];
    });
    document.addEventListener("keydown", this.walk);
    // Looking forces a layout, so it waits for the next frame unless a key may come sooner.
    this.watcher = new MutationObserver(() => (this.usesKeys ? this.rescue() : requestAnimationFrame(this.rescue)));
    this.watcher.observe(this.board, { subtree: true, childList: true, attributeFilter: ["class", "hidden", "aria-disabled", "data-topic"] });
    requestAnimationFrame(this.rescue);
  },
  unmounted() {
    document.removeEventListener("keydown", this.walk);
    this.watcher.disconnect();
  },
  methods: {
    shownStops() {
      return document.querySelector(".sheet") ? [] : [...this.board.querySelectorAll(this.stops)].filter(isShown);
    },
    walk(event) {
      this.engaged = this.usesKeys = true;
      const stride = STRIDES[event.key];
      if (!stride || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const stops = this.shownStops();
      // An open panel is the only stop, and the arrows scroll it.
      if (!stops.length || (stops.length === 1 && stops[0] === event.target)) return;
      event.preventDefault();
      const from = stops.indexOf(stops.includes(event.target) ? event.target : this.chosen(stops));
      stops.at(from < 0 ? Math.min(stride, 0) : (from + stride) % stops.length).focus();
    },
    chosen(stops) {
      return stops.find((stop) => stop.getAttribute("aria-pressed") === "true");
    },
    rescue() {
      const focused = document.activeElement;
      if (focused === this.visitedDisabled && !isDisabled(focused)) this.visitedDisabled = null;
      const isStuck = this.board.contains(focused) && isDisabled(focused) && focused !== this.visitedDisabled;
      if (!(isGone(focused) || isStuck) || !this.engaged || !this.board.isConnected || document.querySelector(".sheet")) return;
      const stops = this.toStops ? this.shownStops().filter(isUsable) : [];
      const redrawn = this.lastPick && stops.find((stop) => stop.dataset.pick === this.lastPick);
      const before = this.returnTo && isUsable(this.returnTo) && this.returnTo;
      (before || redrawn || this.chosen(stops) || stops[0] || this.heading())?.focus({ preventScroll: true });
    },
    heading() {
      const heading = [...this.board.querySelectorAll("h2")].find(isShown) ?? document.querySelector("h1");
      return heading && Object.assign(heading, { tabIndex: -1 });
    },
    moveTo(selector) {
      this.$nextTick(() => this.board.querySelector(selector).focus());
    },
  },
  render: () => h("span", { hidden: true }),
};
