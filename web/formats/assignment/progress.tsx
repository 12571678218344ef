import type { JSX } from "preact";
import { NameList } from "../../features/contests/summary.tsx";
import { Name } from "../../ui/name.tsx";
import type { Assignment } from "./format.ts";

/** For the host: who has not begun, who is part of the way, and who has finished. */
export function ClassProgress({ contest }: { contest: Assignment }): JSX.Element {
  const { standings, unranked, maxMatches, status, nextCursor } = contest;
  const isOver = status === "finished";
  // The end plays out every open match, so whoever then has no result never began one.
  const notBegun = isOver ? unranked : contest.notBegun;
  const finished = standings.filter(({ played }) => played === maxMatches);
  const partWay = [
    ...standings.filter((row) => !finished.includes(row)),
    ...unranked.filter((name) => !notBegun.includes(name)).map((name) => ({ name, played: 0 })),
  ].sort((one, other) => one.name.localeCompare(other.name));
  const everyone = standings.length + unranked.length;
  if (!everyone)
    return <p class="empty">{isOver ? "Nobody was in it." : "Nobody is in it yet. Whoever joins the room will be."}</p>;
  return (
    <>
      <h3>{`Finished: ${finished.length} of ${nextCursor ? "these " : ""}${everyone}`}</h3>
      {finished.length > 0 && <NameList names={finished.map(({ name }) => name)} />}
      {partWay.length > 0 && (
        <>
          <h3>{`${isOver ? "Did not finish" : "Under way"}: ${partWay.length}`}</h3>
          <ul class="row contest-names">
            {partWay.map(({ name, played }, index) => (
              <li key={index}>
                <Name>{name}</Name> <small>{played ? `${played} of ${maxMatches} played` : "no result yet"}</small>
              </li>
            ))}
          </ul>
        </>
      )}
      {notBegun.length > 0 && (
        <>
          <h3>{`${isOver ? "Did not begin" : "Not begun"}: ${notBegun.length}`}</h3>
          <NameList names={notBegun} />
        </>
      )}
    </>
  );
}
