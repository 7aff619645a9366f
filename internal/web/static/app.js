// Keeps the picture, the controls and the server's answers in step.

import { watchForFiles } from "./intake.js";
import { Maze } from "./maze.js";
import { describe, showCommand, showStatus } from "./status.js";
import { Viewer } from "./viewer.js";

const $ = (id) => document.getElementById(id);
const form = $("controls");
const downloads = document.querySelectorAll("[data-format]");
const ENDS = ["start", "end"];
const TEXT_LINE_WIDTH = 0.4; // of a cell

let maze;
let found = {}; // where the last answer put the ends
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

function apply(values) {
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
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

function open(file, page = 1) {
  maze = new Maze(file, page);
  $("file-name").textContent = file.name;
  $("refusal").hidden = true;
  $("stage").inert = $("panel").inert = true;
  const showPages = () => {
    $("pager").hidden = maze.pages < 2;
    $("page").value = page;
    $("page").max = $("pages").textContent = maze.pages;
  };
  const load = async (signal) => {
    await maze.upload(signal).finally(showPages);
    clearControls();
    form.elements.threshold.disabled = $("walls-switch").hidden = maze.text;
    for (const option of form.elements.open.querySelectorAll("[class]")) {
      option.hidden = option.disabled = option.classList.contains("for-text") !== maze.text;
    }
    $("show-walls").checked = false;
    $("stage").inert = $("panel").inert = false;
    showWorkspace(true);
    showStatus({ verdict: "Solving…" });
    viewer.reset(maze);
    // The picture is not tied to this task, which the first click would cancel.
    const shown = maze;
    shown.blob("picture", {}).then((picture) => shown === maze && viewer.setLayer("picture", picture), showError);
    await showSolution(signal).catch((error) => signal.aborted || showError(error));
  };
  replaceTask(load, (error) => {
    showWorkspace(false);
    $("refusal").textContent = `Could not open ${file.name}: ${error.message}`;
    $("refusal").hidden = false;
  });
}

function clearControls() {
  form.reset();
  form.elements.color.value = ""; // a hidden field keeps its value through a reset
  found = {};
  chooseNextEnd("start");
}

function solve() {
  return replaceTask(showSolution, showError);
}

function showError(error) {
  showStatus({ tone: "error", verdict: "That did not work", detail: error.message });
  viewer.setRoute(null, []);
  viewer.setLayer("overlay", null);
}

async function showSolution(signal) {
  const asked = settings();
  const [answer, walls] = await Promise.all([
    maze.get("solution", asked, signal).then((response) => response.json()),
    maze.text || $("show-walls").checked ? maze.blob("walls", asked, signal) : null,
  ]);
  const shaded = answer.status === "no-route" || (answer.status === "solved" && asked.style === "fill");
  const overlay = shaded ? await maze.blob("overlay", asked, signal) : null;
  signal.throwIfAborted();

  const line = shaded ? null : answer.line;
  if (line && maze.text && asked.style !== "exact") line.width = TEXT_LINE_WIDTH;
  viewer.setRoute(line, answer.breaks ?? answer.seen?.map((sighting) => maze.place(sighting.at)) ?? []);
  viewer.setLayer("walls", walls);
  viewer.setLayer("overlay", overlay);
  found = { start: answer.start, end: answer.end };
  showEnds();

  showStatus(describe(answer, asked), apply);
  showCommand(answer.command);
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
  const end = document.querySelector('[name="next"]:checked').value;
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

async function download(button) {
  const { file, page, pages } = maze;
  const stem = file.name.replace(/^.*\/|\.[^.]*$/g, "");
  const name = `${stem}${pages > 1 ? `.p${page}` : ""}.solved.${button.dataset.format}`;
  const label = button.textContent;
  if (button.ariaBusy) return;
  [button.ariaBusy, button.textContent] = ["true", "…"];
  try {
    const href = URL.createObjectURL(await maze.blob(`download/figure.${button.dataset.format}`, settings()));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000); // nothing tells when the browser has saved it
  } catch (error) {
    showStatus({ tone: "error", verdict: "Could not make the file", detail: error.message });
  }
  [button.ariaBusy, button.textContent] = [null, label];
}

watchForFiles(open);
$("page").addEventListener(
  "change",
  (event) => event.target.value && event.target.reportValidity() && open(maze.file, event.target.valueAsNumber),
);
$("colour").addEventListener("input", (event) => {
  form.elements.color.value = event.target.value;
  $("route").setAttribute("stroke", event.target.value);
});
form.addEventListener("change", solve);
$("show-walls").addEventListener("change", solve);
$("clear").addEventListener("click", () => {
  clearControls();
  solve();
});
for (const button of downloads) button.addEventListener("click", () => download(button));
$("copy").addEventListener("click", async () => {
  await navigator.clipboard.writeText($("command").textContent);
  $("copy").textContent = "Copied";
  setTimeout(() => ($("copy").textContent = "Copy"), 1500);
});
