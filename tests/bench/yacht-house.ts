// Run by coach.ts, in a process of its own. It prints the processor time of each match, in milliseconds.
import { Dealer } from "../../shared/engine/dealer.ts";
import { upTo } from "../../shared/engine/index.ts";
import yacht from "../../shared/games/yacht.ts";

const seats = upTo(5).map((seat) => ({ name: `House ${seat}`, bid: 0, holder: "house" }));

const times = upTo(30).map((seed) => {
  const before = process.cpuUsage();
  new Dealer(yacht, { seats, options: {}, seed: seed.toString(16).padStart(64, "0") }, null);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
});
console.log(JSON.stringify(times));
