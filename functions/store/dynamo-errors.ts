import type { TransactionCanceledException } from "@aws-sdk/client-dynamodb";
import { ConditionFailed, Unavailable } from "./retry.ts";

// What the SDK's errors mean to the hall.

interface SdkError extends NodeJS.ErrnoException {
  $metadata?: { httpStatusCode?: number; clockSkewCorrected?: boolean };
}

const CONDITION_FAILED = ["ConditionalCheckFailedException", "ConditionalCheckFailed"];
const INVALID = ["ValidationException", "ValidationError"];
const TRANSIENT = [
  "InternalServerError",
  "ProvisionedThroughputExceeded",
  "ProvisionedThroughputExceededException",
  "RequestLimitExceeded",
  "ThrottlingError",
  "ThrottlingException",
  "TimeoutError",
  "TransactionCanceledException",
  "TransactionConflict",
  "TransactionConflictException",
  "TransactionInProgressException",
];
const UNREACHABLE = ["ECONNREFUSED", "ENOTFOUND"];

/** A cancelled transaction gives a reason for each item. A permanent one outranks any that a retry could cure. */
function decidingReason(error: Error): string | undefined {
  const reasons = (error as TransactionCanceledException).CancellationReasons ?? [];
  const codes = reasons.map(({ Code = "None" }) => Code).filter((code) => code !== "None");
  const permanent = codes.filter((code) => !TRANSIENT.includes(code));
  return permanent.find((code) => !CONDITION_FAILED.includes(code)) ?? permanent[0] ?? codes[0];
}

/** Turns an SDK error into `ConditionFailed` or `Unavailable`, keeping DynamoDB's code in the message. */
export function translate(error: SdkError): Error {
  const cause = decidingReason(error) ?? error.code ?? error.name;
  if (CONDITION_FAILED.includes(cause)) return new ConditionFailed(cause);
  // A bug in the hall. It must not become a 503, which invites the client to try again.
  if (INVALID.includes(cause)) return Object.assign(error, { name: cause });
  return new Unavailable(`DynamoDB failed: ${cause}.`, { cause: error });
}

/** Whether the same call could succeed later. */
export function isTransient(translated: Error): boolean {
  const error = translated.cause as SdkError | undefined;
  if (!error) return false;
  const { httpStatusCode = 0, clockSkewCorrected = false } = error.$metadata ?? {};
  const isNetworkFault = /^E[A-Z_]+$/.test(error.code ?? "") && !error.code?.startsWith("ERR_");
  const isBusy = TRANSIENT.includes(decidingReason(error) ?? error.name) || httpStatusCode === 429;
  return isBusy || isNetworkFault || httpStatusCode >= 500 || clockSkewCorrected;
}

export function isUnreachable(translated: Error): boolean {
  return UNREACHABLE.includes((translated.cause as SdkError | undefined)?.code ?? "");
}
