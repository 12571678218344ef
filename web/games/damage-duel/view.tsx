import type { JSX } from "preact";
import type { DuelFact, DuelMove, DuelView } from "../../../shared/games/damage-duel.ts";
import type { BoardProps, GameView } from "../../kit/index.ts";
import {
  axe,
  Chance,
  club,
  DamageSum,
  dagger,
  Fighter,
  greatsword,
  Hero,
  Icon,
  type Mark,
  spear,
  wound,
} from "../../kit/index.ts";
import { Minotaur } from "./art.tsx";
import "./view.css";

const ICONS = { dagger, club, spear, axe, greatsword };

function Board({ view, match, latest, turn, play }: BoardProps<DuelView, DuelMove, DuelFact>): JSX.Element {
  const { round, hero, monster, weapons } = view;
  const blows = latest.filter((event) => event.type === "blow");
  const marksBy = (who: string): Mark[] =>
    blows.filter(({ striker }) => striker === who).map(({ seq, damage }) => wound(seq, damage, who === "monster"));
  return (
    <>
      <div class="felt arena duel">
        <p>
          <b>Round {round}</b> <small>{turn === null ? "was the last" : `of ${weapons.length}`}</small>
        </p>
        <div class="facing">
          <Fighter {...hero} name={match.seats[0]?.name} picture={<Hero />} marks={marksBy("monster")}>
            <small>protection {hero.protection}</small>
          </Fighter>
          <Fighter
            {...monster}
            name="Monster"
            picture={<Minotaur guard={monster.protection} />}
            marks={marksBy("hero")}
          >
            <small>protection {monster.protection}</small>
          </Fighter>
        </div>
        <ol class="round-log blows">
          {blows.map((blow) => (
            <li key={blow.seq} class="row" data-late={blow.striker === "monster"}>
              <small>{blow.striker === "hero" ? "Hero" : "Monster"}</small> <DamageSum {...blow} />
            </li>
          ))}
          {!blows.length && (
            <li>Damage is strength + weapon − protection. Both fighters have strength {hero.strength}.</li>
          )}
        </ol>
      </div>
      {play && (
        <fieldset>
          <legend>Your weapon against protection {monster.protection}</legend>
          <div class="moves rack">
            {weapons.map(({ id, power, damage, used }) => (
              <button key={id} type="button" disabled={used} onClick={() => play({ weapon: id })}>
                <Icon parts={ICONS[id]} tilt={45} />
                <span>{id}</span> <small>weapon {power}</small> <b>{used ? "used" : `deals ${damage}`}</b>
                <Chance moves={[{ weapon: id }]} />
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}

function Title(): JSX.Element {
  return (
    <>
      <div class="lineup">
        <Hero />
        <Minotaur guard={42} />
      </div>
      <a class="button quiet to-calculator" href="#/lab">
        Try the damage calculator
      </a>
    </>
  );
}

export default {
  intro: "Five weapons, and one monster whose protection changes every round. Do your sums before you swing.",
  rules: [
    "Every blow deals strength + weapon − protection, or 0 if that is negative.",
    "Each round shows the monster's protection, from 0 to 99. Choose a weapon; each can be used once. The monster strikes back with a weapon from 0 to 99.",
    "Bring its 150 hit points to 0 before you run out of weapons or lose your own 100 hit points. Spend weak weapons on high protection.",
  ],
  farewell: "The weapons go back on their rack. May your next monster be less well protected.",
  Title,
  Board,
} satisfies GameView<DuelView, DuelMove, DuelFact>;
