// The list of a folder's mazes, as the server orders it.

import { $, element } from "./dom.js";
import { fetchJSON } from "./maze.js";

const POLL = 1000; // milliseconds between looks at a folder that is still being solved

const sameMaze = (a, b) => a.input === b?.input && (a.page ?? 1) === b.page && (a.maze ?? 1) === b.maze;

function verdictOf({ status, confidence, error, corrected }) {
  const outcome = status === "solved" ? "Solved" : "No route";
  return `${corrected ? "Corrected · " : ""}${error ?? `${outcome} · ${Math.round(confidence * 100)}%`}`;
}

export class Folder {
  #rows = [];
  #seen = new Set(); // the names of the rows that have been in hand
  #current;
  #open;

  /** `open` is called with the row that the user chooses. */
  constructor(open) {
    this.#open = (row) => open(row) && this.#seen.add(row.name);
  }

  /** Follows any folder until it is solved, and then opens its first maze unless one is `inHand`. */
  async watch(inHand) {
    const list = await fetchJSON("folder");
    if (!list) return;
    this.show(list);
    if (list.finished < list.inputs) {
      await new Promise((resolve) => setTimeout(resolve, POLL));
      await this.watch(inHand);
    } else if (!inHand && !this.#seen.size && $("stage").hidden) this.next();
  }

  show({ rows, finished, inputs }) {
    const focused = document.activeElement.dataset.row;
    const failed = rows.filter(({ status }) => status === "error").length;
    const button = (row) => {
      const lines = [element("b", {}, row.name), element("small", {}, verdictOf(row))];
      const made = element("button", { className: row.status, onclick: () => this.#open(row) }, ...lines);
      made.dataset.row = row.name;
      return made;
    };
    this.#rows = rows;
    $("folder").hidden = false;
    $("progress").textContent =
      finished < inputs ? `Solving: ${finished} of ${inputs} files` : `${rows.length} in all, ${failed} unanswered`;
    $("rows").replaceChildren(...rows.map(button));
    [...$("rows").children].find(({ dataset }) => dataset.row === focused)?.focus();
    this.mark(this.#current);
  }

  /** Marks the maze in hand, which is `{ input, page, maze }`, or none. */
  mark(current) {
    this.#current = current;
    this.#rows.forEach((row, i) => {
      $("rows").children[i].ariaCurrent = sameMaze(row, current) ? "true" : null;
      if (sameMaze(row, current)) this.#seen.add(row.name);
    });
  }

  /** Opens the first maze that has not been looked at, and returns whether there was one. */
  next() {
    const row = this.#rows.find(({ name }) => !this.#seen.has(name));
    if (row) this.#open(row);
    return Boolean(row);
  }
}
