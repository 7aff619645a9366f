// The ways in which a maze arrives: chosen, dropped, pasted, or picked from the samples.

/** Calls `open` with each file that the user offers. */
export function watchForFiles(open) {
  const chooser = document.getElementById("file");
  for (const button of document.querySelectorAll(".choose")) button.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files.length) open(chooser.files[0]);
    chooser.value = ""; // so that the same file can be chosen again
  });

  const take = (transfer) => {
    const text = transfer.getData("text/plain");
    if (transfer.files.length) open(transfer.files[0]);
    else if (text.trim().includes("\n")) open(new File([text], "maze.txt")); // one line is a stray word or link
  };
  document.addEventListener("paste", (event) => {
    if (event.clipboardData.files.length || !event.target.closest?.("input")) take(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    take(event.dataTransfer);
  });

  for (const button of document.querySelectorAll("[data-sample]")) {
    button.addEventListener("click", async () => {
      const name = `samples/${button.dataset.sample}`;
      open(new File([await (await fetch(name)).blob()], name));
    });
  }
}
