import { fileURLToPath } from "node:url";

/** In a checkout this code runs as TypeScript; in an installed package it is compiled, one folder down in `dist/`. */
export const FROM_SOURCE = import.meta.url.endsWith(".ts");

/** The folder that holds `package.json`, wherever the process was started. */
export const ROOT = fileURLToPath(new URL(FROM_SOURCE ? "../.." : "../../..", import.meta.url));
