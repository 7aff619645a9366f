// Keeps the picture, the controls and the server's answers in step.

import { watchForFiles } from "./intake.js";
import { Maze } from "./maze.js";
import { recall, remember } from "./session.js";
import { describe, showCommand, showStatus } from "./status.js";
import { Viewer } from "./viewer.js";

const $ = (id) => document.getElementById(id);
const form = $("controls");
const downloads = document.querySelectorAll("[data-format]");
const ENDS = ["start", "end"];
const WALLS = ["open", "threshold"]; // the controls that say what is wall
const TEXT_LINE_WIDTH = 0.4; // of a cell

let maze;
let found = {}; // where the last answer put the ends
let guessed = []; // those of WALLS that a guess set, and not the user
let stem; // of a download's name
let task = new AbortController(); // the request in hand
let dragging = false; // the request in hand is for a moving end
let movedAgain = false;

const viewer = new Viewer({ onClick: placeNextEnd, onMove: moveEnd });

/** The controls that are set, by the names of their flags. */
function settings() {
  return Object.fromEntries(
    [...new FormData(form)].map(([name, value]) => [name, value.trim()]).filter(([, value]) => value),
  );
}

function setControls(values) {
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
}

function emptyControls(names) {
  for (const name of names) form.elements[name].value = "";
  guessed = guessed.filter((name) => !names.includes(name));
}

function applyRemedy(values) {
  setControls(values);
  guessed = WALLS.filter((name) => name in values || guessed.includes(name));
  solve();
}

/** Runs `work` in place of whatever is in hand, which the server then drops too. */
async function replaceTask(work, onError) {
  task.abort();
  task = new AbortController();
  const { signal } = task;
  document.body.classList.add("busy");
  try {
    await work(signal);
  } catch (error) {
    if (!signal.aborted) onError(error);
  }
  if (!signal.aborted) document.body.classList.remove("busy");
}

function showWorkspace(shown) {
  $("welcome").hidden = shown;
  $("stage").hidden = $("panel").hidden = !shown;
}

/** Opens the maze that `fetchMaze` gives. The one in hand stays until that has worked. */
function open(name, fetchMaze, state) {
  let offered;
  $("refusal").hidden = true;
  $("stage").inert = $("panel").inert = true;
  const load = async (signal) => {
    offered = await fetchMaze(signal);
    await offered.upload(signal);
    adopt(offered);
    showMaze(state);
    await showSolution(signal).catch((error) => signal.aborted || showError(error));
  };
  replaceTask(load, (error) => {
    const paged = offered?.pages > 1;
    const next = paged ? "Choose another page." : "Try again, or choose another picture, PDF or text maze.";
    $("reason").textContent = `Could not open ${name}: ${error.message.replace(/[^?]$/, "$&.")} ${next}`;
    $("refusal").hidden = false;
    $("stage").inert = $("panel").inert = false;
    if (paged) {
      adopt(offered);
      showWorkspace(false);
    } else if (maze?.id) solve(); // opening may have cancelled its answer
  });
}

function adopt(offered) {
  maze = offered;
  $("file-name").textContent = $("input-name").textContent = maze.file.name;
  $("unsaved").hidden = !maze.unsaved;
  $("pager").hidden = maze.pages < 2;
  $("page").value = maze.page;
  $("page").max = $("pages").textContent = maze.pages;
}

/** Shows the maze in hand afresh, or with its controls as they were before a reload. */
function showMaze(state = { values: {}, guessed: [], next: "start" }) {
  form.reset();
  setControls({ color: "", ...state.values }); // a hidden field keeps its value through a reset
  if (state.values.color) $("colour").value = state.values.color;
  guessed = state.guessed;
  found = {};
  chooseNextEnd(state.next);
  form.elements.threshold.disabled = $("walls-switch").hidden = maze.text;
  for (const option of form.elements.open.querySelectorAll("[class]")) {
    option.hidden = option.disabled = option.classList.contains("for-text") !== maze.text;
  }
  $("show-walls").checked = false;
  $("stage").inert = $("panel").inert = false;
  showWorkspace(true);
  showStatus({ verdict: "Solving…" });
  viewer.reset(maze);
  // The picture is not tied to the task in hand, which the first click would cancel.
  const shown = maze;
  shown.blob("picture", {}).then((picture) => shown === maze && viewer.setLayer("picture", picture), showError);
}

function solve() {
  return replaceTask(showSolution, showError);
}

function showError(error) {
  const advice = "Put that right, then change a control or click an end to try again.";
  showStatus({ tone: "error", verdict: "That did not work", detail: error.message, advice });
  viewer.setRoute(null, []);
  viewer.setLayer("overlay", null);
}

