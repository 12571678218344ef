import type { ComponentChildren, ComponentType, JSX } from "preact";
import { ApiError, codeOf } from "../client/api.ts";
import type { Load } from "../client/load.ts";
import { useLoad } from "../client/load.ts";
import { Die } from "../ui/art/dice.tsx";
import { Heading } from "./heading.tsx";

const MembersOnly = onDemand(() => import("./members-only.tsx"));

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

/** A small part that few need, kept out of the first load. It shows nothing until it is there. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => JSX.Element | null {
  return (props) => {
    const Part = useLoad(load, []).value?.default;
    return Part ? <Part {...props} /> : null;
  };
}
