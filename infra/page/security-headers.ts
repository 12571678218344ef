const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** Safari 15 does not take `'self'` to cover the socket. Where the hall's domain is not known, the page polls there. */
function policyFor(domainName?: string): string {
  const withSocket = (part: string): string => (part.startsWith("connect-src") ? `${part} wss://${domainName}` : part);
  return (domainName ? POLICY.map(withSocket) : POLICY).join("; ");
}

/** The one document that other sites may frame. It only reads, and holds no key. */
export const EMBED_FILE = "embed.html";

export type SecurityHeaders = Record<
  "Content-Security-Policy" | "Referrer-Policy" | "Strict-Transport-Security" | "X-Content-Type-Options",
  string
> & { "X-Frame-Options"?: string };

/** Browsers ignore Strict-Transport-Security on plain HTTP. */
export function embedHeaders(domainName?: string): SecurityHeaders {
  return {
    "Content-Security-Policy": policyFor(domainName),
    "Referrer-Policy": "no-referrer",
    "Strict-Transport-Security": "max-age=31536000",
    "X-Content-Type-Options": "nosniff",
  };
}

/** For everything but the embed. CloudFront and the local server send both sets alike. */
export function hallHeaders(domainName?: string): SecurityHeaders {
  return {
    ...embedHeaders(domainName),
    "Content-Security-Policy": `${policyFor(domainName)}; frame-ancestors 'none'`,
    "X-Frame-Options": "DENY",
  };
}

export const SECURITY_HEADERS = hallHeaders();
