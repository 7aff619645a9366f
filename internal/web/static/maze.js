// A maze that the server holds decoded, and the requests about it.

import { isSVG, rasterise } from "./vector.js";

/** An error whose message is a sentence for the user. */
async function refusal(response) {
  return new Error((await response.text()).trim());
}

/** Fetches, and says so plainly if the server has stopped. */
async function send(url, options = {}) {
  try {
    return await fetch(url, options);
  } catch (error) {
    throw options.signal?.aborted ? error : new Error("the server does not answer; is mazesolve serve still running?");
  }
}

/** Returns a file that the server has, under a name. */
export async function fetchFile(url, name, signal) {
  const response = await send(url, { signal });
  if (!response.ok) throw await refusal(response);
  return new File([await response.blob()], name);
}

export class Maze {
  /** `unsaved` is for a file that is not on the user's disk, and `drawn` for an SVG that is already a picture. */
  constructor(file, { page = 1, unsaved = false, drawn = false } = {}) {
    Object.assign(this, { file, page, unsaved, drawn, pages: 1 });
  }

  async #content(signal) {
    if (this.drawn || !isSVG(this.file)) return this.file;
    const response = await send("svg", { method: "POST", body: this.file, signal });
    if (!response.ok) throw await refusal(response);
    return rasterise(await response.text());
  }

  /** Has the server decode the page, and learns its size. `pages` is known even if this throws. */
  async upload(signal) {
    const query = new URLSearchParams({ name: this.file.name, page: this.page });
    const response = await send(`mazes?${query}`, { method: "POST", body: await this.#content(signal), signal });
    if (!response.ok) throw await refusal(response);
    const { id, error, ...facts } = await response.json();
    Object.assign(this, facts);
    if (error) throw new Error(error);
    this.id = id;
  }

  /** Fetches something of the maze, uploading it again if the server has dropped it to make room. */
  async get(what, settings, signal) {
    const ask = () => send(`mazes/${this.id}/${what}?${new URLSearchParams(settings)}`, { signal });
    let response = await ask();
    if (response.status === 410) {
      await this.upload(signal);
      response = await ask();
    }
    if (!response.ok) throw await refusal(response);
    return response;
  }

  async blob(what, settings, signal) {
    return (await this.get(what, settings, signal)).blob();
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
