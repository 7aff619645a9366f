// A page of a file that the server holds decoded, and the requests about it.

import { Corrections } from "./corrections.js";
import { isSVG, rasterise } from "./vector.js";

/** Fetches. Any error's message is a sentence for the user. */
async function send(url, options = {}) {
  const response = await fetch(url, options).catch((error) => {
    throw options.signal?.aborted ? error : new Error("the server does not answer; is mazesolve serve still running?");
  });
  if (!response.ok) throw Object.assign(new Error((await response.text()).trim()), { status: response.status });
  return response;
}

export async function fetchJSON(url, options) {
  return (await send(url, options)).json();
}

/** Returns a file that the server has, under a name. */
export async function fetchFile(url, name, signal) {
  return new File([await (await send(url, { signal })).blob()], name);
}

export class Maze {
  /**
   * It has a `file`, or else is `listed` in the server's folder. `unsaved` is for a file that is not on the user's
   * disk. `digest` is known once the file has been opened, and `file` may then be a picture drawn from an SVG.
   */
  constructor({ file, name = file.name, page = 1, listed = false, unsaved = false, digest = "", corrections }) {
    Object.assign(this, { file, name, page, listed, unsaved, digest, corrections, pages: 1 });
  }

  /** Another page of the same file. Those of the folder have their corrections on disk. */
  turnTo(page) {
    return new Maze({ ...this, page, corrections: this.listed ? undefined : this.corrections });
  }

  async #draw(signal) {
    const { markup, digest } = await fetchJSON("svg", { method: "POST", body: this.file, signal });
    this.drawing = await rasterise(markup);
    this.digest = digest;
  }

  /** Has the server decode the page, and learns its size. `pages` is known even if this throws. */
  async upload(signal) {
    if (this.file && !this.digest && isSVG(this.file)) await this.#draw(signal);
    const query = new URLSearchParams({ name: this.name, page: this.page, digest: this.digest });
    const options = { method: "POST", body: this.drawing ?? this.file, signal };
    const url = `${this.listed ? "folder/" : ""}mazes?${query}`;
    const { id, error, corrections, ...facts } = await fetchJSON(url, options);
    Object.assign(this, facts);
    if (error) throw new Error(error);
    this.id = id;
    this.corrections ??= new Corrections(corrections);
  }

  /** Asks something of the corrected maze, uploading it again if the server has dropped it to make room. */
  async ask(what, { flags, chosen, signal } = {}) {
    const options = { method: "POST", body: JSON.stringify({ corrections: this.corrections.list, chosen }), signal };
    const ask = () => send(`mazes/${this.id}/${what}?${new URLSearchParams(flags)}`, options);
    return ask().catch(async (error) => {
      if (error.status !== 410) throw error;
      await this.upload(signal);
      return ask();
    });
  }

  async blob(what, options) {
    return (await this.ask(what, options)).blob();
  }

  async json(what, options) {
    return (await this.ask(what, options)).json();
  }

  /** The middle of a position, in pixels of the picture. A +--+ drawing has walls between its positions. */
  place(position) {
    return position.map((n) => n * this.pitch + this.pitch - 0.5);
  }

  /** The position nearest to a point of the picture. */
  position(point) {
    const counts = [this.width, this.height].map((side) => Math.floor(side / this.pitch));
    const nearest = (n) => Math.round((n + 0.5) / this.pitch - 1);
    return point.map((n, axis) => Math.min(Math.max(nearest(n), 0), counts[axis] - 1));
  }
}
