import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../shared/engine/words.ts";
import { MOST_CHIPS } from "../../../shared/rooms/terms.ts";
import { type ApiError, call } from "../../client/api.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { type Hosted, newRequestId } from "./hosting.ts";

/** Gifts that may or may not have arrived, by room and name. They outlast this form, which an outage takes away. */
const unconfirmed = new Map<string, { give: number; requestId: string }>();

interface GiftProps {
  hosted: Hosted;
  name: string;
  onGiven: () => void;
}

export function Gift({ hosted: { room, token }, name, onGiven }: GiftProps): JSX.Element {
  const [chips, setChips] = useState(String(room.rules.topUp || room.rules.startingChips || 50));
  const [outcome, setOutcome] = useState("");
  const action = useAction();
  const recipient = `${room.id} ${name}`;
  const earlier = unconfirmed.get(recipient);

  async function give(): Promise<void> {
    const gift = unconfirmed.get(recipient) ?? { give: Number(chips), requestId: newRequestId() };
    unconfirmed.set(recipient, gift);
    try {
      const after = await call("POST /api/rooms/{id}/players", { id: room.id, token, body: { name, ...gift } });
      unconfirmed.delete(recipient);
      setOutcome(`Gave ${counted(gift.give, "chip")}, which makes ${after.chips}.`);
      onGiven();
    } catch (error) {
      if ((error as ApiError).refused) unconfirmed.delete(recipient);
      throw error;
    }
  }

  const startAnother = async (): Promise<void> => setOutcome("");
  const isInDoubt = earlier && !action.busy;
  return (
    <form class="stack tight" onSubmit={submits(action, outcome ? startAnother : give)}>
      {/* The field goes once the gift is made, so that a second tap gives nothing. */}
      <div class="row entry desk-gift">
        <p role="status" class={outcome ? "good field" : "unseen"}>
          {outcome}
        </p>
        {!outcome && (
          <label class="field">
            Chips to give
            <input
              type="number"
              inputMode="numeric"
              required
              min={1}
              max={MOST_CHIPS}
              value={earlier?.give ?? chips}
              readOnly={!!earlier}
              onInput={(event) => setChips(event.currentTarget.value)}
            />
          </label>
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
