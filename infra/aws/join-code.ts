import { Fn, Stack, Token } from "aws-cdk-lib";
import type { Construct } from "constructs";
import { BadOption, type CheckedProps } from "./options.ts";

const stacksWithCodeInUse = new WeakSet<Stack>();

/**
 * The default join code: the UUID at the end of the stack's id, which no update changes and only the AWS account can
 * read. All of it is used, because part of a UUID may be just a timestamp.
 */
function codeOfStack(stack: Stack): string {
  if (stacksWithCodeInUse.has(stack)) {
    throw new BadOption("joinCode", "is needed, or openRegistration: another hall already has this stack's own code");
  }
  stacksWithCodeInUse.add(stack);
  return Fn.select(2, Fn.split("/", stack.stackId));
}

/** The code that a player needs to register. Undefined if the owner chose open registration. */
export function joinCodeFor(scope: Construct, { joinCode, openRegistration }: CheckedProps): string | undefined {
  return openRegistration ? undefined : (joinCode ?? codeOfStack(Stack.of(scope)));
}

/** Also escapes punctuation, which the page and most programs that show links would drop from a link's end. */
function encodeForLink(text: string): string {
  return encodeURIComponent(text).replace(/[.!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The link that lets a new player register. `code` is the result of `joinCodeFor`. */
export function joinUrlFor(pageUrl: string, code: string | undefined, { joinCode }: CheckedProps): string {
  // CloudFormation cannot URL-encode a code that is known only at deploy time, so the link omits it and the page asks
  // for it.
  if (!code || (joinCode && Token.isUnresolved(joinCode))) return pageUrl;
  return `${pageUrl}/#/join/${joinCode ? encodeForLink(joinCode) : code}`;
}
