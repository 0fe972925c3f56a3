// Arrow keys walk the focus along the board's data-stop elements, and it is never left on one that has gone.
// This runs in the browser so that Enter, however soon it follows, finds the focus already moved.

import { h } from "vue";

const STRIDES = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const isShown = (element) => element.offsetParent && getComputedStyle(element).visibility === "visible";
const isLost = (element) => element === document.body || element.closest("[inert]") || !isShown(element);

export default {
  mounted() {
    this.board = this.$el.parentElement;
    this.board.addEventListener("focusin", () => (this.engaged = true));
    document.addEventListener("keydown", this.walk);
    this.watcher = new MutationObserver(this.rescue);
    this.watcher.observe(this.board, { subtree: true, childList: true, attributeFilter: ["class"] });
  },
  unmounted() {
    document.removeEventListener("keydown", this.walk);
    this.watcher.disconnect();
  },
  methods: {
    stops() {
      return document.querySelector(".sheet") ? [] : [...this.board.querySelectorAll("[data-stop]")].filter(isShown);
    },
    walk(event) {
      this.engaged = true;
      const stride = STRIDES[event.key];
      if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
      const stops = this.stops();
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
      if (!this.engaged || !isLost(document.activeElement)) return;
      const stops = this.stops();
      (this.chosen(stops) ?? stops[0])?.focus({ preventScroll: true });
    },
    toConfirm() {
      this.$nextTick(() => this.board.querySelector(".bd-actions > :last-child").focus());
    },
  },
  render: () => h("span", { hidden: true }),
};
