import type { ComponentType, JSX } from "preact";
import { connected } from "./client/api.ts";
import { loadCode } from "./client/load-code.ts";
import { accessChanges } from "./client/reading.ts";
import { type Place, place } from "./client/router.ts";
import { storageWorks } from "./client/storage.ts";
import { useLoad } from "./client/use-live.ts";
import { NotFound } from "./common/heading.tsx";
import { Loaded, onDemand } from "./common/loaded.tsx";
import { Home } from "./features/home/screen.tsx";
import { chimeOnTurns } from "./features/matches/chime.ts";
import { accounts, current, followProfiles, profileOf } from "./state/accounts.ts";
import { followRoom, hall, recoverFromOutages, roomContests, showsContests } from "./state/hall.ts";
import { hostKeys, showsBoards } from "./state/host-keys.ts";
import { keyring } from "./state/keyring.ts";
import { keepLesson, lessonRanOut } from "./state/lesson.ts";
import { feeds } from "./state/match-feed.ts";
import { followOwnMatches, ownMatches } from "./state/own-matches.ts";
import { followReadingKeys } from "./state/reading-keys.ts";
import { followRefusedKeys, playerWasRefused } from "./state/refused-keys.ts";
import { betting, eraseLeftovers, room, roomId, roomParam } from "./state/room.ts";
import { Die } from "./ui/art/dice.tsx";
import { Chips } from "./ui/chips.tsx";
import { ErrorBoundary } from "./ui/error-boundary.tsx";
import { Name } from "./ui/name.tsx";

type Screen = ComponentType<Place>;

/** A screen whose code is fetched when it is first shown. Later visits draw it at once. */
function lazy(load: () => Promise<{ default: Screen }>): Screen {
  let Ready: Screen | undefined;
  const loadScreen = async (): Promise<Screen> => {
    Ready = (await loadCode(load)).default;
    return Ready;
  };
  return (props) => {
    const loading = useLoad(loadScreen, []);
    return (
      <Loaded from={{ ...loading, value: Ready }} wholeScreen>
        {(Shown) => <Shown {...props} />}
      </Loaded>
    );
  };
}

/** Fetches the contest formats along with a module that needs them. */
async function withFormats<Module>(loading: Promise<Module>): Promise<Module> {
  const [loaded] = await Promise.all([loading, import("./formats/screens.ts")]);
  return loaded;
}

const loadMatchScreen = (): Promise<{ default: Screen }> => withFormats(import("./features/matches/screen.tsx"));

async function loadSetupScreen(): Promise<{ default: Screen }> {
  const loaded = await import("./features/setup/screen.tsx");
  // Fetched ahead, so that no countdown runs while it loads. If this fails, the match screen reports it later.
  loadMatchScreen().catch(() => {});
  return loaded;
}

const SCREENS = new Map<string, Screen>([
  ["", Home],
  ["play", lazy(loadSetupScreen)],
  ["match", lazy(loadMatchScreen)],
  ["contest", lazy(() => withFormats(import("./features/contests/page.tsx")))],
  ["contests", lazy(() => withFormats(import("./features/contests/list.tsx")))],
  ["daily", lazy(() => import("./features/daily/screen.tsx"))],
  ["replay", lazy(() => import("./features/matches/replay.tsx"))],
  ["tables", lazy(() => import("./features/setup/open-tables.tsx"))],
  ["leaderboard", lazy(() => import("./features/boards/leaderboard.tsx"))],
  ["me", lazy(() => import("./features/account/record.tsx"))],
  ["players", lazy(() => import("./features/account/players.tsx"))],
  ["join", lazy(() => import("./features/rooms/join.tsx"))],
  ["card", lazy(() => import("./features/rooms/card.tsx"))],
  ["screen", lazy(() => withFormats(import("./features/big-screen/screen.tsx")))],
  ["lab", lazy(() => import("./features/damage-calculator/screen.tsx"))],
  ["dice", lazy(() => import("./features/dice-lab/screen.tsx"))],
  ["report", lazy(() => import("./features/reports/screen.tsx"))],
  ["workshop", lazy(() => import("./features/workshop/screen.tsx"))],
  ["desk", lazy(() => withFormats(import("./features/desk/screen.tsx")))],
]);

const MatchNotices = onDemand(() => withFormats(import("./features/matches/notices.tsx")));
const ContestNotices = onDemand(() => withFormats(import("./features/contests/notices.tsx")));
const RoomNotice = onDemand(() => import("./features/rooms/notice.tsx"));
const RoomPause = onDemand(() => import("./features/rooms/pause.tsx"));
const SignedOutNotice = onDemand(() => import("./features/rooms/signed-out.tsx"));
const KeepKey = onDemand(() => import("./features/account/keep-key.tsx"));

const TABS = { "": "Games", tables: "Tables", leaderboard: "Leaderboard", players: "Players" };

