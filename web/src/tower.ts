// Draws stacks of disks.
import { svg } from "./dom";
import type { Frame, Move } from "./engine";

export interface Extras {
  /** Milliseconds in which the move's disk flies to its place. */
  flight?: number;
  /** The peg whose top disk is in the hand. */
  lifted?: number | null;
  hint?: Move | null;
}

export class Tower {
  private redraw = (): void => {};
  // Kept, since measuring at each step would lay out the page an extra time.
  private size = { width: 0, height: 0 };

  constructor(
    private readonly root: SVGSVGElement,
    private readonly sky: number,
  ) {
    new ResizeObserver(() => {
      this.size = root.getBoundingClientRect();
      this.redraw();
    }).observe(root);
  }

  draw(frame: Frame, labels: string[], extras: Extras = {}): void {
    this.redraw = () => this.draw(frame, labels, { ...extras, flight: 0 });
    if (this.size.width === 0) this.size = this.root.getBoundingClientRect();
    const { width, height } = this.size;
    if (width === 0) return;
    const disks = Math.max(frame.stacks.flat().length, 1);
    const column = width / labels.length;
    const floor = height - 34;
    const slab = Math.min((floor - this.sky - 12) / disks, 36, column / 4);
    const top = Math.max(this.sky, Math.min(floor - slab * (disks + 1), floor - 110));
    const centre = (peg: number): number => column * (peg + 0.5);
    const place = (peg: number, y: number): string => `translate(${centre(peg)}px, ${y}px)`;
    const level = (height: number): number => floor - slab * (height + 0.5);
    const air = top - Math.max(slab / 2, 6) - 4;

    const parts = [svg("rect", { class: "wood", y: floor, width, height: 7, rx: 3.5 })];
    labels.forEach((label, peg) => {
      parts.push(svg("rect", { class: "wood", x: centre(peg) - 3, y: top, width: 6, height: floor - top + 3, rx: 3 }));
      const name = svg("text", { class: "name", x: centre(peg), y: floor + 27 }, label);
      name.style.fontSize = `${Math.min(15, (1.6 * column) / label.length)}px`;
      parts.push(name);
    });
    frame.stacks.forEach((stack, peg) =>
      stack.forEach((disk, height) => {
        const narrowest = Math.min(22, column / 3);
        const element = drawDisk(disk, disks, narrowest + ((0.92 * column - narrowest) * disk) / disks, slab);
        const lifted = extras.lifted === peg && height === stack.length - 1;
        element.style.transform = place(peg, lifted ? air : level(height));
        parts.push(element);
        if (frame.move?.disk !== disk) return;
        element.classList.add("moved");
        if (!extras.flight || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
        const { from } = frame.move;
        const path = [place(from, level(frame.stacks[from]?.length ?? 0)), place(from, air), place(peg, air), element.style.transform];
        element.animate({ transform: path }, { duration: extras.flight, easing: "ease-in-out" });
      }),
    );
    const arrow = extras.hint ?? (extras.lifted == null ? frame.move : null);
    if (arrow) {
      const [from, to, y] = [centre(arrow.from), centre(arrow.to), top - 8];
      const d = `M${from} ${y}C${from} ${y - 42} ${to} ${y - 42} ${to} ${y}m-7 -9l7 9l7 -9`;
      parts.push(svg("path", { class: extras.hint ? "arrow hint" : "arrow", d }));
    }
    this.root.replaceChildren(...parts);
    const described = frame.stacks.map((stack, peg) => `${labels[peg]}: ${stack.join(" ") || "empty"}`);
    this.root.setAttribute("aria-label", described.join("; "));
  }

  /** Outlines one disk, or none. */
  link(disk: number | null): void {
    this.root.querySelector(".linked")?.classList.remove("linked");
    this.root.querySelector(`[data-disk="${disk}"]`)?.classList.add("linked");
  }
}

function drawDisk(disk: number, disks: number, width: number, slab: number): SVGElement {
  // Slabs too thin for a gap overlap a little, so that no seam shows.
  const height = slab > 2 ? slab * 0.88 : slab + 0.5;
  const shape = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: Math.min(height / 2, 9) });
  const element = svg("g", { class: "disk", "data-disk": disk }, shape);
  element.style.setProperty("--size", `${(100 * disk) / disks}%`);
  if (slab >= 12) element.append(svg("text", { "font-size": Math.min(slab * 0.7, 15) }, String(disk)));
  return element;
}
