// One seat's pieces. Each is keyed by its markup, so that the browser parses and paints only a new one.

import { defineComponent, h } from "vue";

export default defineComponent({
  props: { pieces: { type: Array, required: true } },
  render() {
    const drawn = this.pieces.map((markup) => h("g", { key: String(markup), innerHTML: markup }));
    return h("g", { class: "haul-pieces", role: "img" }, drawn);
  },
});
