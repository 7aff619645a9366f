// Makes a stroke or a box of a path over the picture, whether a pointer or the keys trace it.

import { ENDS, tool } from "./controls.js";
import { $ } from "./dom.js";
import { setMarks } from "./scene.js";

const LEAST_STEP = 2; // between a stroke's points, in pixels of the screen
const LEAST_BOX = 12; // likewise; anything smaller is a slip

export class Pen {
  #viewer;
  #onMark;
  #points = null;

  /** `onMark` gets `{ strokes }` with one stroke, or `{ box }`. */
  constructor(viewer, onMark) {
    this.#viewer = viewer;
    this.#onMark = onMark;
  }

  get chosen() {
    return !ENDS.includes(tool());
  }

  get down() {
    return this.#points !== null;
  }

  press(point) {
    this.#points = [this.#pixel(point)];
    setMarks([this.#mark()], "draft");
  }

  move(point) {
    if (!this.down) return;
    const [pixel, last] = [this.#pixel(point), this.#points.at(-1)];
    if (Math.hypot(pixel[0] - last[0], pixel[1] - last[1]) * this.#viewer.zoom < LEAST_STEP) return;
    this.#points.push(pixel);
    setMarks([this.#mark()], "draft");
  }

  lift() {
    if (!this.down) return;
    const mark = this.#mark();
    const { box } = mark;
    this.cancel();
    if (!box || Math.min(box[2] - box[0], box[3] - box[1]) * this.#viewer.zoom >= LEAST_BOX) this.#onMark(mark);
  }

  cancel() {
    this.#points = null;
    setMarks([], "draft");
  }

  #pixel(point) {
    return point.map((n, axis) => Math.min(Math.max(Math.floor(n), 0), this.#viewer.size[axis] - 1));
  }

  #mark() {
    if (tool() === "box") {
      const [from, to] = [this.#points[0], this.#points.at(-1)];
      const corner = (pick, past) => from.map((n, axis) => pick(n, to[axis]) + past);
      return { box: [...corner(Math.min, 0), ...corner(Math.max, 1)] };
    }
    const width = Math.min(Math.round($("brush").value / this.#viewer.zoom) || 1, Math.max(...this.#viewer.size));
    return { strokes: [{ wall: tool() === "wall", width, points: this.#points }] };
  }
}
