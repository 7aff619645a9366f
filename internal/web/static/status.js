// The words about a solution: what came of it, what to do next, and the command that does the same.

const $ = (id) => document.getElementById(id);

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
  if (answer.status === "solved") return { tone: "solved", verdict, detail: answer.detail };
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
  const remedy = answer.suggestion && { label: "Use the best guess", settings: answer.suggestion };
  if (!answer.unclear) return { tone: "error", verdict: "Could not solve it", detail: answer.error, remedy };
  const missing = ["start", "end"].filter((end) => !settings[end]);
  return {
    tone: "unclear",
    verdict: missing.length ? `Click the ${missing.join(" and the ")}` : "This needs a closer look",
    detail: answer.error,
    advice: missing.length ? "" : "Move an end, or look at the walls as read and change the floor or the threshold.",
    remedy,
  };
}

/** Shows a command, which wraps between its words and not at a flag's hyphens. */
export function showCommand(command) {
  const word = (textContent) => Object.assign(document.createElement("span"), { textContent });
  $("command").replaceChildren(...command.split(/( )/).map((part) => (part === " " ? part : word(part))));
}
