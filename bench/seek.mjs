// Drags the slider of 64 disks to 200 places, and prints the 95th percentile in milliseconds.
import { launch, open } from "../tests/web/browser.mjs";

const browser = await launch();
const page = await open(browser, "disks=64");
const times = await page.evaluate(() =>
  Array.from({ length: 200 }, (_, i) => {
    const slider = document.getElementById("slider");
    const began = performance.now();
    slider.value = String((i * 7919 + 1) % Number(slider.max));
    slider.dispatchEvent(new Event("input"));
    document.body.getBoundingClientRect();
    return performance.now() - began;
  }),
);
console.log(times.sort((a, b) => a - b)[190]);
await browser.close();
