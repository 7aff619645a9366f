// The maze in hand: turns what the user does into corrections, and shows the server's answer to them.

import * as controls from "./controls.js";
import { ENDS, READING, WALLS } from "./controls.js";
import { $ } from "./dom.js";
import { offerDownloads } from "./downloads.js";
import { watchKeys, watchPointers } from "./gestures.js";
import { Handle } from "./handle.js";
import { Pen } from "./pen.js";
import { resetScene, setLayer, setMarks, setRoutes } from "./scene.js";
import { remember } from "./session.js";
import { describe, showChoices, showError, showStatus } from "./status.js";
import { replaceTask } from "./task.js";
import { Viewer } from "./viewer.js";

const TEXT_LINE_WIDTH = 0.4; // of a cell

const inside = ([x, y], bounds) => bounds && x >= bounds[0] && y >= bounds[1] && x < bounds[2] && y < bounds[3];

/** Sends "answer" whenever one has been shown. */
export class Editor extends EventTarget {
  maze;
  /** Which of the page's mazes is being corrected, from 0. */
  chosen = 0;
  #answers = []; // the last for each maze
  #guessed = []; // those of WALLS that a guess set, and not the user
  #viewer = new Viewer();
  #handles;
  #dragging = false; // the request in hand is for a moving end
  #movedAgain = false;

