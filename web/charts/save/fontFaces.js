/** @param {string} ranges such as "U+20-7e, U+ac00" @param {number[]} letters */
function covers(ranges, letters) {
  return [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/gi)].some(([, first, last = first]) => {
    const [low, high] = [first, last].map((digits) => Number.parseInt(digits, 16));
    return letters.some((letter) => letter >= low && letter <= high);
  });
}

/** @param {string} url @returns {Promise<string>} */
async function asData(url) {
  const blob = await (await fetch(url)).blob();
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
  });
}

/** Load the parts of the page's font that `text` needs, and give them as CSS that holds them whole.
 * @param {Document} page @param {string} text */
export async function fontFaces(page, text) {
  const { fontFamily } = /** @type {Window} */ (page.defaultView).getComputedStyle(page.body);
  await page.fonts.load(`1em ${fontFamily}`, text);
  const letters = [...new Set(text)].map((letter) => letter.codePointAt(0) ?? 0);
  const needed = [...page.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ style }) => fontFamily.includes(style.getPropertyValue("font-family")))
    .filter(({ style }) => covers(style.getPropertyValue("unicode-range"), letters));
  const faces = needed.map(async ({ cssText, parentStyleSheet }) => {
    const [, path] = /url\("?([^")]+)/.exec(cssText) ?? [];
    return cssText.replace(
      path,
      await asData(new URL(path, parentStyleSheet?.href ?? page.baseURI).href),
    );
  });
  return (await Promise.all(faces)).join("");
}
