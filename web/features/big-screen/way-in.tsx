import type { JSX } from "preact";
import { Qr } from "../../common/qr.tsx";
import { linkTo } from "../../state/hall.ts";

/** The stylesheet makes it smaller. */
const WIDEST_QR = 2000;

/** A room that is closed has no join code, and its members need only the address. */
export function WayIn({ joinCode }: { joinCode?: string | null }): JSX.Element {
  const link = linkTo(joinCode ? `#/join/${encodeURIComponent(joinCode)}` : "#/");
  return (
    <div class="wall-way-in">
      <div class="wall-qr">
        <Qr value={link} label="QR code that opens the hall" width={WIDEST_QR} />
      </div>
      <p>
        <span translate={false}>{new URL(link).host}</span>
        {joinCode && (
          <b translate={false} style={{ "--letters": joinCode.length }}>
            <span class="unseen">Join code </span>
            {joinCode}
          </b>
        )}
      </p>
    </div>
  );
}
