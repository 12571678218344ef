import type { JSX } from "preact";
import type { MatchEvent } from "../../../shared/engine/story.ts";
import { counted } from "../../../shared/engine/words.ts";
import { call } from "../../client/api.ts";
import { useAction } from "../../common/action.tsx";
import { type MatchFeed, ownerOf } from "../../state/match-feed.ts";
import { Name } from "../../ui/name.tsx";

/** How many moves the house has made for a seat since its player last moved. Once the match is over, the total. */
export function movesMissed(story: readonly MatchEvent[], seat: number): number {
  const moves = story.filter((event) => event.by && event.seat === seat);
  const over = story.at(-1)?.type === "result";
  const since = over ? 0 : moves.findLastIndex(({ by }) => by === "player") + 1;
  return moves.slice(since).filter(({ by }) => by === "house").length;
}

interface AbsenceProps {
  of: Pick<MatchFeed, "match" | "accept">;
  story: readonly MatchEvent[];
  seat: number;
}

/** What the house did for a player of this browser, with a button to take the seat back. */
export function Absence({ of: source, story, seat }: AbsenceProps): JSX.Element | null {
  const action = useAction();
  const match = source.match.value;
  const account = ownerOf(match, seat);
  const missed = movesMissed(story, seat);
  const away = match.status === "playing" && match.seats[seat]?.house;
  if (!account || !(missed || away)) return null;
  const name = <Name>{account.name}</Name>;
  const resume = async (): Promise<void> =>
    source.accept(await call("POST /api/matches/{id}/resume", { id: match.id, token: account.token }));
  return (
    <div class="notice stack tight">
      {away ? (
        <>
          <p>
            The house is playing for {name}
            {missed > 0 && `, and has made ${counted(missed, "move")}`}. {action.error}
          </p>
          <button type="button" class="primary" onClick={() => action.run(resume)}>
            Take the seat back
          </button>
        </>
      ) : (
        <p>
          The house made {counted(missed, "move")} for {name}.
        </p>
      )}
    </div>
  );
}
