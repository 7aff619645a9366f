// The picture with its route and ends: drawing, zooming, panning and pointing.

const $ = (id) => document.getElementById(id);

// These are in pixels of the screen.
const MARGIN = 24; // round a fitted picture, so that a handle on its edge shows whole
const CLICK_SLOP = 4; // a press that moves no further is a click
const PAN_STEP = 60;
const NUDGE_STEP = 6;
const THINNEST_LINE = 1.5; // keeps a one-pixel route in sight on a large maze
const RING_RADIUS = 17;
const LARGEST_PIXEL = 64;

const ZOOM_STEP = 1.5;
const WHEEL_RATE = 0.002; // of the zoom's logarithm, for each pixel scrolled
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

export class Viewer {
  #viewport = $("viewport");
  #size = [1, 1];
  #pitch = 1;
  #zoom = 1;
  #origin = [0, 0]; // where the picture's corner is in the viewport
  #fitted = true;
  #lineWidth = 0;
  #ends = { start: null, end: null };
  #pointers = new Map();
  #travel = 0;

  /** `onClick` gets a point of the picture, and `onMove` gets "start" or "end" and a point. */
  constructor({ onClick, onMove }) {
    this.#listenToViewport(onClick);
    for (const end of Object.keys(this.#ends)) this.#listenToHandle($(`${end}-handle`), end, onClick, onMove);
    $("zoom-in").addEventListener("click", () => this.#zoomBy(ZOOM_STEP));
    $("zoom-out").addEventListener("click", () => this.#zoomBy(1 / ZOOM_STEP));
    $("zoom-fit").addEventListener("click", () => this.#fit());
    new ResizeObserver(() => this.#fitted && this.#fit()).observe(this.#viewport);
  }

  /** Clears the view for a new maze. */
  reset({ width, height, pitch }) {
    this.#size = [width, height];
    this.#pitch = pitch;
    for (const layer of ["paper", "picture", "walls", "overlay"]) setAttributes($(layer), { width, height });
    for (const layer of ["picture", "walls", "overlay"]) this.setLayer(layer, null);
    this.setRoute(null, []);
    this.setEnds({ start: null, end: null });
    this.#fit();
  }

  /** Shows a picture, or nothing, as "picture", "walls" or "overlay". */
  setLayer(layer, blob) {
    URL.revokeObjectURL($(layer).getAttribute("href"));
    if (blob) $(layer).setAttribute("href", URL.createObjectURL(blob));
    else $(layer).removeAttribute("href");
  }

  /** Shows a line, or none, and rings round some points. */
  setRoute(line, ringed) {
    this.#lineWidth = line?.width ?? 0;
    setAttributes($("route"), {
      points: line?.points ?? "",
      stroke: line?.colour ?? "none",
      "stroke-linecap": line?.square ? "square" : "round",
      "stroke-linejoin": line?.square ? "miter" : "round",
    });
    const rings = ringed.map(([cx, cy]) => {
      const ring = document.createElementNS($("rings").namespaceURI, "circle");
      setAttributes(ring, { cx, cy });
      return ring;
    });
    $("rings").replaceChildren(...rings);
    this.#draw();
  }

  /** Puts the handles at points of the picture. Null hides one. */
  setEnds(ends) {
    this.#ends = ends;
    this.#draw();
  }

  #draw() {
    $("content").setAttribute("transform", `translate(${this.#origin}) scale(${this.#zoom})`);
    $("scene").classList.toggle("crisp", this.#zoom * devicePixelRatio >= 2);
    $("route").setAttribute("stroke-width", Math.max(this.#lineWidth, THINNEST_LINE / this.#zoom));
    for (const ring of $("rings").children) ring.setAttribute("r", RING_RADIUS / this.#zoom);
    for (const [end, point] of Object.entries(this.#ends)) {
      const handle = $(`${end}-handle`);
      handle.hidden = !point;
      if (point)
        handle.style.translate = this.#toScreen(point)
          .map((n) => `${n}px`)
          .join(" ");
    }
  }

  #room() {
    return [this.#viewport.clientWidth, this.#viewport.clientHeight];
  }

  #middle() {
    return this.#room().map((side) => side / 2);
  }

  #toScreen(point) {
    return point.map((n, axis) => this.#origin[axis] + n * this.#zoom);
  }

  #toPicture(spot) {
    return spot.map((n, axis) => (n - this.#origin[axis]) / this.#zoom);
  }

  #spotOf(event) {
    const box = this.#viewport.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  #fittingZoom() {
    return Math.min(
      LARGEST_PIXEL,
      ...this.#room().map((side, axis) => Math.max(side - 2 * MARGIN, 1) / this.#size[axis]),
    );
  }

  #fit() {
    this.#zoom = this.#fittingZoom();
    this.#origin = this.#middle().map((n, axis) => Math.round(n - (this.#size[axis] * this.#zoom) / 2));
    this.#fitted = true;
    this.#draw();
  }

  /** Moves the picture, but keeps some of it under the viewport's middle so that it cannot be lost. */
  #pan(by) {
    this.#origin = this.#middle().map((middle, axis) =>
      Math.min(Math.max(this.#origin[axis] + by[axis], middle - this.#size[axis] * this.#zoom), middle),
    );
    this.#fitted = false;
    this.#draw();
  }

  #zoomBy(factor, spot = this.#middle()) {
    const point = this.#toPicture(spot);
    this.#zoom = Math.min(Math.max(this.#zoom * factor, this.#fittingZoom() / 2), LARGEST_PIXEL);
    this.#pan(this.#toScreen(point).map((n, axis) => spot[axis] - n));
  }

  /** Pans a point into the middle if it is out of sight. */
  #reveal(point) {
    const spot = this.#toScreen(point);
    if (this.#room().some((side, axis) => spot[axis] < 0 || spot[axis] > side)) {
      this.#pan(this.#middle().map((n, axis) => n - spot[axis]));
    }
  }

  #listenToViewport(onClick) {
    const listen = (type, listener) => this.#viewport.addEventListener(type, listener, { passive: false });
    listen("wheel", (event) => {
      event.preventDefault();
      this.#zoomBy(Math.exp(-event.deltaY * WHEEL_RATE), this.#spotOf(event));
    });
    listen("pointerdown", (event) => {
      if (event.button !== 0 || event.target.closest(".handle")) return;
      this.#viewport.setPointerCapture(event.pointerId);
      this.#travel = this.#pointers.size ? Infinity : 0; // a second finger makes it no click
      this.#pointers.set(event.pointerId, this.#spotOf(event));
    });
    listen("pointermove", (event) => this.#pointers.has(event.pointerId) && this.#drag(event));
    listen("pointerup", (event) => {
      if (!this.#pointers.has(event.pointerId) || this.#travel > CLICK_SLOP) return;
      const point = this.#toPicture(this.#spotOf(event));
      const slack = MARGIN / 2 / this.#zoom; // an opening is often clicked from just outside
      if (point.every((n, axis) => n > -slack && n < this.#size[axis] + slack)) onClick(point);
    });
    listen("lostpointercapture", (event) => {
      this.#pointers.delete(event.pointerId);
      this.#viewport.classList.remove("panning");
    });
    listen("keydown", (event) => {
      if (event.target !== this.#viewport || event.ctrlKey || event.metaKey || event.altKey) return;
      if (ARROWS[event.key]) this.#pan(ARROWS[event.key].map((n) => -n * PAN_STEP));
      else if (event.key === "+" || event.key === "=") this.#zoomBy(ZOOM_STEP);
      else if (event.key === "-") this.#zoomBy(1 / ZOOM_STEP);
      else if (event.key === "0") this.#fit();
      else if (event.key === "Enter") onClick(this.#toPicture(this.#middle()));
      else return;
      event.preventDefault();
    });
  }

  /** One pointer pans, and two pinch. */
  #drag(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#spotOf(event)];
    const other = [...this.#pointers.values()].find((spot) => spot !== from);
    this.#pointers.set(event.pointerId, to);
    this.#travel += distance(from, to);
    if (this.#travel <= CLICK_SLOP) return;
    this.#viewport.classList.add("panning");
    if (other) this.#zoomBy(distance(to, other) / Math.max(distance(from, other), 1), other);
    else this.#pan([to[0] - from[0], to[1] - from[1]]);
  }

  #listenToHandle(handle, end, onClick, onMove) {
    let grip; // from the pointer to the handle's middle, so that the handle does not jump when it is taken
    let pressed; // where, until the press becomes a drag
    handle.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      pressed = this.#spotOf(event);
      handle.setPointerCapture(event.pointerId);
      grip = this.#spotOf(event).map((n, axis) => this.#toScreen(this.#ends[end])[axis] - n);
    });
    handle.addEventListener("pointermove", (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      if (pressed && distance(pressed, this.#spotOf(event)) <= CLICK_SLOP) return;
      pressed = null;
      onMove(end, this.#toPicture(this.#spotOf(event).map((n, axis) => n + grip[axis])));
    });
    handle.addEventListener("pointerup", (event) => {
      if (pressed && handle.hasPointerCapture(event.pointerId)) onClick(this.#toPicture(pressed));
    });
    handle.addEventListener("focus", () => this.#reveal(this.#ends[end]));
    handle.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const step = Math.max(NUDGE_STEP / this.#zoom, this.#pitch) * (event.shiftKey ? 10 : 1);
      onMove(
        end,
        this.#ends[end].map((n, axis) => n + ARROWS[event.key][axis] * step),
      );
      this.#reveal(this.#ends[end]);
    });
  }
}
