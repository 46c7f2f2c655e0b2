// Joins the form, the address and the three modes.
import { Checking } from "./check";
import { complain, find, messageOf } from "./dom";
import { Engine, type OtherPuzzle, Searching, Session } from "./engine";
import { Form, type Valid } from "./form";
import { Review } from "./review";
import { Solver } from "./solve";
import { Stage } from "./stage";
import { DEFAULTS, type State, readState, writeState } from "./state";
import { Transport } from "./transport";
import { watch } from "./watch";

// In milliseconds. Browsers limit how often a page may change its address.
const ADDRESS_DELAY = 400;

type Progress = Pick<State, "step" | "moves">;

class Page {
  private readonly stage = new Stage();
  private readonly transport = new Transport();
  private readonly form: Form;
  private readonly solver: Solver;
  private readonly checking: Checking;
  private readonly review: Review;
  private state = { ...DEFAULTS };
  private session: Session | null = null;
  private opened = "";
  /** The key of the puzzle that the state's step and game belong to, and those of the others. */
  private puzzle = "";
  private readonly progress = new Map<string, Progress>();
  private retry: number | undefined;
  private saving: number | undefined;

  constructor(private readonly engine: Engine) {
    this.form = new Form(engine, (anew) => this.setPuzzle(anew));
    this.solver = new Solver(this.stage, (action) => this.attempt(action), (moves, anew) => this.keep({ moves }, anew));
    this.review = new Review(engine, () => this.change({ mode: "check" }, false));
    this.checking = new Checking(engine, this.stage, {
      change: (changes) => this.change(changes, false),
      chooseLines: (lines) => (this.review.isOpen ? this.review.choose(lines) : this.change({ lines }, false)),
      takePuzzle: (other) => this.takePuzzle(other),
    });
    this.transport.onStep = (step, resting) => {
      if (this.state.mode !== "watch") return;
      this.state.step = String(step);
      if (resting) this.keep({}, false);
      else this.saving ??= setTimeout(() => this.keep({}, false), ADDRESS_DELAY);
    };
    this.stage.map.onSeek = (step) => this.transport.go(step);
    this.stage.map.onStart = (from) => this.form.offer({ from });
    for (const tab of document.querySelectorAll<HTMLElement>("[data-mode]")) tab.onclick = () => this.change({ mode: tab.dataset.mode ?? "watch" }, false);
    onpopstate = () => this.followAddress();
    onkeydown = (event) => this.press(event);
    // So that Space and the arrows go on working after a click.
    onpointerup = () => setTimeout(() => document.querySelector<HTMLElement>("button:focus, #slider:focus, #panels :focus")?.blur());
    this.followAddress();
  }

