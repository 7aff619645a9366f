// What a tab keeps through a reload. The file itself stays in the server's memory, and off the disk.

import { fetchFile, Maze } from "./maze.js";

/** Notes a maze and the state of its controls. */
export function remember({ id, file, page, unsaved }, state) {
  sessionStorage.setItem("maze", JSON.stringify({ id, name: file.name, page, unsaved, state }));
}

/** Returns what was noted before a reload, if anything, with a way to get the maze back. */
export function recall() {
  const noted = sessionStorage.getItem("maze");
  if (!noted) return null;
  const { id, name, page, unsaved, state } = JSON.parse(noted);
  const fetchMaze = async (signal) =>
    new Maze(await fetchFile(`mazes/${id}/file`, name, signal), { page, unsaved, drawn: true });
  return { name, fetchMaze, state };
}
