import { parseArgs } from "node:util";
import { FLAGS, type Flag, type Flags } from "./call.ts";
import { COMMANDS, type Command } from "./commands.ts";
import { aligned, say, type Terminal, UsageError } from "./terminal.ts";

const HELP = ["help", "--help", "-h"];

/** Gives the exit code. */
export async function run([name = "help", ...words]: string[], terminal: Terminal): Promise<number> {
  if (HELP.includes(name) && words[0]) return run([words[0], "--help"], terminal);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  try {
    if (HELP.includes(name)) say(terminal.stdout, overview());
    else if (!command) throw new UsageError(`There is no command "${name}".`);
    else if (words.includes("--help") || words.includes("-h")) say(terminal.stdout, helpFor(name, command));
    else {
      const call = { ...parse(command, words), terminal };
      return (await (await command.load())(call)) ? 0 : 1;
    }
    return 0;
  } catch (error) {
    say(terminal.stderr, (error as Error).message);
    if (!(error instanceof UsageError)) return 1;
    say(terminal.stderr, `See: dice-hall ${command ? `${name} ` : ""}--help`);
    return 2;
  }
}

function parse(command: Command, args: string[]): { argument: string; flags: Flags } {
  const options = Object.fromEntries(
    command.flags.map((flag) => [flag, { type: FLAGS[flag][0] ? "string" : "boolean" } as const]),
  );
  // Not strict, so that the messages are our own.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!command.flags.includes(name as Flag)) throw new UsageError(`This command has no flag ${rawName}.`);
    const [wanted] = FLAGS[name as Flag];
    if (!wanted && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
    if (wanted && (!value?.trim() || (!inlineValue && value.startsWith("--")))) {
      throw new UsageError(`${rawName} needs a value: ${rawName} ${wanted}`);
    }
  }
  if (command.argument && !positionals[0]?.trim()) throw new UsageError(`This command needs a ${command.argument}.`);
  const extra = positionals[command.argument ? 1 : 0];
  if (extra !== undefined) throw new UsageError(`Did not expect "${extra}". Put quotes around anything with spaces.`);
  return { argument: positionals[0] ?? "", flags: values as Flags };
}

function overview(): string {
  const rows = Object.entries(COMMANDS).map(([name, { argument = "", summary }]) => [`  ${name} ${argument}`, summary]);
  const notes = [
    "For a command's flags: dice-hall COMMAND --help",
    "The exit code is 0 if all was well, 1 if not, and 2 if the command line was not understood.",
  ];
  return `Usage: dice-hall COMMAND [FLAGS]\n\n${aligned(rows)}\n\n${notes.join("\n")}`;
}

function helpFor(name: string, { argument, summary, details = [], flags }: Command): string {
  const rows = aligned(flags.map((flag) => [`  --${flag} ${FLAGS[flag][0]}`, FLAGS[flag][1]]));
  return `Usage: dice-hall ${name} ${argument ? `${argument} ` : ""}[FLAGS]\n\n${[summary, ...details].join("\n")}\n\n${rows}`;
}
