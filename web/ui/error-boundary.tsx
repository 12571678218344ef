import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";

interface ErrorBoundaryProps {
  fallback: ComponentChildren;
  children: ComponentChildren;
}

/** Shows `fallback` once anything inside has thrown, and keeps the rest of the page working. */
export function ErrorBoundary({ fallback, children }: ErrorBoundaryProps): JSX.Element {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  return <>{error ? fallback : children}</>;
}
