import { useEffect, useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { readAsMember } from "../../client/reading.ts";
import { follow } from "../../client/socket.ts";
import { onWake } from "../../client/wake.ts";

const POLL_MS = 4000;
/** Someone who has looked at a result for this long is no longer waiting for anybody. */
const MOST_POLLS = 150;

/** A match as it stands, without its story up to `after`. It stays up to date, by push or else by polling. */
export function useWatched(id: string | null, after = 0): MatchReply | undefined {
  const [match, setMatch] = useState<MatchReply>();
  useEffect(() => {
    if (!id) return;
    let known: MatchReply | undefined;
    let stopped = false;
    let polls = 0;
    const take = (reply: MatchReply): void => {
      if (stopped || reply.version <= (known?.version ?? -1)) return;
      known = reply;
      setMatch(reply);
    };
    const following = follow({
      what: () => ({ follow: "match", id, after: known?.seq ?? after }),
      hear(message) {
        if (!("match" in message) || message.match.id !== id) return false;
        take(message.match);
        return true;
      },
    });
    const read = (): void => {
      if (following.live.peek() || document.hidden) return;
      // A failed read is already told by the notice that the hall is not answering.
      readAsMember("GET /api/matches/{id}", { id, query: { after }, known }).then(take, () => {});
    };
    const poll = setInterval(() => polls++ < MOST_POLLS && read(), POLL_MS);
    const stopWaking = onWake(read);
    return () => {
      stopped = true;
      following.stop();
      clearInterval(poll);
      stopWaking();
    };
  }, [id]);
  return match?.id === id ? match : undefined;
}
