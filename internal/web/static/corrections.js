// What the user has put right in a file, as the corrections file holds it, with undo.

const samePlace = (a, b) => a.page === b.page && String(a.bounds) === String(b.bounds);
const isSet = ([, value]) => value !== undefined && value !== "";

export class Corrections {
  #undone = [];
  #done = [];

  /** `saved` is the list as it is on disk. */
  constructor(list = [], saved = list) {
    Object.assign(this, { list, saved });
  }

  /** The correction of the maze at a place, which may be blank. */
  at(place) {
    return this.list.find((other) => samePlace(other, place)) ?? place;
  }

  /** Changes a maze's correction. A value that is empty or undefined is removed. `amend` adds it to the last step. */
  change(place, values, amend = false) {
    const changed = Object.fromEntries(Object.entries({ ...this.at(place), ...values }).filter(isSet));
    const others = this.list.filter((other) => !samePlace(other, place));
    if (JSON.stringify(changed) === JSON.stringify(this.at(place))) return;
    this.#set(Object.keys(changed).every((key) => key in place) ? others : [...others, changed], amend);
  }

  /** Makes a maze, with some more values, the only one of its page. */
  isolate(place, values) {
    const { bounds: _, ...alone } = { ...this.at(place), ...values };
    this.#set([...this.list.filter(({ page }) => page !== place.page), alone]);
  }

  #set(list, amend) {
    if (!amend) this.#done.push(this.list);
    [this.list, this.#undone] = [list, []];
  }

  undo() {
    this.#step(this.#done, this.#undone);
  }

  redo() {
    this.#step(this.#undone, this.#done);
  }

  #step(from, to) {
    if (!from.length) return;
    to.push(this.list);
    this.list = from.pop();
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  get unsaved() {
    return JSON.stringify(this.list) !== JSON.stringify(this.saved);
  }
}
