// What is drawn over the picture, in the picture's own pixels.

import { $, setAttributes, shape } from "./dom.js";

const LAYERS = ["picture", "walls", "doubts", "overlay"];
// These are in pixels of the screen.
const THINNEST_LINE = 1.5; // keeps a one-pixel route in sight on a large maze
const RING_RADIUS = 17;

let zoom = 1;

/** Clears the scene for a new maze. */
export function resetScene({ width, height }) {
  for (const layer of ["paper", ...LAYERS]) setAttributes($(layer), { width, height });
  for (const layer of LAYERS) setLayer(layer, null);
  setRoutes([], []);
  setMarks([]);
}

/** Shows a picture, or nothing, as one of the layers. */
export function setLayer(layer, blob) {
  URL.revokeObjectURL($(layer).getAttribute("href"));
  if (blob) $(layer).setAttribute("href", URL.createObjectURL(blob));
  else $(layer).removeAttribute("href");
}

/** Shows some lines, and rings round some points. */
export function setRoutes(lines, ringed) {
  const polyline = ({ points, colour, square, width }) =>
    shape("polyline", {
      points,
      stroke: colour,
      "data-width": width,
      "stroke-linecap": square ? "square" : "round",
      "stroke-linejoin": square ? "miter" : "round",
    });
  $("routes").replaceChildren(...lines.map(polyline));
  $("rings").replaceChildren(...ringed.map(([cx, cy]) => shape("circle", { cx, cy })));
  setZoom(zoom);
}

/** Shows the boxes and strokes of some corrections, in a layer: "marks", or "draft" for those still being drawn. */
export function setMarks(corrections, layer = "marks") {
  const line = ({ wall, width, points }) =>
    shape("polyline", {
      class: wall ? "wall" : "rub",
      points: [points[0], ...points].flat().map((n) => n + 0.5), // one point alone would not show
      "stroke-width": width,
    });
  const frame = ([x, y, right, bottom]) => shape("rect", { x, y, width: right - x, height: bottom - y });
  const shapes = ({ strokes = [], box }) => [...strokes.map(line), ...(box ? [frame(box)] : [])];
  $(layer).replaceChildren(...corrections.flatMap(shapes));
}

/** Keeps lines and rings in sight at a zoom. */
export function setZoom(to) {
  zoom = to;
  $("scene").classList.toggle("crisp", zoom * devicePixelRatio >= 2);
  for (const line of $("routes").children) {
    line.setAttribute("stroke-width", Math.max(line.dataset.width, THINNEST_LINE / zoom));
  }
  for (const ring of $("rings").children) ring.setAttribute("r", RING_RADIUS / zoom);
}
