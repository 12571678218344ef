// Runs the main flows in Firefox and WebKitGTK: `npm run test:browsers [name]`.
import assert from "node:assert/strict";
import { startHall } from "../../../infra/local/hall.ts";
import { seededBytes } from "../../support/hall.ts";
import { DESKTOP, PHONE } from "../support.ts";
import { firefox, webkit } from "./drivers.ts";
import { FLOWS } from "./flows.ts";
import { userAt } from "./user.ts";

const BROWSERS = { firefox, webkit };

async function runFlows(name, cleanups) {
  assert(Object.hasOwn(BROWSERS, name), "Name firefox or webkit.");
  const hall = await startHall({ randomBytes: seededBytes(1) });
  cleanups.push(() => hall.close());
  // Each device is a browser of its own, so that they share no storage.
  const small = await BROWSERS[name](cleanups, PHONE);
  const large = await BROWSERS[name](cleanups, DESKTOP);
  const phone = await userAt(small, hall.url, `${name}-phone`);
  const laptop = await userAt(large, hall.url, `${name}-laptop`);
  try {
    for (const flow of FLOWS) {
      await flow({ hall, phone, laptop });
      assert.deepEqual([...(await phone.errors()), ...(await laptop.errors())], []);
      console.log(`${name} ${small.version}: ${flow.name} passed`);
    }
  } catch (error) {
    for (const user of [phone, laptop])
      console.error(await user.address(), await user.errors(), ...(await user.textsOf("main")));
    throw error;
  } finally {
    await Promise.allSettled([phone.look("last"), laptop.look("last")]);
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
for (const name of names) {
  const cleanups = [];
  try {
    await runFlows(name, cleanups);
  } catch (error) {
    console.error(`${name}: failed`, error);
    process.exitCode = 1;
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}
