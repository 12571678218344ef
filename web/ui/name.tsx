import type { JSX } from "preact";
import { splitAtDifference, splitAtNames } from "./name-text.ts";

export type People = readonly { name: string }[];

const namesOf = (people: People = []): string[] => people.map(({ name }) => name);

interface NameProps {
  children: string | undefined;
  class?: string;
  /**
   * The other names in the same list. On a narrow screen, a long beginning shared with one of them is replaced by "…".
   */
  among?: People;
}

/** A player's name. It keeps its own writing direction, and a browser's translation leaves it alone. */
export function Name({ children = "", among, ...rest }: NameProps): JSX.Element {
  const [start, shared, end] = splitAtDifference(children, namesOf(among));
  return (
    <bdi translate={false} {...rest}>
      {start}
      {shared && <span class="shared">{shared}</span>}
      {end}
    </bdi>
  );
}

/** Renders text, with each name in it as a `Name`: those marked by `isolated`, and those of the people in `about`. */
export function Sentence({ children, about }: { children: string; about?: People }): JSX.Element {
  const parts = splitAtNames(children, namesOf(about));
  return <>{parts.map((part, index) => (index % 2 ? <Name key={index}>{part}</Name> : part))}</>;
}
