/** The Vite plugin that writes licenses.txt, for everything that the site redistributes. */

import fs from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { filesUnder, ROOT, read, wheelFolder } from "./cache.js";

/** @typedef {{name: string, version: string, author?: string, scope: string, licenses: {expression: string}[]}} Crate */

const CRATE_NOTICES = "web/build/licenses/rust-crates.txt";
const NOTICE_IN_WHEEL = /\.dist-info\/(LICEN|(licenses|sboms)\/).*[^/]$|\/LICENSE\.BSD$/;

function npmLicenses() {
  /** @type {Record<string, {version: string, license: string, dev?: boolean}>} */
  const packages = JSON.parse(read("package-lock.json").toString()).packages;
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev && !folder.includes("@types/"))
    .map(([folder, { version, license }]) => {
      const texts = [folder, `${folder}/dist`]
        .map((place) => path.join(ROOT, place))
        .filter((place) => fs.existsSync(place))
        .flatMap((place) => fs.readdirSync(place).map((name) => path.join(place, name)))
        .filter((file) => /^licen[cs]e/i.test(path.basename(file)))
        .map((file) => read(file).toString());
      return [`${folder.split("node_modules/").at(-1)} ${version} (${license})`, ...texts].join(
        "\n\n",
      );
    });
}

/**
 * A wheel built from Rust lists what it was compiled from in a bill of materials.
 * @param {string} bill
 */
function crates(bill) {
  /** @type {Crate[]} */
  const listed = JSON.parse(bill).components;
  const compiled = listed.filter(({ scope }) => scope === "required");
  const headings = read(CRATE_NOTICES)
    .toString()
    .split(/^-{80}$/m)
    .filter((_, at) => at % 2);
  const covered = headings.join().split(/[\s,]+/);
  const lacking = compiled.filter(({ name }) => !covered.includes(name)).map(({ name }) => name);
  if (lacking.length > 0) throw new Error(`${CRATE_NOTICES} lacks ${lacking.join(", ")}`);
  return compiled
    .map(({ name, version, author, licenses }) =>
      [`${name} ${version}`, licenses[0].expression, author].filter(Boolean).join("; "),
    )
    .join("\n");
}

function wheelLicenses() {
  return filesUnder(wheelFolder("site-wheels"))
    .filter((file) => file.endsWith(".whl"))
    .map((wheel) => {
      const files = unzipSync(read(wheel), {
        filter: ({ name }) => NOTICE_IN_WHEEL.test(name),
      });
      const texts = Object.entries(files).map(([name, bytes]) => {
        const text = strFromU8(bytes);
        return `${name}:\n\n${name.includes("/sboms/") ? crates(text) : text}`;
      });
      if (texts.length === 0) throw new Error(`${path.basename(wheel)} holds no licence`);
      return [path.basename(wheel).split("-", 2).join(" "), ...texts].join("\n\n");
    });
}

/** @returns {import("vite").Plugin} */
export function licenses() {
  return {
    name: "licenses",
    generateBundle() {
      const sections = [
        `Namu Lab\nEach sample table's credit and licence are shown with it.\n\n${read("LICENSE")}`,
        ...filesUnder("web/build/licenses").map((file) => read(file).toString()),
        ...wheelLicenses(),
        ...npmLicenses(),
      ];
      // The mark tells browsers that the text is UTF-8, which many hosts do not.
      const source = `\uFEFF${sections.join(`\n\n${"#".repeat(100)}\n`)}`;
      this.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  };
}
