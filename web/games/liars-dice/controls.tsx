import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sum } from "../../../shared/engine/index.ts";
import { CLAIMABLE_FACES, type Claim, claimsAbove, inWords } from "../../../shared/games/liars-dice-claims.ts";
import { Die, useKeys } from "../../kit/index.ts";
import type { Props } from "./pieces.tsx";

const FACES = ["Twos", "Threes", "Fours", "Fives", "Sixes"];

/** State that is forgotten when the turn passes. A `key` would do that too, but would drop the focus and so scroll. */
function useTurnState<Value>({ round, claims }: Props["view"]): [Value | undefined, (value: Value) => void] {
  const turn = `${round} ${claims.length}`;
  const [kept, keep] = useState<{ turn: string; value: Value }>();
  return [kept?.turn === turn ? kept.value : undefined, (value) => keep({ turn, value })];
}

interface PickerProps extends Pick<Props, "view"> {
  legend: string;
  raises: Claim[];
  /** Null while it is not this player's turn. */
  onClaim: ((claim: Claim) => void) | null;
}

/** The first tap picks a face, and the second claims a count of it. */
function ClaimPicker({ view, legend, raises, onClaim }: PickerProps): JSX.Element {
  const [face = 0, setFace] = useTurnState<number>(view);
  const countButtons = useRef<HTMLFieldSetElement>(null);
  const countsOf = (wanted: number): number[] => raises.flatMap((claim) => (claim.face === wanted ? claim.count : []));
  // Sixes are highest, so they can be claimed at every count that any face can.
  const counts = countsOf(6);
  const canPick = (each: number): boolean => onClaim !== null && countsOf(each).length > 0;
  const pickByKey = (each: number): void => {
    if (!canPick(each)) return;
    setFace(each);
    countButtons.current?.querySelectorAll("button")[counts.length - countsOf(each).length]?.focus();
  };
  useKeys(Object.fromEntries(CLAIMABLE_FACES.map((each) => [each, () => pickByKey(each)])));

  return (
    <>
      <fieldset class="liar-faces">
        <legend>{legend}</legend>
        {CLAIMABLE_FACES.map((each, index) => (
          <button
            key={each}
            type="button"
            aria-label={FACES[index]}
            aria-pressed={each === face}
            aria-disabled={!canPick(each)}
            aria-keyshortcuts={String(each)}
            data-focus={index === 0 || undefined}
            onClick={() => canPick(each) && setFace(each)}
          >
            <Die face={each} />
          </button>
        ))}
      </fieldset>
      <fieldset class="liar-counts" aria-label="How many" ref={countButtons}>
        {counts.map((count) => {
          const isLegal = canPick(face) && countsOf(face).includes(count);
          return (
            <button
              key={count}
              type="button"
              tabIndex={isLegal ? 0 : -1}
              aria-label={face ? `Claim ${inWords({ count, face })}` : undefined}
              aria-disabled={!isLegal}
              onClick={() => isLegal && onClaim?.({ count, face })}
            >
              {count} {isLegal && <small>{inWords({ count, face }).split(" ")[1]}</small>}
            </button>
          );
        })}
      </fieldset>
    </>
  );
}

/** The question takes the place of the button that asked it, and "Go back" the focus, so a double press does no harm. */
function ChallengeCheck(props: { claim: Claim; onAnswer: (isSure: boolean) => void }): JSX.Element {
  const { claim, onAnswer } = props;
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => back.current?.focus({ preventScroll: true }), []);
  useKeys({ escape: () => onAnswer(false) });
  return (
    <fieldset class="liar-check">
      <legend>
        Challenge {inWords(claim)}? <small>If the claim is true, you lose a die.</small>
      </legend>
      <button type="button" ref={back} onClick={() => onAnswer(false)}>
        Go back
      </button>
      <button type="button" class="primary" onClick={() => onAnswer(true)}>
        Lift the cups
      </button>
    </fieldset>
  );
}

/** The controls stay on the screen between a player's turns, so that the page does not jump. */
export function Controls({ view, caughtUp, play, seat }: Props & { seat: number }): JSX.Element {
  const [isAsking, setAsking] = useTurnState<boolean>(view);
  const challengeButton = useRef<HTMLButtonElement>(null);
  const move = caughtUp ? play : null;
  const last = view.claims.at(-1);
  const raises = claimsAbove(last, sum(view.diceLeft));
  const hindrance = caughtUp && view.seat === seat ? "Look at your dice first" : "Wait for your turn";
  const legend = move ? "To claim, pick a face, then how many" : hindrance;
  const ask = (): void => {
    if (move && last) setAsking(true);
  };
  useKeys({ c: ask });
  useLayoutEffect(() => {
    if (isAsking === false) challengeButton.current?.focus();
  }, [isAsking]);

  return (
    <div class="card liar-controls">
      {isAsking && move && last ? (
        <ChallengeCheck claim={last} onAnswer={(isSure) => (isSure ? move({ challenge: true }) : setAsking(false))} />
      ) : (
        <>
          {last && (
            <button type="button" ref={challengeButton} aria-disabled={!move} aria-keyshortcuts="C" onClick={ask}>
              Challenge {inWords(last)}
            </button>
          )}
          {raises.length > 0 && <ClaimPicker view={view} legend={legend} raises={raises} onClaim={move} />}
          <small class="key-help">
            <kbd>2</kbd> to <kbd>6</kbd> pick a face, <kbd>Tab</kbd> raises the count, <kbd>Enter</kbd> claims,{" "}
            <kbd>C</kbd> challenges
          </small>
        </>
      )}
    </div>
  );
}
