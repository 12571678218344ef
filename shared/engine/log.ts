/** Whatever moves a started match on. The house's own moves follow from these, so they are not logged. */
export type Step =
  | { kind: "move"; index: number }
  | { kind: (typeof TABLE_STEPS)[number] }
  | { kind: (typeof SEAT_STEPS)[number]; seat: number };

// A move is one character, counted from "0". The other steps use marks below it, some of them followed by a seat.
const FIRST_MOVE = "0".charCodeAt(0);
export const MOST_LEGAL_MOVES = 10_000;
const MARKS = {
  timeout: "!",
  expire: "#",
  autoplay: "$",
  leave: "%",
  resume: "&",
  bell: "(",
  tick: ")",
  call: "*",
};
/** "tick" ends a pause of the house's, and "call" is the end of the match's contest. */
const TABLE_STEPS = ["timeout", "expire", "bell", "tick", "call"] as const;
const SEAT_STEPS = ["autoplay", "leave", "resume"] as const;

export function writeStep(step: Step): string {
  if (step.kind === "move") return String.fromCharCode(FIRST_MOVE + step.index);
  return MARKS[step.kind] + ("seat" in step ? step.seat : "");
}

export function readLog(log: string): Step[] {
  return (log.match(/[$%&]\d|./gs) ?? []).map((entry): Step => {
    const tableStep = TABLE_STEPS.find((each) => MARKS[each] === entry);
    if (tableStep) return { kind: tableStep };
    if (entry.length === 1) return { kind: "move", index: entry.charCodeAt(0) - FIRST_MOVE };
    const kind = SEAT_STEPS.find((each) => MARKS[each] === entry[0]) ?? "autoplay";
    return { kind, seat: Number(entry[1]) };
  });
}