  constructor() {
    super();
    const onClick = (point) => this.#click(point);
    const pen = new Pen(this.#viewer, (mark) => this.#addMark(mark));
    watchPointers(this.#viewer, pen, onClick);
    watchKeys(this.#viewer, pen, onClick);
    this.#handles = ENDS.map(
      (end) => new Handle($(`${end}-handle`), this.#viewer, { onClick, onMove: this.#moveEnd.bind(this, end) }),
    );
  }

  /** Shows a maze afresh, or with its controls as they were before a reload. */
  async show(maze, { flags = {}, guessed = [], tool = "start", chosen = 0 }, signal) {
    [this.maze, this.chosen, this.#answers, this.#guessed] = [maze, chosen, [], guessed];
    controls.resetControls(maze.text);
    controls.setFlags(flags);
    controls.chooseTool(tool);
    showStatus({ verdict: "Solving…" });
    showChoices([]);
    resetScene(maze);
    this.#viewer.reset(maze);
    this.#showCorrections();
    // The picture is not tied to the task in hand, which another would cancel.
    maze.blob("picture").then((picture) => maze === this.maze && setLayer("picture", picture), showError);
    await this.#answer(signal).catch((error) => signal.aborted || showError(error));
  }

  solve() {
    this.#showCorrections();
    return replaceTask((signal) => this.#answer(signal), showError);
  }

  /** Changes the chosen maze's correction by hand. */
  correct(values) {
    this.#guessed = this.#guessed.filter((name) => !(name in values));
    this.#change(values);
    this.solve();
  }

  reset() {
    controls.chooseTool("start");
    this.correct(Object.fromEntries([...READING, "box", "strokes"].map((name) => [name, undefined])));
  }

  /** Takes the page's other mazes for misreadings. The chosen one's ends then say which is meant. */
  isolate() {
    this.maze.corrections.isolate(this.#found.place, this.#endsWith());
    this.solve();
  }

  /** Until the first answer, it is not known which mazes there are to correct. */
  #change(values, amend) {
    if (this.#found) this.maze.corrections.change(this.#found.place, values, amend);
  }

  get #found() {
    return this.#answers[this.chosen];
  }

  get #correction() {
    return this.#found ? this.maze.corrections.at(this.#found.place) : {};
  }

  async #answer(signal) {
    const { maze } = this;
    const flags = controls.flags();
    remember(maze, { flags, guessed: this.#guessed, tool: controls.tool(), chosen: this.chosen });
    const answer = await maze.json("solution", { flags, signal });
    const before = this.#found;
    this.#answers = answer.mazes;
    this.chosen = Math.min(this.chosen, answer.mazes.length - 1);
    const found = this.#found;
    const newlyInDoubt = before ? found.doubt === "walls" && before.doubt !== "walls" : found.status !== "solved";
    if (newlyInDoubt && !maze.text) $("show-doubts").checked = true;

    // A width is in pixels of the output, and only the server knows how large it draws a text maze.
    const drawnByServer = flags.style === "fill" || flags.show || (flags.width && maze.text);
    const shaded = answer.mazes.some(({ status }) => status === "no-route" || (status === "solved" && drawnByServer));
    const view = (layer) => maze.blob(layer, { flags, chosen: this.#correction, signal });
    const none = () => null; // where no walls were read, the answer says why
    const [walls, doubts, overlay] = await Promise.all([
      maze.text || $("show-walls").checked ? view("walls").catch(none) : null,
      $("show-doubts").checked ? view("doubts") : null,
      shaded ? view("overlay") : null,
    ]);
    signal.throwIfAborted();

    const lines = shaded ? [] : answer.mazes.flatMap(({ line }) => line ?? []);
    if (lines.length && maze.text && flags.style !== "exact") lines[0].width = TEXT_LINE_WIDTH;
    setRoutes(lines, found.breaks ?? found.seen?.map((sighting) => maze.place(sighting.at)) ?? []);
    for (const [layer, blob] of Object.entries({ walls, doubts, overlay })) setLayer(layer, blob);
    if (found.line && !flags.color) $("colour").value = found.line.colour;
    this.#showCorrections();
    showStatus(describe(found, { ...flags, ...this.#correction }, maze.text), (remedy) => this.#apply(remedy));
    showChoices(answer.mazes, this.chosen, (index) => this.#choose(index));
    offerDownloads(maze, answer);
    this.dispatchEvent(new Event("answer"));
  }

  #showCorrections() {
    const { maze } = this;
    controls.showCorrection(this.#correction);
    setMarks(this.#answers.map(({ place }) => maze.corrections.at(place)));
    ENDS.forEach((end, i) => {
      const position = this.#positionOf(end);
      this.#handles[i].show(position && maze.place(position), maze.pitch);
    });
    $("isolate").hidden = this.#answers.length < 2 || !ENDS.every((end) => this.#positionOf(end));
    $("undo").disabled = !maze.corrections.canUndo;
    $("redo").disabled = !maze.corrections.canRedo;
  }

  #choose(index) {
    [this.chosen, this.#guessed] = [index, []];
    if (controls.tool() === "end") controls.chooseTool("start");
    this.solve();
  }

  /** Chooses the maze that a point is in, if that is another, and returns whether it was. */
  #chooseAt(point) {
    const index = this.#answers.findIndex(({ place }) => inside(point, place.bounds));
    if (index < 0 || inside(point, this.#found.place.bounds)) return false;
    this.#choose(index);
    return true;
  }

  #apply(remedy) {
    const entries = Object.entries(remedy);
    const reading = entries.filter(([name]) => READING.includes(name));
    controls.setFlags(Object.fromEntries(entries.filter((entry) => !reading.includes(entry))));
    this.#guessed = WALLS.filter((name) => name in remedy || this.#guessed.includes(name));
    this.#change(Object.fromEntries(reading.map(([name, text]) => [name, controls.readingValue(name, text)])));
    this.solve();
  }

  #addMark({ box, strokes }) {
    this.#chooseAt(box ? [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2] : strokes[0].points[0]);
    this.correct(box ? { box } : { strokes: [...(this.#correction.strokes ?? []), ...strokes] });
  }

  /** Where an end is: as the user gave it, or else as it was found. */
  #positionOf(end) {
    const given = this.#correction[end]?.match(/^(\d+)\s*,\s*(\d+)$/);
    return given ? given.slice(1).map(Number) : this.#found?.[end];
  }

  /** Returns both ends, as the other is pinned where it is so that it is not found afresh somewhere else. */
  #endsWith(moved, point) {
    const position = (end) => (end === moved ? this.maze.position(point) : this.#positionOf(end));
    return Object.fromEntries(ENDS.filter(position).map((end) => [end, String(position(end))]));
  }

  #click(point) {
    const end = controls.tool();
    // The end may lie in what was taken for another maze.
    if (!this.#found || (end === "start" && this.#chooseAt(point))) return;
    // What was guessed for other ends would overrule the reading that these get.
    const guesses = Object.fromEntries(this.#guessed.map((name) => [name, undefined]));
    controls.chooseTool(end === "start" ? "end" : "start");
    this.correct({ ...guesses, ...this.#endsWith(end, point) });
  }

  /** Lets each answer arrive before it asks for the next, or a steady drag would cancel them all. */
  async #moveEnd(end, point, carriesOn) {
    this.#change(this.#endsWith(end, point), carriesOn);
    this.#showCorrections();
    this.#movedAgain = true;
    if (this.#dragging) return;
    this.#dragging = true;
    while (this.#movedAgain && !$("stage").inert) {
      this.#movedAgain = false;
      await this.solve();
    }
    this.#dragging = false;
  }
}
