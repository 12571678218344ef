// The parts of dynalite that the emulator is built from. They are not its public API, so its version is pinned.
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import type { AttributeValue, TableDescription } from "@aws-sdk/client-dynamodb";

export type Item = Record<string, AttributeValue>;
export type Input = Record<string, unknown>;
export type RecordChange = { type: "put"; key: string; value: Item } | { type: "del"; key: string };

/** The shape in which dynalite reports what DynamoDB would refuse. */
export interface DynamoError extends Error {
  statusCode: number;
  body: object;
}

export interface Storage {
  /** dynalite's own database, in memory. */
  db: {
    open(): Promise<void>;
    values(range: object): AsyncIterable<Item>;
    getSync<Value>(key: string): Value | undefined;
    /** All or nothing. */
    batch(changes: RecordChange[]): Promise<void>;
    createValueStream(range: object): Readable;
  };
  getTable(name: string, ...rest: unknown[]): void;
}

interface Internals {
  create(options: { createTableMs: number }): Storage;
  createKey(item: Item, table: TableDescription): string;
  validateItem(item: Item, table: TableDescription): DynamoError | undefined;
  validateKey(key: Item, table: TableDescription): DynamoError | undefined;
  validationError(message: string): DynamoError;
  checkConditional(input: Input, item: Item | undefined): DynamoError | undefined;
  getIndexActions(
    indexes: unknown[],
    before: Item | undefined,
    after: Item | undefined,
    table: TableDescription,
  ): { puts: { index: string; key: string; item: Item }[]; deletes: { index: string; key: string }[] };
}

const load = createRequire(import.meta.url);
const validations = load("dynalite/validations");
export const dynalite: Internals = load("dynalite/db");

export function dynamoError(type: string, message: string, more: object = {}): DynamoError {
  const body = { __type: `com.amazonaws.dynamodb.v20120810#${type}`, message, ...more };
  return Object.assign(new Error(message), { statusCode: 400, body });
}

export function tableNamed(storage: Storage, name: unknown): TableDescription {
  const table = storage.db.getSync<TableDescription>(`table~${name}`);
  if (!table) throw dynamoError("ResourceNotFoundException", `Requested resource not found: Table: ${name} not found`);
  // dynalite activates a table in a second write, which may come after the first request.
  return { ...table, TableStatus: "ACTIVE" };
}

export async function openStorage(): Promise<Storage> {
  const storage = dynalite.create({ createTableMs: 0 });
  await storage.db.open();
  storage.getTable = (name, ...rest) => {
    const done = rest.at(-1) as (error: unknown, table?: TableDescription) => void;
    let table: TableDescription;
    try {
      table = tableNamed(storage, name);
    } catch (error) {
      return done(error);
    }
    done(null, table);
  };
  // dynalite's own stream never closes its iterator, so every Query would hold memory and old files until the end.
  async function* values(range: object): AsyncGenerator<Item> {
    yield* storage.db.values(range);
  }
  storage.db.createValueStream = (range) => Readable.from(values(range));
  return storage;
}

/** Checks a request as DynamoDB does, and parses its expressions. */
export function validatorOf(action: string): (storage: Storage, input: Input) => Input {
  const { types, custom } = load(`dynalite/validations/${action}`);
  return (storage, input) => {
    const typed = validations.checkTypes(input, types);
    validations.checkValidations(typed, types, custom, storage);
    return typed;
  };
}

export function actionOf(action: string): (storage: Storage, input: Input) => Promise<object> {
  const validate = validatorOf(action);
  const run = promisify(load(`dynalite/actions/${action}`));
  return (storage, input) => run(storage, validate(storage, input));
}
