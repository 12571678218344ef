import type { JSX } from "preact";
import { opensOnlyHere } from "../client/address.ts";

interface OnlyHereProps {
  link: string;
  /** What to do about it, where letting the local network in would not be enough. */
  remedy?: string;
}

/** Warns of an address that nobody else can open, such as 127.0.0.1. */
export function OnlyHere({ link, remedy }: OnlyHereProps): JSX.Element | null {
  if (!opensOnlyHere(link)) return null;
  return (
    <p class="notice whole">
      Only this computer can open this address.{" "}
      {remedy ?? (
        <>
          To let other devices in, stop the hall and start it with <code>npm start -- --host 0.0.0.0</code>
        </>
      )}
    </p>
  );
}
