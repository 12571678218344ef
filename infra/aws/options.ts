import { Token } from "aws-cdk-lib";
import * as z from "zod/mini";
import { listed } from "../../shared/engine/words.ts";
import { splitGames } from "../games/load.ts";

export interface DiceHallProps {
  /** The title on the page, of up to 64 characters. Default: "Dice Hall". */
  readonly title?: string;
  /**
   * What the hall offers, in order: built-in ids, and paths of rules files or game folders. Matches of a built-in game
   * that is left out still finish and replay. Default: all that are built in.
   */
  readonly games?: readonly string[];
  /**
   * The code that registering in the main hall takes, in any letter case. Whoever can read the stack can read it. A code
   * that is known only at deploy time stays out of `joinUrl`, and the page asks for it.
   *
   * Default: the UUID in the stack's id, which lasts as long as the stack. Only one hall in a stack can use that.
   */
  readonly joinCode?: string;
  /**
   * Anyone who finds the hall may register. Throttles cannot tell people apart, so one stranger can use them up for
   * everyone. Not with `joinCode`. Default: registering takes a code.
   */
  readonly openRegistration?: boolean;
  /** Such as "dice.example.org". Needs `certificateArn`. Default: CloudFront's own address. */
  readonly domainName?: string;
  /** Of an ACM certificate for `domainName`. It must be in us-east-1, wherever the hall is. */
  readonly certificateArn?: string;
  /** Gets the alarms. Default: they show only in CloudWatch. */
  readonly alarmEmail?: string;
  /** In US dollars, for the whole account, before credits. `alarmEmail` is told at 80% and at 100%. Default: no budget. */
  readonly monthlyBudget?: number;
  /** How many people may play at once. It sets each route's throttle, and the table's caps. Default: 30, one class. */
  readonly playersAtOnce?: number;
  /**
   * One rate a second for every route but registration, and for new sockets. Some regions allow only 2,500. Default: each
   * route has its own rate, for `playersAtOnce`.
   */
  readonly throttleRate?: number;
  /** Registrations a second, after a burst that lets a class in at once. Default: 2. */
  readonly registrationRate?: number;
  /** Each function's memory in MB, and with it its CPU. Default: 512, the most that some new accounts allow. */
  readonly memorySize?: number;
  /**
   * Delete the table with the stack. Default: it is kept, and protected from deletion. No later deploy reuses a table that
   * was left behind, even by a failed first deploy. To delete one, turn off its protection in the console.
   */
  readonly deleteData?: boolean;
}

export type CheckedProps = DiceHallProps & Required<Pick<DiceHallProps, "registrationRate">>;

export class BadOption extends Error {
  override name = "BadOption";

  constructor(option: string, fault: string) {
    super(`The option ${option} ${fault}.`);
  }
}

// Each schema's message completes "The option NAME must be …".

const isToken = (value: string): boolean => Token.isUnresolved(value);

const text = (pattern: RegExp, mustBe: string) =>
  z.string(mustBe).check(z.refine((value) => pattern.test(value) && !isToken(value), mustBe));

/** Like `text`, but also accepts a CDK token, such as a new certificate's ARN. AWS checks its value at deploy time. */
const textOrToken = (pattern: RegExp, mustBe: string) =>
  z.string(mustBe).check(z.refine((value) => pattern.test(value) || isToken(value), mustBe));

function number(min: number, max: number, unit: string) {
  const mustBe = `a number of ${unit} from ${min} to ${max}`;
  return z.number(mustBe).check(z.gte(min, mustBe), z.lte(max, mustBe));
}

const ONE_LINE = /^(?=.*\S)\P{Cc}{1,64}$/u;
const GAME_LIST = 'a list of one or more built-in ids and paths, such as ["bunco", "./high-roll.ts"]';

