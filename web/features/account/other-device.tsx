import type { JSX } from "preact";
import { DEVICE_CODE_MINUTES } from "../../../shared/rooms/codes.ts";
import { call } from "../../client/api.ts";
import { useNow } from "../../client/clock.ts";
import { useLoad } from "../../client/load.ts";
import { Loaded } from "../../common/loaded.tsx";
import { Qr } from "../../common/qr.tsx";
import { linkTo, opensOnlyHere } from "../../state/hall.ts";
import type { Account } from "../../state/keyring.ts";

/** A short-lived code that signs another device in as this player. */
export function DeviceCode({ token }: Account): JSX.Element {
  const making = useLoad(() => call("POST /api/me/code", { token }), []);
  const now = useNow(5000);
  return (
    <Loaded from={making}>
      {({ code, expiresAt }) => {
        const link = linkTo(`#/card/${code}`);
        return now >= Date.parse(expiresAt) ? (
          <button type="button" onClick={making.retry}>
            That code has run out. Make another
          </button>
        ) : (
          <>
            <p>
              On the other device, {!opensOnlyHere(link) && "scan this, or "}open the hall and choose "Enter a code". It
              works once, within {DEVICE_CODE_MINUTES} minutes, for whoever sees it.
            </p>
            {!opensOnlyHere(link) && <Qr value={link} label="QR code that signs another device in" />}
            <h3 translate={false} style={{ textAlign: "center", fontFamily: "monospace" }}>
              {code}
            </h3>
          </>
        );
      }}
    </Loaded>
  );
}
