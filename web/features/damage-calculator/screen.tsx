import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Blow, damageOf, damageSteps, MAX_DAMAGE_INPUT } from "../../../shared/games/damage.ts";
import { call, queryString } from "../../client/api.ts";
import { useLoad } from "../../client/load.ts";
import type { Place } from "../../client/router.ts";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { DamageSum } from "../../kit/damage-sum.tsx";
import { Comparison } from "./comparison.tsx";
import { HeatMap } from "./heat-map.tsx";
import "./lab.css";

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

/** The link holds a kept blow as `kept=20-70-55`. */
function keptIn(query: URLSearchParams): Blow | undefined {
  const parts = query.get("kept")?.split("-") ?? [];
  if (parts.length !== INPUTS.length || !parts.every(isValid)) return;
  const [strength = 0, weapon = 0, protection = 0] = parts.map(Number);
  return { strength, weapon, protection };
}

/** Good input is worked out here, so dragging a slider costs no requests. Bad input is refused in the hall's words. */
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

export default function Lab({ query }: Place): JSX.Element {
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
    <div class="lab">
      <div class="stack tight">
        <Heading>Formula lab</Heading>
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
              <div key={name} class="dial">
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
