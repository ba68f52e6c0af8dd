import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../locales/index.js";
import { Button } from "./Button.jsx";
import { Message } from "./Message.jsx";

export function Unloaded() {
  return (
    <Message kind="error">
      {t("shell.unloaded.advice")}{" "}
      <Button small onClick={() => location.reload()}>
        {t("shell.reload")}
      </Button>
    </Message>
  );
}

/**
 * A component whose code is fetched when it is first shown, so that the page around it need not wait.
 * @template {object} Props
 * @param {() => Promise<import("preact").FunctionComponent<Props>>} load
 * @param {import("preact").FunctionComponent} [Meanwhile]
 * @returns {import("preact").FunctionComponent<Props>}
 */
export function fetchedLater(load, Meanwhile = () => null) {
  const fetched = signal(/** @type {import("preact").FunctionComponent<Props> | null} */ (null));
  return function Fetched(props) {
    const [failed, setFailed] = useState(false);
    const Component = fetched.value;
    useLayoutEffect(() => {
      if (Component) return;
      load().then(
        (loaded) => {
          fetched.value = loaded;
        },
        () => setFailed(true),
      );
    }, []);
    if (Component) return <Component {...props} />;
    return failed ? <Unloaded /> : <Meanwhile />;
  };
}
