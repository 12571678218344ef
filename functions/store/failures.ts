import type { TransactionCanceledException } from "@aws-sdk/client-dynamodb";
import { ConditionFailed, Unavailable } from "./retry.ts";

// What the SDK's errors mean to the hall.

interface SdkError extends NodeJS.ErrnoException {
  $metadata?: { httpStatusCode?: number; clockSkewCorrected?: boolean };
}

const CONDITION_FAILED = ["ConditionalCheckFailedException", "ConditionalCheckFailed"];
const INVALID = ["ValidationException", "ValidationError"];
const PASSING = [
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
const NOBODY_THERE = ["ECONNREFUSED", "ENOTFOUND"];

/** A cancelled transaction gives a reason for each item. The one that counts is the one that a resend cannot cure. */
function decidingReason(error: Error): string | undefined {
  const reasons = (error as TransactionCanceledException).CancellationReasons ?? [];
  const codes = reasons.map(({ Code = "None" }) => Code).filter((code) => code !== "None");
  const lasting = codes.filter((code) => !PASSING.includes(code));
  return lasting.find((code) => !CONDITION_FAILED.includes(code)) ?? lasting[0] ?? codes[0];
}

/** The store's own error for one of the SDK's. Its name or message has the true cause. */
export function translate(error: SdkError): Error {
  const cause = decidingReason(error) ?? error.code ?? error.name;
  if (CONDITION_FAILED.includes(cause)) return new ConditionFailed(cause);
  // The hall's own fault, so no 503 that invites a repeat.
  if (INVALID.includes(cause)) return Object.assign(error, { name: cause });
  return new Unavailable(`DynamoDB failed: ${cause}.`, { cause: error });
}

/** Whether the same call could succeed later. */
export function mayPass(translated: Error): boolean {
  const error = translated.cause as SdkError | undefined;
  if (!error) return false;
  const { httpStatusCode = 0, clockSkewCorrected = false } = error.$metadata ?? {};
  const isNetworkFault = /^E[A-Z_]+$/.test(error.code ?? "") && !error.code?.startsWith("ERR_");
  const isBusy = PASSING.includes(decidingReason(error) ?? error.name) || httpStatusCode === 429;
  return isBusy || isNetworkFault || httpStatusCode >= 500 || clockSkewCorrected;
}

export function isNobodyThere(translated: Error): boolean {
  return NOBODY_THERE.includes((translated.cause as SdkError | undefined)?.code ?? "");
}
