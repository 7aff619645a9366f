// Which part of the picture is in view. A "point" is in the picture's pixels, and a "spot" in the viewport's.

import { $ } from "./dom.js";
import { setZoom } from "./scene.js";

// These are in pixels of the screen.
export const MARGIN = 24; // round a fitted picture, so that a handle on its edge shows whole
const LARGEST_PIXEL = 64;

export const ZOOM_STEP = 1.5;

/** Sends "change" whenever the view does. */
export class Viewer extends EventTarget {
  size = [1, 1];
  zoom = 1;
  #viewport = $("viewport");
  #origin = [0, 0]; // where the picture's corner is in the viewport
  #fitted = true;

  constructor() {
    super();
    $("zoom-in").addEventListener("click", () => this.zoomBy(ZOOM_STEP));
    $("zoom-out").addEventListener("click", () => this.zoomBy(1 / ZOOM_STEP));
    $("zoom-fit").addEventListener("click", () => this.fit());
    new ResizeObserver(() => this.#fitted && this.fit()).observe(this.#viewport);
  }

  /** Shows the whole of a new picture. */
  reset({ width, height }) {
    this.size = [width, height];
    this.fit();
  }

  #draw() {
    $("content").setAttribute("transform", `translate(${this.#origin}) scale(${this.zoom})`);
    setZoom(this.zoom);
    this.dispatchEvent(new Event("change"));
  }

  #room() {
    return [this.#viewport.clientWidth, this.#viewport.clientHeight];
  }

  middle() {
    return this.#room().map((side) => side / 2);
  }

  toScreen(point) {
    return point.map((n, axis) => this.#origin[axis] + n * this.zoom);
  }

  toPicture(spot) {
    return spot.map((n, axis) => (n - this.#origin[axis]) / this.zoom);
  }

  spotOf(event) {
    const box = this.#viewport.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  #fittingZoom() {
    const zooms = this.#room().map((side, axis) => Math.max(side - 2 * MARGIN, 1) / this.size[axis]);
    return Math.min(LARGEST_PIXEL, ...zooms);
  }

  fit() {
    this.zoom = this.#fittingZoom();
    this.#origin = this.middle().map((n, axis) => Math.round(n - (this.size[axis] * this.zoom) / 2));
    this.#fitted = true;
    this.#draw();
  }

  /** Moves the picture, but keeps some of it under the viewport's middle so that it cannot be lost. */
  pan(by) {
    this.#origin = this.middle().map((middle, axis) =>
      Math.min(Math.max(this.#origin[axis] + by[axis], middle - this.size[axis] * this.zoom), middle),
    );
    this.#fitted = false;
    this.#draw();
  }

  zoomBy(factor, spot = this.middle()) {
    const point = this.toPicture(spot);
    this.zoom = Math.min(Math.max(this.zoom * factor, this.#fittingZoom() / 2), LARGEST_PIXEL);
    this.pan(this.toScreen(point).map((n, axis) => spot[axis] - n));
  }

  /** Pans a point into the middle if it is out of sight. */
  reveal(point) {
    const spot = this.toScreen(point);
    if (this.#room().some((side, axis) => spot[axis] < 0 || spot[axis] > side)) {
      this.pan(this.middle().map((n, axis) => n - spot[axis]));
    }
  }
}
