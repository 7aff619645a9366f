// What a tab keeps through a reload. The file itself stays in the server's memory, and off the disk.

import { Corrections } from "./corrections.js";
import { fetchFile, Maze } from "./maze.js";

const KEY = `maze at ${location.pathname}`; // a folder's secret is in the path, and another folder has other files

/** Notes a maze and the state of its controls. */
export function remember({ id, name, page, listed, unsaved, digest, corrections }, state) {
  sessionStorage.setItem(KEY, JSON.stringify({ id, name, page, listed, unsaved, digest, corrections, state }));
}

/** Returns what was noted before a reload, if anything, with a way to get the maze back. */
export function recall() {
  const noted = sessionStorage.getItem(KEY);
  if (!noted) return null;
  const { id, state, corrections, ...facts } = JSON.parse(noted);
  const fetchMaze = async (signal) => {
    const file = facts.listed ? null : await fetchFile(`mazes/${id}/file`, facts.name, signal);
    return new Maze({ ...facts, file, corrections: new Corrections(corrections.list, corrections.saved) });
  };
  return { name: facts.name, fetchMaze, state };
}
