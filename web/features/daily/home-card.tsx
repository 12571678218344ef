import type { JSX } from "preact";
import { useNow } from "../../client/clock.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { profileOf } from "../../state/accounts.ts";
import { showsBoards } from "../../state/host-keys.ts";
import type { Account } from "../../state/keyring.ts";
import { Leaf } from "./leaf.tsx";
import { PlayDaily } from "./play.tsx";
import { dayFor, describeStanding, isNewcomer, standingOn } from "./standing.ts";

const CLOCK_MS = 5000;

/** The daily's place on the home page. All that it shows is in the player's profile, so it makes no request. */
export default function DailyCard({ account }: { account: Account }): JSX.Element | null {
  const action = useAction();
  const now = useNow(CLOCK_MS);
  const profile = profileOf(account);
  if (!profile) return null;
  const { day } = dayFor(profile, now);
  const standing = standingOn(day, profile);
  const hasReview = profile.dailies?.some((daily) => daily.day < day);
  const otherwise = showsBoards.value ? "Today's scores" : "About the daily";
  const destination = standing.stage === "ranked" ? "See your result" : hasReview ? "Your review" : otherwise;
  const isNew = isNewcomer(profile);
  return (
    <section class="card daily-card">
      <div class="daily-title">
        <Leaf day={day} />
        <div>
          <h2>The daily</h2>
          <p class="muted">{describeStanding(standing)}</p>
        </div>
      </div>
      <div class="row fill">
        {!isNew && (
          <PlayDaily
            account={account}
            action={action}
            stage={standing.stage}
            isPrimary={standing.stage === "playing"}
          />
        )}
        <a class="button" href="#/daily">
          {isNew ? "See how to play" : destination}
        </a>
      </div>
      <Alert>{action.error}</Alert>
    </section>
  );
}
