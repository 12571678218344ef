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

/** Registers a player. `another` words the form for a device where someone is already signed in. */
export function NameForm({ another = false }: { another?: boolean }): JSX.Element {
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

  const otherWays = (
    <>
      <a href="#/join">Enter a code</a> or <a href={signInLink()}>sign in with a key</a>.
    </>
  );
  if (!open) return <p>The door is closed to new players: ask the host to open it. Played before? {otherWays}</p>;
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
      {!rules.membersOnly && (
        <small>The name is public: anyone can see it on the leaderboard. A nickname will do.</small>
      )}
      {!another && (
        <small>
          {needsJoinCode ? "The host has the code" : "A name is all it takes"}
          {rules.betting && `${needsJoinCode ? ". You start" : ", and it comes"} with ${rules.startingChips} chips`}. In
          a class or club, or played before? {otherWays}
        </small>
      )}
    </form>
  );
}
