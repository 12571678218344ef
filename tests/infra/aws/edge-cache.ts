// What CloudFront's guide says of a cache policy: what makes the key, and how long a reply is kept.

const keyedHeadersOf = ({ ParametersInCacheKeyAndForwardedToOrigin: { HeadersConfig } }) =>
  HeadersConfig.HeaderBehavior === "whitelist" ? HeadersConfig.Headers.map((name) => name.toLowerCase()) : [];

/** The parts of a request that are in the cache's key. These, and only these, also reach the origin. */
export function keyedParts(policy, { query, headers }) {
  const { QueryStringBehavior } = policy.ParametersInCacheKeyAndForwardedToOrigin.QueryStringsConfig;
  return {
    query: QueryStringBehavior === "all" ? query : "",
    headers: Object.fromEntries(Object.entries(headers).filter(([name]) => keyedHeadersOf(policy).includes(name))),
  };
}

/** A minimum above zero overrules even `private` and `no-store`. */
function secondsKept({ MinTTL, DefaultTTL, MaxTTL }, { statusCode, headers = {} }) {
  const control = headers["cache-control"] ?? "";
  if (statusCode !== 200) return 0;
  if (/private|no-store|no-cache/.test(control)) return MinTTL;
  const asked = /s-maxage=(\d+)/.exec(control)?.[1] ?? /max-age=(\d+)/.exec(control)?.[1] ?? DefaultTTL;
  return Math.min(MaxTTL, Math.max(MinTTL, Number(asked)));
}

/** Gives a function that answers from the cache, or else from `fetchReply`. */
export function newCache(clock) {
  const kept = new Map();
  const now = () => (clock.edgeStoppedAt ?? Date.now()) + clock.ahead;
  const marked = (reply, how) => ({ ...reply, headers: { ...reply.headers, "x-cache": `${how} from cloudfront` } });

  return async (policy, request, fetchReply) => {
    const key = JSON.stringify([request.path, keyedParts(policy, request)]);
    const copy = kept.get(key);
    if (copy?.until > now()) return marked(copy.reply, "Hit");
    const reply = await fetchReply();
    // While the origin fails, an expired copy is served, unless it ruled that out.
    if (copy && reply.statusCode >= 500 && !/stale-if-error=0/.test(copy.reply.headers["cache-control"]))
      return marked(copy.reply, "Hit");
    const seconds = secondsKept(policy, reply);
    if (seconds) kept.set(key, { reply, until: now() + seconds * 1000 });
    return marked(reply, "Miss");
  };
}
