import { describe, expect, it, onTestFinished } from "vitest";
import { outcome } from "../../support/hall.ts";
import { diceHall } from "../cli/command.ts";
import { clientOf } from "../local/running.ts";
import { deploy } from "./deploy.ts";
import { STACK_UUID, useStack } from "./synth.ts";

async function deployed(stack) {
  const hall = await deploy(stack);
  onTestFinished(hall.close);
  const { JoinUrl, PageUrl } = stack.template.Outputs;
  const register = (joinCode?) =>
    outcome(clientOf(hall.url).call("POST /api/players", { body: { name: "Eve", joinCode } }));
  return { hall, register, joinUrl: JoinUrl.Value.replace(PageUrl.Value, hall.url) };
}

describe("a deploy with no option", () => {
  const stack = useStack();

  it("lets in nobody but those who have the whole of JoinUrl's code", async () => {
    const { hall, register, joinUrl } = await deployed(stack);
    for (const guess of [undefined, "", STACK_UUID.slice(0, -1), STACK_UUID.slice(1)])
      expect(await register(guess)).toBe("403 wrong_join_code");
    expect((await diceHall(["check", hall.url, "--play"])).out).toMatch(/FAILED.*Give its JoinUrl/);
    expect(await diceHall(["check", joinUrl, "--play"])).toMatchObject({ code: 0 });
  });
});

describe("a deploy with openRegistration", () => {
  const stack = useStack({ openRegistration: "true" });

  it("lets anyone in, at the page's own address", async () => {
    const { hall, register, joinUrl } = await deployed(stack);
    expect([joinUrl, await register()]).toEqual([hall.url, "201"]);
  });
});
