// Finds text that is clipped, overlaps or leaves the screen, and parts that are out of view.

/** Runs in the page. `inView` are selectors of what must be wholly on the screen, unscrolled. */
function findFaults(inView) {
  const faults = [];
  const root = document.querySelector(":modal") ?? document.body;
  const name = (element) => `${element.closest("[id]").id} ${element.localName} “${element.textContent.trim().slice(0, 30)}”`;
  const cut = (a, b) => ({ left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) });
  const meet = (a, b, slack) => ((it) => it.right - it.left > slack && it.bottom - it.top > slack)(cut(a, b));
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const around = (element) => (element && element !== document.documentElement ? [element, ...(element === root ? [] : around(element.parentElement))] : []);
  const isUnseen = (element) => around(element).some((it) => getComputedStyle(it).clipPath !== "none") || !element.checkVisibility({ visibilityProperty: true });

  /** What shows of `box`, which is inside `element`. Whatever cannot be scrolled to is a fault. */
  function shown(box, element, mayScroll) {
    const scrolls = { x: false, y: false };
    const pageScrolls = document.documentElement.scrollHeight > innerHeight;
    const frames = around(element).map((it) => [getComputedStyle(it), it.getBoundingClientRect()]);
    frames.push([{ overflowX: "hidden", overflowY: pageScrolls ? "auto" : "hidden" }, screen]);
    for (const [style, frame] of frames) {
      // Words that are cut short on purpose say so with an ellipsis.
      scrolls.x ||= style.textOverflow === "ellipsis" || (mayScroll && style.whiteSpace === "pre" && style.overflowX === "auto");
      scrolls.y ||= mayScroll && (style.overflowY === "auto" || (style.webkitLineClamp ?? "none") !== "none");
      if (style.overflowX === "visible" || style.display === "contents") continue;
      const outX = box.left < frame.left - 1 || box.right > frame.right + 1;
      const outY = box.top < frame.top - 1.5 || box.bottom > frame.bottom + 1.5;
      if ((outX && !scrolls.x) || (outY && !scrolls.y)) faults.push(`${frame === screen ? "off the screen" : "clipped"}: ${name(element)}`);
      box = cut(box, frame);
    }
    return box;
  }

  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || element.closest("select, textarea, svg, #script-lines") || isUnseen(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const whole = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      const holder = element.closest("button, #turn, #strip, .panel, #coach");
      const frame = holder?.getBoundingClientRect();
      const spills = frame?.width && getComputedStyle(element).textOverflow !== "ellipsis" && getComputedStyle(holder).textOverflow !== "ellipsis" && (left < frame.left - 1 || right > frame.right + 1);
      if (spills) faults.push(`spills: ${name(element)}`);
      texts.push([shown(whole, element, true), element]);
    }
  }
  const board = root.querySelector("#board")?.getBoundingClientRect();
  for (const [index, [box, element]] of texts.entries()) {
    if (board && meet(box, board, -2) && meet(box, box, 0)) faults.push(`touches the board: ${name(element)}`);
    for (const [other, second] of texts.slice(0, index)) {
      // The tabs stay put while their page scrolls under them.
      if (second !== element && meet(box, other, 1) && !second.closest("#study-tabs")) faults.push(`overlaps: ${name(element)} and ${name(second)}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const selector of inView) {
    const element = document.querySelector(selector);
    if (!element?.checkVisibility()) faults.push(`missing: ${selector}`);
    else shown(element.getBoundingClientRect(), element, false);
  }
  return [...new Set(faults)];
}

/** Each fault in the layout of a page, in words. */
export const layoutFaults = (page, inView) => page.evaluate(findFaults, inView);
