import type { JSX } from "preact";
import { DAILY_GAME } from "../../../shared/daily/game.ts";
import { serverNow } from "../../client/clock.ts";
import { readAsMember } from "../../client/reading.ts";
import type { Place } from "../../client/router.ts";
import { useLive, useLoad } from "../../client/use-live.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { clothOf } from "../../common/game-card.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { NameForm } from "../../common/name-form.tsx";
import { accounts, chosenName, current, profileOf } from "../../state/accounts.ts";
import { showsBoards } from "../../state/host-keys.ts";
import type { Account } from "../../state/keyring.ts";
import { listingOf } from "../../state/listings.ts";
import { readMatch } from "../../state/match-feed.ts";
import { roomId, roomParam } from "../../state/room.ts";
import { Select } from "../../ui/choice.tsx";
import { Copy } from "../../ui/copy.tsx";
import { useKeptFocus } from "../../ui/focus.ts";
import { Sentence } from "../../ui/name.tsx";
import { type Board, DayBoard } from "./board.tsx";
import { FirstTime } from "./first-time.tsx";
import { Leaf } from "./leaf.tsx";
import { PlayDaily } from "./play.tsx";
import { BestPlay, describeEnding } from "./result.tsx";
import { dateOf, dayFor, describeStanding, isNewcomer, resultToCopy, standingOn } from "./standing.ts";

const WEEKDAY = new Intl.DateTimeFormat("en-GB", { weekday: "long" });
const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

/** The day that an address names, if there is such a date. */
function dayIn(query: URLSearchParams): string | undefined {
  const day = query.get("day") ?? "";
  return /^\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day) ? day : undefined;
}

function OwnDay({ account, board }: { account: Account; board: Board }): JSX.Element | null {
  const action = useAction();
  const profile = profileOf(account);
  if (!profile) return null;
  const standing = standingOn(board.today, profile);
  const own = board.day === board.today ? board.standings.find(({ name }) => name === account.name) : undefined;
  const play = <PlayDaily account={account} action={action} stage={standing.stage} />;
  return (
    <>
      {!isNewcomer(profile) && <p class="daily-news">{describeStanding(standing)}</p>}
      {isNewcomer(profile) ? <FirstTime>{play}</FirstTime> : play}
      <Alert>{action.error}</Alert>
      {standing.stage === "ranked" && (
        <Copy label="Your result" value={resultToCopy(standing, own?.place)} button="Copy" />
      )}
    </>
  );
}

function Today({ board }: { board: Board }): JSX.Element {
  const account = current.value;
  const next = new Date(board.nextAt);
  return (
    <>
      {accounts.value.length > 1 && (
        <Select
          label="Player"
          options={accounts.value.map(({ name }) => [name, name] as const)}
          value={account?.name ?? ""}
          onChange={(name) => {
            chosenName.value = name;
          }}
        />
      )}
      {account ? <OwnDay key={account.token} account={account} board={board} /> : <NameForm />}
      <small>
        The next daily opens on {WEEKDAY.format(next)} at {TIME.format(next)}.
      </small>
    </>
  );
}

/** The player's latest daily whose day is over. */
function EarlierDaily({ day, matchId }: { day: string; matchId: string }): JSX.Element | null {
  const match = useLoad(() => readMatch(matchId), []).value;
  if (match?.status !== "finished") return null;
  return (
    <section class="card stack tight">
      <h2>Your daily of {dateOf(day)}</h2>
      <p>
        <Sentence>{`${describeEnding(match)}.`}</Sentence>
      </p>
      <BestPlay match={match} />
      <a class="button" href={`#/match/${matchId}`}>
        See the review
      </a>
    </section>
  );
}

/** Stands in for a board that is hidden, since the screen still needs its dates. */
function emptyBoard(): Board {
  const { day, endsAt } = dayFor(profileOf(current.value), serverNow());
  return { day, today: day, nextAt: new Date(endsAt).toISOString(), standings: [] };
}

export default function DailyScreen({ query }: Place): JSX.Element {
  const day = dayIn(query);
  const isShown = showsBoards.value;
  const board = useLive<Board>(
    {
      read: async (_, known) =>
        isShown ? readAsMember("GET /api/rooms/{id}/daily", { id: roomId.value, query: { day }, known }) : emptyBoard(),
      topics: isShown ? [{ follow: "board", room: roomParam.value }] : [],
      dueAt: ({ nextAt }) => nextAt,
    },
    [day, isShown],
  );
  const game = listingOf(DAILY_GAME);
  const today = board.value?.today;
  const earlier = today && profileOf(current.value)?.dailies?.find((daily) => daily.day < today);
  return (
    <div class="stack narrow daily" ref={useKeptFocus<HTMLDivElement>()}>
      <section class="felt stack" style={clothOf(game)}>
        <div class="daily-title">
          {today && <Leaf day={today} />}
          <Heading>The daily</Heading>
        </div>
        <p>
          {game.offered
            ? "Everyone here gets one match of Yacht a day, with the same dice and no hints."
            : "The daily is a game of Yacht, which is not offered here."}
        </p>
        {game.offered && board.value && <Today board={board.value} />}
      </section>
      {earlier && <EarlierDaily key={earlier.matchId} {...earlier} />}
      {isShown && <Loaded from={board}>{(loaded) => <DayBoard {...loaded} />}</Loaded>}
    </div>
  );
}
