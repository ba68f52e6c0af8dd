import { href } from "../../base/router.js";
import { call } from "../../engine/client.js";
import { labHref } from "../../lab/address.js";
import { t } from "../../locales/index.js";
import { withSampleNames } from "../../locales/sampleNames.js";
import { Button } from "../../ui/Button.jsx";
import { RequestError } from "../../ui/RequestError.jsx";
import { useTask } from "../../ui/useTask.js";

/** Takes the rows, as this page has read them, to the Tree page's ID3. @param {{source: import("namulab/bridge/split_source").SplitSource, criterion: string}} props */
export function WholeTree({ source, criterion }) {
  const keys = {
    method: "id3",
    max_depth: "none",
    criterion: criterion === "entropy" ? null : criterion,
  };
  const { run, error } = useTask(open);
  async function open() {
    const [{ openTable }, { lab }, { csv, kinds, roles, target }] = await Promise.all([
      import("../../lab/source.js"),
      import("../../lab/state.js"),
      call("split.as_file", /** @type {{source: typeof source}} */ (withSampleNames({ source }))),
    ]);
    const file = { name: t("split.whole.file"), bytes: new TextEncoder().encode(csv) };
    await openTable(file, {
      reading: { kinds, header: true },
      plan: { target, roles, train_on_all: true },
    });
    location.hash = labHref("tree", { ...lab.peek(), settings: {}, picks: [] }, keys);
  }
  const isPlainSample =
    source.sample && Object.keys(source).every((key) => ["sample", "column"].includes(key));
  const plan = JSON.stringify({ train_on_all: true });
  return (
    <div class="stack tight no-print split-note">
      <RequestError error={error} />
      <div>
        <Button
          small
          icon="forward"
          {...(isPlainSample
            ? { href: href("tree", { sample: source.sample, plan, ...keys }) }
            : { onClick: () => run() })}
        >
          {t("split.whole.grow")}
        </Button>
      </div>
    </div>
  );
}
