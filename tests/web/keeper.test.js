import { readFileSync } from "node:fs";
import { computed } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";

/** The keys are its own properties, as in a browser. */
function storage(items = {}) {
  const methods = {
    getItem: (key) => (Object.hasOwn(store, key) ? store[key] : null),
    setItem: (key, text) => Object.assign(store, { [key]: text }),
    removeItem: (key) => delete store[key],
  };
  const store = Object.assign(Object.create(methods), items);
  return store;
}

/** The keeper as a newly loaded page has it. */
function reloaded() {
  vi.resetModules();
  return import("../../web/work/keeper.js");
}

function fixture(version) {
  const file = new URL(`../fixtures/lab/${version}/storage.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}

function refuseWrites(name) {
  Object.getPrototypeOf(localStorage).setItem = () => {
    throw new DOMException("", name);
  };
}

const DRAFT = { kind: "exercise", part: "draft", isWhole: (text) => text.length > 0 };
const anything = (kind, part, lasts) => ({ kind, part, lasts, isWhole: () => true });
let page;

beforeEach(() => {
  page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("localStorage", storage());
  vi.stubGlobal("sessionStorage", storage());
});

test("pieces outlast a reload, are listed newest first and are forgotten one by one", async () => {
  const before = (await reloaded()).keeper(DRAFT);
  for (const id of ["gini", "__proto__", "a/b"]) before.set(`${id} code`, id);
  before.set("better", "gini");
  const after = (await reloaded()).keeper(DRAFT);
  after.forget("a/b");
  expect(after.list().map(({ id, value }) => [id, value])).toEqual([
    ["gini", "better"],
    ["__proto__", "__proto__ code"],
  ]);
});

test("a tab sees another's change, and neither overwrites the other's piece", async () => {
  const [here, there] = [(await reloaded()).keeper(DRAFT), (await reloaded()).keeper(DRAFT)];
  const shown = computed(() => here.get("b"));
  expect(shown.value).toBeUndefined();
  there.set("theirs", "b");
  page.dispatchEvent(Object.assign(new Event("storage"), { key: "namulab/exercise/draft/b" }));
  expect(shown.value).toBe("theirs");
  here.set("mine", "a");
  expect([there.get("a"), there.get("b")]).toEqual(["mine", "theirs"]);
});

test.each([
  ['{"version":2,"value":"x"}', "newer"],
  ['{"version":1,"value":null}', "damaged"],
  ['{"version":0,"value":"x"}', "damaged"],
  ["{", "damaged"],
])("%s is reported as %s, and stays until it is forgotten", async (text, why) => {
  localStorage.setItem("namulab/exercise/draft/", text);
  const drafts = (await reloaded()).keeper(DRAFT);
  drafts.set("for this visit");
  expect([drafts.get(), drafts.unreadable()]).toEqual(["for this visit", { why, text }]);
  drafts.forget();
  expect([drafts.get(), drafts.hasUnreadable()]).toEqual([undefined, false]);
});

test("an earlier version is upgraded", async () => {
  (await reloaded()).keeper(DRAFT).set("a\nb");
  const lines = { ...DRAFT, version: 2, upgrade: (text) => text.split("\n") };
  expect((await reloaded()).keeper(lines).get()).toEqual(["a", "b"]);
});

test.each([
  ["QuotaExceededError", "full"],
  ["SecurityError", "blocked"],
])("after a %s the value stays in memory, and leaving is questioned", async (name, refusal) => {
  const drafts = (await reloaded()).keeper({ ...DRAFT, warnsOnLeaving: true });
  const mayLeave = () => page.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  drafts.set("stored");
  expect(mayLeave()).toBe(true);
  refuseWrites(name);
  drafts.set("refused");
  expect([drafts.get(), drafts.refusal(), mayLeave()]).toEqual(["refused", refusal, false]);
});

test("only the newest are kept where there is a limit", async () => {
  const drafts = (await reloaded()).keeper({ ...DRAFT, most: 2 });
  for (const id of "abac") drafts.set("x", id);
  expect(drafts.list().map(({ id }) => id)).toEqual(["c", "a"]);
});

test("forgetting a kind reaches memory, unvisited pages and the first release's keys", async () => {
  Object.assign(localStorage, fixture("version-1").local);
  sessionStorage.setItem("namulab.split", '{"table":"secret"}');
  (await reloaded()).keeper(anything("table", "unvisited")).set("secret");
  const { keeper, memoryKeeper, forgetKinds } = await reloaded();
  const release = vi.fn();
  memoryKeeper({ kind: "table", release }).set("an open file");
  keeper(DRAFT).set("stays");
  forgetKinds(["table", "typed"]);
  expect(Object.keys({ ...localStorage, ...sessionStorage })).toEqual(["namulab/exercise/draft/"]);
  expect(release.mock.calls).toEqual([["an open file"]]);
});

test("all that release 0.2.0 stored is moved whole, with the last table first", async () => {
  const { local } = fixture("version-1");
  Object.assign(localStorage, local, { "namulab.lang": "ko", "namulab.quiz.progress": "{…}" });
  sessionStorage.setItem("namulab.split", '{"table":"x,y"}');
  sessionStorage.setItem("namulab.quiz.sitting gini:1 gain:2", '{"version":1,"place":1}');
  const { keeper } = await reloaded();
  const moved = (...part) =>
    keeper(anything(...part))
      .list()
      .map(({ id, value }) => [id, value]);
  const { last, queries } = JSON.parse(local["namulab.work"]);

  expect(Object.fromEntries(moved("table", "choices"))).toEqual(queries);
  expect(moved("table", "choices")[0][0]).toBe(last);
  expect(moved("table", "looks")).toEqual(
    Object.entries(JSON.parse(local["namulab.test-scores"]).tables),
  );
  expect(moved("site", "lang")).toEqual([["", "ko"]]);
  expect(moved("quiz", "progress")).toEqual([["", "{…}"]]);
  expect(moved("typed", "text", "tab")).toEqual([["table", "x,y"]]);
  expect(moved("quiz", "sitting", "tab")).toEqual([["gini:1 gain:2", { place: 1, hints: [] }]]);
  expect(Object.keys({ ...localStorage, ...sessionStorage }).join()).not.toContain("namulab.");
});

test("an old record stays where it is while storage is too full to move it", async () => {
  localStorage.setItem("namulab.quiz.progress", "{…}");
  refuseWrites("QuotaExceededError");
  expect((await reloaded()).keeper(anything("quiz", "progress")).get()).toBe("{…}");
  expect(localStorage.getItem("namulab.quiz.progress")).toBe("{…}");
});
