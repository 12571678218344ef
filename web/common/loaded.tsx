import type { ComponentChildren, ComponentType, JSX } from "preact";
import { ApiError, codeOf, isRefusal } from "../client/api.ts";
import { loadCode } from "../client/load-code.ts";
import { type Load, useLoad } from "../client/use-live.ts";
import { Die } from "../ui/art/dice.tsx";
import { Heading, NotFound } from "./heading.tsx";

const MembersOnly = onDemand(() => import("./members-only.tsx"));

interface LoadedProps<Value> {
  from: Load<Value>;
  /** True if there is nothing else on the screen, so that an error needs a heading. */
  wholeScreen?: boolean;
  children: (value: Value) => ComponentChildren;
}

/** Renders `children` with the loaded value, or else a spinner or the error. */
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
  const refused = isRefusal(error);
  if (refused && wholeScreen) return <NotFound>{error.message}</NotFound>;
  // Any other error is a script that failed to load. Some browsers cache that failure, so the button reloads the
  // page.
  const ofApi = error instanceof ApiError;
  return (
    <div class="stack narrow">
      {wholeScreen && <Heading>That did not load</Heading>}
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

/** Wraps a component so that it is downloaded when first rendered. It renders nothing until it has loaded. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => JSX.Element | null {
  return (props) => {
    const Part = useLoad(() => loadCode(load), []).value?.default;
    return Part ? <Part {...props} /> : null;
  };
}
