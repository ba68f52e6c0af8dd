import { useState } from "preact/hooks";
import { PlainTree } from "../../charts/tree/PlainTree.jsx";
import { useRequest } from "../../engine/useRequest.js";
import { labHref } from "../../lab/address.js";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { RequestError } from "../../ui/RequestError.jsx";
import { Slider } from "../../ui/Slider.jsx";

/** @import { Drawing } from "../../charts/tree/types.js" */

const HEIGHT = 460;
const DEEPEST = 3;

export function LiveTree() {
  const [depth, setDepth] = useState(2);
  const lab = { source: { sample: "penguins" }, settings: { max_depth: depth } };
  /** @type {import("../../engine/useRequest.js").Answer<Drawing>} */
  const { data, error, retry } = useRequest("tree.drawing", { lab });
  return (
    <figure class="stage home-tree">
      <figcaption>
        <strong>{t("home.tree_title")}</strong>{" "}
        <span class="muted small">{t("home.tree_task")}</span>
      </figcaption>
      <div class="home-drawing">
        {data ? (
          // Left to itself the deepest tree would be an outline on a phone, which names no species.
          <PlainTree
            drawing={data}
            form={data.max_depth < DEEPEST ? "auto" : "compact"}
            maxHeight={HEIGHT}
          />
        ) : (
          !error && <Pending height={HEIGHT - 60} />
        )}
        <RequestError error={error} retry={retry} />
      </div>
      <div class="home-controls">
        <Slider label={t("home.depth")} value={depth} min={1} max={DEEPEST} onChange={setDepth} />
        <Button small kind="quiet" icon="forward" href={labHref("tree", lab)}>
          {t("home.explore")}
        </Button>
      </div>
      <p class="home-credit muted">{t("home.tree_note")}</p>
    </figure>
  );
}
