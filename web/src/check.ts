// A pasted answer, replayed, with its first detour and its illegal move marked.
import { capitalized, find, html } from "./dom";
import type { Replay, Solution } from "./engine";
import type { Tower } from "./tower";
import type { Timeline } from "./transport";

/** The timeline ends with the illegal move, if there is one: it is shown, but not made. */
export function check(solution: Solution, tower: Tower): Timeline {
  const text = find<HTMLTextAreaElement>("answer").value.replace(/^\uFEFF/, "").replaceAll("\0", " ");
  const replay = solution.replay(text);
  const { verdict, first_detour: detour, error } = replay.report;
  const legal = replay.report.legal_moves ?? 0;
  const length = error?.step ?? legal;
  const [headline = "", ...details] = text.trim() ? replay.description.split("\n") : [];
  find("verdict").textContent = capitalized(headline.replace(verdict, verdict.replace("_", " ")));
  find("verdict").classList.toggle("passed", verdict === "optimal" || verdict === "solved");
  find("report").textContent = details.join("\n");

  const marks = [];
  if (error) marks.push({ step: BigInt(error.step), kind: "illegal", text: "✕ illegal" });
  if (detour) marks.push({ step: BigInt(detour), kind: "detour", text: "first detour" });
  const bytes = new TextEncoder().encode(text);
  return {
    length: BigInt(length),
    summary: text.trim() ? `The answer has ${legal} legal ${legal === 1 ? "move" : "moves"}.` : "",
    marks,
    show(typed, flight) {
      const step = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Infinity;
      if (step > length) throw new Error(`the replay has the steps 0 to ${length}`);
      const frame = solution.replayFrame(Math.min(step, legal));
      tower.draw(step > legal ? { ...frame, move: null } : frame, solution.facts.labels, { flight });
      const made = frame.move ? capitalized(frame.moveText) + (step === detour ? " (first detour)" : "") : "The start";
      find("caption").textContent = step > legal ? capitalized(headline) : made;
      markText(bytes, replay, step);
      return BigInt(step);
    },
  };
}

function markText(bytes: Uint8Array, { report, spans }: Replay, current: number): void {
  const kinds = { detour: report.first_detour ?? 0, illegal: report.error?.step ?? 0, current };
  const span = (step: number): [number, number] => spans[step - 1] ?? [0, 0];
  const slice = (begin: number, end?: number): string => new TextDecoder().decode(bytes.subarray(begin, end));
  const steps = [...new Set(Object.values(kinds))].filter((step) => step > 0);
  const parts: (Node | string)[] = [];
  let done = 0;
  for (const step of steps.sort((a, b) => span(a)[0] - span(b)[0])) {
    const [begin, end] = span(step);
    const names = Object.entries(kinds).flatMap(([name, marked]) => (marked === step ? [name] : []));
    parts.push(slice(done, begin), html("mark", { class: names.join(" ") }, slice(Math.max(begin, done), end)));
    done = end;
  }
  const view = find("marked");
  view.replaceChildren(...(bytes.length > 0 ? [...parts, slice(done)] : []));
  view.scrollTop = (view.querySelector<HTMLElement>(".current")?.offsetTop ?? 0) - view.clientHeight / 2;
}
