import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Gauge, type Registry } from 'prom-client';
import heap from 'prom-client/lib/metrics/heapSizeAndUsed.js';
import heapSpaces from 'prom-client/lib/metrics/heapSpacesSizeAndUsed.js';
import memory from 'prom-client/lib/metrics/osMemoryHeap.js';
import cpu from 'prom-client/lib/metrics/processCpuTotal.js';
import maxFiles from 'prom-client/lib/metrics/processMaxFileDescriptors.js';
import openFiles from 'prom-client/lib/metrics/processOpenFileDescriptors.js';
import startTime from 'prom-client/lib/metrics/processStartTime.js';
import nodeVersion from 'prom-client/lib/metrics/version.js';

/**
 * Adds the standard metrics of a Node process, and returns what stops them. `collectDefaultMetrics` would
 * start a timer and an observer that nothing can stop, so this takes those of its collectors that start nothing.
 */
export function watchProcess(registry: Registry): () => void {
  for (const register of [cpu, startTime, memory, heap, heapSpaces, openFiles, maxFiles, nodeVersion]) {
    register(registry);
  }
  return watchEventLoop(registry);
}

/** With the names and the resolution of prom-client's own collector. */
function watchEventLoop(registry: Registry): () => void {
  const delays = monitorEventLoopDelay({ resolution: 10 });
  const statistics = {
    min: () => delays.min,
    max: () => delays.max,
    mean: () => delays.mean,
    stddev: () => delays.stddev,
    p50: () => delays.percentile(50),
    p90: () => delays.percentile(90),
    p99: () => delays.percentile(99),
  };
  // A registry collects in the order of registration, so this one sets the others before they are read.
  new Gauge({
    name: 'nodejs_eventloop_lag_seconds',
    help: 'The wait for a turn of the event loop during this scrape.',
    registers: [registry],
    async collect() {
      for (const { gauge, read } of gauges) gauge.set(delays.count > 0 ? read() / 1e9 : 0);
      delays.reset();
      const start = performance.now();
      await nextTurn();
      this.set((performance.now() - start) / 1000);
    },
  });
  const gauges = Object.entries(statistics).map(([statistic, read]) => ({
    read,
    gauge: new Gauge({
      name: `nodejs_eventloop_lag_${statistic}_seconds`,
      help: `The ${statistic} of the gaps between the ticks of a 10 ms timer, since the last scrape.`,
      registers: [registry],
    }),
  }));
  delays.enable();
  return () => void delays.disable();
}
