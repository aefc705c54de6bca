/** How long a test waits for anything, in milliseconds. */
export const PATIENCE = Number(process.env.PARLOUR_PATIENCE ?? 30_000);

/** Waits until `condition`, which may be async, gives a true value, and returns that value. */
export async function until(condition) {
  const deadline = Date.now() + PATIENCE;
  // Each look costs the browser some work, so a long wait looks less often.
  for (let pause = 25; ; pause = Math.min(pause * 1.2, 150)) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
    await new Promise((wake) => setTimeout(wake, pause));
  }
}
