import { join } from "node:path";
import { Duration } from "aws-cdk-lib";
import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import { Rule, Schedule } from "aws-cdk-lib/aws-events";
import { LambdaFunction as LambdaTarget } from "aws-cdk-lib/aws-events-targets";
import { PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import { Architecture, Code, Function as Lambda, Runtime } from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import type { TABLE } from "../../functions/store/table.ts";
import type { Route } from "../../shared/api/routes/route.ts";
import type { LoadedGames } from "../games/load.ts";
import { bundleFunctions } from "./bundle.ts";
import { acknowledge, createLogGroup } from "./common.ts";
import type { CheckedProps } from "./options.ts";

type Name = Route["handler"] | "sweeper" | "sockets";
export type Functions = Record<Name, Lambda>;

interface Needs {
  /** DynamoDB actions allowed on the table. A transaction needs the action of each write in it. */
  actions?: ("GetItem" | "PutItem" | "Query" | "DeleteItem" | "ConditionCheckItem" | "Scan")[];
  /** The indexes that the function may query. */
  queries?: (keyof typeof TABLE.indexes)[];
  variables?: ("HALL_TITLE" | "JOIN_CODE" | "OPEN_REGISTRATION")[];
  seconds?: number;
}

/**
 * Whichever request finds a deadline passed applies it, and so may settle a match, end a contest and tell followers.
 * The functions that write therefore share one policy, whatever their own routes seem to need.
 */
const WRITER = {
  actions: ["GetItem", "Query", "PutItem", "DeleteItem", "ConditionCheckItem"],
  queries: ["open", "boards"],
} satisfies Needs;

const NEEDS: Record<Name, Needs> = {
  players: { ...WRITER, variables: ["HALL_TITLE", "JOIN_CODE", "OPEN_REGISTRATION"] },
  // A contest's big screen shows the join code, and a room's list of contests has the room's title.
  matches: { ...WRITER, variables: ["HALL_TITLE", "JOIN_CODE"] },
  leaderboard: { actions: ["GetItem"], queries: ["boards"] },
  catalogue: {},
  host: { ...WRITER, variables: ["HALL_TITLE", "JOIN_CODE"], seconds: 29 },
  // The sweeper scans the table once, to find the cancelled matches that were stored in format 1.
  sweeper: { ...WRITER, actions: [...WRITER.actions, "Scan"], seconds: 240 },
  sockets: WRITER,
};

interface FunctionContext {
  table: ITable;
  options: CheckedProps;
  joinCode: string | undefined;
  games: LoadedGames;
  /** Where the bundles may be written. */
  folder: string;
}

function createFunction(scope: Construct, name: Name, { table, options, joinCode, folder }: FunctionContext): Lambda {
  const { actions, queries = [], variables = [], seconds = 10 } = NEEDS[name];
  const logGroup = createLogGroup(scope, "Logs");
  // Lambda's usual role may write to every log group in the account.
  const role = new Role(scope, "Role", { assumedBy: new ServicePrincipal("lambda.amazonaws.com") });
  logGroup.grantWrite(role);
  const allow = (allowed: string[], arn: string): boolean =>
    role.addToPolicy(new PolicyStatement({ actions: allowed.map((each) => `dynamodb:${each}`), resources: [arn] }));
  if (actions) allow(actions, table.tableArn);
  for (const index of queries) allow(["Query"], `${table.tableArn}/index/${index}`);

  const lambda = new Lambda(scope, "Function", {
    description: `Dice Hall: ${name}`,
    code: Code.fromAsset(join(folder, name)),
    handler: "index.handler",
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.ARM_64,
    memorySize: options.memorySize ?? 512,
    timeout: Duration.seconds(seconds),
    environment: actions && { TABLE_NAME: table.tableName },
    logGroup,
    role,
  });
  acknowledge(lambda, { L1: "Node 24 is the newest version that the hall supports." });
  const values = {
    HALL_TITLE: options.title,
    JOIN_CODE: joinCode,
    OPEN_REGISTRATION: options.openRegistration && "true",
  };
  for (const variable of variables) {
    const value = values[variable];
    if (value) lambda.addEnvironment(variable, value);
  }
  return lambda;
}

export function createFunctions(scope: Construct, context: FunctionContext): Functions {
  const names = Object.keys(NEEDS) as Name[];
  bundleFunctions(names, context.folder, context.games);
  const functions = Object.fromEntries(
    names.map((name) => [name, createFunction(new Construct(scope, name), name, context)]),
  ) as Functions;

  // A failed sweep is not retried, since the next one runs in five minutes.
  functions.sweeper.configureAsyncInvoke({ retryAttempts: 0 });
  new Rule(scope, "Sweep", {
    schedule: Schedule.rate(Duration.minutes(5)),
    targets: [new LambdaTarget(functions.sweeper)],
  });
  return functions;
}
