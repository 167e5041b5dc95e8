import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { scratchFolder } from "../scratch.testkit.js";
import { findChromium } from "../scripts/chromium.js";

const RED = "セイバー 真名：アオイ Lv60 筋50 耐50 敏40 魔20 運30 宝40";
const BLUE = "ランサー 真名：カイ Lv55 筋40 耐30 敏60 魔30 運10 宝40";
const DUEL = `${RED}\nvs\n${BLUE}`;

const server = spawn(process.execPath, ["dist/cli.js", "serve", "--port", "0"]);
const address = String(await once(server.stdout, "data")).trim();
const browser = await chromium.launch({ executablePath: findChromium() });

afterAll(async () => {
  server.kill();
  await browser.close();
});

/** Every test also holds the page to no error, no dialog, and no request but for itself. */
async function open(url = address, options = {}) {
  const context = await browser.newContext({
    locale: "en",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const paste = (page, text) => page.getByRole("textbox", { name: "Sheets" }).fill(text);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, fighter, label) =>
  page.locator(`.fighter[aria-label="${fighter}"]`).getByLabel(label, { exact: true });
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const figures = (page) => eventually(() => page.locator(".chances b").allTextContents());
const words = (page, selector) => eventually(() => page.locator(selector).first().innerText());

async function copied(page, button) {
  await press(page, button);
  await page.getByText("Copied").first().waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function onCommandLine(page, command) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export a scenario")]);
  const file = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(file);
  return JSON.parse(execFileSync(process.execPath, ["dist/cli.js", command, file, "--json"], { stdio: "pipe" }));
}

async function duel(url) {
  const page = await open(url);
  await paste(page, DUEL);
  for (const select of await page.getByLabel("Seal policy").all()) await select.selectOption("never");
  await figures(page).toEqual(["65%", "35%"]);
  return page;
}

describe("from paste to odds", () => {
  test("taisen, in the file opened from disk: (85 + 25 + 95 + 55) / 4, with its working, advice and a sample", async () => {
    const page = await duel(pathToFileURL(resolve("dist/web/index.html")).href);
    await words(page, ".working").toMatch(/STR 50:40\s+25%\s+70\s+\+10\s+\+5\s+\+0\s+85%/);
    await words(page, "output").toBe("アオイ: Wins on 1-65");
    await page.getByRole("img", { name: "How to spend seals" }).waitFor();
    await page.getByText("A sample fight").click();
    await words(page, ".story").toMatch(/(アオイ|カイ) wins\.$/);
  });

  test.each(["toshiaki", "rolldice"])("%s, whose export gives the same figures on the command line", async (game) => {
    const page = await open();
    await page.getByLabel("Game").selectOption(game);
    await press(page, "Use an example");
    const sheets = await page.getByRole("textbox", { name: "Sheets" }).inputValue();
    await paste(page, sheets.replace("蒼井の剣士", "アオイ"));
    await words(page, ".chances span").toBe("アオイ");
    const { bySide } = await onCommandLine(page, "odds");
    await figures(page).toEqual(Object.values(bySide).map(({ rate }) => `${(100 * rate).toFixed(1)}%`));
  });

  test("the odds follow a value, a charm, a pick and a house rule, and an edit can be undone", async () => {
    const page = await duel();
    await field(page, "アオイ", "Level").fill("６３");
    await figures(page).toEqual(["68%", "32%"]);
    await page.getByLabel("Player pick").selectOption("end");
    await page.getByLabel("GM pick").selectOption("agi");
    await page.getByLabel("Third pick").selectOption("mag");
    await figures(page).toEqual(["28%", "72%"]);
    await page.getByLabel("Charms").first().fill("1");
    await figures(page).toEqual(["33%", "67%"]);
    await page.reload();
    await figures(page).toEqual(["33%", "67%"]);
    await page.getByText("House rules").click();
    await page.getByLabel("Search").fill("saber.bonus.end");
    const bonus = page.getByLabel("classes.saber.bonus.end");
    await bonus.fill(String(Number(await bonus.getAttribute("placeholder")) + 4));
    await figures(page).toEqual(["37%", "63%"]);
    await press(page, "Undo");
    await figures(page).toEqual(["33%", "67%"]);
  });

  test("adding the class bonus keeps an edit", async () => {
    const page = await duel();
    await field(page, "アオイ", "Level").fill("70");
    await page.getByLabel("Class bonus, if").selectOption("add");
    await eventually(() => field(page, "アオイ", "STR").inputValue()).toBe("60");
    expect(await field(page, "アオイ", "Level").inputValue()).toBe("70");
  });

  test("an unknown value gives a range, a wrong one is named, and what was not read is listed", async () => {
    const page = await open();
    await paste(page, `${DUEL.replace("運10", "運？")}\n○秘策　満月の夜は強くなる。`);
    await figures(page).toEqual([expect.stringContaining("%–"), expect.stringContaining("%–")]);
    await words(page, ".doubt").toMatch(/line 3: カイ: LUK[\s\S]*line 4: .*秘策/);
    await field(page, "カイ", "LUK").fill("many");
    await words(page, "[role=alert]").toContain("カイ: LUK: ");
    await figures(page).toEqual([]);
  });

  test("a Shift_JIS file and a workbook, opened together, are the two sides", async () => {
    const page = await open();
    const rows = [
      ["真名", "クラス", "Lv", "筋", "耐", "敏", "魔", "運", "宝"],
      ["カイ", "槍", 55, 40, 30, 60, 30, 10, 40],
    ];
    const saber = Buffer.from([0x8c, 0x95]);
    await page.getByLabel("Open files").setInputFiles([
      {
        name: "red.csv",
        mimeType: "text/csv",
        buffer: Buffer.concat([
          Buffer.from("name,class,lv,str,end,agi,mag,luk,np\r\nAoi,"),
          saber,
          Buffer.from(",60,50,50,40,20,30,40\r\n"),
        ]),
      },
      { name: "blue.xlsx", mimeType: "application/zip", buffer: await writeWorkbook(rows).toBuffer() },
    ]);
    await words(page, ".working").toMatch(/Aoi\s+\S+\s+Saber\s+60\s+50[\s\S]*Lancer\s+55\s+40\s+30\s+60/);
  });
});

test.each(["taisen", "toshiaki", "rolldice"])(
  "a %s war has survival curves, and the command line's rates",
  async (game) => {
    const page = await open();
    await page.getByLabel("Game").selectOption(game);
    await press(page, "Who wins the war?");
    await press(page, "Use an example");
    await page.getByLabel("Wars to play").selectOption("2000");
    await press(page, "Play the wars");
    await page.getByRole("img", { name: /surviv/i }).waitFor();
    const { bySide } = await onCommandLine(page, "run");
    const drawn = await page
      .locator(".chances li")
      .evaluateAll((items) =>
        items.map((item) => [
          item.querySelector("span").textContent,
          Number.parseFloat(item.querySelector("i + i").style.width),
        ]),
      );
    expect(drawn).toHaveLength(Object.keys(bySide).length);
    for (const [side, percent] of drawn) expect(percent).toBeCloseTo(100 * bySide[side].rate, 3);
  },
);

test("a long war shows progress, and stops", async () => {
  const page = await open();
  await press(page, "Who wins the war?");
  await press(page, "Use an example");
  await page.getByLabel("Wars to play").selectOption("1000000");
  await press(page, "Play the wars");
  await eventually(() => page.getByRole("progressbar").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await press(page, "Stop");
  await page.getByText("Stopped.").waitFor();
  await eventually(() => page.workers().length).toBe(1);
});

describe("a share link", () => {
  test("carries the edits to another browser", async () => {
    const page = await duel();
    await field(page, "カイ", "Level").fill("57");
    await figures(await open(await copied(page, "Copy a share link"))).toEqual(["63%", "37%"]);
  });

  test("leaves the table that is stored alone until an edit", async () => {
    const link = await copied(await duel(), "Copy a share link");
    const page = await open();
    await press(page, "Use an example");
    await words(page, ".chances span").toBe("赤の陣営");
    await page.goto(link);
    await figures(page).toEqual(["65%", "35%"]);
    await press(page, "日本語");
    await page.goto(address);
    await words(page, ".chances span").toBe("赤の陣営");
  });

  test("of format 1 still opens", async () => {
    const fragment = `v1.${gzipSync(readFileSync("web/state/format-1.json")).toString("base64url")}`;
    await figures(await open(`${address}#${fragment}`)).toEqual(["65%", "35%"]);
  });

  test("that is cut short, changed or newer is refused, and the table is kept", async () => {
    const page = await duel();
    const link = await copied(page, "Copy a share link");
    const changed = link.slice(0, -40) + (link.at(-40) === "A" ? "B" : "A") + link.slice(-39);
    for (const [broken, message] of [
      [link.slice(0, -20), "damaged"],
      [link.replace("#v1.", "#v2."), "newer"],
      [changed, "damaged"],
    ]) {
      await page.goto(broken);
      await words(page, "[role=alert]").toContain(message);
      await figures(page).toEqual(["65%", "35%"]);
    }
  });
});

test("a name that holds HTML stays text, here and through a link", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await duel();
  await field(page, "アオイ", "Name").fill(name);
  await page.getByLabel("Side", { exact: true }).first().fill(name);
  for (const one of [page, await open(await copied(page, "Copy a share link"))]) {
    await words(one, ".chances span").toBe(name);
    await words(one, ".working").toContain(name);
    expect(await one.locator("img[src=x]").count()).toBe(0);
  }
});

test("the spoiler-free view holds no true name and no enemy number, nor does its copied line", async () => {
  const page = await open();
  await paste(page, DUEL.replace("運10", "運1379"));
  await page.locator(".chances").waitFor();
  const before = await page.locator(".chances b").allTextContents();
  await page.getByLabel("Spoiler-free").check();
  await words(page, ".chances span").toBe("Saber's side");
  await figures(page).toEqual(before);
  const everything = await page.evaluate(() => [
    ...Array.from(document.querySelectorAll("main"), ({ innerHTML }) => innerHTML.replace(/src="data:[^"]*"/g, "")),
    ...Array.from(document.querySelectorAll("input, textarea"), ({ value }) => value),
  ]);
  expect([...everything, await copied(page, "Copy for the thread")].join()).not.toMatch(/アオイ|カイ|1379/);
});

test("on a Japanese phone it speaks Japanese, fits the screen, and works by keyboard", async () => {
  const page = await open(address, { locale: "ja", viewport: { width: 360, height: 740 } });
  for (let i = 0; i < 12 && (await page.evaluate(() => document.activeElement.textContent)) !== "例を使う"; i++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await words(page, "output").toMatch(/^赤の陣営：1～\d+で勝利/);
  await page.getByRole("img").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the server listens on loopback, serves nothing but the page, and names a port that is taken", async () => {
  const { hostname, port } = new URL(address);
  expect(hostname).toBe("127.0.0.1");
  expect((await fetch(`${address}package.json`)).status).toBe(404);
  const second = spawn(process.execPath, ["dist/cli.js", "serve", "--port", port, "--lang", "en"]);
  const [[message], [code]] = await Promise.all([once(second.stderr, "data"), once(second, "exit")]);
  expect([code, String(message)]).toEqual([2, expect.stringContaining(`port ${port} is in use`)]);
});

test("a browser without WebAssembly is told so plainly, and can still read sheets", async () => {
  const page = await open();
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await paste(page, DUEL);
  await words(page, ".answers").toMatch(/^The odds are worked out in WebAssembly, which is switched off/);
  await eventually(() => field(page, "アオイ", "Level").inputValue()).toBe("60");
});
