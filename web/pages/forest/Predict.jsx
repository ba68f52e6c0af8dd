/** Answers for a second file, by the page's ensemble or by a model file. */
import { useLayoutEffect, useState } from "preact/hooks";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { useRequest } from "../../engine/useRequest.js";
import { savedEnsemble as saved } from "../../lab/heldFiles.js";
import { SecondFile } from "../../lab/SecondFile.jsx";
import { t } from "../../locales/index.js";
import { Answered } from "../../ui/Answered.jsx";
import { Button } from "../../ui/Button.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { Message } from "../../ui/Message.jsx";
import { NumberField } from "../../ui/NumberField.jsx";
import { Pending } from "../../ui/Pending.jsx";
import { METHODS } from "./recipe.js";

/** @param {{model: string}} props */
function SavedTrees({ model }) {
  const [number, setNumber] = useState(1);
  return (
    <Answered answer={useRequest("forest.saved", { model, number: number - 1 })} height={240}>
      {({ method, trees, target, drawing }) => (
        <div class="stack tight forest-saved">
          <p>
            {METHODS.some((name) => name === method) && `${t(`forest.${method}.name`)}. `}
            {t("forest.saved.about", { count: trees, target })}
          </p>
          <div class="row">
            <NumberField
              integer
              label={t("forest.saved.tree")}
              min={1}
              max={trees}
              value={number}
              onChange={setNumber}
            />
          </div>
          <TreeDrawing drawing={drawing} maxHeight={340} savable />
        </div>
      )}
    </Answered>
  );
}

/** `lab` is null while the page's ensemble is growing. @param {{lab: import("namulab/bridge/lab").LabSpec | null}} props */
export function Predict({ lab }) {
  const model = saved.file?.key;
  useLayoutEffect(() => saved.forgetError, []);
  return (
    <div class="stack loose">
      {model ? (
        <SecondFile model={model} />
      ) : lab ? (
        <SecondFile lab={lab} />
      ) : (
        <Pending height={80} />
      )}
      <div class="stack tight forest-model">
        <div class="row">
          <FileButton small accept=".json" onFile={saved.open}>
            {t("results.saved.open")}
          </FileButton>
          {model && (
            <Button small kind="quiet" icon="close" onClick={saved.close}>
              {t("results.saved.close")}
            </Button>
          )}
        </div>
        <Message kind="error" notice={saved.error} />
        {model && <SavedTrees key={model} model={model} />}
      </div>
    </div>
  );
}
