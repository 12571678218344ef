import type { Problem } from "../../shared/api/replies/fields.ts";
import type { MatchReply } from "../../shared/api/replies/matches.ts";
import type { ReplyOf, ROUTES, Route, RouteKey } from "../../shared/api/routes/index.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { isId } from "../../shared/core/stored-fields.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { admit } from "../access/admission.ts";
import { type Hall, type HallSettings, withinDeadline } from "../hall.ts";
import { describeFailure, matchTagOf } from "../log.ts";
import { HOST_PATIENCE_MS } from "../store/retry.ts";
import { problemOf } from "./problem.ts";
import {
  type ApiEvent,
  authorizationOf,
  type Found,
  findRoute,
  type Request,
  readRequest,
  targetOf,
} from "./request.ts";

export interface ApiResult {
  statusCode: number;
  headers: Record<string, string>;
  body: string;
}

export type Api = (event: ApiEvent) => Promise<ApiResult>;

export interface Answer<Body = unknown> {
  status?: number;
  headers?: Record<string, string>;
  body?: Body;
}

type RoutesOf<Name> = { [Key in RouteKey]: (typeof ROUTES)[Key]["handler"] extends Name ? Key : never }[RouteKey];

/** One for each of a function's lines in the route table. After a `Conflict` a handler is run again. */
export type Handlers<Name extends Route["handler"], Needs = Hall> = {
  [Key in RoutesOf<Name>]: (request: Request<Key>, hall: Needs) => Promise<Answer<ReplyOf<Key>>>;
};

type Handler<Needs> = (request: never, hall: Needs) => Promise<Answer>;

function problemAnswer(problem: Problem): Answer<Problem> {
  const { status } = problem;
  const headers = {
    "content-type": "application/problem+json",
    ...(status === 401 && { "www-authenticate": "Bearer" }),
    ...(status === 503 && { "retry-after": "1" }),
  };
  return { status, headers, body: problem };
}

export function serve<Needs extends HallSettings>(
  handlers: Partial<Record<RouteKey, Handler<NoInfer<Needs>>>>,
  hall: Needs,
  beforeRequest?: (hall: Needs) => Promise<void>,
): Api {
  async function handle(handler: Handler<Needs>, event: ApiEvent, found: Found, timedHall: Needs): Promise<Answer> {
    const input = readRequest(event, found);
    if (beforeRequest) await beforeRequest(timedHall);
    if (found.route.openTo) return handler(input as never, timedHall);

    // A function without a store fails here, and so cannot serve a private route by mistake.
    const needs = timedHall as HallSettings as Hall;
    const admission = await admit(needs, found.route, targetOf(found, input), authorizationOf(event, input));
    const answer = await handler({ ...input, ...admission } as never, timedHall);
    if (!admission.room.rules.membersOnly) return answer;
    return { ...answer, headers: { ...answer.headers, "cache-control": "private, no-store" } };
  }

  return async (event) => {
    const found = findRoute(event);
    let answer: Answer;
    let failure: ReturnType<typeof describeFailure> | undefined;
    try {
      const handler = found && handlers[found.route.key];
      if (!handler) throw new Refusal("not_found", "There is no such route. /api/openapi.json lists them all.");
      const patienceMs = found.route.handler === "host" ? HOST_PATIENCE_MS : undefined;
      answer = await withinDeadline(hall, (timedHall) => handle(handler, event, found, timedHall), patienceMs);
    } catch (error) {
      if (!(error instanceof Refusal)) failure = describeFailure(error);
      answer = problemAnswer(problemOf(error));
    }

    const { status = 200, body } = answer;
    const { id, code, room, public: isPublic } = (body ?? {}) as Partial<MatchReply & Problem>;
    const matchId = found?.route.path.startsWith("/api/matches") && (isId(found.param) ? found.param : id);
    hall.log({
      level: failure ? "ERROR" : "INFO",
      message: found?.route.key ?? "no route",
      requestId: event.requestContext.requestId,
      matchTag: matchId ? matchTagOf(matchId) : undefined,
      matchId: isPublic && room === MAIN_ROOM ? id : undefined,
      status,
      // A success may have a `code` too: one that lets people in.
      code: status >= 400 ? code : undefined,
      ...failure,
    });
    const headers = {
      ...(body !== undefined && { "content-type": "application/json" }),
      "cache-control": "no-store",
      ...found?.route.headers,
      ...answer.headers,
    };
    return { statusCode: status, headers, body: body === undefined ? "" : JSON.stringify(body) };
  };
}
