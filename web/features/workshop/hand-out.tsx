import type { JSX } from "preact";
import { Qr } from "../../common/qr.tsx";
import { linkTo } from "../../state/links.ts";
import { Copy } from "../../ui/copy.tsx";

/** A QR code of more than this is too fine to scan from a projector. */
const LONGEST_IN_A_CODE = 1000;

export function HandOut({ hash }: { hash: string }): JSX.Element {
  const link = linkTo(hash);
  return (
    <div class="workshop-hand-out">
      {link.length <= LONGEST_IN_A_CODE ? (
        <Qr value={link} label="QR code for this experiment" width={560} />
      ) : (
        <p class="notice">This link is too long for a QR code. Copy it instead.</p>
      )}
      <div class="stack tight">
        <p>The link holds the set-up, and none of your rolls. It needs no account.</p>
        <Copy label="Link to this experiment" value={link} button="Copy the link" />
      </div>
    </div>
  );
}
