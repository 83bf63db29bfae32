// A double tap acts once. Its second tap is ignored, whatever the first has put under the finger,
// unless both are on the same control and that has the class "repeats", as Undo and the digits do.

const CONTROLS = "button, a, summary, label, [role=button]";
const QUICK = 450; // milliseconds between the two taps
const STILL = 12; // pixels: taps as close as this are at one place
const NEAR = 40; // pixels: and so are taps as close as this on one control

/** @type {{ time: number, x: number, y: number, repeats: string | null } | undefined} */
let first;
/** @type {PointerEvent | undefined} */
let press;
let isSecond = false;

/** Tell whether the press that is now ending is the second of a double tap. */
export const isSecondTap = () => isSecond;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/**
 * Return the name of a control that may be pressed again at once. It outlasts a redrawing.
 * @param {Element | null} control
 */
const repeatable = (control) =>
  control?.matches(".repeats") ? (control.getAttribute("data-key") ?? control.textContent) : null;

/** @param {MouseEvent} event */
function followsFirst(event) {
  if (!first || event.timeStamp - first.time > QUICK) return false;
  const control = controlOf(event);
  const distance = Math.hypot(event.clientX - first.x, event.clientY - first.y);
  const isOnOne = distance < NEAR && control?.contains(document.elementFromPoint(first.x, first.y));
  const isRepeat = first.repeats !== null && first.repeats === repeatable(control);
  return Boolean(distance < STILL || isOnOne) && !isRepeat;
}

/** @type {<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) => void} */
const listen = (type, listener) => addEventListener(type, listener, { capture: true });

// A mouse counts its own clicks. For a finger, not every browser does.
listen("pointerdown", (event) => {
  press = event;
  isSecond = event.pointerType !== "mouse" && followsFirst(event);
});
listen("mousedown", (event) => {
  if (press?.pointerType === "mouse") isSecond = event.detail > 1 && followsFirst(event);
});
listen("pointerup", (event) => {
  if (!press) return;
  const { clientX: x, clientY: y } = press;
  const control = controlOf(press);
  if (!control || Math.hypot(event.clientX - x, event.clientY - y) > NEAR) first = undefined;
  else if (!isSecond) first = { time: event.timeStamp, x, y, repeats: repeatable(control) };
});
listen("keydown", () => (isSecond = false));
listen("click", (event) => {
  if (!isSecond || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
});
