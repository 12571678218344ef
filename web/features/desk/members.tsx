import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MemberReply, RoomReply } from "../../../shared/api/replies/rooms.ts";
import { pagesOf } from "../../../shared/core/paging.ts";
import { call } from "../../client/api.ts";
import { Field } from "../../ui/field.tsx";
import { deskLink, type Hosted, PAGE_SIZE, takesClassList } from "./hosting.ts";

const TYPING_PAUSE_MS = 250;

interface Members {
  players: MemberReply[];
  total: number;
  /** There is nobody to search for, as opposed to nobody found. */
  isRoomEmpty: boolean;
}

/** Reads the players whose names contain `search`, page by page, until it has at least `most`. */
export async function membersOf({ room, token }: Hosted, search: string, most: number): Promise<Members> {
  const query = { search: search.trim() || undefined, limit: PAGE_SIZE };
  const pages = pagesOf((cursor) =>
    call("GET /api/rooms/{id}/players", { id: room.id, token, query: { ...query, cursor } }),
  );
  const players = new Map<string, MemberReply>();
  let total = 0;
  for await (const page of pages) {
    for (const player of page.players) players.set(player.name, player);
    total = page.total;
    if (players.size >= most) break;
  }
  return { players: [...players.values()], total, isRoomEmpty: !total && !query.search };
}

/** A search field that calls `onSearch` when the typing pauses. */
export function Search({ onSearch }: { onSearch: (text: string) => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  useEffect(() => {
    const timer = setTimeout(onSearch, TYPING_PAUSE_MS, typed.trim());
    return () => clearTimeout(timer);
  }, [typed]);
  return <Field type="search" label="Find a name" dir="auto" value={typed} onChange={setTyped} />;
}

/** Shown in place of an empty list of members. */
export function NoMembers({ room, search }: { room: RoomReply; search: string }): JSX.Element {
  if (search) return <p class="empty">No names match “{search}”.</p>;
  if (!takesClassList(room))
    return (
      <p class="empty">
        Nobody is in yet. Show players <a href={deskLink(room)}>how to get in</a>.
      </p>
    );
  return (
    <p class="empty">
      Nobody is in yet. Add a <a href={deskLink(room, "class-list")}>class list</a>, or show the{" "}
      <a href={deskLink(room)}>join code</a>.
    </p>
  );
}
