import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";
import { openApiDocument } from "../../../shared/api/openapi.ts";
import { GAMES } from "../../support/games.ts";
import { pathParameters } from "./gateway.ts";

const document = openApiDocument(GAMES);
const ajv = new Ajv2020({ strict: false, allErrors: true, validateFormats: false }).addSchema(document, "api");

function faultsOf(value, ...path) {
  const pointer = path.map((part) => encodeURIComponent(String(part).replaceAll("/", "~1"))).join("/");
  const validate = ajv.getSchema(`api#/paths/${pointer}/schema`);
  if (!validate) return [`The document has no ${path.join(" ")}`];
  return validate(value) ? [] : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

/** Checks an exchange against the OpenAPI document, and gives its route. Only a request that succeeded must conform. */
export function expectAsDocumented({ method, path, sent }, { status, headers, body }) {
  const pattern = Object.keys(document.paths).find((each) => pathParameters(each, path));
  const operation = [pattern, method.toLowerCase()];
  const { responses } = document.paths[pattern][method.toLowerCase()];
  const response = status < 400 ? status : "default";
  const about = `${method} ${pattern} gave ${status} ${JSON.stringify(body)?.slice(0, 200)}`;
  expect(responses[response], about).toBeDefined();
  if (responses[response].content) {
    expect(faultsOf(body, ...operation, "responses", response, "content", headers["content-type"]), about).toEqual([]);
  } else expect(body, about).toBeUndefined();
  if (sent && status < 400) {
    expect(faultsOf(sent, ...operation, "requestBody", "content", "application/json"), about).toEqual([]);
  }
  return `${method} ${pattern}`;
}
