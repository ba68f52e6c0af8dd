import { useEffect, useState } from "preact/hooks";
import { href } from "../../base/router.js";
import { toLinkData, writeLabFile } from "../../lab/keeping/labFile.js";
import { t } from "../../locales/index.js";
import { Icon } from "../../ui/Icon.jsx";

/** A new tab, so that the quiz stays as it is. @param {{lab: import("namulab/quiz/labs").LabLink}} props */
export function OpenInLab({ lab: { page, query, table, work } }) {
  const [data, setData] = useState(/** @type {string | null} */ (null));
  useEffect(() => {
    if (!table || !work) return;
    const file = { name: "quiz.csv", content: new Blob([table]) };
    const lab = /** @type {import("../../lab/address.js").Lab} */ ({
      source: {},
      reading: {},
      ...work,
    });
    toLinkData(writeLabFile(lab, file)).then(setData);
  }, [table, work]);
  if (table && !data) return null;
  return (
    <a
      class="button quiet"
      href={href(page, { ...query, data, embed: null })}
      target="_blank"
      rel="noopener"
    >
      <Icon name="external" />
      {t("quiz.open_lab")}
      <span class="sr-only">{t("quiz.new_tab")}</span>
    </a>
  );
}
