import { readFileSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { openApiDocument } from "../../shared/api/openapi.ts";
import { described } from "../../shared/api/reference/describe.ts";
import { ROUTE_LIST } from "../../shared/api/routes/index.ts";
import { STATUS_OF } from "../../shared/core/refusal.ts";
import { FORMAT_IDS } from "../../shared/formats/index.ts";
import { GAMES } from "../support/games.ts";
import { expectAsDocumented } from "./aws/contract.ts";

const served = () => JSON.parse(JSON.stringify(openApiDocument(GAMES)));

describe("the OpenAPI document", () => {
  it("passes a standard validator as 3.1, references included", async () => {
    const validator = new Validator();
    expect(await validator.validate(served())).toEqual({ valid: true });
    expect(validator.version).toBe("3.1");
  });

  it("holds only valid JSON Schemas, which that validator does not look into", () => {
    const schemas = Object.values(served().components.schemas);
    JSON.stringify(served().paths, (key, value) => {
      if (key === "schema") schemas.push(value);
      return value;
    });
    const ajv = new Ajv2020();
    expect(schemas.filter((schema) => !ajv.validateSchema(schema))).toEqual([]);
  });

  it("has an operation with its own id for each route", () => {
    const { paths } = served();
    const ids = ROUTE_LIST.map(({ method, path }) => paths[path][method.toLowerCase()].operationId);
    expect(new Set(ids).size).toBe(ROUTE_LIST.length);
  });

  // A line is an operation or a named schema, and then its parameters and fields. Removing one breaks users' programs.
  it("keeps every name that has been documented", () => {
    const { paths, components } = served();
    const operations = Object.values(paths).flatMap(Object.values);
    const parts = { ...components.schemas, ...Object.fromEntries(operations.map((each) => [each.operationId, each])) };
    const lines = readFileSync(new URL("../fixtures/api-names.txt", import.meta.url), "utf8")
      .trim()
      .split("\n");
    for (const [part, ...names] of lines.map((line) => line.split(" "))) {
      const present = parts[part].parameters?.map(({ name }) => name) ?? [];
      JSON.stringify(parts[part], (key, value) => {
        if (key === "properties") present.push(...Object.keys(value));
        return key === "$ref" ? components.schemas[value.split("/").at(-1)] : value;
      });
      expect(present, part).toEqual(expect.arrayContaining(names));
    }
  });

  it("types a listed game's id and boards as the routes that take them do", () => {
    const { paths } = served();
    const schemaOf = ({ content }) => content["application/json"].schema;
    const listed = schemaOf(paths["/api/games"].get.responses[200]).properties.games.items.properties;
    const board = paths["/api/leaderboard"].get.parameters.find(({ name }) => name === "board");
    expect(listed.id.enum).toEqual(GAMES.offered.map(({ id }) => id));
    expect(schemaOf(paths["/api/matches"].post.requestBody).properties.game.enum).toEqual(listed.id.enum);
    expect(listed.boards.items.enum).toEqual(board.schema.enum);
  });

  it("gives the types and ranges of input, although the hall is more lenient", () => {
    const { parameters } = served().paths["/api/leaderboard"].get;
    expect(parameters.find(({ name }) => name === "limit")).toMatchObject({
      required: false,
      schema: { type: "integer", minimum: 1, maximum: 100, default: 25 },
    });
    expect(parameters.find(({ name }) => name === "board").schema.enum).toContain("bunco-wins");
    const { schema } = served().paths["/api/matches/{id}/moves"].post.requestBody.content["application/json"];
    expect(schema.required).toEqual(["version", "move"]);
    expect(schema.properties.move.anyOf).toContainEqual({ $ref: "#/components/schemas/treasure-hunt.move" });
    expect(served().components.schemas["treasure-hunt.move"].required).toEqual(["row", "col"]);
  });

  it("is exact enough to catch a wrong reply", () => {
    const reply = { status: 200, headers: { "content-type": "application/json" } };
    const check = (body) => expectAsDocumented({ method: "GET", path: "/api/players/Ann" }, { ...reply, body });
    const player = { name: "Ann", chips: 100, gamesPlayed: 0, gamesWon: 0 };
    expect(check(player)).toBe("GET /api/players/{name}");
    expect(() => check({ ...player, chips: "100" })).toThrow();
    expect(() => check({ name: "Ann" })).toThrow();
  });
});

describe("the OpenAPI document's descriptions", () => {
  const { paths, components } = served();
  const operations = ROUTE_LIST.map(({ key, method, path }) => ({ key, ...paths[path][method.toLowerCase()] }));
  const descriptionOf = (key) => operations.find((each) => each.key === key).description;
  const isSentence = (text) => /^[A-Z`].*\.$/s.test(text ?? "");
  const undescribed = (fields = {}) => Object.keys(fields).filter((name) => !isSentence(fields[name].description));

  it("cover every route, with its query, its body and its answers", () => {
    for (const { key, summary, description, parameters, requestBody, responses } of operations) {
      const query = Object.fromEntries(
        parameters.filter((each) => each.in === "query").map((each) => [each.name, each]),
      );
      const body = requestBody?.content["application/json"].schema;
      expect([summary, description].every(isSentence), key).toBe(true);
      expect([query, (body?.anyOf?.[0] ?? body)?.properties, responses].flatMap(undescribed), key).toEqual([]);
    }
  });

  it.each(["Match", "Event", "Problem"])("cover every field of %s", (name) => {
    expect(undescribed(components.schemas[name].properties)).toEqual([]);
  });

  it("cover every error code, with its status", () => {
    const { description } = components.schemas.Problem.properties.code;
    for (const [code, status] of Object.entries(STATUS_OF))
      expect(description).toMatch(new RegExp(`^- \`${code}\` \\(${status}\\): .+\\.$`, "m"));
  });

  it("cover every contest format", () => {
    for (const id of FORMAT_IDS)
      expect(components.schemas.Contest.properties.format.description).toContain(`\n- \`${id}\` `);
  });

  it("say who may call a route", () => {
    expect(descriptionOf("POST /api/players")).toBe("It needs no key.");
    expect(descriptionOf("POST /api/rooms")).toBe("It takes the owner's key.");
    expect(descriptionOf("GET /api/host")).toContain("It takes the host's key.");
    expect(descriptionOf("POST /api/contests/{id}/leave")).toContain("It takes a player's key, or the host's.");
    expect(descriptionOf("GET /api/leaderboard")).toMatch(/`membersOnly`.*`showBoards`.*other sites/);
  });

  it("name only routes that exist", () => {
    const named = [...JSON.stringify(served()).matchAll(/`((?:GET|POST) \/api\/[^`]+)`/g)].map(([, key]) => key);
    // Only a local hall has a backup, so it is not in the route table.
    expect(named.filter((key) => !operations.some((each) => each.key === key))).toEqual(["GET /api/backup"]);
  });

  it("go to the field that they name, and to no other of its type", () => {
    const { name, holder } = components.schemas.Match.properties.seats.items.properties;
    expect(holder.description).toContain("a person or to the house");
    expect(name).toEqual({ type: "string" });
    expect(() => described({ properties: { seats: {} } }, { "seats.colour": "Red." })).toThrow('"seats.colour"');
  });
});
