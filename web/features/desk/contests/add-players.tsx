import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestReply } from "../../../../shared/api/replies/contests.ts";
import { counted } from "../../../../shared/engine/words.ts";
import { tidy } from "../../../../shared/names/name.ts";
import { faultOf } from "../../../../shared/names/rules.ts";
import { codeOf, isRefusal } from "../../../client/api.ts";
import { useLoad } from "../../../client/use-live.ts";
import { Alert, submits, useAction } from "../../../common/action.tsx";
import { Loaded } from "../../../common/loaded.tsx";
import { Name } from "../../../ui/name.tsx";
import { isolated } from "../../../ui/name-text.ts";
import { hasJoined, namesIn } from "../../contests/places.ts";
import { hostedRooms, PAGE_SIZE, takesClassList } from "../hosting.ts";
import { membersOf, NoMembers, Search } from "../members.tsx";
import { addToRoster, mayAddNames } from "../roster.ts";
import { Success } from "../success.tsx";
import { TextArea } from "../text-area.tsx";
import type { DeskContestProps } from "./props.ts";
import { enterPlayer } from "./requests.ts";

const IN_ALREADY = "Someone of this name is in already. If this is another person, add a surname or an initial.";
const NOT_A_MEMBER = "Nobody in the main hall has this name.";

/** Enters the member who has this name, and makes one first if there is none. */
async function enterByName(props: DeskContestProps, name: string): Promise<ContestReply> {
  try {
    return await enterPlayer(props, name);
  } catch (error) {
    if (codeOf(error) !== "player_not_found" || !takesClassList(props.room)) throw error;
  }
  await addToRoster(props, { names: [name] });
  return enterPlayer(props, name);
}

function TypedNames(props: DeskContestProps): JSX.Element {
  const { room, contest, refresh } = props;
  const action = useAction();
  const [typed, setTyped] = useState("");
  const [outcome, setOutcome] = useState({ added: 0, refused: [] as { name: string; reason: string }[] });

  /** Each name leaves the box only once it is in, so that whatever goes wrong, nothing typed is lost. */
  async function addAll(): Promise<void> {
    const names = typed
      .split(/[\n,;]/)
      .map((name) => name.replaceAll("\t", " ").trim())
      .filter(Boolean);
    if (!names.length) throw new Error("Type at least one name.");
    if (takesClassList(room) && !(await mayAddNames(props))) return;
    let entered = namesIn(contest).length;
    async function reasonAgainst(name: string): Promise<string | undefined> {
      try {
        const before = entered;
        entered = namesIn(await enterByName(props, name)).length;
        return entered === before ? IN_ALREADY : undefined;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        return codeOf(error) === "player_not_found" ? NOT_A_MEMBER : (error as Error).message;
      }
    }
    const refused: typeof outcome.refused = [];
    for (const [index, name] of names.entries()) {
      const reason = faultOf(tidy(name)) ?? (await reasonAgainst(name));
      if (reason) refused.push({ name, reason });
      setTyped([...refused.map((each) => each.name), ...names.slice(index + 1)].join("\n"));
      setOutcome({ added: index + 1 - refused.length, refused: [...refused] });
    }
    await refresh();
  }

  return (
    <form class="stack tight" onSubmit={submits(action, addAll)}>
      <TextArea
        label={
          <>
            Players' names <small>One on each line, or with commas between. They need no phone and no card.</small>
          </>
        }
        rows={5}
        spellcheck={false}
        readOnly={action.busy}
        value={typed}
        onChange={setTyped}
      />
      {outcome.refused.map(({ name, reason }, row) => (
        <Alert key={row}>{`${isolated(name)}: ${reason}`}</Alert>
      ))}
      <Alert>{action.error}</Alert>
      <button type="submit" aria-busy={action.busy}>
        Add the players
      </button>
      <Success>{outcome.added ? `${counted(outcome.added, "player")} added.` : ""}</Success>
    </form>
  );
}

/** It keeps its place once the member is in, so that the next tap lands where it was aimed. */
function MemberButton({ name, ...props }: DeskContestProps & { name: string }): JSX.Element {
  const action = useAction();
  const isIn = hasJoined(props.contest, name);
  return (
    <li>
      <button
        type="button"
        aria-disabled={isIn}
        aria-busy={action.busy}
        onClick={() => isIn || action.run(() => enterPlayer(props, name).then(props.refresh))}
      >
        <span>
          <span role="img" aria-label={isIn ? "In:" : "Add"}>
            {isIn ? "✓" : "+"}
          </span>{" "}
          <Name>{name}</Name>
        </span>
      </button>
      <Alert>{action.error}</Alert>
    </li>
  );
}

function MemberPicker(props: DeskContestProps): JSX.Element {
  const [search, setSearch] = useState("");
  const members = useLoad(() => membersOf(props, search, PAGE_SIZE), [search]);
  return (
    <div class="stack tight">
      <Search onSearch={setSearch} />
      <Loaded from={members}>
        {({ players, total }) => (
          <>
            {!players.length && <NoMembers room={props.room} search={search} />}
            <ul class="row">
              {players.map(({ name }) => (
                <MemberButton key={name} name={name} {...props} />
              ))}
            </ul>
            {total > players.length && <small>There are more. Search for a name to find it.</small>}
          </>
        )}
      </Loaded>
    </div>
  );
}

/** The host's way to enter people who have no device: by typing their names, or picking them from the members. */
export function AddPlayers(props: DeskContestProps): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  return (
    <div class="stack tight">
      {!takesClassList(props.room) && (
        <p class="notice">
          Anyone can read the names in the main hall, so here you can add only those who have joined it. To type new
          names, {hostedRooms.value.some(({ owner }) => owner) ? <a href="#/desk">make a room</a> : "ask for a room"}{" "}
          for your club, and hold the contest there.
        </p>
      )}
      <TypedNames {...props} />
      <details onToggle={({ currentTarget }) => setPicking(currentTarget.open)}>
        <summary>Pick from the room's players</summary>
        {isPicking && <MemberPicker {...props} />}
      </details>
    </div>
  );
}
