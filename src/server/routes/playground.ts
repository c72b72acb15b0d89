import { type Route, sendText } from './route.ts';

/** GraphiQL, at `/graphql` in a browser. */
export const playgroundRoute: Route = async (path, _request, response) => {
  if (path !== '/graphql') return false;
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  return sendText(response, 200, renderGraphiQL({ title: 'Tallgrass' }), {
    'content-type': 'text/html; charset=utf-8',
  });
};
