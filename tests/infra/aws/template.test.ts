import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { createTableInput } from "../../../functions/store/table.ts";
import { ROOT } from "../../../infra/core/root.ts";
import { EMBED_HEADERS, SECURITY_HEADERS } from "../../../infra/page/security-headers.ts";
import { ROUTE_LIST } from "../../../shared/api/routes/index.ts";
import { bucketOf, CACHING_DISABLED, headersOf } from "./edge.ts";
import { grantsOf, neededFor } from "./iam.ts";
import {
  apiOf,
  arnOf,
  assetFolder,
  CDK_JSON,
  functionsOf,
  REGION,
  readJson,
  resourcesOf,
  STACK_UUID,
  useStack,
} from "./synth.ts";
import { limitsOf } from "./throttle.ts";

const stack = useStack();
const all = (type) => resourcesOf(stack.template, type);
const only = (type) => {
  expect(all(type), type).toHaveLength(1);
  return all(type)[0];
};
const http = () => apiOf(stack.template, "HTTP");
const lambdas = () => functionsOf(stack.template);
const bundleOf = ({ Code }) => readFileSync(join(assetFolder(stack, Code.S3Key), "index.mjs"), "utf8");
const bundles = () => Object.values(lambdas()).map(bundleOf);
const guide = readFileSync(join(ROOT, "docs/deploy.md"), "utf8");

describe("the app", () => {
  it("synthesizes with no credentials or Docker, and no complaint from cdk-nag or the CDK's fatal validation", () => {
    expect(CDK_JSON.context["@aws-cdk/core:validateAgainstDefaultRules"]).toBe(true);
    expect(stack.complaints).toBe("");
    expect(readJson(stack.folder, "manifest.json").missing).toBeUndefined();
  });

  it("has a guide that names each output and alarm, and what a new account must ask AWS for", () => {
    const alarms = all("CloudWatch::Alarm").map(({ id }) => id.slice("HallAlarms".length, -8));
    for (const name of [...Object.keys(stack.template.Outputs), ...alarms]) expect(guide).toContain(`\`${name}\``);
    for (const trap of [/one region/, /Free plan/, /sub-path/]) expect(guide).toMatch(trap);
    expect(guide).toMatch(/verified.*AWS Support/);
    expect(guide).toMatch(/Service Quotas.*Concurrent executions/);
  });

  it("outputs the page, the link for joining, the leaderboard, the table and how to make the owner's key", () => {
    const url = `https://${only("CloudFront::Distribution").id}.cloudfront.net`;
    expect(Object.entries(stack.template.Outputs).map(([name, { Value }]) => [name, Value])).toEqual([
      ["PageUrl", url],
      ["JoinUrl", `${url}/#/join/${STACK_UUID}`],
      ["LeaderboardUrl", `${url}/api/leaderboard`],
      ["TableName", only("DynamoDB::Table").id],
      ["MakeOwnerKey", `npx dice-hall host-key --table ${only("DynamoDB::Table").id} --region ${REGION}`],
    ]);
  });

  it("has a join code with no option given, which only the functions that check or show it get", () => {
    const doors = Object.entries(lambdas()).flatMap(([name, { Environment }]) => {
      const { JOIN_CODE, OPEN_REGISTRATION } = Environment?.Variables ?? {};
      return JOIN_CODE || OPEN_REGISTRATION ? [[name, JOIN_CODE, OPEN_REGISTRATION]] : [];
    });
    expect(doors).toEqual(["players", "matches", "host"].map((name) => [name, STACK_UUID, undefined]));
  });
});

describe("the table", () => {
  it("keeps its logical id, since another would replace it with an empty table", () => {
    expect(only("DynamoDB::Table").id).toBe("HallTable98EAE0AD");
  });

  it("is the local table: on demand, with the same keys and indexes", () => {
    const { TableName: _, ...local } = createTableInput("");
    expect(only("DynamoDB::Table")).toMatchObject(local);
  });

  it("caps its own units, and leaves the indexes as they were", () => {
    const { OnDemandThroughput, GlobalSecondaryIndexes } = only("DynamoDB::Table");
    expect(Object.keys(OnDemandThroughput)).toEqual(["MaxReadRequestUnits", "MaxWriteRequestUnits"]);
    expect(GlobalSecondaryIndexes).toEqual(createTableInput("").GlobalSecondaryIndexes);
  });

  it("outlives the stack, is protected, can be recovered, and lets nothing expire", () => {
    const table = only("DynamoDB::Table");
    expect(table.resource).toMatchObject({ DeletionPolicy: "Retain", UpdateReplacePolicy: "Retain" });
    expect(table.PointInTimeRecoverySpecification).toEqual({ PointInTimeRecoveryEnabled: true });
    expect(table.DeletionProtectionEnabled).toBe(true);
    expect(table.TimeToLiveSpecification).toBeUndefined();
  });
});

