import "./ClassShares.css";
import { useState } from "preact/hooks";
import { percent, short } from "../../base/format.js";
import { CountBar } from "../../charts/CountBar.jsx";
import { t } from "../../locales/index.js";
import { Button } from "../../ui/Button.jsx";
import { ClassMark } from "../../ui/ClassMark.jsx";
import { largestClasses } from "../../ui/classes.js";

const MOST_AT_FIRST = 5;

/** A mix of classes, as a bar and a list. Of many classes, the list opens with the largest.
 * @param {{classes: import("../../charts/tree/types.js").Target["classes"], shares: number[], counts?: number[]}} props */
export function ClassShares({ classes, shares, counts }) {
  const [showsAll, setShowsAll] = useState(false);
  const present = largestClasses(shares, shares.length);
  const isLong = present.length > MOST_AT_FIRST + 1;
  const listed = isLong
    ? present
        .toSorted((a, b) => shares[b] - shares[a])
        .slice(0, showsAll ? undefined : MOST_AT_FIRST)
    : present;
  return (
    <div class="class-shares stack tight small">
      <CountBar counts={shares} />
      <ul>
        {listed.map((index) => (
          <li key={index}>
            <ClassMark index={index} label={classes[index]} />
            <span>{counts && short(counts[index])}</span>
            <span class="muted">{percent(shares[index])}</span>
          </li>
        ))}
      </ul>
      {isLong && (
        <Button small kind="quiet" onClick={() => setShowsAll(!showsAll)}>
          {t(showsAll ? "tree.fewer_classes" : "tree.more_classes", {
            count: present.length - MOST_AT_FIRST,
          })}
        </Button>
      )}
    </div>
  );
}
