import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { ReportedPlayer } from "../../../shared/api/routes/reports.ts";
import { pagesOf } from "../../../shared/core/paging.ts";
import { counted } from "../../../shared/engine/words.ts";
import { isForScoresAlone, type ReportRow, resultsIn, rowOf } from "../../../shared/reports/rows.ts";
import { call } from "../../client/api.ts";
import { useLive } from "../../client/use-live.ts";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { listingOf } from "../../state/listings.ts";
import { Select } from "../../ui/choice.tsx";
import { isolated } from "../../ui/name-text.ts";
import { datedTitle } from "../desk/contest-names.ts";
import { downloadCsv } from "../desk/download.ts";
import { deskLink, type Hosted } from "../desk/hosting.ts";
import { playerLink } from "../desk/report-links.ts";
import { timeZoneOf } from "../desk/time-zone.tsx";
import { columnsFor, csvOf, HOW_TO_READ, verdictOf } from "./columns.ts";
import { Costliest } from "./costliest.tsx";
import { hasCoach, type Part, StudyProgress, useStudies } from "./studies.tsx";
import { BY_NAME, ReportTable, sorted } from "./table.tsx";

interface Report {
  contest: ContestReply;
  players: ReportedPlayer[];
}

const ALL_GAMES = "*";

// The host's choices outlive the screen, so that the table is as they left it when they come back from a player.
const order = signal(BY_NAME);
const chosenGame = signal("");

async function readReport(id: string, token: string): Promise<Report> {
  const contest = await call("GET /api/contests/{id}", { id, token, query: { limit: 1 } });
  const players = new Map<string, ReportedPlayer>();
  for await (const page of pagesOf((cursor) => call("GET /api/contests/{id}/report", { id, token, query: { cursor } })))
    for (const player of page.players) players.set(player.name, player);
  return { contest, players: [...players.values()] };
}

/** The games that were played: those with a coach first, and then the most played. */
function gamesIn(players: readonly ReportedPlayer[]): string[] {
  const counts = new Map<string, number>();
  for (const { game } of players.flatMap(({ results }) => results)) counts.set(game, (counts.get(game) ?? 0) + 1);
  return [...counts]
    .sort(([one, ones], [other, others]) => Number(hasCoach(other)) - Number(hasCoach(one)) || others - ones)
    .map(([game]) => game);
}

function Findings({ hosted: { room, token }, contest, players }: Report & { hosted: Hosted }): JSX.Element {
  const games = gamesIn(players);
  const choices = games.length > 1 ? [...games, ALL_GAMES] : games;
  const choice = choices.find((each) => each === chosenGame.value) ?? games[0];
  const game = choice === ALL_GAMES ? undefined : choice;
  const partsOf = (player: ReportedPlayer): Part[] =>
    hasCoach(game) ? resultsIn(player, game).map(({ matchId }) => ({ matchId, name: player.name })) : [];
  const studies = useStudies(players.flatMap(partsOf), token);
  const studiesOf = (player: ReportedPlayer) => partsOf(player).flatMap((part) => studies.of(part) ?? []);

  const studied = players.flatMap(studiesOf);
  const waiting = new Set(players.filter((each) => !partsOf(each).every(studies.of)).map(({ name }) => name));
  const isSettled = waiting.size === 0 || !!studies.error;
  const unsorted = players.map((each) =>
    rowOf(each, game, waiting.has(each.name) && !isSettled ? [] : studiesOf(each)),
  );
  const measure = studied.find(({ judgement }) => judgement)?.judgement?.measure;
  const columns = columnsFor(unsorted, !isForScoresAlone(players.flatMap((each) => resultsIn(each, game))), measure);
  const rows = sorted(unsorted, columns, order.value);
  const playedCount = rows.filter(({ played }) => played).length;
  const hasPositions = studied.some(({ isReviewed }) => isReviewed);

  function noteOn(row: ReportRow): string {
    const { name, played, judged } = row;
    if (waiting.has(name) && !judged) return "Waiting for the coach";
    if (!played && games.length > 1 && game) return "Has not played this game";
    if (!hasPositions) return played ? "" : verdictOf(row);
    return verdictOf(row) + (judged && judged < played ? ` (${judged} of ${played} judged)` : "");
  }
  function download(): void {
    const title = [datedTitle(contest, [], timeZoneOf(room)), game && listingOf(game).name, "report"];
    downloadCsv(title.filter(Boolean).join(" "), csvOf(rows, columns, !!measure));
  }

  if (!players.length) return <p class="card empty">Nobody is in the room yet.</p>;
  return (
    <>
      <p class="muted">
        {games.length === 1 && `${listingOf(game ?? "").name}. `}
        {playedCount} of {counted(rows.length, "player")}{" "}
        {contest.status === "finished" ? "played." : `${playedCount === 1 ? "has" : "have"} played so far.`}
      </p>
      <div class="report">
        <section class="card stack tight" aria-label="The players">
          {choices.length > 1 && (
            <Select
              label="Game"
              options={choices.map((id) => [id, id === ALL_GAMES ? "All games: matches and wins" : listingOf(id).name])}
              value={choice ?? ""}
              onChange={(id) => {
                chosenGame.value = id;
              }}
            />
          )}
          <StudyProgress {...studies} />
          {game && waiting.size === 0 && !hasPositions && (
            <p>The coach cannot be exact about these matches, so it does not tell choices from luck.</p>
          )}
          {players.some(({ incomplete }) => incomplete) && (
            <p class="notice">Someone played thousands of other matches meanwhile, so their later ones are missing.</p>
          )}
          <ReportTable
            rows={rows}
            columns={columns}
            order={order.value}
            onOrder={(chosen) => {
              order.value = chosen;
            }}
            linkOf={(name) => playerLink(room.id, name, contest.id)}
            noteOn={noteOn}
          />
          {measure && <p>{HOW_TO_READ[measure]}</p>}
          {hasPositions && (
            <small>
              A match is judged if the player played it to the end, and made at least half of their moves. The house's
              moves never count as their choices.
            </small>
          )}
          <button type="button" disabled={!isSettled} onClick={download}>
            Download as CSV
          </button>
        </section>
        {hasPositions && <Costliest key={game} studies={studied} isSettled={isSettled} token={token} />}
      </div>
    </>
  );
}

export function ContestReport({ hosted, id }: { hosted: Hosted; id: string }): JSX.Element {
  // It follows no topic. A notice comes with every match that ends, and each read goes through the whole class.
  const report = useLive({ read: () => readReport(id, hosted.token) }, []);
  return (
    <>
      <a class="back" href={deskLink(hosted.room, "contests", id)}>
        ‹ Back to the desk
      </a>
      <Loaded from={report} wholeScreen>
        {(loaded) => (
          <>
            <Heading>{`Report: ${isolated(loaded.contest.title)}`}</Heading>
            <Findings hosted={hosted} {...loaded} />
          </>
        )}
      </Loaded>
    </>
  );
}
