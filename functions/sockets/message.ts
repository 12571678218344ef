import * as z from "zod/mini";
import { type Follow, MAX_MESSAGE_BYTES, ROOM_TOPICS } from "../../shared/api/push.ts";
import { parse, Refusal } from "../../shared/core/refusal.ts";
import { fields, text, wholeNumber, word } from "../../shared/engine/input.ts";

/** An `unfollow` is read as the `follow` that it undoes. */
export type Message = { verb: "ping" } | { verb: "follow" | "unfollow"; what: Follow };

const kind = word(["match", "me", "contest", ...ROOM_TOPICS]);
const key = z.optional(text);
const FIELDS = {
  match: { id: text, after: z.optional(wholeNumber(0)), key },
  me: { key: text },
  contest: { id: text, key },
};

function readObject(body: string): Record<string, unknown> {
  if (Buffer.byteLength(body) > MAX_MESSAGE_BYTES) {
    throw new Refusal("too_large", `A message may have ${MAX_MESSAGE_BYTES} bytes at most.`);
  }
  try {
    return { ...JSON.parse(body) };
  } catch {
    throw new Refusal("invalid_request", 'The message is not JSON. Send, for example, {"follow": "lobby"}.');
  }
}

export function readMessage(body: string): Message {
  const sent = readObject(body);
  if (sent.ping) return { verb: "ping" };
  const verb = "unfollow" in sent ? "unfollow" : "follow";
  const { [verb]: typedKind, ...rest } = sent;
  const follow = parse(kind, typedKind, "invalid_request", `"${verb}"`);
  const shape = follow in FIELDS ? FIELDS[follow as keyof typeof FIELDS] : { room: z.optional(text), key };
  return { verb, what: { follow, ...parse(fields(shape), rest, "invalid_request", "The message") } as Follow };
}

/** Tells a client which of its messages was refused, without its key. */
export function aboutOf(message: Message): Record<string, unknown> {
  if (message.verb === "ping") return { ping: true };
  const { follow, key: _key, ...rest } = message.what;
  return { [message.verb]: follow, ...rest };
}
