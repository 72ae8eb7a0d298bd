import { expect, test } from "vitest";
import { press, type, visit } from "./browser.js";

const ifid = "7D1C4B0E-52A7-4E0B-9C61-3F2A8D5E6B14";
const world = `title: A "Quay"
blurb: Boats <and> gulls.
ifid: ${ifid}
options: {emphasis: true}
theme: {background: "#102030", text: "#ffffff", font: sans}
cover: {file: boat.svg, alt: A boat.}
rooms:
  quay:
    description: The *Anne* is **late**.
    verbs:
      say -> *: {say: "You say \${text}.", sound: gull.wav}
`;
const files = {
  "boat.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><script>top.ran = 1</script></svg>',
  "gull.wav": "RIFF",
};
const countSounds = (page) =>
  page.addInitScript("HTMLMediaElement.prototype.play = async function () { (window.heard ??= []).push(this.src); }");

test("a page shows pictures, emphasis and its theme, and carries its card", async () => {
  const { page } = await visit(world, { files });
  await expect.poll(() => page.getByAltText("A boat.").evaluate((image) => image.naturalWidth)).toBe(40);
  expect(await page.evaluate("window.ran")).toBeUndefined();
  expect([await page.textContent(".entry em"), await page.textContent(".entry strong")]).toEqual(["Anne", "late"]);
  expect(await type(page, "say *hello*")).toContain("You say *hello*.");
  const colour = await page.locator(".frame").evaluate((frame) => getComputedStyle(frame).backgroundColor);
  expect(colour).toBe("rgb(16, 32, 48)");
  const card = ["ifiction:ifid", "og:title", "og:description"].map((name) =>
    page.getAttribute(`meta[property="${name}"]`, "content"),
  );
  expect(await Promise.all(card)).toEqual([ifid, 'A "Quay"', "Boats <and> gulls."]);
});

test("a sound is played unless the page is muted", async () => {
  const { page } = await visit(world, { files, prepare: countSounds });
  await type(page, "say hi");
  await press(page, "Mute");
  await type(page, "say hi");
  expect(await page.evaluate("window.heard")).toEqual([`data:audio/wav;base64,${btoa("RIFF")}`]);
  await press(page, "Mute");
  await type(page, "say hi");
  expect(await page.evaluate("window.heard.length")).toBe(2);
});
