import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/layout.css";
import { render } from "preact";
import { measureTextIn } from "./charts/canvasMeasure.js";
import { Renaming } from "./engine/renaming.js";
import { loadWords } from "./locales/index.js";
import { withSampleNames } from "./locales/sampleNames.js";
import { App } from "./shell/App.jsx";
import { keepFocus } from "./shell/keepFocus.js";
import { keepPlaces } from "./shell/keepPlaces.js";

keepFocus();
keepPlaces();
measureTextIn(document);
loadWords().then(() => {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  root.replaceChildren();
  render(
    <Renaming.Provider value={withSampleNames}>
      <App />
    </Renaming.Provider>,
    root,
  );
  // The first paint uses the system's font rather than wait for ours.
  requestAnimationFrame(() => import("./styles/font.css"));
});
