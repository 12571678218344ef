import type { JSX } from "preact";
import { Heading } from "../../ui/heading.tsx";

export function NotFound(): JSX.Element {
  return (
    <div class="card stack narrow">
      <Heading>No such room</Heading>
      <p>This link leads nowhere in the hall. Part of it may be missing.</p>
      <a class="button" href="#/">
        Back to the games
      </a>
    </div>
  );
}
