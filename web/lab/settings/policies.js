import { t } from "../../locales/index.js";
import { METHODS } from "../address.js";

/** The missing-value policies, in the order that pages list them. */
export const POLICIES = METHODS.cart.policies;

/** @param {readonly string[]} [policies] */
export function policyOptions(policies = POLICIES) {
  return policies.map((value) => ({ value, label: t(`lab.policy.${value}`) }));
}