  private keep(changes: Partial<State>, anew: boolean): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    complain();
    if (anew) writeState(this.state, false);
    Object.assign(this.state, changes);
    writeState(this.state, anew);
  }

  private change(changes: Partial<State>, anew: boolean): void {
    this.keep(changes, anew);
    this.attempt(() => this.show());
  }

  // Each puzzle keeps its step and its game, so coming back to one loses nothing.
  private setPuzzle(anew: boolean): void {
    const valid = this.form.check();
    if (!valid) return this.change({}, false);
    this.putAside();
    this.puzzle = valid.key;
    this.change({ ...valid.fields, step: "0", moves: "", ...this.progress.get(valid.key) }, anew);
  }

  private putAside(): void {
    this.progress.set(this.puzzle, { step: this.state.step, moves: this.state.moves });
  }

  private takePuzzle({ disks, goal }: OtherPuzzle): void {
    const { labels = [], startPeg, goalPeg } = this.session?.facts ?? {};
    const { from, to } = this.state;
    this.form.offer({ disks: String(disks), from: from && labels[startPeg ?? 0], to: to || goal !== goalPeg ? labels[goal] : "" });
  }

  private async followAddress(): Promise<void> {
    clearTimeout(this.saving);
    this.saving = undefined;
    this.transport.stop();
    this.putAside();
    complain();
    find("modes").setAttribute("aria-busy", "true");
    try {
      this.state = await readState();
    } catch (error) {
      complain(`this address cannot be shown: ${messageOf(error)}`);
    }
    this.form.show(this.state);
    this.puzzle = this.form.check()?.key ?? "";
    this.checking.fill(this.state);
    this.attempt(() => this.show());
  }

  // The engine gives up a long search now and then, and takes it up again at the next try.
  private attempt(action: () => void): void {
    clearTimeout(this.retry);
    find("modes").removeAttribute("aria-busy");
    try {
      action();
    } catch (error) {
      if (!(error instanceof Searching)) return complain(messageOf(error));
      find("modes").setAttribute("aria-busy", "true");
      this.retry = setTimeout(() => this.attempt(action));
    }
  }

  private open({ puzzle }: Valid): Session | null {
    const spelled = JSON.stringify(puzzle);
    if (spelled === this.opened) return this.session;
    try {
      const session = new Session(this.engine, "web_open", puzzle);
      this.session?.free();
      this.opened = spelled;
      return (this.session = session);
    } catch (error) {
      if (error instanceof Searching) throw error;
      this.form.complain("disks", error);
      return null;
    }
  }

  private show(): void {
    const { mode, step, moves } = this.state;
    const reviewing = mode === "check" && this.review.isOpen;
    this.transport.stop();
    this.stage.map.session = null;
    document.body.dataset.showing = mode;
    for (const part of document.querySelectorAll<HTMLElement>("[data-for]")) part.hidden = !part.dataset.for?.includes(mode);
    for (const tab of document.querySelectorAll<HTMLElement>("[data-mode]")) tab.setAttribute("aria-pressed", String(tab.dataset.mode === mode));
    find("puzzle").hidden = find("pasting").hidden = reviewing;
    find("file").hidden = find("rows").hidden = find("row-name").hidden = !reviewing;
    find("modes").classList.remove("stale", "unread");
    if (reviewing) return this.check(() => [this.review.show(this.state), null], false);
    find("modes").classList.add("stale");
    const valid = this.form.check();
    const session = valid && this.open(valid);
    if (!session) return;
    find("modes").classList.remove("stale");
    this.stage.set(session, session.facts.labels, mode, true);
    if (mode === "solve") return this.solver.load(session, moves);
    if (mode === "watch") return this.transport.load(watch(session, this.stage, this.transport), step);
    this.check(() => [session, session.check(this.state.answer, this.state, this.state.lines)], true);
  }

  private check(read: () => [Session, OtherPuzzle | null], pasted: boolean): void {
    try {
      const replay = this.checking.show(...read(), pasted);
      this.transport.load(replay, String(replay.length));
    } catch (error) {
      if (error instanceof Searching) throw error;
      find("modes").classList.add("unread");
      this.checking.refuse(messageOf(error));
    }
  }

  private press(event: KeyboardEvent): void {
    const on = (selector: string): boolean => event.target instanceof Element && event.target.matches(selector);
    if (on("textarea, input:not([type=checkbox])") || event.altKey || event.defaultPrevented || find("modes").classList.contains("stale")) return;
    const command = event.ctrlKey || event.metaKey;
    if (this.state.mode === "solve") {
      if (command && event.key.toLowerCase() === "z") {
        event.preventDefault();
        this.solver.undo();
      } else if (!command && !event.repeat) this.solver.key(event.key);
      return;
    }
    const rows = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (rows && !find("rows").hidden && !on("select")) {
      event.preventDefault();
      this.review.step(rows);
    }
    const button = { ArrowRight: "forward", ArrowLeft: "back", " ": "play" }[event.key];
    if (!button || command || find("modes").classList.contains("unread") || (button === "play" && on("button, input"))) return;
    event.preventDefault();
    find(button).click();
  }
}

Engine.load(find("wasm").textContent).then(
  (engine) => new Page(engine),
  (error) => complain(`the engine could not start: ${messageOf(error)}`),
);
