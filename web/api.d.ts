// The API's types, as the page's comments name them. `npm run types` makes build/openapi.d.ts.

import type { components, paths } from "../build/openapi.js";

/** The page holds a tuple as any other array. */
type Plain<T> = T extends (infer Item)[]
  ? Plain<Item>[]
  : T extends object
    ? { [Key in keyof T]: Plain<T[Key]> }
    : T;
/** A reply has every field, also those that have a default. */
type Whole<T> = T extends object ? { [Key in keyof T]-?: Whole<T[Key]> } : T;
type Json<T> = { content: { "application/json": T } };
type Operation<R extends Route> = paths[`/api/${R}`][keyof paths[`/api/${R}`]];
type Routes<Path> = Path extends `/api/${infer R}` ? R : never;

declare global {
  /** Each of the server's models, by its name in Python: `Api["Spot"]`. */
  type Api = Whole<Plain<components["schemas"]>>;

  /** A path under /api/. */
  type Route = Routes<keyof paths>;

  /** What a route is sent; undefined for a GET. */
  type Sent<R extends Route> =
    Operation<R> extends { requestBody: Json<infer T> } ? Plain<T> : undefined;

  /** What a route answers. */
  type Reply<R extends Route> =
    Operation<R> extends { responses: { 200: Json<infer T> } } ? Whole<Plain<T>> : never;

  /** The options of a verb, by name. */
  type Options = Api["Call"]["options"];
}
