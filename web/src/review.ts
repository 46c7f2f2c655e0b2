// A file of rows, graded here in the page, in which a person settles the doubts.
import { complain, counted, find, html, messageOf, transform } from "./dom";
import { type Engine, type Graded, RowsFile, Searching, type Session } from "./engine";
import { MOST_DISKS } from "./form";
import type { Reading } from "./state";

// In milliseconds: so long is spent on grading before the page may draw again.
const SLICE = 25;
const LARGEST_FILE = 256 << 20;

export class Review {
  private readonly list = find<HTMLSelectElement>("rows");
  private readonly verdicts = find<HTMLSelectElement>("verdicts");
  private readonly unsure = find<HTMLInputElement>("unsure");
  private readonly turns = find<HTMLSelectElement>("turns");
  private file: RowsFile | null = null;
  private name = "";
  private zipped = false;
  private options = "";
  private graded: Graded[] = [];
  private timer: number | undefined;
  private row: number | null = null;
  private session: Session | null = null;
  private readonly decided = new Set<number>();
  private unsaved = false;

  /** `onChange` must call show(), for as long as a file is open. */
  constructor(
    private readonly engine: Engine,
    private readonly onChange: () => void,
  ) {
    const chooser = find<HTMLInputElement>("chooser");
    find("open").onclick = () => chooser.click();
    chooser.onchange = () => this.open(chooser.files?.[0]).finally(() => (chooser.value = ""));
    ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    ondrop = (event) => {
      if (event.dataTransfer?.files[0]) event.preventDefault();
      this.open(event.dataTransfer?.files[0]);
    };
    onbeforeunload = (event) => {
      if (this.unsaved) event.preventDefault();
    };
    find("save").onclick = () => this.save();
    find("close").onclick = () => this.mayLeave() && this.take(null);
    this.list.onchange = () => this.select(Number(this.list.value));
    this.verdicts.onchange = this.unsure.onchange = () => this.filter();
    this.turns.onchange = onChange;
  }

  get isOpen(): boolean {
    return this.file !== null;
  }

  /** The session of the chosen row. Throws the reason if it has none. */
  show(reading: Reading): Session {
    const { file } = this;
    const options = JSON.stringify([reading.strict && [reading.notation, reading.after], this.turns.value]);
    if (file && options !== this.options) {
      file.setOptions(reading, this.turns.value);
      this.options = options;
      this.graded = [];
      this.list.replaceChildren();
      clearTimeout(this.timer);
      this.gradeOn(file);
    }
    find("row-name").textContent = "";
    if (!file || this.row === null) throw new Error(file?.rows === 0 ? "the file has no rows" : "no row passes this filter");
    const { verdict, message, name } = this.graded[this.row] ?? file.grade(this.row);
    find("row-name").textContent = name.slice(0, 200);
    if (verdict === "bad_row") throw new Error(`bad row: ${message}`);
    try {
      const session = file.show(this.row, MOST_DISKS);
      this.session?.free();
      return (this.session = session);
    } catch (error) {
      throw error instanceof Searching ? error : new Error(`${verdict}: ${message}. It cannot be drawn: ${messageOf(error)}`);
    }
  }

  step(rows: number): void {
    const option = this.list.options[this.list.selectedIndex + rows];
    if (option) this.select(Number((this.list.value = option.value)));
  }

  /** The row stays in the list, even if it no longer passes the filter. */
  choose(lines: string): void {
    const { file, row } = this;
    if (!file || row === null) return;
    try {
      file.choose(row, lines);
      this.unsaved = true;
      this.decided.add(row);
      this.graded[row] = file.grade(row);
    } catch (error) {
      if (!(error instanceof Searching)) return complain(messageOf(error));
      return void setTimeout(() => row === this.row && this.choose(lines));
    }
    this.list.selectedOptions[0]?.replaceWith(this.optionFor(row));
    this.count(file);
    this.onChange();
  }

