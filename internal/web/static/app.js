// Opens mazes, and joins the buttons to the editor and the folder.

import { form, READING, readingValue } from "./controls.js";
import { $, takesText } from "./dom.js";
import { Editor } from "./editor.js";
import { Folder } from "./folder.js";
import { watchForFiles } from "./intake.js";
import { Maze } from "./maze.js";
import { recall } from "./session.js";
import { showNotice } from "./status.js";
import { replaceTask } from "./task.js";

const editor = new Editor();
const folder = new Folder(({ input, page, maze = 1 }) =>
  open(input, () => new Maze({ name: input, page, listed: true }), { chosen: maze - 1 }),
);
let named; // the maze that the header names, whose page may not have opened

function setInert(inert) {
  $("stage").inert = $("panel").inert = inert;
}

function showHeader(maze, opened) {
  named = maze;
  $("file-name").textContent = maze.name;
  $("pager").hidden = maze.pages < 2;
  $("page").value = maze.page;
  $("page").max = $("pages").textContent = maze.pages;
  $("welcome").hidden = opened;
  $("stage").hidden = $("panel").hidden = !opened;
  $("review").hidden = !maze.listed;
}

/** Opens the maze that `fetchMaze` gives, unless the user thinks again. The one in hand stays until that has worked. */
function open(name, fetchMaze, state = {}) {
  const held = editor.maze;
  if (held?.listed && held.corrections.unsaved && !confirm(`Leave ${held.name} without saving?`)) return false;
  let offered;
  showNotice("");
  setInert(true);
  const load = async (signal) => {
    offered = await fetchMaze(signal);
    await offered.upload(signal);
    showHeader(offered, true);
    if (offered.notice) showNotice(`This is read without its corrections, as ${offered.notice}`);
    await editor.show(offered, state, signal);
    if (!signal.aborted) setInert(false);
  };
  replaceTask(load, (error) => {
    const paged = offered?.pages > 1;
    const next = paged ? "Choose another page." : "Try again, or choose another picture, PDF or text maze.";
    showNotice(`Could not open ${name}: ${error.message}`, next);
    setInert(false);
    if (paged) showHeader(offered, false);
    else if (held) editor.solve(); // opening may have cancelled its answer
  });
  return true;
}

function showReview() {
  const { name, page, listed, corrections } = editor.maze;
  folder.mark(listed ? { input: name, page, maze: editor.chosen + 1 } : undefined);
  $("save").disabled = !corrections.unsaved;
  $("next").textContent = corrections.unsaved ? "Save and next" : "Next";
}

/** Saves the corrections beside the file, and returns whether they are there. */
async function save() {
  const { maze } = editor;
  const { list, unsaved } = maze.corrections;
  if (!unsaved) return true;
  try {
    folder.show(await maze.json("save"));
  } catch (error) {
    showNotice(`Could not save: ${error.message}`, "Your corrections are still here. Put that right, and save again.");
    return false;
  }
  maze.corrections.saved = list;
  showNotice("");
  await editor.solve();
  return true;
}

function step(direction) {
  editor.maze.corrections[direction]();
  editor.solve();
}

editor.addEventListener("answer", showReview);
$("save").addEventListener("click", save);
$("next").addEventListener("click", async () => {
  if ((await save()) && !folder.next()) $("progress").textContent = "You have seen every maze in the list";
});
$("page").addEventListener("change", ({ target }) => {
  if (!target.value || !target.reportValidity()) return;
  const turned = named.turnTo(target.valueAsNumber);
  if (!open(turned.name, () => turned)) target.value = named.page;
});
$("colour").addEventListener("input", ({ target }) => {
  form.elements.color.value = target.value;
  for (const line of $("routes").children) line.setAttribute("stroke", target.value);
});
form.addEventListener("change", ({ target }) => {
  if (!READING.includes(target.name)) editor.solve();
  else if (target.reportValidity()) editor.correct({ [target.name]: readingValue(target.name, target.value) });
});
for (const id of ["show-walls", "show-doubts"]) $(id).addEventListener("change", () => editor.solve());
for (const id of ["undo", "redo"]) $(id).addEventListener("click", () => step(id));
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || takesText(event.target)) return;
  if (editor.maze && !$("stage").inert) step(event.shiftKey ? "redo" : "undo");
  event.preventDefault();
});
$("isolate").addEventListener("click", () => editor.isolate());
$("clear").addEventListener("click", () => editor.reset());
$("dismiss").addEventListener("click", () => showNotice(""));

watchForFiles(open);
const earlier = recall();
if (earlier) open(earlier.name, earlier.fetchMaze, earlier.state);
folder.watch(Boolean(earlier)).catch((error) => showNotice(`Could not list the folder: ${error.message}`));
