// Keeps the screen on. Plain http has no wake lock; there, browsers do as much for a video that is playing.
// Safari wants it to have a sound track. Elsewhere one would stop the phone's music, and being in view is enough.

import { defineComponent, h } from "vue";
import { audioContext } from "audio";
import { kept } from "keeping";

const OCCASIONS = ["click", "keyup", "visibilitychange"];
const NEEDS_SOUND = navigator.vendor.startsWith("Apple");

function blankFilm() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const brush = canvas.getContext("2d");
  const film = canvas.captureStream();
  brush?.fillRect(0, 0, 2, 2);
  const silence = NEEDS_SOUND && audioContext()?.createMediaStreamDestination().stream.getAudioTracks()[0];
  if (silence) film.addTrack(silence);
  return film;
}

export default defineComponent({
  data: () => ({ lock: /** @type {Promise<WakeLockSentinel | void> | undefined} */ (undefined) }),
  mounted() {
    for (const type of OCCASIONS) document.addEventListener(type, this.ask);
    this.ask();
  },
  unmounted() {
    for (const type of OCCASIONS) document.removeEventListener(type, this.ask);
    this.lock?.then((lock) => lock?.release());
  },
  methods: {
    ask() {
      if (document.hidden) return;
      if (navigator.wakeLock) {
        const request = () => navigator.wakeLock.request("screen").catch(() => {});
        this.lock = Promise.resolve(this.lock).then((lock) => (lock && !lock.released ? lock : request()));
        return;
      }
      if (NEEDS_SOUND && !audioContext()) return;
      const video = /** @type {HTMLVideoElement} */ (this.$el);
      video.srcObject ??= blankFilm();
      // Mute gives an iPhone's music back: by its audio session, or by muting the video where it has none.
      video.muted = !NEEDS_SOUND || (Boolean(kept("muted")) && !("audioSession" in navigator));
      if (video.paused) video.play().catch(() => {});
    },
  },
  render: () => h("video", { class: "stay-awake", playsinline: true, "aria-hidden": "true", tabindex: -1 }),
});