  private mayLeave(): boolean {
    return !this.unsaved || confirm("Your choices of lines are not saved. Leave them?");
  }

  private async open(given: File | undefined): Promise<void> {
    if (!given || !this.mayLeave()) return;
    try {
      const [first, second] = new Uint8Array(await given.slice(0, 2).arrayBuffer());
      const zipped = first === 0x1f && second === 0x8b;
      const bytes = await transform(given, zipped ? new DecompressionStream("gzip") : new TransformStream(), LARGEST_FILE);
      const file = new RowsFile(this.engine, bytes, given.name);
      Object.assign(this, { name: given.name, zipped });
      this.take(file);
    } catch (error) {
      complain(`'${given.name}' cannot be opened: ${error instanceof TypeError ? "its gzip data are damaged" : messageOf(error)}`);
    }
  }

  private take(file: RowsFile | null): void {
    clearTimeout(this.timer);
    this.file?.free();
    this.decided.clear();
    Object.assign(this, { file, options: "", row: file?.rows ? 0 : null, unsaved: false });
    this.verdicts.replaceChildren(html("option", { value: "" }, "All verdicts"));
    this.unsure.checked = false;
    find("file-name").textContent = this.name;
    this.onChange();
  }

  private gradeOn(file: RowsFile): void {
    const end = performance.now() + SLICE;
    try {
      while (this.graded.length < file.rows && performance.now() < end) {
        const row = this.graded.push(file.grade(this.graded.length)) - 1;
        if (this.passes(row)) this.list.append(this.optionFor(row));
      }
    } catch (error) {
      if (!(error instanceof Searching)) return complain(messageOf(error));
    }
    this.count(file);
    if (this.graded.length < file.rows) this.timer = setTimeout(() => this.gradeOn(file));
    if (this.row === null && this.list.length > 0) setTimeout(() => this.filter());
  }

  private count({ rows }: RowsFile): void {
    const done = this.graded.length;
    const unsure = this.graded.filter(({ certain }) => certain === false).length;
    const all = done < rows ? `${done.toLocaleString("en")} of ${counted(rows, "row")} graded` : counted(rows, "row");
    find("file-status").textContent = `${all}, ${unsure} not certain${this.unsaved ? ", not saved" : ""}`;
    Object.assign(find("file-progress"), { max: rows || 1, value: done, hidden: done === rows });
    for (const value of new Set(this.graded.map(({ verdict }) => verdict))) {
      if (![...this.verdicts.options].some((option) => option.value === value)) this.verdicts.append(html("option", { value }, value));
    }
  }

  private passes(row: number): boolean {
    const { verdict, certain } = this.graded[row] ?? {};
    return [verdict, ""].includes(this.verdicts.value) && (!this.unsure.checked || certain === false);
  }

  private optionFor(row: number): HTMLOptionElement {
    const { verdict, certain, name } = this.graded[row] ?? {};
    const remark = (certain === false ? ", not certain" : "") + (this.decided.has(row) ? ", lines chosen" : "");
    return new Option(`${row + 1}. ${verdict}${remark} · ${name?.slice(0, 200)}`, String(row), false, row === this.row);
  }

  private filter(): void {
    const rows = [...this.graded.keys()].filter((row) => this.passes(row));
    this.row = rows.find((row) => row === this.row) ?? rows[0] ?? null;
    this.list.replaceChildren();
    for (const row of rows) this.list.append(this.optionFor(row));
    this.onChange();
  }

  private select(row: number): void {
    this.row = row;
    this.onChange();
  }

  private async save(): Promise<void> {
    const { file } = this;
    if (!file) return;
    const bytes = file.saved();
    this.unsaved = false;
    this.count(file);
    const href = URL.createObjectURL(new Blob([this.zipped ? await transform(bytes, new CompressionStream("gzip")) : bytes]));
    html("a", { href, download: this.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000); // by then the download has begun
  }
}
