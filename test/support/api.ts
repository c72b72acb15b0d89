import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print } from 'graphql';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { CreatePlayerDocument } from '../../src/client/generated.ts';

type Document<Result, Variables> = TypedDocumentNode<Result, Variables> | string;

const printed = new WeakMap();
export function textOf(document) {
  if (typeof document === 'string') return document;
  if (!printed.has(document)) printed.set(document, print(document));
  return printed.get(document);
}

/** The success of a result union. Throws on a refusal. */
export function ok<T extends { __typename?: string }>(result: T) {
  if (result.__typename === 'GameError') throw new Error(`Refused: ${JSON.stringify(result)}`);
  return result as Exclude<T, { __typename: 'GameError' }>;
}

const rootOf = (data) => Object.values(data)[0];

/** A subscription as a test reads it: the root field of each result so far, and how it ended. */
export class Feed<Event> {
  events: Event[] = [];
  /** Resolves to undefined on completion, to the GraphQL errors, or to the close event of a lost socket. */
  ended: Promise<unknown>;
  close = () => {};
  #finish;
  #over = false;
  #wake = () => {};

  constructor() {
    this.ended = new Promise((resolve) => {
      this.#finish = resolve;
    });
  }

  push(result) {
    if (result.errors) return this.end(result.errors);
    this.events.push(rootOf(result.data) as Event);
    this.#wake();
  }

  end(reason?) {
    this.#over = true;
    this.#finish(reason);
    this.#wake();
  }

  /** Waits until `test` holds for the events so far, and returns them. */
  async until(test: (events: Event[]) => unknown) {
    while (!test(this.events)) {
      if (this.#over)
        throw new Error(`The feed ended with ${JSON.stringify([await this.ended, this.events])}`);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return [...this.events];
  }

  /** Waits for the first `count` events. */
  async take(count) {
    return (await this.until((events) => events.length >= count)).slice(0, count);
  }
}

/** A plain client of one node, with no retries, so that tests see just what the server does. */
export class Api {
  url: string;
  token: string | undefined;
  /** The player's id, for an Api from `newPlayer`. */
  id = '';

  constructor(url, token?) {
    this.url = url;
    this.token = token;
  }

  get headers(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  /** The same player through another node. */
  via({ url }) {
    return Object.assign(new Api(url, this.token), { id: this.id });
  }

  async newPlayer(variables: { name?: string; seed?: string; timeZone?: string } = {}) {
    const { token, player } = ok(await this.get(CreatePlayerDocument, { name: 'Tester', ...variables }));
    return Object.assign(new Api(this.url, token), { id: player.id });
  }

  post(document, variables?, init: RequestInit = {}) {
    return fetch(`${this.url}/graphql`, {
      method: 'POST',
      body: JSON.stringify({ query: textOf(document), variables }),
      ...init,
      headers: { 'content-type': 'application/json', ...this.headers, ...init.headers },
    });
  }

  /** The whole response: `data` and `errors`. */
  async raw(document, variables?) {
    return (await this.post(document, variables)).json();
  }

  /** The code of the first top-level error, if there is one. */
  async errorCode(document, variables?) {
    return (await this.raw(document, variables)).errors?.[0].extensions.code;
  }

  /** The value of the operation's first root field. Throws on a top-level error. */
  async get<Result, Variables>(document: Document<Result, Variables>, variables?: Variables) {
    const { data, errors } = await this.raw(document, variables);
    if (errors) throw new Error(`${errors[0].extensions?.code}: ${errors[0].message}`);
    return rootOf(data) as Result[keyof Result];
  }

  /** A stock graphql-ws client. */
  socket(options = {}) {
    const url = `${this.url.replace('http', 'ws')}/graphql`;
    return createClient({
      url,
      webSocketImpl: WebSocket,
      retryAttempts: 0,
      connectionParams: this.headers,
      ...options,
    });
  }

  subscribe<Result, Variables>(
    document: Document<Result, Variables>,
    variables?: Variables,
    transport = 'ws',
  ) {
    const feed = new Feed<Result[keyof Result]>();
    if (transport === 'sse') this.#stream(feed, document, variables);
    else {
      feed.close = this.socket().subscribe(
        { query: textOf(document), variables: variables as Record<string, unknown> },
        {
          next: (result) => feed.push(result),
          error: (error) => feed.end(error),
          complete: () => feed.end(),
        },
      );
    }
    return feed;
  }

  async #stream(feed, document, variables) {
    const abort = new AbortController();
    feed.close = () => abort.abort();
    try {
      const response = await this.post(document, variables, {
        signal: abort.signal,
        headers: { accept: 'text/event-stream' },
      });
      if (response.headers.get('content-type') !== 'text/event-stream')
        return feed.push(await response.json());
      let buffer = '';
      for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        const blocks = (buffer + text).split('\n\n');
        buffer = blocks.pop() ?? '';
        for (const block of blocks) {
          if (block.startsWith('event: complete')) return feed.end();
          if (block.startsWith('event: next'))
            feed.push(JSON.parse(block.slice(block.indexOf('data: ') + 6)));
        }
      }
      feed.end(new Error('The stream was cut.'));
    } catch (error) {
      feed.end(abort.signal.aborted ? undefined : error);
    }
  }
}
