// The one request in hand.

let task = new AbortController();

/** Runs `work` in place of whatever is in hand, which the server then drops too. */
export async function replaceTask(work, onError) {
  task.abort();
  task = new AbortController();
  const { signal } = task;
  document.body.classList.add("busy");
  try {
    await work(signal);
  } catch (error) {
    if (!signal.aborted) onError(error);
  }
  if (!signal.aborted) document.body.classList.remove("busy");
}
