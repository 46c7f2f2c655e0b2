// Moving the disks by hand. The engine decides what each choice of a peg does.
import { find, html, setText } from "./dom";
import type { Session } from "./engine";
import type { Stage } from "./stage";
import { Tower } from "./tower";

// In pixels: a pointer that moves less than this has tapped.
const LEAST_DRAG = 20;
// In milliseconds: a second tap on one peg within this time is the other half of a double tap.
const DOUBLE_TAP = 300;
// A finger that went so many times as far up or down as sideways meant to scroll.
const STEEPEST_DRAG = 1.5;

interface Press {
  pointer: number;
  peg: number;
  x: number;
  y: number;
  dragging: boolean;
  /** It is the second of a double click or tap. */
  again: boolean;
}

const letter = (peg: number): string => String.fromCharCode(65 + peg);

export class Solver {
  private readonly goal = new Tower(find<SVGSVGElement>("goal"), 8);
  private readonly pegs = find("pegs");
  private session: Session | null = null;
  private moves = "";
  private abandoned = "";
  private press: Press | null = null;
  private lastTap = { peg: -1, time: 0 };

  /** `attempt` runs an action again for as long as the engine is searching. */
  constructor(
    private readonly stage: Stage,
    private readonly attempt: (action: () => void) => void,
    private readonly onMoves: (moves: string, anew: boolean) => void,
  ) {
    // A finger scrolls the page from anywhere but the grip, which lies over each top disk.
    stage.tower.onTops = (tops) => tops.forEach((top, peg) => this.pegs.children[peg]?.setAttribute("style", `--top: ${top ?? 0}px`));
    find("undo").onclick = () => this.undo();
    find("hint").onclick = () => this.act("hint");
    find("restart").onclick = () => {
      this.abandoned = this.moves || this.abandoned;
      this.act("replay ", 0, this.moves !== "");
    };
  }

  load(session: Session, moves: string): void {
    if (session !== this.session) this.abandoned = "";
    this.session = session;
    const { labels, goal } = session.facts;
    // The buttons stay, since one of them may be under a finger.
    while (this.pegs.children.length > labels.length) this.pegs.lastChild?.remove();
    while (this.pegs.children.length < labels.length) this.pegs.append(this.makePeg(this.pegs.children.length));
    labels.forEach((label, peg) => this.pegs.children[peg]?.setAttribute("aria-label", `Peg ${label}`));
    this.goal.draw({ stacks: goal, move: null }, labels);
    this.moves = session.act(`replay ${moves}`);
    this.show(0);
  }

  key(key: string): void {
    this.act(key === "Escape" ? "put back" : `key ${key}`, 250);
  }

  /** At the start of a game that was begun again, it brings the old one back. */
  undo(): void {
    const restores = this.moves === "" && this.abandoned !== "";
    this.act(restores ? `replay ${this.abandoned}` : "undo");
    if (restores) this.abandoned = "";
  }

  private act(action: string, flight = 0, anew = false): void {
    let before: string | null = null;
    this.attempt(() => {
      if (!this.session) return;
      if (before === null) [before, this.moves] = [this.moves, this.session.act(action)];
      this.onMoves(this.moves, anew && before !== this.moves);
      anew = false;
      this.show(this.moves.length > before.length ? flight : 0);
    });
  }

  private show(flight: number): void {
    if (!this.session) return;
    const game = this.session.game();
    this.stage.show(game, game.status, { ...game, flight });
    setText(find("advice"), game.note);
    find("advice").classList.toggle("refusal", game.refused !== null);
    find<HTMLButtonElement>("undo").disabled = this.moves === "" && this.abandoned === "";
    find<HTMLButtonElement>("hint").disabled = game.solved;
    [...this.pegs.children].forEach((button, peg) => {
      button.setAttribute("aria-pressed", String(peg === game.lifted));
      button.classList.toggle("empty", game.stacks[peg]?.length === 0);
    });
  }

  // Nothing happens as a pointer goes down: only what it does next tells a tap from a drag or a scroll.
  private makePeg(peg: number): HTMLElement {
    const button = html("button", {}, html("span", { class: "grip" }));
    button.onpointerdown = (event) => {
      if (event.button !== 0 || !event.isPrimary || this.press) return;
      button.setPointerCapture(event.pointerId);
      const again = event.pointerType === "touch" && this.lastTap.peg === peg && event.timeStamp - this.lastTap.time < DOUBLE_TAP;
      this.press = { pointer: event.pointerId, peg, x: event.clientX, y: event.clientY, dragging: false, again };
    };
    button.onmousedown = (event) => {
      if (this.press && event.detail === 2) this.press.again = true;
    };
    button.onpointermove = (event) => this.drag(event);
    button.onpointerup = button.onpointercancel = button.onlostpointercapture = (event) => this.release(event);
    button.onkeydown = (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    };
    button.onclick = (event) => {
      if (event.detail === 0) this.act(`pick ${letter(peg)}`, 250); // from the keyboard
    };
    return button;
  }

  private pegUnder({ clientX, clientY }: PointerEvent): number | null {
    const { left, right, top, bottom, width } = this.pegs.getBoundingClientRect();
    const inside = clientX >= left && clientX < right && clientY >= top && clientY < bottom;
    return inside ? Math.floor(((clientX - left) / width) * this.pegs.children.length) : null;
  }

  private drag(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointer !== event.pointerId) return;
    if (!press.dragging) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < LEAST_DRAG) return;
      if (this.pegs.children[press.peg]?.classList.contains("empty")) return void (this.press = null);
      press.dragging = true;
      this.act("put back");
      this.act(`pick ${letter(press.peg)}`);
    }
    this.stage.tower.hold(event.clientX, event.clientY);
    this.light(this.pegUnder(event));
  }

  private release(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointer !== event.pointerId) return;
    this.press = null;
    this.light(null);
    const meant = event.type === "pointerup";
    if (press.dragging) {
      const steep = event.pointerType === "touch" && Math.abs(event.clientY - press.y) > STEEPEST_DRAG * Math.abs(event.clientX - press.x);
      const under = meant && !steep ? this.pegUnder(event) : null;
      this.act(under === null ? "put back" : `pick ${letter(under)}`);
    } else if (meant && !press.again) {
      this.lastTap = { peg: press.peg, time: event.timeStamp };
      this.act(`pick ${letter(press.peg)}`, 250);
    }
  }

  private light(target: number | null): void {
    [...this.pegs.children].forEach((button, peg) => button.classList.toggle("target", peg === target));
  }
}
