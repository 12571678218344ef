import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll } from "vitest";
import { ROOT } from "../../../infra/core/root.ts";

export const [ACCOUNT, REGION] = ["111122223333", "eu-west-1"];
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
export const CDK_JSON = readJson(ROOT, "cdk.json");

/** Runs the app as the CDK's CLI does, with `-c` options. It gets no credentials, and can find no Docker. */
export function runApp(folder, options = {}) {
  const env = { CDK_OUTDIR: folder, CDK_CONTEXT_JSON: JSON.stringify({ ...CDK_JSON.context, ...options }), PATH: "" };
  return promisify(execFile)(process.execPath, CDK_JSON.app.split(" ").slice(1), { cwd: ROOT, env });
}

export async function synthesize(folder, options = {}) {
  const { stderr } = await runApp(folder, options);
  const template = resolved(readJson(folder, `${options.stackName ?? "DiceHall"}.template.json`));
  return { folder, template, complaints: stderr };
}

/** One synth for the enclosing file. What it gives is filled in before the first test. */
export function useStack(options = {}) {
  const stack = { folder: "" };
  beforeAll(async () => {
    stack.folder = mkdtempSync(join(tmpdir(), "dice-hall-"));
    Object.assign(stack, await synthesize(stack.folder, options));
  }, 240_000);
  afterAll(() => rmSync(stack.folder, { recursive: true, force: true }));
  return stack;
}

/** The properties of each resource of a type, with its logical id as `id` and its attributes as `resource`. */
export function resourcesOf({ Resources }, type) {
  return Object.entries(Resources)
    .filter(([, { Type }]) => Type.replace(/^AWS::/, "") === type)
    .map(([id, resource]) => ({ ...resource.Properties, id, resource }));
}

/** The hall's own functions by name, without the CDK's helpers. */
export function functionsOf(template) {
  const own = resourcesOf(template, "Lambda::Function").filter(({ Description }) => /^Dice Hall: /.test(Description));
  return Object.fromEntries(own.map((lambda) => [lambda.Description.replace("Dice Hall: ", ""), lambda]));
}

/** The parts of the gateway that speaks "HTTP" or "WEBSOCKET". */
export function apiOf(template, protocol) {
  const api = resourcesOf(template, "ApiGatewayV2::Api").find(({ ProtocolType }) => ProtocolType === protocol);
  const parts = (type) => resourcesOf(template, `ApiGatewayV2::${type}`).filter(({ ApiId }) => ApiId === api.id);
  return { api, stage: parts("Stage")[0], routes: parts("Route"), integrations: parts("Integration") };
}

export const assetFolder = (stack, key) => join(stack.folder, `asset.${key.replace(".zip", "")}`);

/** Made up, in the shapes that AWS gives. A resource's physical name is its logical id. */
export const arnOf = (id) => `arn:aws:service:${REGION}:${ACCOUNT}:${id}`;

export const STACK_UUID = "5b1c9a70-c5e2-11f0-8d3a-06f1e2b7a9c4";

const PSEUDO = {
  "AWS::StackId": `arn:aws:cloudformation:${REGION}:${ACCOUNT}:stack/DiceHall/${STACK_UUID}`,
  "AWS::AccountId": ACCOUNT,
  "AWS::Region": REGION,
  "AWS::Partition": "aws",
  "AWS::URLSuffix": "amazonaws.com",
};
const ATTRIBUTES = {
  Arn: arnOf,
  Id: (id) => id,
  ApiEndpoint: (id) => `https://${id}.execute-api.${REGION}.amazonaws.com`,
  DomainName: (id) => `${id}.cloudfront.net`,
  RegionalDomainName: (id) => `${id}.s3.${REGION}.amazonaws.com`,
};
const INTRINSICS = {
  Ref: (name) => PSEUDO[name] ?? name,
  "Fn::GetAtt": ([id, attribute]) => ATTRIBUTES[attribute](id),
  "Fn::Join": ([separator, parts]) => parts.join(separator),
  "Fn::Select": ([index, parts]) => parts[index],
  "Fn::Split": ([separator, text]) => text.split(separator),
  "Fn::Sub": (text) => text.replace(/\$\{(.+?)\}/g, (_, name) => PSEUDO[name]),
};

/** Works out a template's functions, as CloudFormation would. */
export function resolved(value) {
  if (Array.isArray(value)) return value.map(resolved);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, resolved(inner)]);
  const [key, argument] = entries[0] ?? [];
  return key in INTRINSICS ? INTRINSICS[key](argument) : Object.fromEntries(entries);
}
