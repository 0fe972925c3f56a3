// A list whose rows are redrawn: the keyboard's focus and the chosen row must not get lost.

import { h } from "vue";

const isShown = (element) => element.isConnected && element.offsetParent !== null;

export default {
  props: { topic: String },
  mounted() {
    this.board = this.$el.closest(".haul");
    this.board.addEventListener("focusin", ({ target }) => (this.focused = target));
    this.changes = new MutationObserver(() => {
      this.keepFocus();
      this.showChosen();
    });
    this.changes.observe(this.board, { subtree: true, childList: true, attributeFilter: ["class", "data-topic"] });
  },
  unmounted() {
    this.changes.disconnect();
  },
  watch: {
    topic() {
      this.$el.scrollTop = 0;
    },
  },
  methods: {
    keepFocus() {
      const lost = this.focused;
      if (!lost || isShown(lost) || ![lost, document.body].includes(document.activeElement)) return;
      const buttons = [...this.board.querySelectorAll("button[data-pick]")].filter(isShown);
      const twin = buttons.find((button) => button.dataset.pick === lost.dataset.pick);
      (twin ?? buttons.find((button) => this.$el.contains(button)))?.focus({ preventScroll: true });
    },
    showChosen() {
      const chosen = this.$el.querySelector(".haul-chosen");
      if (chosen !== this.chosen) chosen?.scrollIntoView({ block: "nearest" });
      this.chosen = chosen;
    },
  },
  render() {
    return h("div", { class: "haul-list", "data-topic": this.topic }, this.$slots.default());
  },
};
