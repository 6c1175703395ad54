import { button } from "./page";

/** Joins the room with this code, or opens a new one. Leaves the dialog open, and gives the code. */
export async function enterRoom(page, code?: string): Promise<string> {
  await button(page, "Room").click();
  if (code) await page.getByLabel("Room code").fill(code.toLowerCase());
  await button(page, code ? "Join" : "Open a new room").click();
  await page.locator(".line-state[data-state=connected]").waitFor();
  return page.locator(".room-code").textContent();
}
