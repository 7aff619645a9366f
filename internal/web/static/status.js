// The words about a solution: what came of it, what to do next, and the command that does the same.

const $ = (id) => document.getElementById(id);

/** What to do about each doubt that pointing at the ends does not settle. */
const NEXT_STEPS = {
  walls: "Look at the walls as read, and set a threshold if they are wrong. A sharper, evenly lit picture helps too.",
  "no-route": "Click the ends just beside their markers, or look at the walls as read and set a threshold.",
  side: "Choose whether the floor is light or dark.",
  outside: "Click a start and an end that lie inside the maze.",
  bridges: "Such mazes are not solved. If this one has no bridges, set a threshold.",
};

function sentence(text) {
  return text && `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** Fills the status card. A remedy is a button's label and the settings that it applies. */
export function showStatus({ tone = "", verdict, detail = "", advice = "", remedy }, apply) {
  $("status").className = tone;
  $("verdict").textContent = verdict;
  $("detail").textContent = sentence(detail);
  $("advice").textContent = advice;
  $("remedy").hidden = !remedy;
  $("remedy").textContent = remedy?.label ?? "";
  $("remedy").onclick = () => {
    $("viewport").focus({ preventScroll: true }); // the button is about to go
    apply(remedy.settings);
  };
}

/** Returns the status for the server's answer to some settings. */
export function describe(answer, settings) {
  const verdict = sentence(answer.verdict)?.slice(0, -1);
  if (answer.status === "solved") {
    const advice = answer.confidence < 1 ? `Confidence: ${Math.round(answer.confidence * 100)}%.` : "";
    return { tone: "solved", verdict, detail: answer.detail, advice };
  }
  if (answer.status === "no-route") {
    const breaks = Number(settings["break-walls"] ?? 0) + 1;
    return {
      tone: "no-route",
      verdict,
      detail: `nothing leads ${answer.detail}`,
      advice: "The shading is all that the start can reach. Move an end, or see which wall is in the way.",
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
  if (!unclear) return { verdict: "Could not solve it", advice: "Change the controls, or open another maze.", remedy };
  if (NEXT_STEPS[doubt]) return { verdict, advice: NEXT_STEPS[doubt], remedy };
  if (missing.length) {
    const advice = noMaze ? "If there is one, its two ends show where it is." : "";
    return { verdict: `Click the ${missing.join(" and the ")}`, advice, remedy };
  }
  if (noMaze) {
    const advice = "Set a threshold between the walls and the floor, or crop the picture to the maze.";
    return { verdict, advice, remedy: guess({ open: "light", threshold: 128 }) };
  }
  return {
    verdict,
    advice: "Move an end, or look at the walls as read and change the floor or the threshold.",
    remedy,
  };
}

/** Shows a command, which wraps between its words and not at a flag's hyphens. */
export function showCommand(command) {
  const word = (textContent) => Object.assign(document.createElement("span"), { textContent });
  $("command").replaceChildren(...command.split(/( )/).map((part) => (part === " " ? part : word(part))));
}
