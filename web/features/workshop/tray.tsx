import type { JSX } from "preact";
import type { Die as AnyDie, Face } from "../../../shared/workshop/die.ts";
import { Die } from "../../ui/art/dice.tsx";

const hasPips = (die: AnyDie): boolean =>
  die.length === 6 && die.every(({ face }) => typeof face === "number" && face >= 1 && face <= 6);

/** One die, with pips if it is the usual kind. Without a face, it has not been rolled. */
export function FaceOf({ die, face }: { die: AnyDie; face?: Face }): JSX.Element {
  if (hasPips(die)) return <Die face={Number(face ?? 0)} />;
  return (
    <span
      class="workshop-face"
      data-coin={die.length === 2 || undefined}
      data-word={typeof face === "string" || undefined}
    >
      {face ?? "?"}
    </span>
  );
}

interface TrayProps {
  dice: readonly AnyDie[];
  /** Those of the latest roll. */
  faces: readonly Face[];
  /** A new key makes the dice tumble. */
  throwKey: number;
  /** While this is true, screen readers are not told of each change. */
  busy?: boolean;
  children: string;
}

export function Tray({ dice, faces, throwKey, busy, children }: TrayProps): JSX.Element {
  return (
    <div class="felt workshop-tray" role="status" aria-busy={busy}>
      <div key={throwKey} class={faces.length ? "workshop-thrown" : undefined}>
        {dice.map((die, index) => (
          <FaceOf key={index} die={die} face={faces[index]} />
        ))}
      </div>
      <p>{children}</p>
    </div>
  );
}
