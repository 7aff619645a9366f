// The words about a solution: what came of it, and what to do next.

import { $, element } from "./dom.js";
import { setLayer, setRoutes } from "./scene.js";

const MID_GREY = 128; // parts black ink from white paper

/** What to do about each doubt that pointing at the ends does not settle. */
const NEXT_STEPS = {
  walls: "Look at the places in doubt, in orange. Paint a wall where there is one, and rub out any that is not.",
  "no-route": "Look at the walls as read, and rub out one that is not there. Or click the ends beside their markers.",
  side: "Choose whether the floor is light or dark.",
  outside: "Click a start and an end that lie inside the maze, or paint a wall across the way round.",
  bridges: "Such mazes are not solved. If this one has no bridges, set a threshold.",
};

function sentence(text) {
  return text && `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** Fills the status card. A remedy is a button's label and the settings that it applies. */
export function showStatus({ tone = "", verdict, detail = "", advice = "", figures = [], remedy }, apply) {
  $("status").className = tone;
  $("verdict").textContent = verdict;
  $("detail").textContent = sentence(detail);
  $("advice").textContent = advice;
  $("figures").replaceChildren(...figures.map((figure) => element("li", {}, figure)));
  $("remedy").hidden = !remedy;
  $("remedy").textContent = remedy?.label ?? "";
  $("remedy").onclick = () => {
    $("viewport").focus({ preventScroll: true }); // the button is about to go
    apply(remedy.settings);
  };
}

export function showError(error) {
  const advice = "Put that right, then change a control or click an end to try again.";
  showStatus({ tone: "error", verdict: "That did not work", detail: error.message, advice });
  setRoutes([], []);
  setLayer("overlay", null);
}

/** Shows a fault above the page, with what to do next, or hides it. */
export function showNotice(fault, next = "") {
  $("reason").textContent = `${fault.replace(/[^?]$/, "$&.")} ${next}`;
  $("refusal").hidden = !fault;
}

/** Offers a button for each maze, if the page has several. */
export function showChoices(mazes, chosen, choose) {
  const focused = $("choices").contains(document.activeElement);
  const button = ({ status, verdict, error }, i) => {
    const properties = { className: status, title: verdict ?? error, ariaPressed: i === chosen };
    return element("button", { ...properties, onclick: () => choose(i) }, `Maze ${i + 1}`);
  };
  $("choices").hidden = mazes.length < 2;
  $("choices").replaceChildren(...mazes.map(button));
  if (focused) $("choices").children[chosen]?.focus();
}

/** Returns the status for the server's answer about a picture or a `text` maze. */
export function describe(answer, settings, text) {
  const { figures } = answer;
  const verdict = sentence(answer.verdict)?.slice(0, -1);
  if (answer.status === "solved") {
    const advice = answer.confidence < 1 ? `Confidence: ${Math.round(answer.confidence * 100)}%.` : "";
    return { tone: "solved", verdict, detail: answer.detail, advice, figures };
  }
  if (answer.status === "no-route") {
    const breaks = Number(settings["break-walls"] ?? 0) + 1;
    return {
      tone: "no-route",
      verdict,
      detail: `nothing leads ${answer.detail}`,
      advice: `The shading is all that the start can reach. Move an end, or ${text ? "break" : "rub out"} a wall.`,
      figures,
      remedy: { label: breaks > 1 ? "Break another wall" : "Break one wall", settings: { "break-walls": breaks } },
    };
  }
  return { tone: answer.unclear ? "unclear" : "error", detail: answer.error, ...nextStep(answer, settings) };
}

/** Returns the verdict, the advice and any remedy for an answer that has no search. */
function nextStep({ unclear, noMaze, doubt, suggestion }, settings) {
  const guess = (values) => values && { label: "Use the best guess", settings: values };
  const remedy = guess(suggestion);
  const verdict = "This needs a closer look";
  const missing = ["start", "end"].filter((end) => !settings[end]);
  if (!unclear)
    return { verdict: "Could not solve it", advice: "Change the controls, undo, or open another maze.", remedy };
  if (NEXT_STEPS[doubt]) return { verdict, advice: NEXT_STEPS[doubt], remedy };
  if (missing.length) {
    const advice = noMaze ? "If there is one, its two ends show where it is. So does a box round it." : "";
    return { verdict: `Click the ${missing.join(" and the ")}`, advice, remedy };
  }
  if (noMaze) {
    const advice = "Set a threshold between the walls and the floor, or draw a box round the maze.";
    return { verdict, advice, remedy: guess({ open: "light", threshold: MID_GREY }) };
  }
  return { verdict, advice: "Move an end, or look at the walls as read and put them right.", remedy };
}
