import { t } from "../../locales/index.js";

/** The missing-value policies, in the order that pages list them. */
export const POLICIES = [
  "learned",
  "impute",
  "category",
  "surrogate",
  "branch",
  "fractional",
  "abstain",
  "error",
];

/** @param {readonly string[]} [policies] */
export function policyOptions(policies = POLICIES) {
  return policies.map((value) => ({ value, label: t(`lab.policy.${value}`) }));
}
