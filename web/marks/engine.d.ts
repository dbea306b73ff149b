// What the module built from engine/ takes and gives.

import type { Words } from "./words.js";

/** Each field's text by its id, and each mark's distance, reading and unit of distance. */
export interface Bow {
  fields: Record<string, string>;
  marks: string[][];
}

export interface Row {
  distance: number;
  mark: number;
  sd: number;
  drop: number;
  cut: number | null;
  gap: number;
}

export interface Answer {
  rows: Row[];
  curve: Row[];
  shot: number[][];
  places: number;
  assumptions: string[];
  slope: number;
  agree: boolean;
  overrulesSetup: boolean;
  suspect: number | null;
  leavesSuspectOut: boolean;
  suspectAsWritten: [number, "m" | "yd"] | null;
  turnBack: number;
  pointOn: number | null;
}

export type Refusal =
  | { why: "empty" | "not-a-number" | "both-lengths" | "click"; field: string }
  | { why: "ambiguous"; field: string; decimal: string; thousands: string }
  | { why: "out-of-range"; field: string; min: number; max: number }
  | { why: "scale"; field: string; better: "mm" | "cm" | "in" }
  | { why: "repeated"; distance: number }
  | { why: "out-of-reach"; field: string; distance: number; reach: number }
  | { why: "too-many-rows"; field: string; most: number }
  | { why: "tape-too-short"; field: string; distance: number }
  | { why: "tape-too-long"; field: string; distance: number; most: number }
  | { why: "other"; message: string }
  | { why: "one-mark" | "too-alike" | "impossible" | "tape-of-doubtful-marks" | "tape-of-another-bow" | "needs-chinese-font" };

export default function load(): Promise<unknown>;
export function solve(form: string, words: Words): string;
export function convert(form: string): string;
export function tape(form: string, words: Words, letters: Uint8Array, chinese?: Uint8Array): Uint8Array<ArrayBuffer>;
