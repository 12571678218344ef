// Lambda puts its role's keys in variables. In a function's bundle this stands in for the SDK's search through
// profiles, SSO and metadata services, which would be a third of the code that a cold start must load.
export { fromEnv as defaultProvider } from "@aws-sdk/credential-provider-env";
