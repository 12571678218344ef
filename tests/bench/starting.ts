import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { bundleFunctions, functionBundleOptions } from "../../infra/aws/bundle.ts";
import { call, mediansInTurn, newFolder, OFFLINE, ROOT, startServer } from "./measure.ts";

const FUNCTIONS = ["players", "matches", "leaderboard", "catalogue", "sweeper", "sockets", "host"];
const STOCK_CLIENT = `
  import { DynamoDBClient, PutItemCommand } from "@aws-sdk/client-dynamodb";
  const client = new DynamoDBClient();
  export const handler = (input) => client.send(new PutItemCommand(input));`;
/** The client as the hall makes it: a document client, bundled with only the environment's credential provider. */
const HALL_CLIENT = `
  import { PutCommand } from "@aws-sdk/lib-dynamodb";
  import { createClient } from "./functions/store/dynamo-store.ts";
  const client = createClient();
  export const handler = (input) => client.send(new PutCommand(input));`;
const TIMED_IMPORT =
  "const start = performance.now(); await import(process.argv[1]); console.log(performance.now() - start);";

async function firstAnswer() {
  const start = performance.now();
  const hall = await startServer("npm", ["start", "--", "--port", "0", "--data", newFolder()]);
  await call(`${hall.url}/api/leaderboard`);

  await (await fetch(hall.url)).text();
  const seconds = (performance.now() - start) / 1000;
  await hall.stop();
  return seconds;
}

export async function starting(report) {
  const folder = newFolder();
  const file = (name) => join(folder, name, "index.mjs");
  bundleFunctions(FUNCTIONS, folder);
  const optionsFor = (contents) => ({ ...functionBundleOptions(), stdin: { contents, resolveDir: ROOT } });
  buildSync({ ...optionsFor(STOCK_CLIENT), alias: {}, outfile: file("client") });
  buildSync({ ...optionsFor(HALL_CLIENT), outfile: file("hallClient") });

  const env = {
    ...OFFLINE,
    TABLE_NAME: "unused",
    JOIN_CODE: "unused",
    SOCKETS_URL: "http://127.0.0.1:1",
    AWS_ENDPOINT_URL: "http://127.0.0.1:1",
  };
  const importTime = (name) => () =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", TIMED_IMPORT, file(name)], { env }));
  const time = await mediansInTurn(
    Object.fromEntries(["client", "hallClient", ...FUNCTIONS].map((name) => [name, importTime(name)])),
    21,
  );
  const size = (name) => Math.round(statSync(file(name)).size / 1024);
  for (const name of FUNCTIONS) {
    report.ratio(
      `Import ${name} (${size(name)} KiB) against the client (${size("client")}), ms`,
      time[name],
      time.client,
    );
  }
  report.ratio(`Import matches against the hall's client (${size("hallClient")}), ms`, time.matches, time.hallClient);
  report.figure("From npm start to the API and the page, s", (await mediansInTurn({ firstAnswer }, 3)).firstAnswer, {
    atMost: 3,
  });
}
