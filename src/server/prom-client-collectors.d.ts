// prom-client has no types for its collectors one by one.
declare module 'prom-client/lib/metrics/*' {
  import type { Registry } from 'prom-client';

  export default function register(registry: Registry): void;
}
