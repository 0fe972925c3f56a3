// Keeps the time of a playback of the count, and shows the results whenever there is none.

import { audioContext } from "audio";
import { kept } from "keeping";
import { findings } from "receipt/findings.js";
import { playTunes } from "tunes";
import { defineComponent, h, nextTick, onMounted, onUnmounted, provide, ref, watch } from "vue";

/** @typedef {{start: number, seconds_in: number, is_asked_for: boolean}} Playback */
/** @typedef {{time: import("vue").Ref<number>, isStill: boolean, skip: () => void, sound: (names: string) => void}} Playing */

/** A page that hears of a playback sooner than this starts it from the top. */
const PROMPT_SECONDS = 0.5;

export default defineComponent({
  props: { playback: Object, seconds: { type: Number, default: 0 }, isHeard: Boolean },
  emits: ["skip"],
  setup(props, { emit, slots }) {
    const root = ref(/** @type {HTMLElement | null} */ (null));
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const [time, isPlaying] = [ref(0), ref(false)];
    /** An empty animation, used as a clock. Unlike a timer, it keeps step with the real ones. @type {Animation | undefined} */
    let clock;
    let frame = 0;

    /** @param {string} names */
    function sound(names) {
      const audio = props.isHeard && !kept("muted") && audioContext();
      if (audio && audio.state === "running") playTunes(audio, names.split(" "));
    }

    function tick() {
      time.value = Number(clock?.currentTime) / 1000;
      frame = requestAnimationFrame(tick);
    }

    function stop() {
      cancelAnimationFrame(frame);
      clock?.cancel();
      isPlaying.value = false;
    }

    /** A screen reader goes on from the winner's name. */
    function end() {
      if (!isPlaying.value) return;
      stop();
      nextTick(() => root.value?.querySelector("h1")?.focus({ preventScroll: true }));
    }

    function follow() {
      const playback = /** @type {Playback | undefined} */ (props.playback);
      // Nobody wants to celebrate a game that has failed a check.
      if (!playback || playback.seconds_in >= props.seconds || findings.value.status === "failed") return end();
      if (isStill && !playback.is_asked_for) return isPlaying.value || sound("fanfare");
      stop();
      time.value = playback.seconds_in < PROMPT_SECONDS ? 0 : playback.seconds_in;
      isPlaying.value = true;
      clock = new Animation(new KeyframeEffect(document.body, null, 1000 * props.seconds));
      Object.assign(clock, { id: "count", onfinish: end, startTime: performance.now() - 1000 * time.value });
      frame = requestAnimationFrame(tick);
    }

    function skip() {
      end();
      emit("skip");
    }

    provide("playing", /** @type {Playing} */ ({ time, isStill, skip, sound }));
    // At once, so that the results are never drawn first.
    watch(() => props.playback?.start, follow, { immediate: true });
    watch(findings, ({ status }) => status === "failed" && end());
    onMounted(() => isPlaying.value || root.value?.querySelector("h1")?.focus({ preventScroll: true }));
    onUnmounted(stop);
    return () => h("div", { ref: root, class: "contents" }, isPlaying.value ? slots.count?.() : slots.default?.());
  },
});
