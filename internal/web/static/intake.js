// The ways in which a maze arrives: chosen, dropped, pasted, or picked from the samples.

import { $, takesText } from "./dom.js";
import { fetchFile, Maze } from "./maze.js";

/** Calls `open` with the name of each file that the user offers, and a function that gives its maze. */
export function watchForFiles(open) {
  const offer = (file, unsaved) => open(file.name, () => new Maze({ file, unsaved }));
  const chooser = $("file");
  for (const button of document.querySelectorAll(".choose")) button.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files.length) offer(chooser.files[0], false);
    chooser.value = ""; // so that the same file can be chosen again
  });

  const take = (transfer, pasted) => {
    const text = transfer.getData("text/plain");
    if (transfer.files.length) offer(transfer.files[0], pasted);
    else if (text.trim().includes("\n")) offer(new File([text], "pasted.txt"), true); // one line is a stray word or link
  };
  document.addEventListener("paste", (event) => {
    if (event.clipboardData.files.length || !takesText(event.target)) take(event.clipboardData, true);
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    take(event.dataTransfer, false);
  });

  for (const button of document.querySelectorAll("[data-sample]")) {
    const name = button.dataset.sample;
    const fetchMaze = async (signal) =>
      new Maze({ file: await fetchFile(`samples/${name}`, name, signal), unsaved: true });
    button.addEventListener("click", () => open(name, fetchMaze));
  }
}
