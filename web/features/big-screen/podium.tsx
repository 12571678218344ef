import type { JSX } from "preact";
import type { ContestReply, StandingReply } from "../../../shared/api/replies/contests.ts";
import { Name } from "../../ui/name.tsx";
import { Confetti } from "./confetti.tsx";
import { usePage } from "./pages.ts";
import { Ranking } from "./ranking.tsx";

const NAMES_ON_A_STEP = 6;
const NAMES_ON_AN_AWARD = 3;
const UNITS = { chips: "chip", wins: "win", "party-bunco": "round" };

/** Of more than fit, each gets a turn. */
function Names({ names, most }: { names: string[]; most: number }): JSX.Element {
  return (
    <ul class={names.length > 2 ? "many" : undefined}>
      {usePage(names, most).map((name, row) => (
        <li key={row}>
          <Name>{name}</Name>
        </li>
      ))}
    </ul>
  );
}

function Step({ sharing, unit }: { sharing: StandingReply[]; unit: string }): JSX.Element | null {
  const [first] = sharing;
  if (!first) return null;
  const { place, score, buncos, points } = first;
  return (
    <li class="wall-step" data-place={place}>
      <Names names={sharing.map(({ name }) => name)} most={NAMES_ON_A_STEP} />
      <p>
        <b>{place}</b>
        {counted(score, unit)}
        {buncos !== undefined && " won"}
        {buncos !== undefined && <small>{`${counted(buncos, "Bunco")}, ${counted(points ?? 0, "point")}`}</small>}
        {sharing.length > 1 && <small>shared by {sharing.length}</small>}
      </p>
    </li>
  );
}

const counted = (count: number, unit: string): string => `${count} ${unit}${count === 1 ? "" : "s"}`;

function Award({ title, names }: { title: string; names: string[] }): JSX.Element | null {
  if (!names.length) return null;
  return (
    <section class="wall-panel">
      <h2>{names.length > 1 ? `${title}, shared by ${names.length}` : title}</h2>
      <Names names={names} most={NAMES_ON_AN_AWARD} />
    </section>
  );
}

export function Podium({ contest: { standings, format, party } }: { contest: ContestReply }): JSX.Element {
  if (!standings.length) return <h2 class="wall-nobody">It is over, and nobody played.</h2>;
  return (
    <div class="wall-result">
      <Confetti />
      <div>
        <ol class="wall-podium">
          {[1, 2, 3].map((step) => (
            <Step key={step} sharing={standings.filter(({ place }) => place === step)} unit={UNITS[format]} />
          ))}
        </ol>
        {party && (
          <div class="wall-awards">
            <Award title="Most Buncos" names={party.mostBuncos} />
            <Award title="Most losses" names={party.mostLosses} />
          </div>
        )}
      </div>
      <Ranking rows={standings} />
    </div>
  );
}
