// The files that the page saves, and the command that it copies.

import { flags } from "./controls.js";
import { $, element } from "./dom.js";
import { showStatus } from "./status.js";

// These are in milliseconds.
const SAVING_TIME = 60_000; // nothing tells when the browser has saved a file
const COPIED_TIME = 1500;

const buttons = document.querySelectorAll("[data-format]");

function save(blob, path) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: path.split(/[/\\]/).pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}

async function download(button, fetchBlob, name) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    save(await fetchBlob(), name);
  } catch (error) {
    const advice = "Put that right, or try another format.";
    showStatus({ tone: "error", verdict: "Could not make the file", detail: error.message, advice });
  }
  button.ariaBusy = null;
}

/** Points the buttons at a maze and its answer, and shows the command. */
export function offerDownloads(maze, answer) {
  for (const button of buttons) {
    const { format } = button.dataset;
    const figure = () => maze.blob(`download/figure.${format}`, { flags: flags() });
    button.disabled = answer.mazes.every(({ status }) => status === "error");
    button.onclick = () => download(button, figure, `${answer.stem}.${format}`);
  }
  const corrections = $("download-corrections");
  corrections.hidden = maze.listed || !maze.corrections.list.length;
  corrections.onclick = () => download(corrections, () => maze.blob("corrections"), `${maze.name}.mazesolve.json`);
  $("download-input").onclick = () => save(maze.file, maze.name);
  $("input-name").textContent = maze.name;
  $("unsaved").hidden = !maze.unsaved;
  $("needs-file").hidden = maze.listed || !answer.needsFile;
  $("in-folder").hidden = !maze.listed;

  // The command wraps between its words, and not at a flag's hyphens.
  const parts = answer.command.split(/( )/);
  $("command").replaceChildren(...parts.map((part) => (part === " " ? part : element("span", {}, part))));
}

$("copy").addEventListener("click", async () => {
  await navigator.clipboard.writeText($("command").textContent);
  $("copy").textContent = "Copied";
  setTimeout(() => ($("copy").textContent = "Copy"), COPIED_TIME);
});
