// Talking to the server.

/**
 * @typedef {boolean | number | string | string[] | null} Value
 * @typedef {{ cause: string, line?: number | null, column?: number | null }} Fault
 * @typedef {{ name: string, type: string, help: string, choices: string[], names: string[], default: Value, usual: string }} Option
 * @typedef {{ help: string, example: string, reads_input: boolean, options: Option[] }} Verb
 * @typedef {{ name: string, title: string, summary: string, rules: string, typing: string, shape: string, in_books: boolean, reads_pictures: boolean, verbs: Record<string, Verb> }} Kind
 * @typedef {{ outcome: string, notes: string[], value: any, text: string | null, svg: string | null, caption: string, error: Fault | null }} Result
 */

const LOST =
  "The server does not answer. Nothing is lost: start it again with “dominolab serve”, and go on.";

/** The server refused a request, or could not be reached. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.cause);
    this.fault = fault;
  }
}

/**
 * Return a signal that aborts when any of these does.
 * @param {...AbortSignal} signals
 */
export function anyOf(...signals) {
  const all = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) all.abort();
    signal.addEventListener("abort", () => all.abort(), { signal: all.signal });
  }
  return all.signal;
}

/**
 * Send a request, as a POST if it has a body. Aborting `signal` stops the server's search too.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function send(path, body, signal) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response;
  try {
    response = await fetch(`api/${path}`, { ...(body ? post : {}), signal });
  } catch (error) {
    if (signal?.aborted) throw error;
    banner.textContent = LOST;
    banner.hidden = false;
    throw new Refusal({ cause: "the server does not answer" });
  }
  banner.hidden = true;
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new Refusal(reply.error ?? { cause: `the server answered ${response.status}` });
}

/**
 * Send a request, and return its JSON.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(path, body, signal) {
  return (await send(path, body, signal)).json();
}

/**
 * Run a verb of the catalogue.
 * @param {{ kind: string, verb: string, data?: string, options?: Record<string, Value> }} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Result[]>}
 */
export async function call(request, signal) {
  return (await ask("call", request, signal)).results;
}

/** @type {Kind[] | undefined} */
let known;

/** @returns {Promise<Kind[]>} */
export async function kinds() {
  return (known ??= await ask("kinds"));
}
