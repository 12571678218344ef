import type { JSX } from "preact";
import { useLoad } from "../../client/load.ts";
import { Loaded } from "../../common/loaded.tsx";
import { Name } from "../../ui/name.tsx";
import { SetupForm, type SetupProps } from "./form.tsx";
import { barrierFor, contestsFor, type Entries, followedContests, stepInto, steppedOutOf } from "./purse.ts";

function InContest(props: SetupProps & { entries: Entries }): JSX.Element {
  const part = useLoad(() => import("../contests/setup.tsx"), []);
  return <Loaded from={part}>{({ default: ContestSetup }) => <ContestSetup {...props} />}</Loaded>;
}

/** A game opens inside the contest that its player has joined, unless they have stepped out. */
export function Venue(props: SetupProps): JSX.Element {
  const { game, host } = props;
  const contests = contestsFor(game.id, host);
  const inside = contests.find(({ contest }) => !steppedOutOf.value.includes(contest.id));
  if (inside) return <InContest {...props} entries={inside} />;
  // A quick tap must not bid the room's chips in place of the purse.
  if (Object.values(followedContests.value).includes(null)) return <p class="loading">Looking for your contest…</p>;
  return (
    <>
      {contests.map(
        (entries) =>
          !barrierFor(entries, host.name) && (
            <div key={entries.contest.id} class="notice stack tight">
              <p>
                This match will not count in <Name>{entries.contest.title}</Name>.
              </p>
              <button type="button" onClick={() => stepInto(entries.contest.id)}>
                Play in the contest
              </button>
            </div>
          ),
      )}
      <SetupForm {...props} />
    </>
  );
}
