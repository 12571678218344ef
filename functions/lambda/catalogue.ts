import { catalogueRoutes } from "../hall/catalogue.ts";
import { serve } from "../http/serve.ts";
import { settingsFromEnvironment } from "./environment.ts";

export const handler = serve(catalogueRoutes, settingsFromEnvironment());
