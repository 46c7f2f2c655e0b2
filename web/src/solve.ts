// Moving the disks by hand. The engine judges every move.
import { find, html, messageOf } from "./dom";
import type { Solution } from "./engine";
import { type Extras, Tower } from "./tower";

export class Solver {
  private readonly goal = new Tower(find<SVGSVGElement>("goal"), 8);
  private solution: Solution | null = null;
  private lifted: number | null = null;

  constructor(private readonly tower: Tower) {
    find("undo").onclick = () => this.act((solution) => solution.undo());
    find("restart").onclick = () => this.act((solution) => solution.beginGame());
    find("hint").onclick = () => {
      const hint = this.solution?.hint();
      this.lifted = null;
      this.show(hint?.move ? `Hint: move ${hint.moveText}.` : "There is no hint here.", { hint: hint?.move });
    };
  }

  /** A game goes on for as long as its puzzle does. */
  load(solution: Solution): void {
    if (solution !== this.solution) solution.beginGame();
    this.solution = solution;
    this.lifted = null;
    const { labels, goal } = solution.facts;
    find("pegs").replaceChildren(...labels.map((label, peg) => this.makePeg(label, peg)));
    this.goal.draw({ stacks: goal, move: null, moveText: "" }, labels);
    this.show();
  }

  press(key: string): void {
    const labels = this.solution?.facts.labels ?? [];
    const named = labels.findIndex((label) => label.toLowerCase() === key.toLowerCase());
    const peg = named >= 0 ? named : Number(key) - 1;
    if (peg in labels) this.choose(peg);
    if (key === "Escape") this.act(() => {});
  }

  private makePeg(label: string, peg: number): HTMLElement {
    const button = html("button", { "aria-label": `Peg ${label}` });
    // A pointer chooses as it goes down, and again if it comes up over another peg.
    button.onpointerdown = (event) => {
      if (event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      this.choose(peg);
    };
    button.onpointerup = (event) => {
      const under = [...find("pegs").children].indexOf(document.elementFromPoint(event.clientX, event.clientY) ?? button);
      if (this.lifted === peg && under >= 0 && under !== peg) this.choose(under);
    };
    button.onclick = (event) => {
      if (event.detail === 0) this.choose(peg); // from the keyboard
    };
    return button;
  }

  private choose(peg: number): void {
    const from = this.lifted;
    if (from !== null) return this.act((solution) => from !== peg && solution.play(from, peg), from === peg ? 0 : 250);
    const empty = this.solution?.game().stacks[peg]?.length === 0;
    this.lifted = empty ? null : peg;
    this.show(empty ? "That peg is empty." : "");
  }

  private act(action: (solution: Solution) => unknown, flight = 0): void {
    this.lifted = null;
    try {
      if (this.solution) action(this.solution);
      this.show("", { flight });
    } catch (error) {
      this.show(messageOf(error));
    }
  }

  private show(advice = "", extras: Extras = {}): void {
    if (!this.solution) return;
    const game = this.solution.game();
    this.tower.draw(game, this.solution.facts.labels, { ...extras, lifted: this.lifted });
    find("caption").textContent = game.status;
    find("advice").textContent = advice;
    find<HTMLButtonElement>("undo").disabled = game.move === null;
    [...find("pegs").children].forEach((button, peg) => button.setAttribute("aria-pressed", String(peg === this.lifted)));
  }
}
