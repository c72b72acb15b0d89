// Loaded into every measured process. It answers the driver with what the process has used so far.
process.on('message', (question) => {
  if (question === 'memory') {
    globalThis.gc();
    globalThis.gc();
  }
  const { user, system } = process.cpuUsage();
  process.send({
    cpu: user + system,
    peak: process.resourceUsage().maxRSS * 1024,
    memory: question === 'memory' ? process.memoryUsage() : undefined,
  });
});
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