const SCHEMAS = {
  title: text(ONE_LINE, "one line of 1 to 64 characters, in quotes"),
  joinCode: textOrToken(ONE_LINE, "one line of 1 to 64 characters, in quotes"),
  openRegistration: z.boolean("true or false"),
  games: z.array(text(/\S/, GAME_LIST), GAME_LIST).check(z.minLength(1, GAME_LIST)),
  domainName: textOrToken(
    /^(?=.{1,253}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]+$/,
    "a bare host name in lower case, such as dice.example.org",
  ),
  certificateArn: textOrToken(
    /^arn:aws:acm:us-east-1:\d{12}:certificate\/[\w-]+$/,
    "the ARN of an ACM certificate in us-east-1, the only region that CloudFront takes them from",
  ),
  alarmEmail: textOrToken(/^[^\s@,;<>]+@[^\s@,;<>]+\.[a-z\d-]+$/i, "one e-mail address"),
  monthlyBudget: number(1, 1_000_000, "US dollars"),
  playersAtOnce: number(30, 1000, "people"),
  throttleRate: number(2, 10_000, "requests a second"),
  registrationRate: number(0.1, 10_000, "requests a second"),
  memorySize: number(256, 10_240, "whole megabytes").check(z.multipleOf(1, "a number of whole megabytes")),
  deleteData: z.boolean("true or false"),
} satisfies { [Name in keyof DiceHallProps]-?: z.ZodMiniType<DiceHallProps[Name]> };

const STACK_NAME = text(/^[a-z][a-z\d-]{0,127}$/i, "a letter, then up to 127 letters, digits and hyphens");

const NEEDS = [
  ["domainName", "certificateArn"],
  ["certificateArn", "domainName"],
  ["monthlyBudget", "alarmEmail"],
] as const;

/** Matches the CDK's own context keys, which arrive mixed with our options. */
const CDK_KEY = /:|^@|^(acknowledged-issue-numbers|cli-telemetry)$/;

function schemaFor(name: string): z.ZodMiniType {
  if (Object.hasOwn(SCHEMAS, name)) return SCHEMAS[name as keyof DiceHallProps];
  // A misspelt option is refused, since ignoring it would deploy a hall with the wrong settings.
  throw new BadOption(name, `is unknown. A hall takes ${listed(Object.keys(SCHEMAS))}`);
}

function check(name: string, value: unknown, schema: z.ZodMiniType): void {
  const issue = z.optional(schema).safeParse(value).error?.issues[0];
  if (issue) throw new BadOption(name, `must be ${issue.message}, not ${JSON.stringify(value)}`);
}

export function checkOptions(props: DiceHallProps): CheckedProps {
  for (const [name, value] of Object.entries(props)) check(name, value, schemaFor(name));
  for (const [name, other] of NEEDS) {
    if (props[name] && !props[other]) throw new BadOption(name, `needs ${other} too`);
  }
  if (props.joinCode && props.openRegistration) {
    throw new BadOption("joinCode", "does not go with openRegistration, which lets anyone in. Leave one out");
  }
  const { throttleRate = Infinity, registrationRate = 2 } = props;
  if (registrationRate > throttleRate) {
    throw new BadOption("registrationRate", `must not be above throttleRate, which is ${throttleRate}`);
  }
  return { ...props, registrationRate };
}

/**
 * Converts a value given with `-c`, which is always text, to its schema's type. If that fails it stays text, and
 * `checkOptions` refuses it.
 */
function fromText(typed: string, { type }: z.ZodMiniType): unknown {
  if (type === "array") return splitGames(typed);
  if (type === "number" && /^\d+(\.\d+)?$/.test(typed)) return Number(typed);
  if (type === "boolean" && /^(true|false)$/i.test(typed)) return typed.toLowerCase() === "true";
  return typed;
}

/** The options given with `cdk -c`, or under "context" in cdk.json. */
export function readContext(context: Record<string, unknown>): { stackName: string; props: DiceHallProps } {
  const { stackName = "DiceHall", ...rest } = context;
  check("stackName", stackName, STACK_NAME);
  const props = Object.entries(rest)
    .filter(([name]) => !CDK_KEY.test(name))
    .map(([name, value]) => {
      const schema = schemaFor(name);
      return [name, typeof value === "string" ? fromText(value.trim(), schema) : value];
    });
  return { stackName: stackName as string, props: Object.fromEntries(props) };
}
