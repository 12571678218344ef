import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberReply } from "../../../../shared/api/replies/rooms.ts";
import { counted } from "../../../../shared/engine/words.ts";
import { call, isRefusal } from "../../../client/api.ts";
import { Alert, submits, useAction } from "../../../common/action.tsx";
import { newSecret } from "../../../state/accounts.ts";
import { Amount } from "../amount.tsx";
import type { Hosted } from "../hosting.ts";

/**
 * Gifts that got no reply, by room and name, kept so that a retry has the same `requestId`. They are held outside the
 * component, because an outage unmounts it.
 */
const unconfirmed = new Map<string, { give: number; requestId: string }>();

export interface GiftProps {
  hosted: Hosted;
  player: MemberReply;
  onChanged: () => void;
}

export function Gift({ hosted: { room, token }, player: { name }, onChanged }: GiftProps): JSX.Element {
  const [chips, setChips] = useState<number | null>(room.rules.topUp || room.rules.startingChips || 50);
  const [outcome, setOutcome] = useState("");
  const action = useAction();
  const recipient = `${room.id} ${name}`;
  const earlier = unconfirmed.get(recipient);

  async function give(): Promise<void> {
    const gift = unconfirmed.get(recipient) ?? { give: Number(chips), requestId: newSecret() };
    unconfirmed.set(recipient, gift);
    try {
      const after = await call("POST /api/rooms/{id}/players", { id: room.id, token, body: { name, ...gift } });
      unconfirmed.delete(recipient);
      setOutcome(`Gave ${counted(gift.give, "chip")}, which makes ${after.chips}.`);
      onChanged();
    } catch (error) {
      if (isRefusal(error)) unconfirmed.delete(recipient);
      throw error;
    }
  }

  const startAnother = async (): Promise<void> => setOutcome("");
  const isInDoubt = earlier && !action.busy;
  return (
    <form class="stack tight" onSubmit={submits(action, outcome ? startAnother : give)}>
      {/* The field is hidden once the gift is made, so that a double tap does not give twice. */}
      <div class="row entry desk-gift">
        <p role="status" class={outcome ? "good field" : "unseen"}>
          {outcome}
        </p>
        {!outcome && (
          <Amount
            label="Chips to give"
            min={1}
            value={earlier?.give ?? chips}
            readOnly={!!earlier}
            onChange={setChips}
          />
        )}
        <button type="submit" aria-busy={action.busy}>
          {outcome ? "Another gift" : "Give"}
        </button>
      </div>
      <Alert about={[{ name }]}>
        {isInDoubt ? `${action.error} This gift may not have arrived. Press Give again: it counts once.` : action.error}
      </Alert>
    </form>
  );
}
