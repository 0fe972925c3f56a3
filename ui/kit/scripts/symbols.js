// A game's drawings, fetched as a file so that they are compressed and cached, unlike socket messages.

import { defineComponent, h } from "vue";

const RETRY_MS = 1000;
const PATIENCE_MS = 15_000;

export default defineComponent({
  props: { path: { type: String, required: true } },
  data: () => ({ markup: "" }),
  async mounted() {
    while (!this.markup) {
      this.markup = await fetch(this.path, { signal: AbortSignal.timeout(PATIENCE_MS) })
        .then((response) => (response.ok ? response.text() : ""))
        .catch(() => "");
      if (!this.markup) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  },
  render() {
    return h("svg", { class: "symbols", "aria-hidden": "true", innerHTML: this.markup });
  },
});
