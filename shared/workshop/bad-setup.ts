/** A set-up that cannot be run, from a link or a form. Its message is shown to people, and names the cause. */
export class BadSetup extends Error {}

/** Someone's text for a message, cut short if it is long. */
export const quoted = (text: string): string => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;

/** `what` is the subject of the message, such as "A weight". */
export function wholeNumberIn(text: string, least: number, most: number, what: string): number {
  const number = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
  // Adding 0 turns -0 into 0.
  if (number >= least && number <= most) return number + 0;
  throw new BadSetup(`${what} must be a whole number from ${least} to ${most}${text && `, not ${quoted(text)}`}.`);
}
