import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type ApiError, codeOf } from "../client/api.ts";
import { cardLink, signInLink } from "../client/router.ts";
import { register } from "../state/accounts.ts";
import { hall } from "../state/hall.ts";
import { givenJoinCode, room, roomParam } from "../state/room.ts";
import { Field } from "../ui/field.tsx";
import { Name } from "../ui/name.tsx";
import { Alert, submits, useAction } from "./action.tsx";

/** The name that is typed into the form at present, and not yet registered. */
export const unaddedName = signal("");

interface NameFormProps {
  /** Words the form for a device where someone is already signed in. */
  another?: boolean;
  /** Whether to offer a code and a key too. Turn it off where the screen has its own ways to sign in. */
  offersSignIn?: boolean;
}

/** Registers a player. */
export function NameForm({ another = false, offersSignIn = !another }: NameFormProps): JSX.Element {
  const [name, setName] = useState("");
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState<ApiError["problem"]>();
  const suggestion = problem?.suggestion;
  const action = useAction();
  const needsJoinCode = hall.value.needsJoinCode && !givenJoinCode.value;
  const { open, rules } = room.value;
  useLayoutEffect(() => {
    unaddedName.value = name.trim();
    return () => {
      unaddedName.value = "";
    };
  }, [name]);

  async function submit(wanted = name): Promise<void> {
    setName(wanted);
    try {
      await register(wanted, needsJoinCode ? code : givenJoinCode.value || undefined);
      setName("");
      setProblem(undefined);
    } catch (error) {
      if (codeOf(error) === "wrong_join_code") {
        hall.value = { ...hall.value, needsJoinCode: true };
        givenJoinCode.value = "";
      }
      setProblem((error as ApiError).problem);
      throw error;
    }
  }

  const signIn = offersSignIn && (
    <>
      <a class="button" href="#/join">
        Enter a code
      </a>
      <a class="button quiet" href={signInLink()}>
        Sign in with a key
      </a>
    </>
  );
  if (!open) {
    return (
      <div class="stack tight">
        <p>The door is closed to new players: ask the host to open it.</p>
        {signIn}
      </div>
    );
  }
  const smallPrint = [
    needsJoinCode && "The host has the join code.",
    !rules.membersOnly && "The name is public, so a nickname will do.",
    !another && rules.betting && `You start with ${rules.startingChips} chips.`,
  ].filter(Boolean);
  return (
    <form class="stack tight" onSubmit={submits(action, submit)}>
      <div class="row entry">
        <Field label={another ? "New player's name" : "Your name"} dir="auto" value={name} onChange={setName} />
        {needsJoinCode && <Field label="Join code" autocapitalize="off" value={code} onChange={setCode} />}
        <button type="submit" class={another ? "" : "primary"} aria-busy={action.busy}>
          {another ? "Add player" : `Join the ${roomParam.value ? "room" : "hall"}`}
        </button>
      </div>
      {problem?.code === "name_taken" && (
        <a class="button" href={roomParam.value ? cardLink() : signInLink()}>
          That is me: sign in
        </a>
      )}
      <Alert about={[{ name: name.trim() }, { name: suggestion ?? "" }]}>{action.error}</Alert>
      {suggestion && (
        <button type="button" onClick={() => action.run(() => submit(suggestion))}>
          <span>
            {another ? "Add" : "Join as"} <Name>{suggestion}</Name>
          </span>
        </button>
      )}
      {smallPrint.length > 0 && <small>{smallPrint.join(" ")}</small>}
      {signIn && <div class="row fill">{signIn}</div>}
    </form>
  );
}
