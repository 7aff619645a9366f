// The form and the toolbar, as values.

import { $ } from "./dom.js";

export const form = $("controls");
export const ENDS = ["start", "end"];
/** The controls that say what is wall. */
export const WALLS = ["open", "threshold"];
/** The controls that belong to one maze's correction. The rest are flags for the whole page. */
export const READING = [...ENDS, ...WALLS];

/** The flags that are set, by name. */
export function flags() {
  form.elements.width.disabled = form.elements.style.value === "fill"; // which is as wide as the corridors
  return Object.fromEntries([...new FormData(form)].filter(([name, value]) => value && !READING.includes(name)));
}

export function setFlags(values) {
  for (const [name, value] of Object.entries(values)) {
    if (name === "stats") form.elements.stats.checked = true;
    else form.elements[name].value = value;
  }
  if (values.color) $("colour").value = values.color;
}

/** A reading control's text as a correction holds it. */
export function readingValue(name, text) {
  return name === "threshold" && text !== "" ? Number(text) : String(text).trim();
}

export function showCorrection(correction) {
  const floor = form.elements.open;
  if (correction.open && ![...floor.options].some(({ value }) => value === correction.open)) {
    floor.add(new Option(correction.open, correction.open)); // as --remember may have saved it
  }
  for (const name of READING) form.elements[name].value = correction[name] ?? "";
}

/** What a press on the picture does: "start", "end", "wall", "rub" or "box". */
export function tool() {
  return document.querySelector('[name="tool"]:checked').value;
}

export function chooseTool(name) {
  document.querySelector(`[name="tool"][value="${name}"]`).checked = true;
}

/** Empties the controls, and leaves those that suit a picture or a text maze. */
export function resetControls(text) {
  form.reset();
  form.elements.color.value = ""; // a hidden field keeps its value through a reset
  form.elements.threshold.disabled = text;
  for (const control of document.querySelectorAll(".for-text, .for-picture")) {
    control.hidden = control.disabled = control.classList.contains("for-text") !== text;
  }
  $("show-walls").checked = $("show-doubts").checked = false;
}
