import type { JSX } from "preact";
import { DAILY_GAME } from "../../../shared/daily/game.ts";
import { useLoad } from "../../client/use-live.ts";
import { loadView } from "../../common/game-view.ts";
import { Loaded } from "../../common/loaded.tsx";
import { Rules } from "../../common/rules.tsx";
import { listingOf } from "../../state/listings.ts";

/** Puts the rules and a practice match before `children`, the button that spends the day's one go. */
export function FirstTime({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <Loaded from={useLoad(() => loadView(listingOf(DAILY_GAME)), [])}>
      {(view) => (
        <>
          <h2>How to play</h2>
          <Rules {...view} />
          <p>You have one go today. A practice match does not use it up.</p>
          <div class="row fill">
            <a class="button" href={`#/play/${DAILY_GAME}`}>
              Practise
            </a>
            {children}
          </div>
        </>
      )}
    </Loaded>
  );
}
