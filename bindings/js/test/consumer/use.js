/** Uses all three entries, however they were loaded, and returns what came of it. */
export async function use(direct, worker, grid) {
  const controller = new AbortController();
  const endless = worker.generate({ size: 25, minimal: true, signal: controller.signal });
  const progress = [];
  const onProgress = ({ done }) => progress.push(done);
  const [fromWorker] = await worker.generateMany(3, { seed: "consumer", onProgress });
  controller.abort();
  return {
    direct: direct.generate({ seed: "consumer" }),
    fromWorker,
    done: progress.at(-1),
    aborted: await endless.catch((error) => error instanceof direct.SudokilnError && error.code),
    unique: grid.hasUniqueSolution(grid.generateSudoku()),
    hint: new direct.Game(fromWorker).hint({ lang: "zh" }).text,
  };
}
