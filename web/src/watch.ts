// The solution, with the bits of the step and the lesson beside it.
import { capitalized, find, html, setText } from "./dom";
import type { Solution, View } from "./engine";
import type { Tower } from "./tower";
import type { Timeline, Transport } from "./transport";

export function watch(solution: Solution, tower: Tower, transport: Transport): Timeline {
  const { labels, binary } = solution.facts;
  const disks = binary ? solution.puzzle.disks : 0;
  const bits = Array.from({ length: disks }, (_, index) => makeBit(index + 1, tower, transport));
  find("binary").hidden = !binary;
  find("bits").replaceChildren(...bits.map((bit) => bit.button).reverse());
  find("bits").classList.toggle("many", disks > 20 && disks <= 99);

  const digits = String(solution.length).length;
  const moves = digits > 30 ? `a ${digits}-digit number of moves` : `${solution.length.toLocaleString("en")} move${solution.length === 1n ? "" : "s"}`;
  return {
    length: solution.length,
    summary: solution.proved ? `The shortest solution has ${moves}.` : `This solution has ${moves}. It is presumed shortest, but that is not proved.`,
    show(text, flight) {
      const view = solution.view(text);
      const step = BigInt(view.step);
      tower.draw(view, labels, { flight });
      find("caption").textContent = view.move ? capitalized(view.moveText) : "The start";
      view.stacks.forEach((stack, peg) => {
        for (const disk of stack) bits[disk - 1]?.show(step, labels[peg] ?? "", view.move?.disk === disk);
      });
      showLesson(view);
      return step;
    },
  };
}

function makeBit(disk: number, tower: Tower, transport: Transport) {
  const mask = 1n << BigInt(disk - 1);
  const [digit, peg] = [html("b"), html("small")];
  const button = html("button", { "aria-label": `The bit of disk ${disk}` }, html("small", {}, String(disk)), digit, peg);
  button.onclick = () => {
    transport.go(transport.step ^ mask);
    tower.link(disk);
  };
  button.onpointerenter = button.onfocus = () => tower.link(disk);
  button.onpointerleave = button.onblur = () => tower.link(null);
  return {
    button,
    show(step: bigint, label: string, moved: boolean): void {
      const set = (step & mask) !== 0n;
      setText(digit, set ? "1" : "0");
      setText(peg, label);
      button.setAttribute("aria-pressed", String(set));
      button.classList.toggle("moved", moved);
    },
  };
}

function showLesson({ lesson }: View): void {
  const root = find("lesson");
  find("invitation").hidden = lesson.length > 0;
  if (root.children.length !== 3 * lesson.length) {
    root.replaceChildren(...lesson.flatMap(() => [html("h3"), html("p"), html("pre")]));
  }
  const texts = lesson.flatMap(({ title, prose, diagram }, index) => [`${index + 1}. ${title}`, prose, diagram]);
  [...root.children].forEach((element, index) => setText(element, texts[index] ?? ""));
}
