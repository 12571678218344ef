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
import { ROUTE_LIST } from "../../shared/api/routes/index.ts";
import { acknowledge, createLogGroup } from "./common.ts";
import type { Functions } from "./functions.ts";
import { httpLimits } from "./limits.ts";
import type { CheckedProps } from "./options.ts";

// The access log has no IP address, path or header: those would identify players, or reveal a private match's id.
const ACCESS_LOG = {
  requestId: "$context.requestId",
  route: "$context.routeKey",
  status: "$context.status",
  milliseconds: "$context.responseLatency",
  fault: "$context.integrationErrorMessage",
};

/**
 * The HTTP API, with one route for each line of the route table. The handlers set the CORS headers, which the gateway's
 * own CORS setting would replace. Its `execute-api` address stays reachable, under the same throttles and keys.
 */
export class ApiGateway extends Construct {
  readonly httpApi: HttpApi;
  readonly accessLog: ILogGroup;

  constructor(scope: Construct, functions: Functions, options: CheckedProps) {
    super(scope, "Api");
    const httpApi = new HttpApi(this, "Gateway", { apiName: scope.node.path.slice(-128), createDefaultStage: false });
    this.httpApi = httpApi;
    this.accessLog = createLogGroup(this, "AccessLog");

    const integrations: Record<string, HttpLambdaIntegration> = {};
    const routes = ROUTE_LIST.flatMap(({ method, path, handler }) => {
      // One invoke permission per function, not per route, since Lambda applies changes to a function's policy one at a
      // time.
      integrations[handler] ??= new HttpLambdaIntegration(handler, functions[handler], {
        scopePermissionToRoute: false,
      });
      return httpApi.addRoutes({ path, methods: [method as HttpMethod], integration: integrations[handler] });
    });

    const { usual, routeSettings } = httpLimits(options);
    // The stage is `$default`: a named one would prefix every path.
    const stage = new HttpStage(this, "Stage", {
      httpApi,
      autoDeploy: true,
      throttle: usual,
      accessLogSettings: {
        destination: new LogGroupLogDestination(this.accessLog),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });
    (stage.node.defaultChild as CfnStage).routeSettings = routeSettings;
    // A stage whose settings name a route that does not exist yet fails to deploy.
    stage.node.addDependency(...routes);

    acknowledge(this, { APIG4: "The handlers check players' keys themselves, and the other routes are public." });
  }
}
