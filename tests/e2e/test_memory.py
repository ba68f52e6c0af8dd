import pytest

from tests.support.faulty_host import preceded_by

pytestmark = pytest.mark.soak

# Keeps the interpreter's memory where the test can read its size.
WATCH_MEMORY = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    globalThis.memory ??= made.exports?.memory;
    return made;
  };
}"""

# No two views are alike, so a cache with no bound would show. Each is drawn before the next.
INTERACT = """async ([first, count]) => {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  for (let step = first; step < first + count; step++) {
    const lab = `sample=iris&min_impurity_decrease=${step / 1e7}`;
    const views = [
      `tree?${lab}`,
      `split?labels=${[...(step + 64).toString(2).slice(-6)]}&weights=1,1,1,1,1,${step + 1}`,
      `prune?${lab}`,
      `missing?${lab}`,
      `quiz?seed=${step}&count=1`,
    ];
    location.replace(`#/${views[Math.floor(step / 10) % views.length]}`);
    for (let calm = 0; calm < 3; ) {
      await pause();
      calm = document.documentElement.hasAttribute("data-working") ? 0 : calm + 1;
    }
  }
}"""


def test_a_thousand_interactions_leave_memory_flat(fresh_app, host):
    host.faults = {"worker": preceded_by(WATCH_MEMORY)}
    app = fresh_app(host.url)
    page = app.open()
    [worker] = page.workers
    tools = page.context.new_cdp_session(page)

    def measure_after(first, count):
        page.evaluate(INTERACT, [first, count])
        app.open("#/tree?sample=iris")
        tools.send("HeapProfiler.collectGarbage")
        return tools.send("Memory.getDOMCounters") | {
            "page": tools.send("Runtime.getHeapUsage")["usedSize"],
            "python": worker.evaluate("memory.buffer.byteLength"),
        }

    warm = measure_after(0, 150)
    after = measure_after(150, 1000)
    assert after["python"] == warm["python"]
    assert after["page"] - warm["page"] < 2e6
    assert after["nodes"] - warm["nodes"] < 500
    assert after["jsEventListeners"] - warm["jsEventListeners"] < 50
