import type { JSX } from "preact";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { addDays } from "../../../shared/daily/days.ts";
import { accountOf } from "../../state/accounts.ts";
import { RankTable } from "../../ui/standings.tsx";
import { dateOf } from "./standing.ts";

export type Board = ReplyOf<"GET /api/rooms/{id}/daily">;

export function DayBoard({ day, today, standings }: Board): JSX.Element {
  const linkTo = (other: string): string => (other < today ? `#/daily?day=${other}` : "#/daily");
  return (
    <section class="stack">
      <h2 class="ruled">{day === today ? "Today's leaderboard" : dateOf(day)}</h2>
      <div class="card" tabIndex={-1} data-focus>
        {standings.length ? (
          <RankTable
            columns={[["score", "Score"]]}
            rows={standings.map((row) => ({ ...row, rank: row.place }))}
            isOwn={(name) => !!accountOf(name)}
          />
        ) : (
          <p class="empty">{day < today ? "Nobody finished that day's daily." : "Nobody has finished yet."}</p>
        )}
      </div>
      <div class="row fill">
        <a class="button" href={linkTo(addDays(day, -1))}>
          Day before
        </a>
        {day !== today && (
          <a class="button" href={linkTo(addDays(day, 1))}>
            {addDays(day, 1) < today ? "Day after" : "Today"}
          </a>
        )}
      </div>
    </section>
  );
}
