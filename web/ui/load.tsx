import type { ComponentChildren, JSX } from "preact";
import { ApiError, codeOf } from "../client/api.ts";
import { Die } from "./art/dice.tsx";
import { Heading } from "./heading.tsx";
import { onDemand } from "./on-demand.tsx";
import type { Load } from "./use-load.ts";

export { type Load, useLoad } from "./use-load.ts";

const MembersOnly = onDemand(() => import("../features/rooms/members-only.tsx"));

interface LoadedProps<Value> {
  from: Load<Value>;
  /** There is nothing else on the screen, so a failure needs a heading. */
  wholeScreen?: boolean;
  children: (value: Value) => ComponentChildren;
}

/** Shows a load's value, or that it is on its way, or why it failed. */
export function Loaded<Value>({
  from: { value, error, retry },
  wholeScreen,
  children,
}: LoadedProps<Value>): JSX.Element {
  if (value !== undefined) return <>{children(value)}</>;
  if (!error) {
    return (
      <p class="loading" role="status">
        <span aria-hidden="true">
          <Die face={5} />
        </span>
        Loading…
      </p>
    );
  }
  if (codeOf(error) === "members_only") return <MembersOnly wholeScreen={wholeScreen} />;
  // A browser remembers that a script failed to load until the page itself is loaded again.
  const ofApi = error instanceof ApiError;
  const refused = ofApi && error.refused;
  return (
    <div class="stack narrow">
      {wholeScreen && <Heading>{refused ? "Not in this hall" : "That did not load"}</Heading>}
      <div class="notice row" role="alert">
        <p class="grow">{ofApi ? error.message : "This part of the page did not load. Check your connection."}</p>
        {!refused && (
          <button type="button" onClick={ofApi ? retry : () => location.reload()}>
            Try again
          </button>
        )}
      </div>
    </div>
  );
}
