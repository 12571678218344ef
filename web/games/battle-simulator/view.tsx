import type { JSX } from "preact";
import type { BattleFact, BattleMove, BattleView } from "../../../shared/games/battle-simulator.ts";
import type { BoardProps, GameView, MatchEvent } from "../../kit/index.ts";
import { Chance, Fighter, Icon, type Mark, wound } from "../../kit/index.ts";
import { ACTION_ICONS, Mugwump, Warrior } from "./art.tsx";
import "./view.css";

type Props = BoardProps<BattleView, BattleMove, BattleFact>;
type Deed = Extract<MatchEvent<BattleFact>, { type: "action" }>;
type Action = BattleView["actions"][number];

const NAMES = { mugwump: "Mugwump", warrior: "Warrior" };
const EFFECTS: Record<string, string> = {
  fangs: "damage, heals half",
  meditate: "healing",
  charge: "damage, or a crash",
  rune: "temporary",
};

const chanceOf = ({ hitChance }: Action): string =>
  hitChance === null ? "Never fails" : `${Math.round(hitChance * 100)}% to hit`;

function effectOf({ id, dice }: Action): string {
  const [count = 1, sides = 1] = dice.split("d").map(Number);
  return `${dice}: ${count}–${count * sides} ${EFFECTS[id] ?? "damage"}`;
}

/** Words for an action's further effects: the damage that the rune absorbed, and the hit points healed. */
function sideEffectsOf({ seq, action, hit, amount, health }: Deed, story: Props["story"]): string {
  const before = story.slice(0, seq - 1).findLast((event) => "health" in event)?.health ?? health;
  const absorbed = before.temporary - health.temporary;
  const healed = health.mugwump - before.mugwump;
  const heals = action === "meditate" || (action === "fangs" && hit && amount > 1);
  const healing = healed ? `; heals ${healed}` : "; no healing at full health";
  return (absorbed > 0 ? `; the rune takes ${absorbed}` : "") + (heals ? healing : "");
}

function marksOn(fighter: Deed["side"], deeds: Deed[], previous: BattleView | null): Mark[] {
  return deeds.flatMap(({ seq, side, action, hit, amount, health }, index): Mark | [] => {
    const late = index > 0;
    if (side !== fighter) {
      if (hit === null) return [];
      return hit ? wound(seq, amount, late) : { seq, kind: "spared", text: "dodged", late };
    }
    if (hit === false) return amount ? wound(seq, amount, late) : [];
    // The Mugwump acts before the Warrior answers, so the previous view has its hit points from before it healed.
    const healed = side === "mugwump" && previous ? health.mugwump - previous.mugwump.hitPoints : 0;
    const gain = action === "rune" ? amount : healed;
    return gain ? { seq, kind: "helped", text: `+${gain}`, late } : [];
  });
}

function Roll({ deed, view, story }: Pick<Props, "view" | "story"> & { deed: Deed }): JSX.Element {
  const { side, action, hit, amount, rolls } = deed;
  const { name, modifier, dice } = view.actions.find(({ id }) => id === action) as Action;
  const { armour } = view[side === "mugwump" ? "warrior" : "mugwump"];
  const d20 = rolls.find(({ sides }) => sides === 20)?.value;
  const outcome = hit ? `hits for ${amount}` : amount ? `crashes for ${amount}` : "misses";
  return (
    <li>
      <b>{name}</b> {d20 ? `${d20} + ${modifier} against armour ${armour}: ${outcome}` : `${dice} rolls ${amount}`}
      {sideEffectsOf(deed, story)}
    </li>
  );
}

function Board({ view, previous, story, latest, turn, play, player }: Props): JSX.Element {
  const { round, first, mugwump, warrior, actions } = view;
  const deeds = latest.filter((event) => event.type === "action");
  const initiative = latest.findLast((event) => event.type === "initiative");
  const ending = latest.find((event) => event.type === "ending");
  return (
    <>
      <div class="felt arena temple">
        <p>
          <b>Round {round}</b> <small>{turn === null ? "was the last" : `· the ${NAMES[first]} goes first`}</small>
        </p>
        <div class="facing">
          <Fighter
            {...mugwump}
            name={player ? "You, the Mugwump" : "Mugwump"}
            picture={<Mugwump />}
            marks={marksOn("mugwump", deeds, previous)}
          >
            <small>armour {mugwump.armour}</small>
          </Fighter>
          <Fighter
            {...warrior}
            name="Warrior"
            picture={<Warrior warded={warrior.temporary > 0} />}
            marks={marksOn("warrior", deeds, previous)}
          >
            <small>
              armour {warrior.armour}{" "}
              <span class={warrior.temporary ? "ward" : ""}>+{warrior.temporary} temporary</span>
            </small>
          </Fighter>
        </div>
        <ol class="round-log deeds">
          {initiative && (
            <li>
              <b>Initiative</b> Mugwump {initiative.rolls[0]?.value}, Warrior {initiative.rolls[1]?.value}
            </li>
          )}
          {deeds.map((deed) => (
            <Roll key={deed.seq} deed={deed} view={view} story={story} />
          ))}
        </ol>
        {ending && <p>{ending.text}</p>}
      </div>
      {play && (
        <>
          <div class="moves">
            {actions
              .filter(({ side }) => side === "mugwump")
              .map((action) => (
                <button key={action.id} type="button" onClick={() => play({ action: action.id } as BattleMove)}>
                  <Icon parts={ACTION_ICONS[action.id] ?? []} />
                  {action.name} <small>{chanceOf(action)}</small> <small>{effectOf(action)}</small>
                  <Chance moves={[{ action: action.id }]} />
                </button>
              ))}
          </div>
          <small>2d8 means two eight-sided dice, added up.</small>
          <details class="card">
            <summary>What the Warrior can do</summary>
            {actions
              .filter(({ side }) => side === "warrior")
              .map((action) => (
                <p key={action.id}>
                  <b>{action.name}.</b> {chanceOf(action)}; {effectOf(action)}.
                </p>
              ))}
          </details>
        </>
      )}
    </>
  );
}

export default {
  intro:
    "You are the Guardian Mugwump. For three thousand years nobody has got into your temple, and now an Aspiring Warrior is clanking up the steps.",
  rules: [
    "Dice give both sides their hit points. An initiative roll decides who goes first in every round.",
    "An attack hits if a twenty-sided die plus its bonus reaches the target's armour. Claws hit hard; fangs hit often and heal you; meditating only heals.",
    "The Warrior's rune gives temporary hit points, which take any damage first. While the rune lasts, the Warrior swings a sword or charges. A missed charge hurts the Warrior.",
    "The battle ends the moment either side has 0 hit points.",
  ],
  farewell: "The torches gutter, and the temple falls quiet. Sleep lightly, Guardian.",
  Title: () => (
    <div class="lineup">
      <Mugwump />
      <Warrior warded={false} />
    </div>
  ),
  Board,
} satisfies GameView<BattleView, BattleMove, BattleFact>;
