import { defineConfig } from "vitest/config";
import { longTimeLimits } from "./shared/api/routes/index.ts";

const PAGE = ["tests/browser/**/*.test.ts"];
/** Left out of `npm test`, to keep it short: whole rehearsals and contests, large rooms, sweeps of every route, and folders that are upgraded or damaged. */
const SLOW = [
  "tests/**/*{rehearsal,simulation}.test.ts",
  "tests/functions/access/admission.test.ts",
  "tests/functions/core/{bounded-reads,jobs,totals}.test.ts",
  "tests/functions/daily/daily.test.ts",
  "tests/functions/desk/erasure.test.ts",
  "tests/functions/formats/{leaving,real-dice}.test.ts",
  "tests/functions/http/input.test.ts",
  "tests/functions/matches/{at-once,hidden-hands}.test.ts",
  "tests/functions/store/in-progress.test.ts",
  "tests/infra/cli/{backup,export,release-2,try-game}.test.ts",
  "tests/infra/local/{damage,erasure,kill,migration}.test.ts",
  "tests/infra/{games,write-a-game}.test.ts",
];

export default defineConfig({
  define: { LONG_TIME_LIMITS: JSON.stringify(longTimeLimits()) },
  test: {
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["tests/**/*.test.ts"], exclude: ["**/node_modules/**", ...PAGE, ...SLOW] },
      },
      { extends: true, test: { name: "page", include: PAGE } },
      { extends: true, test: { name: "slow", include: SLOW } },
    ],
    // The default leaves one core free, which on two cores means no parallelism at all.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default of one second is too short for a busy machine.
    expect: { poll: { timeout: 30_000 } },
    env: {
      AWS_ACCESS_KEY_ID: "local",
      AWS_SECRET_ACCESS_KEY: "local",
      AWS_REGION: "us-east-1",
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
      CDK_DISABLE_CLI_TELEMETRY: "true",
    },
  },
});