/**
 * The desk may be that of another room than this tab's, the workshop is no room's, and a visitor may be on the way into
 * one.
 */
const showsChips = ({ screen }: Place): boolean =>
  betting.value && !["desk", "report", "workshop"].includes(screen) && !!(current.value || !screen);

function Header(here: Place): JSX.Element {
  const profile = showsChips(here) && profileOf(current.value);
  return (
    <header class="top dark">
      <a class="brand" href="#/">
        <span aria-hidden="true">
          <Die face={5} />
        </span>
        <bdi>{hall.value.title}</bdi>
      </a>
      <nav aria-label="Hall">
        {Object.entries(TABS)
          .filter(([each]) => each !== "leaderboard" || showsBoards.value)
          .map(([each, label]) => (
            <a key={each} href={`#/${each}`} aria-current={each === here.screen ? "page" : undefined}>
              {label}
            </a>
          ))}
      </nav>
      {current.value && (
        <a class="purse" href="#/me">
          <Name>{current.value.name}</Name> {profile && <Chips key={current.value.token} count={profile.chips} />}
        </a>
      )}
    </header>
  );
}

function Notices({ screen, id, note }: Place): JSX.Element {
  const clockRuns = feeds.value.some(({ match }) => match.value.deadline);
  return (
    <div class="notices stack tight" role="status">
      {!connected.value && (
        <p class="notice offline">
          The hall is not answering. This page keeps trying.
          {clockRuns && " The countdown runs on, and the house makes a move that is missed."}
        </p>
      )}
      {(roomParam.value || keyring.value.length > accounts.value.length) && <RoomNotice screen={screen} />}
      {room.value.paused && <RoomPause screen={screen} />}
      {(playerWasRefused.value || lessonRanOut.value) && <SignedOutNotice />}
      {note && <p class="notice">{note}</p>}
      {ownMatches.value.length > 0 && <MatchNotices except={screen === "match" ? id : ""} />}
      {!storageWorks.value && accounts.value.some(({ savedAs }) => !savedAs) && (
        <p class="notice">
          This browser will forget you when the page closes. <a href="#/players">Save your key</a> first.
        </p>
      )}
      {storageWorks.value && accounts.value.some((each) => profileOf(each)?.gamesPlayed) && <KeepKey screen={screen} />}
    </div>
  );
}

/** No contest code is fetched until the room's list has a contest. */
function RoomContests(): JSX.Element | null {
  const contests = roomContests.value;
  return contests?.length ? <ContestNotices contests={contests} /> : null;
}

function DeskLink(): JSX.Element | null {
  const shown = hostKeys.value.length > 0 && !["desk", "match", "report"].includes(place.value.screen);
  return shown ? (
    <p class="notice">
      This browser holds a host's key. <a href="#/desk">Back to the desk</a>
    </p>
  ) : null;
}

function BrokenScreen(): JSX.Element {
  return (
    <p class="notice" role="alert">
      This screen could not be drawn. Reload, or <a href="#/">go back to the games</a>.
    </p>
  );
}

/** Starts the background work that runs on every screen. */
export function startBackgroundWork(): void {
  keepLesson();
  eraseLeftovers();
  followReadingKeys();
  followRoom();
  followRefusedKeys();
  recoverFromOutages();
  // If this fails, the next reading of the profile tries again.
  followProfiles(() => import("./state/new-name.ts").then((loaded) => loaded.takeNewNames()).catch(() => {}));
  followOwnMatches();
  chimeOnTurns();
}

/**
 * When the page gains or loses the right to read a room, the screen is remounted, so that it reads again.
 * These are exempt: they show nothing private, or check their own access.
 */
const KEPT_WHEN_ACCESS_CHANGES = ["join", "card", "players", "desk", "workshop"];

export function App(): JSX.Element {
  const here = place.value;
  const Shown = SCREENS.get(here.screen) ?? NotFound;
  // Changing room remounts the screen, except for the two screens whose job is to change it.
  const inRoom = here.screen === "join" || here.screen === "card" ? "" : roomId.value;
  const access = KEPT_WHEN_ACCESS_CHANGES.includes(here.screen) ? "" : accessChanges.value;
  return (
    <>
      <Header {...here} />
      <main class={betting.value ? "stack" : "stack no-betting"}>
        <Notices {...here} />
        <DeskLink />
        {showsContests.value && <RoomContests key={roomId.value} />}
        <ErrorBoundary key={`${inRoom}/${access}/${here.screen}/${here.id}`} fallback={<BrokenScreen />}>
          <Shown {...here} />
        </ErrorBoundary>
      </main>
      <footer>
        <small>
          {showsChips(here) && "Chips are play money: they cannot be bought, and they buy nothing. "}
          {here.screen !== "workshop" && "Every roll can be checked."}
        </small>
      </footer>
    </>
  );
}
