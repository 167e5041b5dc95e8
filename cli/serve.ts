import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { packageFile } from "../sim/pool/package.node.js";
import { refuse } from "../sim/problem.js";
import { integer } from "../sim/schema.js";
import { text } from "../sim/text.js";
import { type Context, checked } from "./context.js";
import { stopOnInterrupt } from "./playing.js";

/** A browser keeps a page's state by its port, so the usual one is fixed. */
const USUAL_PORT = 7340;

async function listen(page: Buffer, port: number): Promise<string> {
  const { createServer } = await import("node:http");
  const server = createServer(({ url = "" }, response) => {
    if (/^\/(index\.html)?(\?|$)/.test(url))
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" }).end(page);
    else response.writeHead(404).end();
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE" && error.code !== "EACCES") throw error;
    refuse(
      text(
        `port ${port} is in use, or closed to you. Choose another with --port`,
        `ポート ${port} は使用中か、使用できません。--port で別の番号を指定してください`,
      ),
    );
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

export function addServe(context: Context): void {
  const { say, program, tell } = context;
  program
    .command("serve")
    .description(say("open the GM's page in a browser", "GM用のページをブラウザーで開く"))
    .option(
      "--port <n>",
      say(
        `the port on loopback (default: ${USUAL_PORT}; 0 takes a free one)`,
        `ポート番号（既定：${USUAL_PORT}、0 で自動）`,
      ),
      checked("--port", integer(0, 65_535)),
    )
    .option("--no-open", say("only print the address", "アドレスの表示だけにする"))
    .action(async ({ port = USUAL_PORT, open }: { readonly port?: number; readonly open: boolean }) => {
      const file = packageFile("dist", "web", "index.html");
      const address = await listen(await readFile(file), port);
      stopOnInterrupt(context);
      process.stdout.write(`${address}\n`);
      tell(say(`Ctrl-C stops it. The same page works offline: ${file}`, `Ctrl-C で終了します。オフライン用：${file}`));
      // Without a browser, the printed address is enough.
      if (open && process.stdout.isTTY) await (await import("open")).default(address).catch(() => {});
    });
}
