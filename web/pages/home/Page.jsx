import "./Page.css";
import { href } from "../../base/router.js";
import { rich, t } from "../../locales/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { LiveTree } from "./LiveTree.jsx";
import { Sketch } from "./Sketch.jsx";

const WAYS_IN = /** @type {const} */ (["start", "learn", "split", "tree"]);

export default function HomePage() {
  return (
    <div class="page home">
      <div class="home-words">
        <p class="eyebrow">{t("home.eyebrow")}</p>
        <h1>{rich("home.headline", { every: <mark>{t("home.every_number")}</mark> })}</h1>
      </div>
      <ul class="home-ways">
        {WAYS_IN.map((name) => (
          <li key={name}>
            <a href={href(name)}>
              <Sketch name={name} />
              <span>
                <strong>{t(`home.${name}.title`)}</strong>{" "}
                <span class="muted">{t(`home.${name}.note`)}</span>
              </span>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ul>
      <LiveTree />
    </div>
  );
}
