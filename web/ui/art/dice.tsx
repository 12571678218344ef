import type { JSX } from "preact";

// Each pip is a line of no length with round ends.
const CENTRE = "M20 20h0";
const TWO = "M11 29h0M29 11h0";
const FOUR = `${TWO}M11 11h0M29 29h0`;
const QUERY = "M14 15c0-8 13-8 12 0-1 5-6 4-6 9M20 31h0";
const PIPS = [QUERY, CENTRE, TWO, TWO + CENTRE, FOUR, FOUR + CENTRE, `${FOUR}M11 20h0M29 20h0`];

interface Positioned {
  /** An SVG transform. */
  at?: string;
}

/** A die 40 units square, for use inside a drawing. Face 0 is a question mark. */
export function DieShape({ face, at, red }: { face: number; red?: boolean } & Positioned): JSX.Element {
  return (
    <g transform={at}>
      <rect x="1" y="3" width="38" height="39" rx="9" fill={red ? "#8f231d" : "#d8c8a4"} />
      <rect x="1" y="1" width="38" height="38" rx="9" fill={red ? "#d9483b" : "#fffaf0"} />
      <path
        d={PIPS[face]}
        stroke={red ? "#fffaf0" : face === 1 ? "#c4352b" : "#2a1f1a"}
        stroke-width={[4, 11][face] ?? 7}
        fill="none"
      />
    </g>
  );
}

/** A chip 40 units across, for use inside a drawing. */
export function ChipShape({ at, fill = "#d9483b" }: { fill?: string } & Positioned): JSX.Element {
  return (
    <g class="chip-shape" transform={at} fill="none">
      <circle cx="20" cy="20" r="19" fill={fill} />
      <g stroke="#fffaf0" stroke-linecap="butt">
        <circle cx="20" cy="20" r="15.5" stroke-width="5" stroke-dasharray="6 10.23" />
        <circle cx="20" cy="20" r="9" stroke-width="1.5" />
      </g>
    </g>
  );
}

export function Die({ face }: { face: number }): JSX.Element {
  return (
    <svg class="art die" viewBox="0 0 40 43" role="img" aria-label={face ? `Die showing ${face}` : "Die, not thrown"}>
      <DieShape face={face} />
    </svg>
  );
}

export function Chip(): JSX.Element {
  return (
    <svg class="art chip" viewBox="0 0 40 40" aria-hidden="true">
      <ChipShape />
    </svg>
  );
}
