// Joins the form, the address and the three modes.
import { DEFAULTS, type Fields, puzzleOf, readAddress, writeAddress } from "./address";
import { check } from "./check";
import { complain, find, messageOf } from "./dom";
import { Engine, Solution } from "./engine";
import { Solver } from "./solve";
import { Tower } from "./tower";
import { Transport } from "./transport";
import { watch } from "./watch";

class Page {
  private readonly form = find<HTMLFormElement>("puzzle");
  private readonly tower = new Tower(find<SVGSVGElement>("tower"), 48);
  private readonly transport = new Transport();
  private readonly solver = new Solver(this.tower);
  private fields = { ...DEFAULTS };
  private solution: Solution;
  private mode = "watch";

  constructor(private readonly engine: Engine) {
    this.solution = new Solution(engine, puzzleOf(this.fields));
    this.form.onsubmit = (event) => event.preventDefault();
    this.form.onchange = () =>
      this.attempt(() => {
        this.load({ ...DEFAULTS, ...Object.fromEntries(new FormData(this.form)) });
        writeAddress(this.fields);
      });
    this.transport.onRest = () => {
      if (this.mode !== "watch") return;
      this.fields.step = String(this.transport.step);
      writeAddress(this.fields);
    };
    for (const tab of document.querySelectorAll<HTMLElement>("[data-mode]")) {
      tab.onclick = () => this.attempt(() => this.switchTo(tab.dataset.mode ?? "watch"));
    }
    find("answer").oninput = () => this.attempt(() => this.show());
    onhashchange = () => this.followAddress();
    onkeydown = (event) => this.press(event);
    this.followAddress();
  }

  private attempt(action: () => void): void {
    try {
      complain();
      action();
    } catch (error) {
      complain(messageOf(error));
    }
  }

  private followAddress(): void {
    complain();
    try {
      this.load(readAddress());
    } catch (error) {
      this.load({ ...this.fields, step: "0" });
      complain(`this address cannot be shown: ${messageOf(error)}`);
    }
    for (const input of this.form.querySelectorAll("input")) input.value = this.fields[input.name as keyof Fields];
  }

  private load(fields: Fields): void {
    const solution = new Solution(this.engine, puzzleOf(fields));
    this.solution.free();
    this.solution = solution;
    this.fields = fields;
    this.show();
  }

  private switchTo(mode: string): void {
    this.transport.pause();
    this.mode = mode;
    this.show();
  }

  private show(): void {
    for (const part of document.querySelectorAll<HTMLElement>("[data-for]")) {
      part.hidden = !part.dataset.for?.includes(this.mode);
    }
    for (const tab of document.querySelectorAll<HTMLElement>("[data-mode]")) {
      tab.setAttribute("aria-pressed", String(tab.dataset.mode === this.mode));
    }
    if (this.mode === "solve") return this.solver.load(this.solution);
    if (this.mode === "watch") return this.transport.load(watch(this.solution, this.tower, this.transport), this.fields.step);
    const replay = check(this.solution, this.tower);
    this.transport.load(replay, String(replay.length));
  }

  private press(event: KeyboardEvent): void {
    const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.mode === "solve") return this.solver.press(event.key);
    if (event.key === "ArrowRight") find("forward").click();
    if (event.key === "ArrowLeft") find("back").click();
  }
}

Engine.load(find("wasm").textContent).then(
  (engine) => new Page(engine),
  (error) => complain(`the engine could not start: ${messageOf(error)}`),
);
