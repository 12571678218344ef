import type { JSX } from "preact";
import { WORKSHOP } from "../../../shared/workshop/link.ts";
import { READY, TITLES } from "../../../shared/workshop/ready.ts";
import { Heading } from "../../common/heading.tsx";
import { Die } from "../../ui/art/dice.tsx";

const KINDS = [
  { kind: "roll", faces: [3, 4], about: "Predict, roll up to five dice again and again, and see the exact chances." },
  { kind: "mystery", faces: [0], about: "Is it fair or loaded? Roll until you are sure, and then say." },
  { kind: "real", faces: [5], about: "Roll a die on your desk, tap what comes up, and test it." },
  { kind: "pig", faces: [1], about: "When should you stop rolling? Let two strategies play 10,000 matches." },
] as const;

/** The workshop's first screen. */
export function Shelf(): JSX.Element {
  return (
    <>
      <Heading>The workshop</Heading>
      <p>Experiments with dice. Open one, change it if you like, and hand it out by link or QR code.</p>
      <div class="workshop-shelf">
        {KINDS.map(({ kind, faces, about }) => (
          <section key={kind} class="card stack tight">
            <div class="row">
              <h2 class="grow">{TITLES[kind]}</h2>
              {faces.map((face) => (
                <span key={face} aria-hidden="true">
                  <Die face={face} />
                </span>
              ))}
            </div>
            <p>{about}</p>
            <div class="row fill">
              {Object.entries(READY[kind]).map(([name, query]) => (
                <a key={name} class="button" href={`${WORKSHOP}/${kind}?${query}`}>
                  {name}
                </a>
              ))}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
