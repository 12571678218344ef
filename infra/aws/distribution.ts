import { Annotations, Duration, Fn, Names, Stack } from "aws-cdk-lib";
import type { IHttpApi, IWebSocketApi } from "aws-cdk-lib/aws-apigatewayv2";
import { Certificate } from "aws-cdk-lib/aws-certificatemanager";
import * as cloudfront from "aws-cdk-lib/aws-cloudfront";
import { HttpOrigin, S3BucketOrigin } from "aws-cdk-lib/aws-cloudfront-origins";
import type { IBucket } from "aws-cdk-lib/aws-s3";
import type { Construct } from "constructs";
import { SOCKET_PATH } from "../../shared/api/push.ts";
import { EMBED_FILE, EMBED_HEADERS, SECURITY_HEADERS } from "../page/security-headers.ts";
import { acknowledge } from "./common.ts";
import type { CheckedProps } from "./options.ts";

export const LEADERBOARD_PATH = "/api/leaderboard";
/**
 * By default, CloudFront caches these statuses for ten seconds despite `no-store`, so a retry would get the same error.
 */
const UNCACHED_ERRORS = [404, 500, 502, 503, 504];

/**
 * A name that includes the region. CloudFront's names are global, so the CDK's default would clash between same-named
 * stacks in two regions.
 */
function globalName(scope: Construct): string {
  return `${Names.uniqueResourceName(scope, { maxLength: 40 })}-${Stack.of(scope).region}`;
}

/** CloudFront refuses security headers as custom headers, so each is mapped to its own setting. */
function headersPolicy(
  scope: Construct,
  id: string,
  name: string,
  headers: typeof EMBED_HEADERS & { "X-Frame-Options"?: string },
): cloudfront.ResponseHeadersPolicy {
  const override = true;
  const frameOption = headers["X-Frame-Options"] as cloudfront.HeadersFrameOption | undefined;
  const httpsSeconds = Number(/max-age=(\d+)/.exec(headers["Strict-Transport-Security"])?.[1]);
  return new cloudfront.ResponseHeadersPolicy(scope, id, {
    responseHeadersPolicyName: name,
    securityHeadersBehavior: {
      contentSecurityPolicy: { contentSecurityPolicy: headers["Content-Security-Policy"], override },
      contentTypeOptions: { override },
      frameOptions: frameOption && { frameOption, override },
      referrerPolicy: {
        referrerPolicy: headers["Referrer-Policy"] as cloudfront.HeadersReferrerPolicy,
        override,
      },
      strictTransportSecurity: { accessControlMaxAge: Duration.seconds(httpsSeconds), override },
    },
  });
}

function pageOrigin(scope: Construct, bucket: IBucket): cloudfront.IOrigin {
  return S3BucketOrigin.withOriginAccessControl(bucket, {
    originAccessControl: new cloudfront.S3OriginAccessControl(scope, "BucketAccess", {
      originAccessControlName: globalName(scope),
    }),
    // Without permission to list the bucket, S3 answers 403 for a missing file, not 404.
    originAccessLevels: [cloudfront.AccessLevel.READ, cloudfront.AccessLevel.LIST],
  });
}

/** Caches a leaderboard for as long as its Cache-Control header says, up to five seconds. */
function leaderboardCache(scope: Construct): cloudfront.CachePolicy {
  return new cloudfront.CachePolicy(scope, "LeaderboardCache", {
    cachePolicyName: globalName(scope),
    // With a minimum above zero, CloudFront would cache even a private room's reply, which says `no-store`.
    minTtl: Duration.seconds(0),
    defaultTtl: Duration.seconds(3),
    maxTtl: Duration.seconds(5),
    // This includes `stamp`, which a page adds after a change notice to bypass the cached copy.
    queryStringBehavior: cloudfront.CacheQueryStringBehavior.all(),
    // When caching is on, CloudFront forwards Authorization only if that header is part of the cache key.
    headerBehavior: cloudfront.CacheHeaderBehavior.allowList("Authorization"),
    enableAcceptEncodingBrotli: true,
    enableAcceptEncodingGzip: true,
  });
}

/**
 * Forwards Authorization, If-None-Match and a socket's handshake headers. Host is left out because API Gateway refuses
 * any but its own. AWS's managed policy will not do: it forwards cookies, and CloudFront then ignores If-None-Match.
 */
function allButHostAndCookies(scope: Construct): cloudfront.OriginRequestPolicy {
  return new cloudfront.OriginRequestPolicy(scope, "Forwarding", {
    originRequestPolicyName: globalName(scope),
    headerBehavior: cloudfront.OriginRequestHeaderBehavior.denyList("host"),
    queryStringBehavior: cloudfront.OriginRequestQueryStringBehavior.all(),
    cookieBehavior: cloudfront.OriginRequestCookieBehavior.none(),
  });
}

/**
 * Serves the page and the API from one origin. It has no custom error pages, which would also replace the API's error
 * replies.
 */
export function createDistribution(
  scope: Construct,
  bucket: IBucket,
  api: IHttpApi,
  socketApi: IWebSocketApi,
  { domainName, certificateArn }: CheckedProps,
): cloudfront.Distribution {
  const responseHeadersPolicy = headersPolicy(scope, "Headers", globalName(scope), SECURITY_HEADERS);
  const framable = headersPolicy(scope, "EmbedHeaders", `${globalName(scope)}-embed`, EMBED_HEADERS);
  const toPage = {
    origin: pageOrigin(scope, bucket),
    viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
  };
  const toApi = {
    // CloudFront takes an origin as a bare host name, not a URL.
    origin: new HttpOrigin(Fn.parseDomainName(api.apiEndpoint)),
    allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
    // Plain HTTP is refused, not redirected, so that a program's author notices that the key was sent unencrypted.
    viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
    responseHeadersPolicy,
  };
  const uncached = {
    cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
    originRequestPolicy: allButHostAndCookies(scope),
  };
  const distribution = new cloudfront.Distribution(scope, "Distribution", {
    comment: scope.node.path.slice(-128),
    defaultRootObject: "index.html",
    httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
    defaultBehavior: { ...toPage, responseHeadersPolicy },
    errorResponses: UNCACHED_ERRORS.map((httpStatus) => ({ httpStatus, ttl: Duration.seconds(0) })),
    additionalBehaviors: {
      [LEADERBOARD_PATH]: { ...toApi, cachePolicy: leaderboardCache(scope) },
      "/api/*": { ...toApi, ...uncached },
      [`/${EMBED_FILE}`]: { ...toPage, responseHeadersPolicy: framable },
      [SOCKET_PATH]: {
        ...toApi,
        ...uncached,
        origin: new HttpOrigin(Fn.parseDomainName(socketApi.apiEndpoint)),
        allowedMethods: cloudfront.AllowedMethods.ALLOW_GET_HEAD,
      },
    },
    ...(domainName &&
      certificateArn && {
        domainNames: [domainName],
        certificate: Certificate.fromCertificateArn(scope, "Certificate", certificateArn),
        minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021,
      }),
  });

  Annotations.of(distribution).acknowledgeWarning(
    "@aws-cdk/aws-cloudfront-origins:listBucketSecurityRisk",
    "The root is index.html, and every file in the bucket is public.",
  );
  acknowledge(distribution, {
    CFR1: "Players may be in any country.",
    CFR2: "A web ACL alone costs several times the idle hall, and cannot cover the gateway's own address.",
    CFR3: "These logs would keep the addresses of players, who may be children. The gateway logs without them.",
    ...(!domainName && { CFR4: "CloudFront's own certificate allows no choice of TLS version." }),
  });
  return distribution;
}
