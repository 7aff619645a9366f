// What a pointer, fingers and the keys do on the picture.

import { $ } from "./dom.js";
import { MARGIN, ZOOM_STEP } from "./viewer.js";

// These are in pixels of the screen.
export const CLICK_SLOP = 4; // a press that moves no further is a click
const KEY_STEP = 6;

const SHIFT_STEPS = 10; // how many of those a key takes with Shift
const WHEEL_RATE = 0.002; // of the zoom's logarithm, for each pixel scrolled
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** How far an arrow key moves something on the screen, or undefined for another key. */
export function arrowStep(event, least = 0) {
  return ARROWS[event.key]?.map((n) => n * Math.max(KEY_STEP, least) * (event.shiftKey ? SHIFT_STEPS : 1));
}

const viewport = $("viewport");
const listen = (type, listener) => viewport.addEventListener(type, listener, { passive: false });

/** One pointer pans, or draws if the pen is chosen. Two pinch, and the middle button always pans. */
export function watchPointers(viewer, pen, onClick) {
  const spots = new Map();
  let travel = 0;
  const pointOf = (event) => viewer.toPicture(viewer.spotOf(event));

  listen("wheel", (event) => {
    event.preventDefault();
    viewer.zoomBy(Math.exp(-event.deltaY * WHEEL_RATE), viewer.spotOf(event));
  });
  listen("pointerdown", (event) => {
    if (event.button > 1 || event.target.closest(".handle")) return;
    viewport.setPointerCapture(event.pointerId);
    const alone = event.button === 0 && !spots.size;
    travel = alone && !pen.chosen ? 0 : Infinity;
    spots.set(event.pointerId, viewer.spotOf(event));
    if (alone && pen.chosen) pen.press(pointOf(event));
    else pen.cancel();
  });
  listen("pointermove", (event) => {
    if (!spots.has(event.pointerId)) return;
    const [from, to] = [spots.get(event.pointerId), viewer.spotOf(event)];
    const other = [...spots.values()].find((spot) => spot !== from);
    spots.set(event.pointerId, to);
    travel += distance(from, to);
    if (pen.down) return pen.move(pointOf(event));
    if (travel <= CLICK_SLOP) return;
    viewport.classList.add("panning");
    if (other) viewer.zoomBy(distance(to, other) / Math.max(distance(from, other), 1), other);
    viewer.pan(to.map((n, axis) => (n - from[axis]) / spots.size));
  });
  listen("pointerup", (event) => {
    if (!spots.has(event.pointerId)) return;
    pen.lift();
    const point = pointOf(event);
    const slack = MARGIN / 2 / viewer.zoom; // an opening is often clicked from just outside
    if (travel <= CLICK_SLOP && point.every((n, axis) => n > -slack && n < viewer.size[axis] + slack)) onClick(point);
  });
  listen("lostpointercapture", (event) => {
    if (spots.delete(event.pointerId)) pen.cancel();
    viewport.classList.remove("panning");
  });
}

/** The keys move the picture under a sight in the middle of the view, where Enter clicks or works the pen. */
export function watchKeys(viewer, pen, onClick) {
  const sight = () => viewer.toPicture(viewer.middle());
  const enter = () => {
    if (!pen.chosen) onClick(sight());
    else if (pen.down) pen.lift();
    else pen.press(sight());
  };
  const actions = {
    "+": () => viewer.zoomBy(ZOOM_STEP),
    "=": () => viewer.zoomBy(ZOOM_STEP),
    "-": () => viewer.zoomBy(1 / ZOOM_STEP),
    0: () => viewer.fit(),
    Enter: enter,
    Escape: () => pen.cancel(),
  };
  listen("keydown", (event) => {
    if (event.target !== viewport || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = arrowStep(event);
    if (step) {
      viewer.pan(step.map((n) => -n));
      pen.move(sight());
    } else if (actions[event.key]) actions[event.key]();
    else return;
    event.preventDefault();
  });
  listen("blur", () => pen.cancel());
}