async function showSolution(signal) {
  form.elements.width.disabled = form.elements.style.value === "fill"; // which is as wide as the corridors
  const asked = settings();
  remember(maze, { values: asked, guessed, next: nextEnd() });
  const [answer, walls] = await Promise.all([
    maze.get("solution", asked, signal).then((response) => response.json()),
    maze.text || $("show-walls").checked ? maze.blob("walls", asked, signal) : null,
  ]);
  // A width is in pixels of the output, and only the server knows how large it draws a text maze.
  const drawnByServer = asked.style === "fill" || asked.show || (asked.width && maze.text);
  const shaded = answer.status === "no-route" || (answer.status === "solved" && drawnByServer);
  const overlay = shaded ? await maze.blob("overlay", asked, signal) : null;
  signal.throwIfAborted();

  const line = shaded ? null : answer.line;
  if (line && maze.text && asked.style !== "exact") line.width = TEXT_LINE_WIDTH;
  viewer.setRoute(line, answer.breaks ?? answer.seen?.map((sighting) => maze.place(sighting.at)) ?? []);
  viewer.setLayer("walls", walls);
  viewer.setLayer("overlay", overlay);
  found = { start: answer.start, end: answer.end };
  showEnds();

  showStatus(describe(answer, asked), applyRemedy);
  showCommand(answer.command);
  stem = answer.stem;
  if (answer.line && !asked.color) $("colour").value = answer.line.colour;
  for (const button of downloads) button.disabled = answer.status === "error";
}

/** Where an end is: as the user gave it, or else as it was found. */
function positionOf(end) {
  const given = form.elements[end].value.match(/^\s*(\d+)\s*,\s*(\d+)\s*$/);
  return given ? given.slice(1).map(Number) : found[end];
}

function showEnds() {
  const [start, end] = ENDS.map(positionOf).map((position) => position && maze.place(position));
  viewer.setEnds({ start, end });
}

function nextEnd() {
  return document.querySelector('[name="next"]:checked').value;
}

function chooseNextEnd(end) {
  document.querySelector(`[name="next"][value="${end}"]`).checked = true;
}

/** Sets one end, and pins the other where it is, so that it is not found afresh somewhere else. */
function setEnd(moved, point) {
  for (const end of ENDS) {
    form.elements[end].value = (end === moved ? maze.position(point) : positionOf(end)) ?? form.elements[end].value;
  }
  showEnds();
}

function placeNextEnd(point) {
  const end = nextEnd();
  emptyControls(guessed); // they were guessed for other ends, and would overrule the reading that these get
  chooseNextEnd(end === "start" ? "end" : "start");
  setEnd(end, point);
  solve();
}

/** Lets each answer arrive before it asks for the next, or a steady drag would cancel them all. */
async function moveEnd(end, point) {
  setEnd(end, point);
  movedAgain = true;
  if (dragging) return;
  dragging = true;
  while (movedAgain && !$("stage").inert) {
    movedAgain = false;
    await solve();
  }
  dragging = false;
}

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // nothing tells when the browser has saved it
}

async function download(button) {
  const name = `${stem}.${button.dataset.format}`;
  const label = button.textContent;
  if (button.ariaBusy) return;
  [button.ariaBusy, button.textContent] = ["true", "…"];
  try {
    save(await maze.blob(`download/figure.${button.dataset.format}`, settings()), name);
  } catch (error) {
    const advice = "Put that right, or try another format.";
    showStatus({ tone: "error", verdict: "Could not make the file", detail: error.message, advice });
  }
  [button.ariaBusy, button.textContent] = [null, label];
}

watchForFiles(open);
const earlier = recall();
if (earlier) open(earlier.name, earlier.fetchMaze, earlier.state);
$("page").addEventListener("change", ({ target }) => {
  if (!target.value || !target.reportValidity()) return;
  const { file, unsaved } = maze;
  open(file.name, () => new Maze(file, { page: target.valueAsNumber, unsaved }));
});
$("colour").addEventListener("input", (event) => {
  form.elements.color.value = event.target.value;
  $("route").setAttribute("stroke", event.target.value);
});
form.addEventListener("change", (event) => {
  guessed = guessed.filter((name) => name !== event.target.name);
  solve();
});
$("show-walls").addEventListener("change", solve);
$("clear").addEventListener("click", () => {
  emptyControls([...ENDS, ...WALLS]);
  found = {};
  chooseNextEnd("start");
  solve();
});
$("dismiss").addEventListener("click", () => ($("refusal").hidden = true));
$("save").addEventListener("click", () => save(maze.file, maze.file.name));
for (const button of downloads) button.addEventListener("click", () => download(button));
$("copy").addEventListener("click", async () => {
  await navigator.clipboard.writeText($("command").textContent);
  $("copy").textContent = "Copied";
  setTimeout(() => ($("copy").textContent = "Copy"), 1500);
});
