import { predictionText } from "../../charts/tree/words.js";
import { ClassMark } from "../../ui/ClassMark.jsx";

/** A class with its mark, or a number. @param {{target: import("namulab/data/schema").Target, value: number}} props */
export function Prediction({ target, value }) {
  const text = predictionText(target, value);
  return target.classes.length > 0 ? <ClassMark index={value} label={text} /> : text;
}
