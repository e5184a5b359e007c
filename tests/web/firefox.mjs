// `node firefox.mjs PAGE FOLDER SLICE` takes the main path through the page in Firefox, and writes what it saw as
// JSON. Downloads go to the folder.
/* global history, location -- some of its functions run in the page */
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const puppeteer = createRequire(new URL("../../build-node/", import.meta.url))("puppeteer-core");
const [html, folder, slice] = process.argv.slice(2);
const PATIENCE_MS = 90_000;
const TO_OWN_FOLDER = 2;

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  userDataDir: join(folder, "profile"),
  timeout: PATIENCE_MS,
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: { "browser.download.folderList": TO_OWN_FOLDER, "browser.download.dir": folder },
});
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const seen = { errors: [] };
  page.on("pageerror", (error) => seen.errors.push(String(error)));
  const settle = () => page.waitForSelector("main[aria-busy=false]");
  const textOf = async (selector) => (await page.waitForSelector(selector)).evaluate((element) => element.innerText);
  const click = async (selector) => (await page.waitForSelector(selector)).click();
  const type = async (name, text) => {
    await page.$eval(`[name=${name}]`, (field) => (field.focus(), field.select()));
    await page.keyboard.type(text);
    await settle();
  };

  await page.goto(`${pathToFileURL(html)}#shape=round&seed=7`);
  await settle();
  await click("[value=rect]");
  await settle();
  await type("size", "40x30");
  await click("[aria-label='16 mm marble']");
  seen.refusal = await textOf(".refusal");
  await page.evaluate(() => history.back());
  await page.waitForSelector(".refusal", { hidden: true });
  await click(".form summary");
  await type("seed", "7");
  await page.select("[name=difficulty]", "any");
  await settle();

  await click(".downloads .main");
  seen.steps = await textOf(".steps");
  await (await page.$(".offer [type=file]")).uploadFile(slice);
  seen.verdict = await textOf(".verdict");

  await type("bed", "220x220");
  await page.waitForFunction(() => location.hash === "#shape=rect&seed=7&size=40x30");
  await page.reload();
  await settle();
  seen.bed = await page.$eval("[name=bed]", (field) => field.value);
  seen.title = await page.title();
  process.stdout.write(JSON.stringify(seen));
} finally {
  await browser.close();
}
