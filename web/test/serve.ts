/** Serves dist/web on a free local port, under a sub-path that the build knows nothing of. */

import { fileURLToPath } from "node:url";
import { preview } from "vite";

export default async function serve() {
  const server = await preview({
    root: fileURLToPath(new URL("..", import.meta.url)),
    configFile: false,
    base: "/some/path/",
    build: { outDir: "../dist/web" },
    preview: { host: "127.0.0.1", port: 0 },
  });
  process.env.PLAYER_URL = server.resolvedUrls?.local[0];
  return () => server.close();
}
