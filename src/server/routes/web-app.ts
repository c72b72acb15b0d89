import type { Route } from './route.ts';

export const webAppRoute: Route = () => false;
