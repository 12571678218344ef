import { Loaded } from "../../common/loaded.tsx";
import type { FormatScreens } from "../../features/contests/format.ts";
import { ContestHeader } from "../../features/contests/summary.tsx";
import { accounts } from "../../state/accounts.ts";
import { Name } from "../../ui/name.tsx";
import { isLeftToDo, OwnWork, useWork } from "./own-work.tsx";

const Reminder: FormatScreens["own"]["Reminder"] = ({ contest }) => {
  const left = useWork(contest, accounts.value).value?.filter(isLeftToDo);
  if (!left?.length) return null;
  return (
    <section class="card stack tight contest-invitation" aria-label={contest.title}>
      <ContestHeader contest={contest} />
      {left.map((work) => (
        <OwnWork key={work.account.name} work={work} />
      ))}
    </section>
  );
};

const AfterMatch: FormatScreens["own"]["AfterMatch"] = ({ contest, account, matchId }) => (
  <div class="stack tight">
    <h3>
      <Name>{contest.title}</Name>
    </h3>
    <Loaded from={useWork(contest, [account])}>{([work]) => work && <OwnWork work={work} after={matchId} />}</Loaded>
  </div>
);

export default { Reminder, AfterMatch } satisfies FormatScreens["own"];