describe("the functions", () => {
  it("run Node 24 on arm64, with no more memory than a new account allows, and no reserved concurrency", () => {
    expect(Object.keys(lambdas())).toEqual([
      "players",
      "matches",
      "leaderboard",
      "catalogue",
      "host",
      "sweeper",
      "sockets",
    ]);
    for (const lambda of Object.values(lambdas())) {
      expect(lambda).toMatchObject({ Runtime: "nodejs24.x", Architectures: ["arm64"], MemorySize: 512 });
    }
    expect(JSON.stringify(stack.template)).not.toMatch(/ReservedConcurren|ProvisionedConcurren/);
  });

  it("carry their own SDK, in its ES module build, unless they have no use for it", () => {
    for (const [name, lambda] of Object.entries(lambdas())) {
      const code = bundleOf(lambda);
      expect(code.includes("DynamoDB_20120810"), name).toBe(name !== "catalogue");
      expect(code.match(/(from|import\()\s*"@(aws-sdk|smithy)\/[^"]*"|Dynamic require/g)).toBeNull();
    }
  });

  it("look for keys only in their variables, and so stay small", () => {
    for (const [name, lambda] of Object.entries(lambdas())) {
      const code = bundleOf(lambda);
      expect(code.match(/iam\/security-credentials|AssumeRole|sso_start_url/)?.[0]).toBeUndefined();
      // Registration alone carries the lists of rude words and look-alike letters.
      expect(code.length, name).toBeLessThan((name === "players" ? 700 : 550) * 1024);
    }
  });

  it("leave the API's descriptions to the one that serves them", () => {
    for (const [name, lambda] of Object.entries(lambdas())) {
      for (const words of ["Register a player.", "is a Bunco night for"])
        expect(bundleOf(lambda).includes(words), name).toBe(name === "catalogue");
    }
  });

  it("trust no caller's address, which can be forged at the gateway's own URL", () => {
    expect(
      bundles()
        .join()
        .match(/x-forwarded-for|\.sourceIp|sourceIp:/i),
    ).toBeNull();
  });

  it("have time to answer 503 themselves, and answer before the gateway gives up", () => {
    for (const { handler } of ROUTE_LIST) {
      expect(lambdas()[handler].Timeout).toBeGreaterThan(5);
      expect(lambdas()[handler].Timeout).toBeLessThan(30);
    }
  });

  it("cannot write if they only read, and none that takes requests can scan", () => {
    const actions = (lambda) =>
      [
        ...new Set(
          grantsOf(stack.template, lambda)
            .join()
            .match(/(?<=dynamodb:)\S+/g),
        ),
      ].sort();
    const writer = ["ConditionCheckItem", "DeleteItem", "GetItem", "PutItem", "Query"];
    expect(Object.fromEntries(Object.entries(lambdas()).map(([name, lambda]) => [name, actions(lambda)]))).toEqual({
      players: writer,
      matches: writer,
      host: writer,
      sweeper: [...writer, "Scan"],
      leaderboard: ["GetItem", "Query"],
      catalogue: [],
      sockets: writer,
    });
    const roles = all("IAM::Role").filter(({ id }) => Object.values(lambdas()).some(({ Role }) => Role === arnOf(id)));
    expect(roles.map(({ ManagedPolicyArns, Policies }) => ManagedPolicyArns ?? Policies)).toEqual(Array(7).fill());
  });

  it("may query every index if they write, since any of them may settle a match or end a contest", () => {
    const { id, GlobalSecondaryIndexes } = only("DynamoDB::Table");
    const queries = GlobalSecondaryIndexes.map(({ IndexName }) => `dynamodb:Query ${arnOf(id)}/index/${IndexName}`);
    for (const name of ["players", "matches", "host", "sweeper", "sockets"])
      expect(grantsOf(stack.template, lambdas()[name]), name).toEqual(expect.arrayContaining(queries));
  });

  it("would need an action for each kind of part in a transaction", () => {
    const TransactItems = ["Put", "Update", "Delete", "ConditionCheck"].map((part) => ({ [part]: { TableName: "t" } }));
    expect(neededFor("TransactWriteItems", { TransactItems })).toEqual(
      ["PutItem", "UpdateItem", "DeleteItem", "ConditionCheckItem"].map((each) => `dynamodb:${each} ${arnOf("t")}`),
    );
  });

  it("log to unnamed groups that expire and go with the stack, as do the CDK's helpers", () => {
    const groups = all("Logs::LogGroup");
    for (const { LogGroupName, RetentionInDays, resource } of groups) {
      expect([LogGroupName, RetentionInDays, resource.DeletionPolicy]).toEqual([undefined, 30, "Delete"]);
    }
    for (const { LoggingConfig } of all("Lambda::Function")) {
      expect(groups.map(({ id }) => id)).toContain(LoggingConfig.LogGroup);
    }
    for (const lambda of Object.values(lambdas())) {
      expect(grantsOf(stack.template, lambda)).toContain(`logs:PutLogEvents ${arnOf(lambda.LoggingConfig.LogGroup)}`);
    }
  });
});

describe("the gateway", () => {
  it("has one route for each line of the route table, to that line's function", () => {
    const target = ({ Target }) => stack.template.Resources[Target.split("/")[1]].Properties;
    expect(
      http()
        .routes.map((route) => [route.RouteKey, target(route)])
        .sort(),
    ).toMatchObject(
      ROUTE_LIST.map(({ key, handler }) => [
        key,
        { IntegrationUri: arnOf(lambdas()[handler].id), PayloadFormatVersion: "2.0" },
      ]).sort(),
    );
  });

  it("adds no prefix to paths, and leaves CORS to the handlers", () => {
    expect(http().stage).toMatchObject({ StageName: "$default", AutoDeploy: true });
    expect(http().api.CorsConfiguration).toBeUndefined();
  });

  it("lets two classes call any route at once, and one class poll and move every second", () => {
    for (const { key } of ROUTE_LIST) expect(limitsOf(http().stage, key).burst, key).toBeGreaterThanOrEqual(2 * 30);
    for (const key of ["GET /api/matches/{id}", "POST /api/matches/{id}/moves", "GET /api/contests/{id}"])
      expect(limitsOf(http().stage, key).rate, key).toBeGreaterThan(30);
  });

  it("holds the guessing of codes to the rate that the host's guide reckons with", () => {
    for (const key of ["GET /api/rooms", "POST /api/players", "POST /api/sign-in", "POST /api/host/sign-in"])
      expect(limitsOf(http().stage, key).rate, key).toBe(2);
  });

  it("creates a route before the stage whose settings name it", () => {
    const { RouteSettings, resource } = http().stage;
    for (const key of Object.keys(RouteSettings)) {
      expect(resource.DependsOn).toContain(http().routes.find(({ RouteKey }) => RouteKey === key).id);
    }
  });
});

describe("the socket's gateway", () => {
  const sockets = () => apiOf(stack.template, "WEBSOCKET");

  it("deploys its stage after its routes, throttled, and without the access log that would fail the deploy", () => {
    const { stage, routes } = sockets();
    expect(routes.map(({ RouteKey }) => RouteKey)).toEqual(["$connect", "$default", "$disconnect"]);
    expect(stage.AutoDeploy).toBe(true);
    expect(limitsOf(stage, "$connect")).toEqual({ rate: 1, burst: 200 });
    expect(stage.resource.DependsOn).toEqual(expect.arrayContaining(routes.map(({ id }) => id)));
    expect(stage.AccessLogSettings).toBeUndefined();
  });

  it("is behind the page's address, uncached", () => {
    const { CacheBehaviors } = only("CloudFront::Distribution").DistributionConfig;
    expect(CacheBehaviors.at(-1)).toMatchObject({ PathPattern: "/ws", CachePolicyId: CACHING_DISABLED });
  });

  it("takes posts only from the functions that write, and lets only its own close a socket", () => {
    const methods = (lambda) =>
      grantsOf(stack.template, lambda).flatMap((grant) => /\/ws\/(.+)\/@/.exec(grant)?.[1] ?? []);
    expect(
      Object.entries(lambdas())
        .flatMap(([name, lambda]) => methods(lambda).map((each) => `${name} ${each}`))
        .sort(),
    ).toEqual(["host POST", "matches POST", "players POST", "sockets DELETE", "sockets POST", "sweeper POST"]);
  });
});

describe("the distribution", () => {
  const config = () => only("CloudFront::Distribution").DistributionConfig;
  const behaviours = () => [...config().CacheBehaviors, config().DefaultCacheBehavior];

  it("names the gateway by its bare host", () => {
    expect(config().Origins.find((origin) => origin.CustomOriginConfig)).toMatchObject({
      DomainName: `${http().api.id}.execute-api.${REGION}.amazonaws.com`,
      CustomOriginConfig: { OriginProtocolPolicy: "https-only" },
    });
  });

  it("forwards all but Host and cookies to the API and the socket, uncached", () => {
    const { id, OriginRequestPolicyConfig } = only("CloudFront::OriginRequestPolicy");
    expect(behaviours().filter(({ OriginRequestPolicyId }) => OriginRequestPolicyId === id)).toMatchObject(
      ["/api/*", "/ws"].map((PathPattern) => ({ PathPattern, CachePolicyId: CACHING_DISABLED })),
    );
    expect(OriginRequestPolicyConfig).toMatchObject({
      CookiesConfig: { CookieBehavior: "none" },
      HeadersConfig: { HeaderBehavior: "allExcept", Headers: ["host"] },
      QueryStringsConfig: { QueryStringBehavior: "all" },
    });
  });

  it("caches the leaderboard for a few seconds, by its query and its reader's key, and never against no-store", () => {
    const { id, CachePolicyConfig } = only("CloudFront::CachePolicy");
    expect(behaviours()[0]).toMatchObject({ PathPattern: "/api/leaderboard", CachePolicyId: id });
    expect(CachePolicyConfig).toMatchObject({
      MinTTL: 0,
      MaxTTL: 5,
      ParametersInCacheKeyAndForwardedToOrigin: {
        HeadersConfig: { HeaderBehavior: "whitelist", Headers: ["Authorization"] },
        QueryStringsConfig: { QueryStringBehavior: "all" },
      },
    });
  });

  it("turns no error into a page, and keeps none that a retry could cure", () => {
    expect(config().CustomErrorResponses).toEqual(
      [404, 500, 502, 503, 504].map((ErrorCode) => ({ ErrorCode, ErrorCachingMinTTL: 0 })),
    );
  });

  it("speaks only HTTPS, with the local hall's headers and a policy short enough for CloudFront", () => {
    for (const behaviour of behaviours()) {
      expect(behaviour.ViewerProtocolPolicy).toMatch(/https/);
      const expected = behaviour.PathPattern === "/embed.html" ? EMBED_HEADERS : SECURITY_HEADERS;
      expect(headersOf(stack.template, behaviour)).toEqual(expected);
    }
    expect(SECURITY_HEADERS["Content-Security-Policy"].length).toBeLessThanOrEqual(1783);
  });

  it("lets other sites frame the embed, and nothing else", () => {
    const forbidsFrames = (behaviour) => /frame/i.test(JSON.stringify(headersOf(stack.template, behaviour)));
    expect(behaviours().filter((behaviour) => !forbidsFrames(behaviour))).toMatchObject([
      { PathPattern: "/embed.html", TargetOriginId: config().DefaultCacheBehavior.TargetOriginId },
    ]);
  });
});

describe("the bucket", () => {
  it("is private, but this distribution may read it and tell that a file is missing", () => {
    const bucket = only("S3::Bucket");
    expect(Object.values(bucket.PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
    const { Statement } = only("S3::BucketPolicy").PolicyDocument;
    expect(Statement.filter(({ Principal }) => Principal.AWS === "*")).toMatchObject([{ Effect: "Deny" }]);
    expect(Statement.find(({ Principal }) => Principal.Service === "cloudfront.amazonaws.com")).toMatchObject({
      Action: ["s3:GetObject", "s3:ListBucket"],
      Condition: { StringEquals: { "AWS:SourceArn": expect.stringContaining(only("CloudFront::Distribution").id) } },
    });
  });

  it("gets hashed files as immutable, then the HTML as no-cache, and loses none", () => {
    const [hashed, html] = all("Custom::CDKBucketDeployment");
    expect([hashed.Prune, html.Prune]).toEqual([false, false]);
    expect(html.resource.DependsOn).toContain(hashed.id);
    const objects = bucketOf(stack);
    for (const { src, type } of JSON.parse(objects.get("manifest.webmanifest").body).icons)
      expect(objects.get(src.slice(1)).headers["content-type"]).toBe(type);
    for (const name of ["index.html", "embed.html", "manifest.webmanifest"]) {
      expect(objects.get(name).headers["cache-control"]).toBe("no-cache");
      objects.delete(name);
    }
    expect(objects.size).toBeGreaterThan(7);
    for (const [key, { headers }] of objects) {
      expect(`${key} ${headers["cache-control"]}`).toMatch(/^assets\/.+-\w{8}\.\w+ .*immutable$/);
    }
  });
});

describe("an update of 1.0.0 (format 1)", () => {
  const released = readJson(ROOT, "tests/fixtures/release-1/template.json");

  /** By resource, those that it refers to or says it depends on. */
  const needs = {};
  beforeAll(() => {
    const { Resources } = readJson(stack.folder, "DiceHall.template.json");
    for (const [id, resource] of Object.entries(Resources))
      needs[id] = JSON.stringify(resource)
        .split('"')
        .filter((word) => Object.hasOwn(Resources, word));
  });

  /** All that CloudFormation finishes before it begins on a resource. */
  function updatedBefore(id) {
    const found = new Set(needs[id]);
    for (const each of found) for (const need of needs[each]) found.add(need);
    return found;
  }

  it("replaces no table or bucket", () => {
    const replacing = ["TableName", "KeySchema", "LocalSecondaryIndexes", "ImportSourceSpecification", "BucketName"];
    const identity = ({ Type, Properties }) => [Type, ...replacing.map((name) => Properties[name])];
    expect(Object.keys(released.Resources)).toEqual([only("DynamoDB::Table").id, only("S3::Bucket").id]);
    for (const [id, before] of Object.entries(released.Resources)) {
      expect(identity(stack.template.Resources[id])).toEqual(identity(before));
    }
  });

  it("adds or removes one index at most, and alters none, as CloudFormation demands", () => {
    const [before, after] = [released, stack.template].map((template) => resourcesOf(template, "DynamoDB::Table")[0]);
    const indexes = [before, after].flatMap((table) =>
      table.GlobalSecondaryIndexes.map((each) => JSON.stringify(each)),
    );
    // An altered index counts twice.
    expect(indexes.filter((each) => indexes.indexOf(each) === indexes.lastIndexOf(each)).length).toBeLessThanOrEqual(1);
    const kept = before.AttributeDefinitions.filter(({ AttributeName }) =>
      after.AttributeDefinitions.some((each) => each.AttributeName === AttributeName),
    );
    expect(after.AttributeDefinitions).toEqual(expect.arrayContaining(kept));
  });

  it("puts the HTML live only after the functions, routes and distribution that it calls", () => {
    const gateways = ["Route", "Integration", "Stage"].flatMap((type) => all(`ApiGatewayV2::${type}`));
    const permissions = all("Lambda::Permission").filter(({ Principal }) => Principal.startsWith("apigateway"));
    const { sweeper: _, ...answering } = lambdas();
    const called = [...Object.values(answering), ...gateways, ...permissions, only("CloudFront::Distribution")];
    const [, html] = all("Custom::CDKBucketDeployment");
    expect([...updatedBefore(html.id)]).toEqual(expect.arrayContaining(called.map(({ id }) => id)));
  });

  it.each(["players", "matches", "host", "sockets"])("gives %s its new code after all that need not wait", (name) => {
    const earlier = updatedBefore(lambdas()[name].id);
    const writers = ["players", "matches", "host", "sockets"].map((each) => lambdas()[each].id);
    const isFree = (id) => !writers.some((writer) => id === writer || updatedBefore(id).has(writer));
    const late = Object.keys(stack.template.Resources).filter((id) => isFree(id) && !earlier.has(id));
    // The routes of the functions that only read belong to the gateway, and go with its other routes.
    expect(late.filter((id) => !id.startsWith("HallApiGateway"))).toEqual([]);
  });

  it("gives the sweeper, which writes unasked, its new code last", () => {
    const { id: sweeper } = lambdas().sweeper;
    const later = Object.keys(stack.template.Resources).filter((id) => !updatedBefore(sweeper).has(id));
    expect(later.filter((id) => !/sweep/i.test(id))).toEqual([]);
  });
});

describe("alarms and cost", () => {
  const watched = () =>
    all("CloudWatch::Alarm").flatMap(
      (alarm) => alarm.Metrics?.flatMap((each) => each.MetricStat?.Metric ?? []) ?? alarm,
    );

  it("watches server errors, throttling at each layer, and the sweeper", () => {
    const [counted] = only("Logs::MetricFilter").MetricTransformations;
    expect(watched().map(({ Namespace, MetricName }) => `${Namespace} ${MetricName}`)).toEqual([
      "AWS/ApiGateway 5xx",
      `${counted.MetricNamespace} ${counted.MetricName}`,
      "AWS/Lambda Throttles",
      ...Array(3).fill(["AWS/DynamoDB ReadThrottleEvents", "AWS/DynamoDB WriteThrottleEvents"]).flat(),
      "AWS/Lambda Errors",
    ]);
    expect(watched().at(-1).Dimensions).toEqual([{ Name: "FunctionName", Value: lambdas().sweeper.id }]);
    for (const alarm of all("CloudWatch::Alarm")) expect(alarm.TreatMissingData).toBe("notBreaching");
  });

  it("sees throttling of every function and every index, within the free tier's ten metrics", () => {
    const dimensionsOf = (name) =>
      watched().flatMap(({ MetricName, Dimensions = [] }) =>
        MetricName === name ? [Dimensions.map(({ Value }) => Value)] : [],
      );
    const { id, GlobalSecondaryIndexes } = only("DynamoDB::Table");
    const parts = [[id], ...GlobalSecondaryIndexes.map(({ IndexName }) => [IndexName, id])];
    expect(dimensionsOf("ReadThrottleEvents")).toEqual(parts);
    expect(dimensionsOf("WriteThrottleEvents")).toEqual(parts);
    expect(dimensionsOf("Throttles")).toEqual([[]]);
    expect(watched().length).toBeLessThanOrEqual(10);
  });

  it("has the gateway log no path, query or address", () => {
    expect(Object.values(JSON.parse(http().stage.AccessLogSettings.Format))).toEqual(
      ["requestId", "routeKey", "status", "responseLatency", "integrationErrorMessage"].map(
        (fact) => `$context.${fact}`,
      ),
    );
  });

  it("counts the gateway's 429s from its log, and pays for that metric only while there are any", () => {
    const { FilterPattern, LogGroupName, MetricTransformations } = only("Logs::MetricFilter");
    const { DestinationArn, Format } = http().stage.AccessLogSettings;
    expect([FilterPattern, JSON.parse(Format).status]).toEqual(['{ $.status = "429" }', "$context.status"]);
    expect(DestinationArn).toBe(arnOf(LogGroupName));
    expect(MetricTransformations[0].DefaultValue).toBeUndefined();
  });

  it("costs what the guide says when idle", () => {
    const sweeps = (30 * 24 * 60) / Number(/^rate\((\d+) minutes\)$/.exec(only("Events::Rule").ScheduleExpression)[1]);
    const [seconds, readUnits, logGigabytes, storage] = [0.5, 3.5, 1e-6, 0.01];
    const gigabytes = lambdas().sweeper.MemorySize / 1024;
    const sweep = 0.2e-6 + gigabytes * seconds * 0.0000133334 + readUnits * 0.125e-6 + logGigabytes * 0.5;
    const dollars = watched().length * 0.1 + sweeps * sweep + storage;
    expect(guide).toContain(`**$${dollars.toFixed(2)}**`);
  });

  it("uses no other service, whose standing charge the sum would miss", () => {
    const services = new Set(Object.values(stack.template.Resources).map(({ Type }) => Type.split("::")[1]));
    expect([...services].sort().join(" ")).toBe(
      "ApiGatewayV2 CDKBucketDeployment CloudFront CloudWatch DynamoDB Events IAM Lambda Logs S3 S3AutoDeleteObjects",
    );
  });
});
