// Loaded into the station by the memory benchmark: on a signal, it reports its live memory.
process.on('SIGUSR2', () => {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  console.error(`live bytes ${heapUsed + external}`);
});
