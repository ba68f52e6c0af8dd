import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { Slider } from "../../ui/Slider.jsx";
import { adjust, recipe } from "./recipe.js";

/**
 * How many members are shown: a slider, and play, step and reset.
 * @param {{count: number, grown: number, isPlaying: boolean, onPlaying: (isPlaying: boolean) => void}} props
 */
export function Controls({ count, grown, isPlaying, onPlaying }) {
  const { method, trees, at } = recipe.value;
  const least = method === "forest" ? 1 : 0;
  /** @param {number} next */
  function show(next) {
    onPlaying(false);
    adjust({ at: Math.min(next, grown) });
  }
  function play() {
    if (!isPlaying && count >= grown) adjust({ at: least });
    onPlaying(!isPlaying);
  }
  return (
    <>
      <Slider
        label={t(method === "forest" ? "forest.trees" : "forest.rounds")}
        min={least}
        max={trees}
        value={count}
        onChange={show}
      />
      <div class="forest-buttons">
        <Button
          kind="primary"
          icon={isPlaying ? "pause" : "play"}
          label={t(isPlaying ? "forest.pause" : "forest.play")}
          onClick={play}
        />
        {(at !== undefined || method !== "forest") && (
          <Button
            icon="step"
            label={t("forest.step")}
            disabled={count >= grown}
            onClick={() => show(count + 1)}
          />
        )}
        {at !== undefined && (
          <Button icon="reset" label={t("forest.reset")} onClick={() => show(least)} />
        )}
      </div>
    </>
  );
}
