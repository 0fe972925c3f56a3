// How a page's elements become DOM. Part of the adapter: see nicegui_adapter.js.
//
// NiceGUI draws the whole page again at each update. Here each element is a component, drawn only when it changes.

const nicegui = /** @type {any} */ (window);
const { createApp, renderRecursively, Vue } = nicegui;

/** What the server says of each element, by number. @type {Record<number, {props: object} | undefined>} */
let descriptions = {};
/** @type {Map<number, any>} */
const drawn = new Map();

/** @type {(elements: object, options: unknown) => unknown} */
nicegui.createApp = (elements, options) => createApp((descriptions = Vue.shallowReactive(elements)), options);

const OwnComponent = {
  props: ["number"],
  /** @this {any} */
  render() {
    const description = descriptions[this.number];
    drawn.set(this.number, this);
    // A text box changes its own description as it is typed in.
    const isTypedIn = description && "loopback" in description.props;
    return renderRecursively({ [this.number]: isTypedIn ? Vue.reactive(description) : description }, this.number);
  },
  /** @this {any} */
  unmounted() {
    if (drawn.get(this.number) === this) drawn.delete(this.number);
  },
};

/** @type {(elements: object, number: number) => unknown} */
nicegui.renderRecursively = (_, number) => Vue.h(OwnComponent, { key: number, number });

/** NiceGUI's own looks in the root's references. @param {number | string} number */
nicegui.getElement = (number) => drawn.get(Number(number))?.$refs[`r${number}`];

// A translator swaps text nodes for its own, and Vue would go on writing to the old ones.
// Given a string for its content, it replaces whatever the element holds.
nicegui.Vue = {
  ...Vue,
  /** @type {(tag: unknown, props: any, slots: any) => unknown} */
  h(tag, props, slots) {
    if (typeof tag !== "string" || !slots?.default) return Vue.h(tag, props, slots);
    const children = slots.default();
    if (typeof children[0] !== "string") return Vue.h(tag, props, children);
    if (children.length === 1) return Vue.h(tag, props, children[0]);
    return Vue.h(tag, { ...props, key: `${props.key} ${children[0]}` }, children);
  },
};
