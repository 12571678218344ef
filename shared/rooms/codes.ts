// Codes that people read off a screen or a card, and type.

/** No two look alike (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and without vowels no code spells a word. */
const CODE_CHARACTERS = "CDFHJKMNPRTWXY34679";
export const JOIN_CODE_LENGTH = 8;
export const SIGN_IN_CODE_LENGTH = 12;
/** How long the code that a player makes for a second device lasts. */
export const DEVICE_CODE_MINUTES = 10;
/** A sign-in by card ends once nobody has touched the page for this long. */
export const LESSON_IDLE_MINUTES = 30;
/** How long a link to the desk lasts. It may wait in a mailbox over a weekend. */
export const DESK_LINK_DAYS = 7;

const inGroups = (characters: string): string => characters.match(/.{1,4}/gs)?.join("-") ?? "";

/** Such as "CDFH-3467". Sixteen random bytes are far more than it needs, so the remainders have no measurable bias. */
export function codeFrom(randomHex: string, length: number): string {
  const base = BigInt(CODE_CHARACTERS.length);
  let rest = BigInt(`0x${randomHex}`);
  let characters = "";
  for (; characters.length < length; rest /= base) characters += CODE_CHARACTERS[Number(rest % base)];
  return inGroups(characters);
}

export function looksLikeJoinCode(typed: string): boolean {
  return new RegExp(`^[${CODE_CHARACTERS}]{${JOIN_CODE_LENGTH}}$`).test(readCode(typed).replace("-", ""));
}

/** Normalizes a typed code: its case, and any dashes or spaces, make no difference. */
export function readCode(typed: string): string {
  const plain = typed.normalize("NFKC").toUpperCase();
  return inGroups(plain.replace(/[\s\p{Pd}\p{Cf}−_.]/gu, ""));
}
