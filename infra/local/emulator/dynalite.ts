// The parts of dynalite that the emulator is built from. They are not its public API, so its version is pinned.
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import type { AttributeValue, TableDescription } from "@aws-sdk/client-dynamodb";

export type Item = Record<string, AttributeValue>;
export type Input = Record<string, unknown>;
export type Change = { type: "put"; key: string; value: Item } | { type: "del"; key: string };

/** The shape in which dynalite reports what DynamoDB would refuse. */
export interface Refusal extends Error {
  statusCode: number;
  body: object;
}

export interface Storage {
  db: {
    open(): Promise<void>;
    close(): Promise<void>;
    getSync<Value>(key: string): Value | undefined;
    batch(changes: Change[]): Promise<void>;
    values(range: object): AsyncIterable<Item>;
    createValueStream(range: object): Readable;
  };
  getTable(name: string, ...rest: unknown[]): void;
}

interface Internals {
  create(options: { path?: string; createTableMs: number }): Storage;
  createKey(item: Item, table: TableDescription): string;
  validateItem(item: Item, table: TableDescription): Refusal | undefined;
  validateKey(key: Item, table: TableDescription): Refusal | undefined;
  validationError(message: string): Refusal;
  checkConditional(input: Input, item: Item | undefined): Refusal | undefined;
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

export function refusal(type: string, message: string, more: object = {}): Refusal {
  const body = { __type: `com.amazonaws.dynamodb.v20120810#${type}`, message, ...more };
  return Object.assign(new Error(message), { statusCode: 400, body });
}

export function tableNamed(storage: Storage, name: unknown): TableDescription {
  const table = storage.db.getSync<TableDescription>(`table~${name}`);
  if (!table) throw refusal("ResourceNotFoundException", `Requested resource not found: Table: ${name} not found`);
  // dynalite activates a table in a second write, which a kill could leave unmade for ever.
  return { ...table, TableStatus: "ACTIVE" };
}

export async function openStorage(path?: string): Promise<Storage> {
  const storage = dynalite.create({ path, createTableMs: 0 });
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
