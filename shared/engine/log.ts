/**
 * One entry in a match's log: anything that advances it. The house's own moves follow from these, so they are not
 * logged.
 */
export type Step =
  | { kind: "move"; index: number }
  | { kind: (typeof MATCH_STEPS)[number] }
  | { kind: (typeof SEAT_STEPS)[number]; seat: number };

// A move is logged as one character: "0" plus its index among the legal moves. Other steps are punctuation marks below
// "0", some followed by a seat's digit.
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
/**
 * The steps that name no seat. "tick" ends one of the house's pauses, and "call" means that the match's contest has
 * ended.
 */
const MATCH_STEPS = ["timeout", "expire", "bell", "tick", "call"] as const;
const SEAT_STEPS = ["autoplay", "leave", "resume"] as const;

export function writeStep(step: Step): string {
  if (step.kind === "move") return String.fromCharCode(FIRST_MOVE + step.index);
  return MARKS[step.kind] + ("seat" in step ? step.seat : "");
}

export function readLog(log: string): Step[] {
  return (log.match(/[$%&]\d|./gs) ?? []).map((entry): Step => {
    const matchStep = MATCH_STEPS.find((each) => MARKS[each] === entry);
    if (matchStep) return { kind: matchStep };
    if (entry.length === 1) return { kind: "move", index: entry.charCodeAt(0) - FIRST_MOVE };
    const kind = SEAT_STEPS.find((each) => MARKS[each] === entry[0]) ?? "autoplay";
    return { kind, seat: Number(entry[1]) };
  });
}
