import type { ComponentType, JSX } from "preact";
import { loadCode } from "./client/load-code.ts";
import { accessChanges } from "./client/reading.ts";
import { type Place, place } from "./client/router.ts";
import { useLoad } from "./client/use-live.ts";
import { NotFound } from "./common/heading.tsx";
import { Loaded } from "./common/loaded.tsx";
import { Home } from "./features/home/screen.tsx";
import { Header, showsChips } from "./header.tsx";
import { Notices } from "./notices.tsx";
import { betting, roomId } from "./state/room.ts";
import { ErrorBoundary } from "./ui/error-boundary.tsx";
import { withFormats } from "./with-formats.ts";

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

function BrokenScreen(): JSX.Element {
  return (
    <p class="notice" role="alert">
      This screen could not be drawn. Reload, or <a href="#/">go back to the games</a>.
    </p>
  );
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
