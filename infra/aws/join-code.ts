import { Fn, Stack, Token } from "aws-cdk-lib";
import type { Construct } from "constructs";
import { BadOption, type Options } from "./options.ts";

const stacksWithCodeInUse = new WeakSet<Stack>();

/**
 * The UUID at the end of the stack's id, which no update changes and only the account can read.
 * It is used whole, because a part of one may be no more than the time of the first deploy.
 */
function codeOfStack(stack: Stack): string {
  if (stacksWithCodeInUse.has(stack)) {
    throw new BadOption("joinCode", "is needed, or openRegistration: another hall already has this stack's own code");
  }
  stacksWithCodeInUse.add(stack);
  return Fn.select(2, Fn.split("/", stack.stackId));
}

/** What registering takes. There is none only if the owner asked for that. */
export function joinCodeFor(scope: Construct, { joinCode, openRegistration }: Options): string | undefined {
  return openRegistration ? undefined : (joinCode ?? codeOfStack(Stack.of(scope)));
}

/** The page, and most programs that show links, drop punctuation from a link's end. */
function encodeForLink(text: string): string {
  return encodeURIComponent(text).replace(/[.!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** `code` is what `joinCodeFor` gave. */
export function joinUrlFor(pageUrl: string, code: string | undefined, { joinCode }: Options): string {
  // CloudFormation cannot encode an owner's code that is known only at deploy time, so the page asks for that one.
  if (!code || (joinCode && Token.isUnresolved(joinCode))) return pageUrl;
  return `${pageUrl}/#/join/${joinCode ? encodeForLink(joinCode) : code}`;
}
