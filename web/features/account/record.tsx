import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { sum } from "../../../shared/engine/numbers.ts";
import { call, codeOf } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import { useLive, useLoad } from "../../client/use-live.ts";
import { ActionButton } from "../../common/action.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { NameForm } from "../../common/name-form.tsx";
import { current, type Profile, profileOf } from "../../state/accounts.ts";
import { boardName } from "../../state/board-names.ts";
import { showsBoards } from "../../state/host-keys.ts";
import type { Account } from "../../state/keyring.ts";
import { listingOf, offeredGames } from "../../state/listings.ts";
import { betting, roomParam } from "../../state/room.ts";
import { Chips } from "../../ui/chips.tsx";
import { isolated } from "../../ui/name-text.ts";
import { NumberTable } from "../../ui/number-table.tsx";
import { seconds } from "../../ui/seconds.ts";
import { BalanceChart } from "./balance-chart.tsx";
import { type History, loadHistory, Matches, withOlder } from "./history.tsx";
import "./record.css";

type Totals = ReplyOf<"GET /api/me/games">["games"];

async function loadTotals(token: string): Promise<Totals> {
  const { games, complete } = await call("GET /api/me/games", { token });
  return complete ? games : loadTotals(token);
}

/** How many of a game's matches were played alone for a score. Those are all that its boards of wins do not count. */
function playedAlone({ records }: Profile, { game, played, won }: Totals[number]): number {
  if (!records[`${game}-best`] || listingOf(game).minSeats > 1) return 0;
  const wins = Object.entries(records).filter(([board]) => board.startsWith(`${game}-`) && board.endsWith("-wins"));
  return played - Math.max(won, sum(wins.map(([, { gamesPlayed = 0 }]) => gamesPlayed)));
}

function Games({ profile, totals }: Pick<PlayerRecordData, "profile" | "totals">): JSX.Element {
  const ids = new Set([...offeredGames.value.map(({ id }) => id), ...totals.map(({ game }) => game)]);
  const rows = [...ids].flatMap((id) => {
    const total = totals.find(({ game }) => game === id);
    if (!total?.played) return [];
    const { name } = listingOf(id);
    const alone = playedAlone(profile, total);
    const contested = [name, total.played - alone, total.won];
    const forScore = [`${name}, alone`, alone, "–"];
    if (!alone) return [contested];
    return alone === total.played ? [forScore] : [contested, forScore];
  });
  const bests = Object.entries(profile.records).filter(([board]) => !/(^|-)wins$/.test(board));
  return (
    <section class="card stack tight">
      <h2>Game by game</h2>
      {rows.length > 0 ? (
        <NumberTable columns={["Game", "Played", "Won"]} rows={rows} />
      ) : (
        <p class="empty">Each game that you play will show here.</p>
      )}
      {bests.length > 0 && <h3>Your scores and times</h3>}
      {bests.map(([board, { score, milliseconds = 0 }]) => (
        <p key={board} class="row">
          <span class="grow">{boardName(board)}</span> <b>{score ?? seconds(milliseconds)}</b>
        </p>
      ))}
    </section>
  );
}

/** The player's rank. It is loaded separately, so that the record shows even if the leaderboard fails. */
function Rank({ name }: { name: string }): JSX.Element {
  const { value, error } = useLive(
    { read: () => readAsMember("GET /api/leaderboard", { query: { room: roomParam.value, around: name, limit: 1 } }) },
    [],
  );
  const rank = value?.entries[0]?.rank;
  // Nobody is on the board of wins before their first match.
  const isUnranked = value || (error && codeOf(error) === "player_not_found");
  const unknown = error ? "Not loaded" : "…";
  return (
    <a href="#/leaderboard?find=me" aria-label={rank ? `Place ${rank} on the leaderboard` : undefined}>
      {rank ?? (isUnranked ? "Unranked" : unknown)}
    </a>
  );
}

interface PlayerRecordData {
  token: string;
  profile: Profile;
  totals: Totals;
  firstPages: History;
  /** The history was read with its gifts and top-ups. */
  showsChips: boolean;
}

function RecordView({ token, profile, totals, firstPages, showsChips }: PlayerRecordData): JSX.Element {
  const [history, setHistory] = useState(firstPages);
  const oldest = history.entries.at(-1);
  const more = async (): Promise<void> => setHistory(await withOlder(token, history));

  const alone = sum(totals.map((total) => playedAlone(profile, total)));
  const figures = {
    ...(showsBoards.value && { Place: <Rank name={profile.name} /> }),
    ...(showsChips && { Chips: <Chips count={profile.chips} /> }),
    Played: profile.gamesPlayed,
    Won: alone && alone === profile.gamesPlayed ? "–" : profile.gamesWon,
  };
  return (
    <div class="record">
      <div class="stack">
        <section class="felt stack">
          <dl class="row">
            {Object.entries(figures).map(([label, figure]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
          {oldest && showsChips && (
            <BalanceChart
              balances={[oldest.chips - oldest.change, ...history.entries.map(({ chips }) => chips).reverse()]}
            />
          )}
        </section>
        <Games profile={profile} totals={totals} />
        <a class="button" href="#/dice?of=me">
          Your rolls in the dice lab
        </a>
      </div>
      <section class="card stack tight">
        <h2>History</h2>
        <Matches {...history} />
        {history.nextCursor && <ActionButton onClick={more}>Show older matches</ActionButton>}
      </section>
    </div>
  );
}

async function load({ token }: Account): Promise<PlayerRecordData> {
  const showsChips = betting.value;
  const [profile, totals, firstPages] = await Promise.all([
    call("GET /api/me", { token }),
    loadTotals(token),
    loadHistory(token),
  ]);
  return { token, profile, totals, firstPages, showsChips };
}

function PlayerRecord({ account }: { account: Account }): JSX.Element {
  // The profile is live, and every new row of the history changes one of these two.
  const { chips, gamesPlayed } = profileOf(account) ?? {};
  const record = useLoad(() => load(account), [chips, gamesPlayed, betting.value]);
  return (
    <Loaded from={record}>
      {(loaded) => (
        <RecordView key={`${loaded.profile.chips} ${loaded.profile.gamesPlayed} ${loaded.showsChips}`} {...loaded} />
      )}
    </Loaded>
  );
}

export default function RecordScreen(): JSX.Element {
  const account = current.value;
  return (
    <>
      <Heading tab="Your record">{account ? isolated(account.name) : "Your record"}</Heading>
      {account ? (
        <PlayerRecord key={account.token} account={account} />
      ) : (
        <div class="card">
          <NameForm />
        </div>
      )}
    </>
  );
}
