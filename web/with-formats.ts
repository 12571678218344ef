/** Fetches the contest formats along with a module that needs them. */
export async function withFormats<Module>(loading: Promise<Module>): Promise<Module> {
  const [loaded] = await Promise.all([loading, import("./formats/screens.ts")]);
  return loaded;
}
