import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Blow, damageOf, damageSteps, MAX_DAMAGE_INPUT } from "../../../shared/games/damage.ts";
import { call, queryString } from "../../client/api.ts";
import type { Place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { DamageSum } from "../../kit/damage-sum.tsx";
import "./calculator.css";

type Typed = Record<keyof Blow, string>;

const INPUTS = [
  ["strength", "Strength"],
  ["weapon", "Weapon"],
  ["protection", "Protection"],
] as const;

const isValid = (typed: string): boolean => /^\s*\d+\s*$/.test(typed) && Number(typed) <= MAX_DAMAGE_INPUT;

function typedIn(query: URLSearchParams): Typed {
  return {
    strength: query.get("strength") ?? "20",
    weapon: query.get("weapon") ?? "70",
    protection: query.get("protection") ?? "55",
  };
}

/** Reads the blow kept for comparison, which the address holds as `kept=20-70-55`. */
function keptIn(query: URLSearchParams): Blow | undefined {
  const parts = query.get("kept")?.split("-") ?? [];
  if (parts.length !== INPUTS.length || !parts.every(isValid)) return;
  const [strength = 0, weapon = 0, protection = 0] = parts.map(Number);
  return { strength, weapon, protection };
}

/** Shows the server's error message for invalid input. Valid input is calculated in the browser, with no request. */
function WhyRefused(typed: Typed): JSX.Element {
  const asked = useLoad(() => call("GET /api/damage", { query: typed }), Object.values(typed));
  return <Loaded from={asked}>{() => null}</Loaded>;
}

function Working(blow: Blow): JSX.Element {
  return (
    <section class="felt stack working" aria-label="The working">
      <div role="status">
        <DamageSum {...blow} damage={damageOf(blow)} />
      </div>
      <ol class="rules stack tight">
        {damageSteps(blow).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </section>
  );
}

/** Compares a blow that was kept with the one that is in the inputs now. */
function Comparison({ kept, blow }: { kept: Blow; blow: Blow }): JSX.Element {
  const more = damageOf(blow) - damageOf(kept);
  const difference = `This blow deals ${Math.abs(more)} ${more > 0 ? "more" : "less"} than the kept one.`;
  return (
    <section class="felt stack tight working" aria-label="The kept blow">
      <h2>The kept blow</h2>
      <DamageSum {...kept} damage={damageOf(kept)} />
      <p role="status">{more ? difference : "Both blows deal the same damage."}</p>
    </section>
  );
}

const STEP = 11;
const SAMPLES = Array.from({ length: MAX_DAMAGE_INPUT / STEP + 1 }, (_, index) => index * STEP);

const nearest = (value: number): number => Math.round(value / STEP) * STEP;

/**
 * A cell's colour, from pale yellow to red. The scale is the same for every protection, and light enough for dark text.
 */
function heatOf(damage: number): string {
  const heat = damage / (2 * MAX_DAMAGE_INPUT);
  return damage ? `hsl(${52 - 48 * heat} 95% ${84 - 20 * Math.sqrt(heat)}%)` : "#dfe6ea";
}

function HeatMap(blow: Blow): JSX.Element {
  const { protection } = blow;
  return (
    <table class="heat">
      <caption>
        Damage against protection {protection}. Strength runs down, weapon across. The ringed square is nearest to your
        blow.
      </caption>
      <thead>
        <tr>
          <td />
          {SAMPLES.map((weapon) => (
            <th key={weapon} scope="col" aria-label={`Weapon ${weapon}`}>
              {weapon}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SAMPLES.map((strength) => (
          <tr key={strength}>
            <th scope="row" aria-label={`Strength ${strength}`}>
              {strength}
            </th>
            {SAMPLES.map((weapon) => {
              const damage = damageOf({ strength, weapon, protection });
              const ringed = strength === nearest(blow.strength) && weapon === nearest(blow.weapon);
              return (
                <td key={weapon} aria-current={ringed || undefined} style={{ background: heatOf(damage) }}>
                  {damage}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function DamageCalculator({ query }: Place): JSX.Element {
  const [typed, setTyped] = useState(typedIn(query));
  const [kept, setKept] = useState(keptIn(query));
  useLayoutEffect(() => {
    setTyped(typedIn(query));
    setKept(keptIn(query));
  }, [query]);
  const { strength, weapon, protection } = typed;
  const blow = Object.values(typed).every(isValid) && {
    strength: Number(strength),
    weapon: Number(weapon),
    protection: Number(protection),
  };
  const keep = (other: Blow | undefined): void => {
    setKept(other);
    const shown = other ? { ...typed, kept: Object.values(other).join("-") } : typed;
    history.replaceState(null, "", `#/lab${queryString(shown)}`);
  };

  return (
    <div class="calculator">
      <div class="stack tight">
        <Heading>Damage calculator</Heading>
        <p>
          Damage is strength + weapon − protection, or 0 if that is negative. It decides every blow of the{" "}
          <a href="#/play/damage-duel">Damage Duel</a>.
        </p>
      </div>
      <div class="stack">
        <fieldset class="card stack tight" onChange={() => keep(kept)}>
          <legend class="unseen">Three whole numbers from 0 to {MAX_DAMAGE_INPUT}</legend>
          {INPUTS.map(([name, label]) => {
            const onInput = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void =>
              setTyped({ ...typed, [name]: currentTarget.value });
            const valid = isValid(typed[name]);
            return (
              <div key={name} class="row dial">
                <label for={name}>{label}</label>
                <input
                  id={name}
                  inputMode="numeric"
                  autocomplete="off"
                  maxLength={12}
                  value={typed[name]}
                  aria-invalid={!valid}
                  onInput={onInput}
                />
                <input
                  type="range"
                  aria-label={`${label} slider`}
                  max={MAX_DAMAGE_INPUT}
                  value={valid ? Number(typed[name]) : 0}
                  onInput={onInput}
                />
              </div>
            );
          })}
        </fieldset>
        {blow ? <Working {...blow} /> : <WhyRefused {...typed} />}
        {blow && kept && <Comparison kept={kept} blow={blow} />}
        {blow && (
          <button type="button" onClick={() => keep(kept ? undefined : blow)}>
            {kept ? "Stop comparing" : "Keep this blow, to compare"}
          </button>
        )}
      </div>
      <section class="card">
        <h2>Heat map</h2>
        {blow ? (
          <HeatMap {...blow} />
        ) : (
          <p class="empty">The map needs three whole numbers from 0 to {MAX_DAMAGE_INPUT}.</p>
        )}
      </section>
    </div>
  );
}
