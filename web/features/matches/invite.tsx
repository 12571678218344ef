import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Qr } from "../../common/qr.tsx";
import { linkTo, opensOnlyHere } from "../../state/hall.ts";
import { Copy } from "../../ui/copy.tsx";

export function Invite({ id }: { id: string }): JSX.Element {
  const [showsCode, setShowsCode] = useState(false);
  const link = linkTo(`#/match/${id}`);
  return (
    <div class="card stack tight">
      <Copy label="Invite link" value={link} button="Copy invite link" />
      {opensOnlyHere(link) ? (
        <small>This link opens only on this computer. To invite a phone, start the hall with --host 0.0.0.0.</small>
      ) : (
        <button type="button" aria-expanded={showsCode} onClick={() => setShowsCode(!showsCode)}>
          QR code
        </button>
      )}
      {showsCode && <Qr value={link} label="The invite link as a QR code" />}
      <small>Whoever has the link can watch. A table that has not started within an hour is cancelled.</small>
    </div>
  );
}
