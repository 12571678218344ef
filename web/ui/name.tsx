import type { JSX } from "preact";
import { splitAtNames } from "./name-text.ts";

export type People = readonly { name: string }[];

interface NameProps {
  children: string | undefined;
  class?: string;
}

/** A word of seven letters, or eleven characters in all, are too many for a phone's narrowest columns. */
const LONG = /\S{7}|.{11}/;

/**
 * A player's name. It keeps its own writing direction, and a browser's translation leaves it alone. A tight layout can
 * make room for a long one with `:has([data-long])`.
 */
export function Name({ children, ...rest }: NameProps): JSX.Element {
  return (
    <bdi translate={false} data-long={LONG.test(children ?? "") || undefined} {...rest}>
      {children}
    </bdi>
  );
}

/** Renders text, with each name in it as a `Name`: those marked by `isolated`, and those of the people in `about`. */
export function Sentence({ children, about = [] }: { children: string; about?: People }): JSX.Element {
  const parts = splitAtNames(
    children,
    about.map(({ name }) => name),
  );
  // A name such as "Amara O." has ended its sentence already.
  const words = (part: string, index: number): string =>
    parts[index - 1]?.endsWith(".") ? part.replace(/^\./, "") : part;
  return <>{parts.map((part, index) => (index % 2 ? <Name key={index}>{part}</Name> : words(part, index)))}</>;
}
