import type { ComponentType, JSX } from "preact";
import { useLoad } from "./use-load.ts";

/** A small part that few need, kept out of the first load. It shows nothing until it is there. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => JSX.Element | null {
  return (props) => {
    const Part = useLoad(load, []).value?.default;
    return Part ? <Part {...props} /> : null;
  };
}
