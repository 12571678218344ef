import { AccessLogFormat } from "aws-cdk-lib/aws-apigateway";
import {
  type CfnStage,
  HttpApi,
  type HttpMethod,
  HttpStage,
  LogGroupLogDestination,
} from "aws-cdk-lib/aws-apigatewayv2";
import { HttpLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import type { ILogGroup } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import { ROUTE_LIST, type RouteKey } from "../../shared/api/routes/index.ts";
import { acknowledge, createLogGroup } from "./common.ts";
import type { Functions } from "./functions.ts";
import type { Options } from "./options.ts";

const REGISTRATION: RouteKey = "POST /api/players";
const TWO_CLASSES = 60;
/** The account's own quota in the smaller regions, which a stage may not exceed. */
const LARGEST_BURST = 1250;

// No address, path or header: these would name players, or give away a private match's id.
const ACCESS_LOG = {
  requestId: "$context.requestId",
  route: "$context.routeKey",
  status: "$context.status",
  milliseconds: "$context.responseLatency",
  fault: "$context.integrationErrorMessage",
};

export const burstFor = (rate: number): number => Math.min(LARGEST_BURST, Math.max(TWO_CLASSES, Math.ceil(2 * rate)));

/** One route for each line of the route table. CORS is left to the handlers: set here, it would replace theirs. */
export class Api extends Construct {
  readonly httpApi: HttpApi;
  readonly accessLog: ILogGroup;

  constructor(scope: Construct, functions: Functions, { throttleRate, registrationRate }: Options) {
    super(scope, "Api");
    const httpApi = new HttpApi(this, "Gateway", { apiName: scope.node.path.slice(-128), createDefaultStage: false });
    this.httpApi = httpApi;
    this.accessLog = createLogGroup(this, "AccessLog");

    const integrations: Record<string, HttpLambdaIntegration> = {};
    const routes = ROUTE_LIST.flatMap(({ method, path, handler }) => {
      // One permission for each function, since changes to a function's policy are made one at a time.
      integrations[handler] ??= new HttpLambdaIntegration(handler, functions[handler], {
        scopePermissionToRoute: false,
      });
      return httpApi.addRoutes({ path, methods: [method as HttpMethod], integration: integrations[handler] });
    });

    // The stage is `$default`: a named one would prefix every path.
    const stage = new HttpStage(this, "Stage", {
      httpApi,
      autoDeploy: true,
      throttle: { rateLimit: throttleRate, burstLimit: burstFor(throttleRate) },
      accessLogSettings: {
        destination: new LogGroupLogDestination(this.accessLog),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });
    (stage.node.defaultChild as CfnStage).routeSettings = {
      [REGISTRATION]: { ThrottlingRateLimit: registrationRate, ThrottlingBurstLimit: burstFor(registrationRate) },
    };
    // A stage whose settings name a route that does not exist yet fails to deploy.
    stage.node.addDependency(...routes);

    acknowledge(this, { APIG4: "The handlers check players' keys themselves, and the other routes are public." });
  }
}
