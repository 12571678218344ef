import { checksumOf } from "./bytes.ts";

export const RECEIPT = "RECEIPT";

function textOf(sequence: number): string {
  const digits = String(sequence).padStart(16, "0");
  return `${digits} ${checksumOf(Buffer.from(digits)).toString(16).padStart(8, "0")}\n`;
}

/** None, if the receipt is damaged. */
export function sequenceOnReceipt(file: Buffer): number | undefined {
  const sequence = Number.parseInt(file.toString(), 10);
  return file.toString() === textOf(sequence) ? sequence : undefined;
}
