// The S or the E on the picture, which can be dragged or moved by keys.

import { arrowStep, CLICK_SLOP, distance } from "./gestures.js";

export class Handle {
  #button;
  #viewer;
  #point = null;
  #pitch = 1;

  /** `onClick` gets a point of the picture. So does `onMove`, and whether it carries on a drag. */
  constructor(button, viewer, { onClick, onMove }) {
    this.#button = button;
    this.#viewer = viewer;
    viewer.addEventListener("change", () => this.show(this.#point, this.#pitch));
    this.#watchPointer(onClick, onMove);
    button.addEventListener("focus", () => viewer.reveal(this.#point));
    button.addEventListener("keydown", (event) => {
      const step = arrowStep(event, this.#pitch * viewer.zoom);
      if (!step) return;
      event.preventDefault();
      const point = this.#point.map((n, axis) => n + step[axis] / viewer.zoom);
      onMove(point, event.repeat);
      viewer.reveal(this.#point);
    });
  }

  /** Puts the handle at a point, or hides it. `pitch` is the least that it can move. */
  show(point, pitch) {
    [this.#point, this.#pitch] = [point, pitch];
    this.#button.hidden = !point;
    if (!point) return;
    const [x, y] = this.#viewer.toScreen(point);
    this.#button.style.translate = `${x}px ${y}px`;
  }

  #watchPointer(onClick, onMove) {
    const [button, viewer] = [this.#button, this.#viewer];
    let grip; // from the pointer to the handle's middle, so that the handle does not jump when it is taken
    let pressed; // where, until the press becomes a drag
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      pressed = viewer.spotOf(event);
      button.setPointerCapture(event.pointerId);
      grip = pressed.map((n, axis) => viewer.toScreen(this.#point)[axis] - n);
    });
    button.addEventListener("pointermove", (event) => {
      if (!button.hasPointerCapture(event.pointerId)) return;
      const spot = viewer.spotOf(event);
      if (pressed && distance(pressed, spot) <= CLICK_SLOP) return;
      onMove(viewer.toPicture(spot.map((n, axis) => n + grip[axis])), !pressed);
      pressed = null;
    });
    button.addEventListener("pointerup", (event) => {
      if (pressed && button.hasPointerCapture(event.pointerId)) onClick(viewer.toPicture(pressed));
    });
  }
}
