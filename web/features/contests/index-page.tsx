import type { JSX } from "preact";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { current } from "../../state/accounts.ts";
import { roomId } from "../../state/room.ts";
import { ContestList, useContestList } from "./list.tsx";
import { Season } from "./season.tsx";

export default function ContestsPage(): JSX.Element {
  const list = useContestList(roomId.value);
  return (
    <div class="stack narrow">
      <Heading>Contests</Heading>
      <Loaded from={list}>{() => <ContestList list={list} linkTo={(id) => `#/contest/${id}`} />}</Loaded>
      <Season room={roomId.value} own={current.value?.name} />
    </div>
  );
}
