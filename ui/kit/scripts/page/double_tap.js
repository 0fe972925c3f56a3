// A double tap acts once. For a moment after a tap, a clear shield lies where the finger came down, so a second
// tap there reaches neither the same control nor whatever has taken its place. Other controls and keys are free,
// and so is a control with `data-repeats`, which is meant to be tapped quickly.
// A slower second tap is met by the layout, in which nothing that confirms appears where a choice was tapped.

const SHIELD_MS = 400;
/** How far from the first tap the second may land. */
const REACH_PX = 32;
/** No finger is quicker. Within a shorter press, nothing can have been seen to change. */
const SHORTEST_PRESS_MS = 40;
const CONTROL = "button, a, summary, [role=button], [data-pick], .q-dialog__backdrop";

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
let lowering = 0;
let shielded = { left: 0, top: 0, right: 0, bottom: 0, until: 0 };
/** @type {{pressed: Element | null, meaning?: string | null, began: number, isShielded: boolean} | undefined} */
let press;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROL) : null);

/** @param {Element | null} control */
const meaningOf = (control) => control?.getAttribute("data-pick") ?? control?.ariaLabel ?? control?.textContent;

document.addEventListener(
  "pointerdown",
  (event) => {
    // On a busy phone, the shield can be gone before a tap that was made on it is delivered.
    const { x, y, timeStamp: began, target } = event;
    const { left, top, right, bottom, until } = shielded;
    const isShielded = target === shield || (began < until && left < x && x < right && top < y && y < bottom);
    press = { pressed: controlOf(event), meaning: meaningOf(controlOf(event)), began, isShielded };
  },
  true,
);

document.addEventListener("pointercancel", () => (press = undefined), true);
shield.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.

document.addEventListener(
  "click",
  (event) => {
    if (!event.detail || !press) return; // A key, or a script.
    const { pressed, meaning, began, isShielded } = press;
    const control = controlOf(event);
    press = undefined;
    // Not while a sheet asks for confirmation, whose buttons must stay where they are.
    if (!document.querySelector(".confirm-buttons")) document.body.dataset.tapped = event.x < innerWidth / 2 ? "left" : "right";
    // Safari may move a click to a neighbour of what was pressed, and that is no change.
    const hasChanged = pressed && (pressed === control || !pressed.isConnected) && meaningOf(control) !== meaning;
    if (isShielded || (hasChanged && event.timeStamp - began >= SHORTEST_PRESS_MS)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (!control?.closest("[data-repeats]")) {
      raiseShield(event, control);
    }
  },
  true,
);

/**
 * @param {MouseEvent} tap
 * @param {Element | null} control
 */
function raiseShield({ x, y, target, timeStamp }, control) {
  const tapped = control ?? /** @type {Element} */ (target);
  if (!control && getComputedStyle(tapped).cursor !== "pointer") return;
  const around = tapped.getBoundingClientRect();
  const [left, top] = [Math.max(around.left, x - REACH_PX), Math.max(around.top, y - REACH_PX)];
  const [right, bottom] = [Math.min(around.right, x + REACH_PX), Math.min(around.bottom, y + REACH_PX)];
  shielded = { left, top, right, bottom, until: timeStamp + SHIELD_MS };
  shield.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  document.body.append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), SHIELD_MS);
}
