import { defineConfig } from "vitest/config";
import { longTimeLimits } from "./shared/api/routes/index.ts";

export default defineConfig({
  define: { LONG_TIME_LIMITS: JSON.stringify(longTimeLimits()) },
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["**/node_modules/**"],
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
