import type { JSX } from "preact";
import { type Blow, damageOf, MAX_DAMAGE_INPUT } from "../../../shared/games/damage.ts";

const STEP = 11;
const SAMPLES = Array.from({ length: MAX_DAMAGE_INPUT / STEP + 1 }, (_, index) => index * STEP);

const nearest = (value: number): number => Math.round(value / STEP) * STEP;

/** From straw to flame, on one scale for every protection, and light enough throughout for dark digits. */
function heatOf(damage: number): string {
  const heat = damage / (2 * MAX_DAMAGE_INPUT);
  return damage ? `hsl(${52 - 48 * heat} 95% ${84 - 20 * Math.sqrt(heat)}%)` : "#dfe6ea";
}

export function HeatMap(blow: Blow): JSX.Element {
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
