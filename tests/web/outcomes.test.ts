import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { describe, expect, it } from "vitest";
import { nameAmong } from "../../shared/games/monster-names.ts";
import bunco from "../../web/games/bunco/view.tsx";
import maxi from "../../web/games/maxi/view.tsx";

const match = { seats: [{ name: "Ann" }, { name: "House 1" }, { name: "Cy" }], winner: 1 };

function textOf({ Board }, view, events) {
  const story = events.map((event, index) => ({ seq: index + 1, rolls: [], strength: 0, ...event }));
  const html = renderToString(h(Board, { view, match, story, latest: story, turn: 0, play: null, player: null }));
  return html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
}

describe("what the boards say happened", () => {
  it.each([
    [[2, 3, 1], [120, 90, 80], [0, 0, 0], "House 1 wins with 3 rounds to 2."],
    [[3, 3, 0], [104, 105, 110], [0, 0, 0], "Level on rounds; House 1 wins on points, 105 to 104."],
    [[2, 2, 2], [99, 99, 80], [0, 1, 2], "Level on rounds and points; House 1 wins on Buncos, 1 to 0."],
    [[3, 3, 0], [99, 99, 80], [1, 1, 0], "Level on rounds, points and Buncos; a die picks House 1."],
  ])("gives Bunco's reason for rounds %j, points %j and Buncos %j", (roundsWon, totals, buncos, verdict) => {
    expect(bunco.verdict({ roundWinners: Array(6), roundsWon, totals, buncos }, match)).toBe(verdict);
  });

  it("keeps a won round of Bunco until the next throw", () => {
    const zeros = [0, 0, 0];
    const points = [[21, 7, 3], zeros];
    const view = { round: 2, points, roundWinners: [0], roundsWon: [1, 0, 0], totals: points[0], buncos: zeros };
    const story = [{ type: "throw", seat: 0, faces: [1, 2, 3], round: 1, points: 1 }, { type: "round" }];
    expect(textOf(bunco, view, story)).toMatch(/Round 1 of 6 Next target: 2.*Ann wins round 1! Ann 21 \/ 21/);
  });

  it("keeps Maxi's tied totals until the next throw", () => {
    const faces = [
      [5, 6],
      [6, 5],
      [1, 2],
    ];
    const throws = faces.map((each, seat) => ({ type: "throw", seat, faces: each, total: each[0] + each[1] }));
    const view = { round: 2, remaining: [0, 1], throws: [null, null, faces[2]] };
    const story = [...throws, { type: "tie", remaining: [0, 1] }];
    expect(textOf(maxi, view, story)).toContain("Ann to throw 11 House 1 tied 11 Cy out in round 1 3");
  });

  it("names monsters of one kind by their places", () => {
    const monsters = ["Goblin", "Ogre", "Goblin"].map((kind, id) => ({ id, kind }));
    expect(monsters.map((each) => nameAmong(monsters, each, each.kind))).toEqual([
      "left Goblin",
      "Ogre",
      "right Goblin",
    ]);
  });
});
