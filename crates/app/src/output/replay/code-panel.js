/* global element, make, centre, pseudocodeOf, rustOf */
/* exported CodePanel */

/** Shows the recursive function as pseudocode or as Rust, and lights its running lines. */
class CodePanel {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.list = element("code");
    /** @type {CodeLine[]} */
    this.lines = [];
    this.isRust = false;
    this.fill();
  }

  switchLanguage() {
    this.isRust = !this.isRust;
    this.fill();
  }

  fill() {
    this.lines = this.isRust ? rustOf(this.recording) : pseudocodeOf(this.recording);
    this.list.replaceChildren(...this.lines.map(({ text, label }) => make("li", "", make("code", "", text), make("small", "", label))));
    element("language").textContent = this.isRust ? "Rust" : "Pseudocode";
    element("rust").setAttribute("aria-pressed", `${this.isRust}`);
  }

  /** @param {Scene} scene */
  show({ running = [], calling, isInLoop }) {
    // The pseudocode has no loop for great depths, so there it goes on as plain recursion.
    const roles = this.isRust && isInLoop ? ["loop"] : running;
    this.lines.forEach(({ role }, index) => {
      this.list.children[index].classList.toggle("current", roles.includes(role));
      this.list.children[index].classList.toggle("calling", role === calling);
    });
    centre(this.list, [...this.list.querySelectorAll(".calling"), ...this.list.querySelectorAll(".current")]);
  }
}
