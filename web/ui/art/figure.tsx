import type { ComponentChildren, JSX } from "preact";

// The adventures' pictures stand in a square of 120, with x = 0 down its middle, so half a face can be mirrored.

export const INK = "#2a1f1a";
export const BONE = "#fffaf0";
export const GOLD = "#f6c453";
export const RED = "#d9483b";
export const STEEL = "#dfe6ea";
export const IRON = "#8794a0";
export const WOOD = "#a8672f";
export const LEATHER = "#6e4225";
export const MAW = "#5c1f1a";
export const LINE = "none";
export const PAIR = true;

export type Part = [fill: string, path: string, mirrored?: boolean];

export const disc = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

export function draw(parts: Part[], transform?: string): JSX.Element {
  return (
    <g transform={transform}>
      {parts.map(([fill, path, mirrored]) => [
        <path key={path} fill={fill} d={path} />,
        mirrored && <path key={`-${path}`} fill={fill} d={path} transform="scale(-1 1)" />,
      ])}
    </g>
  );
}

/** Shapes with an outline of their own, for a poster. */
export function outlined(...parts: Part[]): JSX.Element {
  return (
    <g stroke={INK} stroke-width="2">
      {draw(parts)}
    </g>
  );
}

/** Someone standing on the ground. What they are is always said in words beside them. */
export function Figure({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="art figure" viewBox="-60 0 120 120" aria-hidden="true" stroke={INK} stroke-width="2">
      <ellipse cy="113" rx="44" ry="6" fill="#0004" stroke="none" />
      {children}
    </svg>
  );
}

/** A small picture, with a line heavy enough to match the figures'. */
export function Icon({ parts, tilt = 0 }: { parts: Part[]; tilt?: number }): JSX.Element {
  return (
    <svg class="art icon" viewBox="-60 0 120 120" aria-hidden="true" stroke={INK} stroke-width="4">
      {draw(parts, `rotate(${tilt} 0 60)`)}
    </svg>
  );
}
