import "./LabLayout.css";
import { t } from "../locales/index.js";
import { Button } from "../ui/Button.jsx";
import { Fold } from "../ui/Fold.jsx";
import { PageHeader } from "../ui/PageHeader.jsx";
import { PresentButton } from "../ui/Present.jsx";
import { DataPanel, MoreData } from "./data/DataPanel.jsx";
import { TableArrivals } from "./data/TableArrivals.jsx";
import { fileError, tableName } from "./files.js";
import { KeepingPanel } from "./keeping/KeepingPanel.jsx";
import { LabMessages, TableUnavailable } from "./LabMessages.jsx";
import { Advanced } from "./settings/Advanced.jsx";
import { DepthSlider } from "./settings/DepthSlider.jsx";
import { blamedSetting } from "./settings/fields.jsx";
import { MethodChoice } from "./settings/MethodChoice.jsx";
import { SetAsidePicks, SettingsPanel } from "./settings/SettingsPanel.jsx";
import { useSidePanel } from "./useSidePanel.js";

/** @import { ComponentChildren } from "preact" */
/** @import { SettingName } from "./address.js" */

/**
 * @typedef {object} LayoutProps
 * @property {ComponentChildren} title
 * @property {ComponentChildren} [lead] The page's one instruction.
 * @property {{href: string, label: string}} [next] What to do after this page.
 * @property {ComponentChildren} children The picture.
 * @property {ComponentChildren} [aside] Beside the picture where there is room, else under it: see `LabPanels`.
 * @property {ComponentChildren} [below]
 * @property {{fields: ComponentChildren, changed: number}} [ownSettings] The page's own, under Advanced.
 * @property {import("../engine/errors.js").Failure | null} [error] Of the page's main request.
 * @property {boolean} hasPicture Under an error, it is the last good one.
 * @property {() => void} [retry] Offered after a Cancel or a crash.
 * @property {boolean} [showsMethod] Outside Advanced.
 * @property {boolean} [isFixed] The picture is of a tree that no setting changes, so none is shown.
 * @property {SettingName[]} [hideSettings] Those that the page ignores or controls itself.
 * @property {import("./settings/DepthSlider.jsx").DepthChoice} [depth] For a page that reads the depth in its own way, under Advanced.
 */

/** The frame of the Tree, Prune and Missing pages. @param {LayoutProps} props */
export function LabLayout({
  title,
  lead,
  next,
  children,
  aside,
  below,
  ownSettings,
  error,
  retry,
  hasPicture,
  hideSettings = [],
  depth,
  isFixed,
  showsMethod,
}) {
  const side = useSidePanel();
  const blamed = blamedSetting(error);
  const settingError = side.hasRoom && blamed && !hideSettings.includes(blamed) ? error : null;
  const depthSlider = <DepthSlider {...depth} error={settingError} />;
  const method = !isFixed && !hideSettings.includes("method") && (
    <MethodChoice error={settingError} />
  );
  const name = tableName();
  const nextButton = next && (hasPicture || !error) && (
    <Button small icon="forward" href={next.href}>
      {next.label}
    </Button>
  );

  return (
    <div class="page wide">
      <PageHeader title={title} lead={lead && <span class="no-print">{lead}</span>}>
        {side.hasRoom && nextButton}
      </PageHeader>
      <div class={aside ? "lab with-aside" : "lab"}>
        <section class="lab-side no-print" aria-label={t("lab.data_and_settings")}>
          {!side.hasRoom && (
            <Fold
              compact
              title={t("lab.data_and_settings")}
              note={name}
              open={side.isOpen}
              onToggle={side.setUnfolded}
            >
              {null}
            </Fold>
          )}
          {/* After the fold and not in it, so that they outlast a change of width. */}
          {side.hasBeenOpen && (
            <div ref={side.controls} class="lab-controls" hidden={!side.isOpen}>
              <DataPanel />
              <div class="lab-common stack">
                {showsMethod && method}
                {side.hasRoom && !depth && !isFixed && depthSlider}
              </div>
              <Advanced
                outside={["max_depth", ...hideSettings, showsMethod ? "method" : ""]}
                error={settingError}
                changedBeside={ownSettings?.changed}
              >
                <MoreData />
                {ownSettings && <div class="lab-common stack">{ownSettings.fields}</div>}
                {!showsMethod && <div class="lab-common">{method}</div>}
                {!isFixed && (
                  <SettingsPanel
                    hidden={hideSettings}
                    depthSlider={depth && depthSlider}
                    error={settingError}
                  />
                )}
                <KeepingPanel />
                <PresentButton isWorded />
              </Advanced>
            </div>
          )}
          {/* On a phone the depth stays in view, outside the fold. */}
          {!side.hasRoom && !depth && !isFixed && name && depthSlider}
        </section>
        <div class="lab-picture stack">
          {name && <p class="print-only small">{t("lab.printed_table", { name })}</p>}
          <TableArrivals />
          <SetAsidePicks />
          <LabMessages
            error={fileError.value ? null : error}
            retry={retry}
            hasPicture={hasPicture}
          />
          {fileError.value ? <TableUnavailable reason={fileError.value} /> : children}
        </div>
        {aside && !fileError.value && <div class="lab-aside">{aside}</div>}
        {below && !fileError.value && <div class="lab-below">{below}</div>}
        {/* On a phone the picture needs the room at the top. */}
        {!side.hasRoom && nextButton && <p class="no-print">{nextButton}</p>}
      </div>
    </div>
  );
}
