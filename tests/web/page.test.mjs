import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { PAGE } from "./browser.mjs";
import { PHONE, address, assertOnScreen, enter, error, follow, pageTest, stacks, step, text } from "./user.mjs";

test("the page is under 1 MB", () => assert.ok(statSync(PAGE).size < 1e6));

pageTest("the known answers hold in WebAssembly", "", async (page) => {
  const rows = readFileSync(new URL("../data/known_answers.tsv", import.meta.url), "utf8").trim().split("\n").slice(1);
  assert.ok(rows.length > 100);
  for (const [disks, pegs, rules, start, goal, at, disk, from, to, position] of rows.map((row) => row.split("\t"))) {
    await follow(page, `disks=${disks}&pegs=${pegs}&rules=${rules}&from=${start}&to=${goal}&step=${at}`);
    assert.match(await text(page, "caption"), new RegExp(`^Disk ${disk} from ${from} to ${to}(: solved)?$`));
    const expected = [..."ABCDEF".slice(0, pegs)].map((peg) => {
      const stack = [...position].flatMap((on, i) => (on === peg ? [disks - i] : []));
      return `${peg}: ${stack.join(" ") || "empty"}`;
    });
    assert.equal(await stacks(page), expected.join("; "));
  }
});

pageTest("every step of 64 disks can be reached exactly", "disks=64&step=2^63+1", async (page) => {
  assert.equal(await step(page), "9223372036854775809");
  assert.equal(await page.locator("#tower .disk").count(), 64);
  await page.click("#back");
  assert.equal(await text(page, "caption"), "Disk 64 from A to C");
  await page.click("[aria-label='The bit of disk 2']");
  assert.equal(await step(page), "9223372036854775810");
  assert.match(await text(page, "lesson"), /so disk 2 moves/);
  assert.equal(await address(page), "disks=64&step=9223372036854775810");
  await page.press("#slider", "End");
  assert.equal(await step(page), "18446744073709551615");
  await enter(page, "#step", "2^64");
  assert.match(await error(page, "#step"), /past the end/);
});

pageTest("it plays to the end, and pauses", "disks=3", async (page) => {
  await page.selectOption("#speed", "60");
  await page.click("#play");
  await page.waitForSelector("#stage.solved");
  assert.equal(await text(page, "caption"), "Disk 1 from A to C: solved");
  await page.selectOption("#speed", "1");
  await page.click("#play");
  await page.click("#play");
  assert.equal(await text(page, "play"), "Play");
  assert.ok(Number(await step(page)) < 7);
});

pageTest("Space and the arrows work wherever the last click was", "disks=3", async (page) => {
  if (await page.evaluate(() => matchMedia("(hover: hover)").matches)) assert.match(await page.innerText("#transport"), /Space plays/);
  await page.keyboard.press("ArrowRight");
  await page.click("[aria-label='The bit of disk 3']");
  await page.waitForFunction(() => document.activeElement === document.body);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await step(page), "4");
  await page.keyboard.press("Space");
  await page.waitForSelector("#stage.solved");
});

for (const puzzle of ["disks=0", "disks=3&to=A"]) {
  pageTest(`there is nothing to move in ${puzzle}`, puzzle, async (page) => {
    assert.equal(await text(page, "caption"), "There is nothing to move.");
    assert.ok(await page.isDisabled("#play"));
    await page.click("[data-mode=solve]");
    assert.equal(await text(page, "caption"), "There is nothing to move.");
  });
}

pageTest("a long search leaves the page alive", "", async (page) => {
  const turns = await page.evaluate(async () => {
    location.hash = "disks=15&pegs=4&from=AADADCCCCDADDDA&to=BDBABCDDACCDDCA";
    let turns = 0;
    for (; !document.querySelector("[data-disk='15']"); turns += document.querySelectorAll("[aria-busy]").length) await new Promise(requestAnimationFrame);
    return turns;
  });
  assert.ok(turns > 0);
  await follow(page, "disks=14&pegs=4&from=ADADCCCCDADDDA&to=DBABCDDACCDDCA");
  assert.equal(await text(page, "length"), "The shortest solution has 58 moves.");
});

pageTest("a phone shows the answer's box, a row of eight bits, and the bit that moves", "disks=8&mode=check", async (page) => {
  await assertOnScreen(page, "#answer");
  await page.click("[data-mode=watch]");
  const tops = await page.locator("#bits button").evaluateAll((bits) => bits.map((bit) => bit.offsetTop));
  assert.deepEqual(tops, Array(8).fill(tops[0]));
  for (const puzzle of ["disks=64&step=2^63+1", "disks=64&step=2^63", "disks=200&step=2^100"]) {
    await follow(page, puzzle);
    const [bit, all] = [await page.locator("#bits .moved").boundingBox(), await page.locator("#bits").boundingBox()];
    assert.ok(bit.y >= all.y && bit.y + bit.height <= all.y + all.height, puzzle);
  }
  await follow(page, "disks=64&step=2^64-1&labels=the+old+oak+tree,b,c".replaceAll("+", "%20"));
  assert.ok(await page.locator("#step").evaluate((field) => field.scrollWidth <= field.clientWidth));
  await page.locator("#tower").scrollIntoViewIfNeeded();
  await assertOnScreen(page, "#tower .name >> nth=0");
}, PHONE);

pageTest("labels stay text, and a phone needs no sideways scrolling", "disks=64&step=1e19&labels=<img>,b,c", async (page) => {
  for (const mode of ["check", "solve", "watch"]) {
    await page.click(`[data-mode=${mode}]`);
    assert.equal(await page.locator("img").count(), 0);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= 360);
  }
  assert.equal(await page.textContent("#tower .name"), "<img>");
}, { viewport: { width: 360, height: 740 } });
