// The puzzle and the step as text fields, in the form and in the address: #disks=5&to=B&step=12.
// People keep these addresses, so a key never changes its meaning.
import type { Puzzle } from "./engine";

export const DEFAULTS = { disks: "5", pegs: "3", rules: "", from: "", to: "", labels: "", step: "0" };
export type Fields = typeof DEFAULTS;

const MOST_DISKS = 1000;

export function readAddress(): Fields {
  const fields = { ...DEFAULTS };
  for (const [key, value] of new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"))) {
    if (!Object.hasOwn(fields, key)) throw new Error(`'${key}' is not one of ${Object.keys(fields).join(", ")}`);
    fields[key as keyof Fields] = value;
  }
  return fields;
}

export function writeAddress(fields: Fields): void {
  const given = Object.entries(fields).filter(([key, value]) => key === "disks" || value !== DEFAULTS[key as keyof Fields]);
  history.replaceState(null, "", "#" + given.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&"));
}

export function puzzleOf({ disks, pegs, rules, from, to, labels }: Fields): Puzzle {
  if (!/^\d+$/.test(disks) || Number(disks) > MOST_DISKS) {
    throw new Error(`this page shows 0 to 1,000 disks, not '${disks}'`);
  }
  if (!/^0*[1-9]\d{0,5}$/.test(pegs)) throw new Error(`'${pegs}' is not a number of pegs`);
  return { disks: Number(disks), pegs: Number(pegs), rules: rules.trim(), from: from.trim(), to: to.trim(), labels: labels.trim() };
}
