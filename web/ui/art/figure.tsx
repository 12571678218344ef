import type { ComponentChildren, JSX } from "preact";

// Helpers for the games' SVG pictures. All are public, through `dice-hall/view`. A picture is 120 units square with x =
// 0 down its middle, so that half a face can be mirrored.

export const INK = "#2a1f1a";
export const BONE = "#fffaf0";
export const GOLD = "#f6c453";
export const RED = "#d9483b";
export const STEEL = "#dfe6ea";
export const IRON = "#8794a0";
export const WOOD = "#a8672f";
export const LEATHER = "#6e4225";
export const MAW = "#5c1f1a";
/** As a part's fill: draws only the outline. */
export const LINE = "none";
/** As a part's third item: also draws its mirror image. */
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

/** Draws shapes with a dark outline, for a game's poster. */
export function outlined(...parts: Part[]): JSX.Element {
  return (
    <g stroke={INK} stroke-width="2">
      {draw(parts)}
    </g>
  );
}

/** A character standing on its shadow. It is hidden from screen readers, so name it in text beside it. */
export function Figure({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="art figure" viewBox="-60 0 120 120" aria-hidden="true" stroke={INK} stroke-width="2">
      <ellipse cy="113" rx="44" ry="6" fill="#0004" stroke="none" />
      {children}
    </svg>
  );
}

/** A small picture, with a thicker outline so that it matches a `Figure`. */
export function Icon({ parts, tilt = 0 }: { parts: Part[]; tilt?: number }): JSX.Element {
  return (
    <svg class="art icon" viewBox="-60 0 120 120" aria-hidden="true" stroke={INK} stroke-width="4">
      {draw(parts, `rotate(${tilt} 0 60)`)}
    </svg>
  );
}
