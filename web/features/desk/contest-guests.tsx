import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { counted } from "../../../shared/engine/words.ts";
import { tidy } from "../../../shared/names/name.ts";
import { faultOf } from "../../../shared/names/rules.ts";
import { call, codeOf, isRefusal } from "../../client/api.ts";
import { useLoad } from "../../client/use-live.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { Name } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import type { ContestProps } from "../contests/format.ts";
import { hasJoined, namesIn } from "../contests/standings.tsx";
import { mayAddNames } from "./class-list.tsx";
import { type Hosted, hostedRooms, PAGE_SIZE, takesClassList } from "./hosting.ts";
import { finishJob } from "./jobs.ts";
import { membersOf, NoMembers, Search } from "./members.tsx";

type GuestsProps = ContestProps & { hosted: Hosted };

const IN_ALREADY = "Someone of this name is in already. If this is another person, add a surname or an initial.";
const NOT_A_MEMBER = "Nobody in the main hall has this name.";

const enter = ({ hosted: { token }, contest: { id } }: GuestsProps, name: string): Promise<ContestReply> =>
  call("POST /api/contests/{id}/enter", { id, token, body: { name } });

/** Enters the member who has this name, and makes one first if there is none. */
async function enterGuest(props: GuestsProps, name: string): Promise<ContestReply> {
  const { room, token } = props.hosted;
  try {
    return await enter(props, name);
  } catch (error) {
    if (codeOf(error) !== "player_not_found" || !takesClassList(room)) throw error;
  }
  await finishJob(`guest ${room.id}`, (query) =>
    call("POST /api/rooms/{id}/roster", { id: room.id, token, body: { names: [name] }, query }),
  );
  return enter(props, name);
}

function TypedGuests(props: GuestsProps): JSX.Element {
  const { hosted, contest, refresh } = props;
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
    if (takesClassList(hosted.room) && !(await mayAddNames(hosted))) return;
    let guests = namesIn(contest).length;
    async function reasonAgainst(name: string): Promise<string | undefined> {
      try {
        const before = guests;
        guests = namesIn(await enterGuest(props, name)).length;
        return guests === before ? IN_ALREADY : undefined;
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
      <label class="field">
        Players' names <small>One on each line, or with commas between. They need no phone and no card.</small>
        <textarea
          class="desk-paste"
          rows={5}
          dir="auto"
          spellcheck={false}
          readOnly={action.busy}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {outcome.refused.map(({ name, reason }, row) => (
        <Alert key={row}>{`${isolated(name)}: ${reason}`}</Alert>
      ))}
      <Alert>{action.error}</Alert>
      <button type="submit" aria-busy={action.busy}>
        Add the players
      </button>
      <p role="status" class={outcome.added ? "good" : "unseen"}>
        {outcome.added > 0 && `${counted(outcome.added, "player")} added.`}
      </p>
    </form>
  );
}

/** It keeps its place once the member is in, so that the next tap lands where it was aimed. */
function MemberButton({ name, ...props }: GuestsProps & { name: string }): JSX.Element {
  const action = useAction();
  const isIn = hasJoined(props.contest, name);
  return (
    <li>
      <button
        type="button"
        aria-disabled={isIn}
        aria-busy={action.busy}
        onClick={() => isIn || action.run(() => enter(props, name).then(props.refresh))}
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

function MemberPicker(props: GuestsProps): JSX.Element {
  const { hosted } = props;
  const [search, setSearch] = useState("");
  const members = useLoad(() => membersOf(hosted, search, PAGE_SIZE), [search]);
  return (
    <div class="stack tight">
      <Search onSearch={setSearch} />
      <Loaded from={members}>
        {({ players, total }) => (
          <>
            {!players.length && <NoMembers room={hosted.room} search={search} />}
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
export function ContestGuests(props: GuestsProps): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  return (
    <div class="stack tight">
      {!takesClassList(props.hosted.room) && (
        <p class="notice">
          Anyone can read the names in the main hall, so here you can enter only those who have registered. To type new
          names, {hostedRooms.value.some(({ owner }) => owner) ? <a href="#/desk">make a room</a> : "ask for a room"}{" "}
          for your club, and hold the contest there.
        </p>
      )}
      <TypedGuests {...props} />
      <details onToggle={({ currentTarget }) => setPicking(currentTarget.open)}>
        <summary>Pick from the members</summary>
        {isPicking && <MemberPicker {...props} />}
      </details>
    </div>
  );
}
