// A moment as a day, and perhaps a time of day, in this browser's time zone.

import { defineComponent, h } from "vue";

export default defineComponent({
  props: { seconds: { type: Number, required: true }, withTime: Boolean },
  setup: (props) => () => {
    const moment = new Date(props.seconds * 1000);
    const day = moment.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
    const time = moment.toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
    return h("time", { datetime: moment.toISOString() }, props.withTime ? `${day}, ${time}` : day);
  },
});
