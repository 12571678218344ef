import type { Problem } from "../../shared/api/replies/fields.ts";
import type { MatchReply } from "../../shared/api/replies/matches.ts";
import type { ReplyOf, ROUTES, RouteKey } from "../../shared/api/routes/index.ts";
import type { Route } from "../../shared/api/routes/route.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { isId } from "../../shared/core/stored-fields.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { describeFailure, matchTagOf } from "../core/log.ts";
import { problemOf } from "../core/problem.ts";
import type { Services, Settings } from "../core/services.ts";
import { withinTimeLimit } from "../core/services.ts";
import type { ApiResult } from "./compress.ts";
import { compressed } from "./compress.ts";
import type { Admission, ApiEvent, FoundRoute, Request, Target } from "./request.ts";
import { authorizationOf, dependsOnReader, findRoute, readRequest, targetOf } from "./request.ts";

export type Api = (event: ApiEvent) => Promise<ApiResult>;

export interface Answer<Body = unknown> {
  status?: number;
  headers?: Record<string, string>;
  body?: Body;
}

type RoutesOf<Name> = { [Key in RouteKey]: (typeof ROUTES)[Key]["handler"] extends Name ? Key : never }[RouteKey];

/** A handler for each line of the route table, or for each of one Lambda function's. After a `Conflict` it is run again. */
export type Handlers<Name extends Route["handler"] = Route["handler"], Needs = Services> = {
  [Key in RoutesOf<Name>]: (request: Request<Key>, services: Needs) => Promise<Answer<ReplyOf<Key>>>;
};

type Handler<Needs> = (request: never, services: Needs) => Promise<Answer>;

interface Checks<Needs> {
  /** Checks access to a private route. Without it, every private route fails. */
  admit?(services: Needs, route: Route, target: Target, authorization?: string): Promise<Admission>;
  beforeRequest?(services: Needs): Promise<void>;
}

function problemAnswer(problem: Problem): Answer<Problem> {
  const { status } = problem;
  const headers = {
    "content-type": "application/problem+json",
    ...(status === 401 && { "www-authenticate": "Bearer" }),
    ...(status === 503 && { "retry-after": "1" }),
  };
  return { status, headers, body: problem };
}

export function serve<Needs extends Settings>(
  handlers: Partial<Record<RouteKey, Handler<NoInfer<Needs>>>>,
  services: Needs,
  { admit, beforeRequest }: Checks<Needs> = {},
): Api {
  async function handle(handler: Handler<Needs>, event: ApiEvent, found: FoundRoute, timed: Needs): Promise<Answer> {
    const input = readRequest(event, found);
    if (beforeRequest) await beforeRequest(timed);
    if (found.route.openTo) return handler(input as never, timed);

    if (!admit) throw new Error("This function cannot check access to a private route.");
    const admission = await admit(timed, found.route, targetOf(found, input), authorizationOf(event, input));
    const answer = await handler({ ...input, ...admission } as never, timed);
    if (!dependsOnReader(admission)) return answer;
    return { ...answer, headers: { ...answer.headers, "cache-control": "private, no-store" } };
  }

  return async (event) => {
    const found = findRoute(event);
    let answer: Answer;
    let failure: ReturnType<typeof describeFailure> | undefined;
    try {
      const handler = found && handlers[found.route.key];
      if (!handler) throw new Refusal("not_found", "There is no such route. /api/openapi.json lists them all.");
      answer = await withinTimeLimit(
        services,
        (timed) => handle(handler, event, found, timed),
        found.route.timeLimitMs,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) failure = describeFailure(error);
      answer = problemAnswer(problemOf(error));
    }

    const { status = 200, body } = answer;
    const { id, code, room, public: isPublic } = (body ?? {}) as Partial<MatchReply & Problem>;
    const matchId = found?.route.path.startsWith("/api/matches") && (isId(found.param) ? found.param : id);
    services.log({
      level: failure ? "ERROR" : "INFO",
      message: found?.route.key ?? "no route",
      requestId: event.requestContext.requestId,
      matchTag: matchId ? matchTagOf(matchId) : undefined,
      matchId: isPublic && room === MAIN_ROOM ? id : undefined,
      status,
      // In a success, `code` would be a secret that lets people in.
      code: status >= 400 ? code : undefined,
      ...failure,
    });
    const headers = {
      ...(body !== undefined && { "content-type": "application/json" }),
      "cache-control": "no-store",
      ...found?.route.headers,
      ...answer.headers,
    };
    const result = { statusCode: status, headers, body: body === undefined ? "" : JSON.stringify(body) };
    return compressed(result, event.headers?.["accept-encoding"]);
  };
}
