import "./Figure.css";
import { exact, fixed } from "../../base/format.js";
import { ClassLegend } from "../../charts/Legend.jsx";
import { Strip } from "../../charts/strip/Strip.jsx";
import { TreeDrawing } from "../../charts/tree/TreeDrawing.jsx";
import { WorkedCut } from "../../charts/worked/WorkedCut.jsx";
import { WorkedNode } from "../../charts/worked/WorkedNode.jsx";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { CLASSES, cellText, say } from "./words.js";

/** @import * as quiz from "namulab/quiz/figures" */
/** @import { Cell } from "./words.js" */

export const WORKING_PLACES = 4;

/** @param {{figure: quiz.Groups}} props */
function Groups({ figure: { groups, per_line } }) {
  return (
    <div class="quiz-groups" style={{ "--per-line": Math.min(per_line, groups.length) }}>
      {groups.map(({ name, counts }) => (
        <div key={say(name)} class="quiz-group">
          <strong>{say(name)}</strong>
          {counts.map((count, index) => (
            <p key={CLASSES[index]}>
              <span>{`${CLASSES[index]}: ${count}`}</span>
              <span>
                {Array.from({ length: count }, (_, row) => (
                  <ClassMark key={row} index={index} />
                ))}
              </span>
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}

function Gap() {
  return (
    <span class="quiz-gap" role="img" aria-label={cellText(null)}>
      ?
    </span>
  );
}

/** A number gets as many decimal places as any in its column, to be compared with them. @param {{cell: Cell, column: Cell[]}} props */
function GridCell({ cell, column }) {
  if (typeof cell !== "number") return <td>{cell === null ? <Gap /> : cellText(cell)}</td>;
  const places = column.map((each) =>
    typeof each === "number" ? (exact(each).split(".")[1]?.length ?? 0) : 0,
  );
  return <td>{fixed(cell, Math.max(...places))}</td>;
}

/** @param {{figure: quiz.Grid}} props */
function Grid({ figure: { header, rows, marked } }) {
  return (
    <table class="quiz-grid">
      {header.length > 0 && (
        <thead>
          <tr>
            {header.map((cell, place) =>
              cell ? (
                <th
                  key={place}
                  scope="col"
                  class={typeof cell === "number" ? "counting" : undefined}
                >
                  {cellText(cell)}
                </th>
              ) : (
                <td key={place} />
              ),
            )}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([name, ...cells], line) => (
          <tr key={cellText(name)} class={marked.includes(line) ? "marked" : undefined}>
            <th scope="row">{cellText(name)}</th>
            {cells.map((cell, place) => (
              <GridCell key={place} cell={cell} column={rows.map((row) => row[place + 1])} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/**
 * @param {{figure: import("namulab/quiz/catalogue").QuizQuestion["figures"][number], cut?: number | null, onCut?: (index: number) => void}} props
 *   `cut` and `onCut` are for tiles whose cuts are the question's options.
 */
export function Figure({ figure, cut = null, onCut }) {
  switch (figure.form) {
    case "groups":
      return <Groups figure={figure} />;
    case "grid":
      return <Grid figure={figure} />;
    case "tree":
      return (
        <TreeDrawing
          drawing={figure.drawing}
          form="compact"
          lit={figure.lit}
          conceal={["numbers"]}
        />
      );
    case "tiles": {
      // A question's column is short, so every one of its cuts is described.
      const cuts = /** @type {import("../../charts/strip/types.js").Cuts} */ (figure.cuts);
      return (
        <div>
          <ClassLegend classes={cuts.classes} />
          <Strip cuts={cuts} cut={null} {...(figure.offers_cuts && { cut, onCut })} />
        </div>
      );
    }
    case "node":
      return (
        <WorkedNode
          title={figure.title && say(figure.title)}
          node={figure.node}
          classes={CLASSES}
          places={WORKING_PLACES}
        />
      );
    case "cut":
      return <WorkedCut cut={figure.cut} classes={CLASSES} places={WORKING_PLACES} />;
  }
}
