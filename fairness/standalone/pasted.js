// Verifies what a person pasted, knowing each code by its digits, as fairness/pasted.py does.

import { digest, fullDigest } from "../referee/digest.js";
import { sha256 } from "../referee/sha256.js";
import { ALTERED } from "./reading.js";
import { isNear, verify } from "./verifier.js";
import { Unreadable } from "./wording.js";

/** @typedef {import("./free_text.js").Code} Code */

const UNLABELLED = "Some digits with no label were passed over. To compare a code, put it in its own box.";
const MENDED = "Mail or an editor has wrapped this record's lines or curled its quotation marks. If that changed a name or a note, it changed the digest too.";

/** @param {import("./reading.js").Pasted} pasted @param {Code[]} typed */
export function verifyPasted(pasted, typed) {
  const { seed, record, isMended } = pasted;
  const codes = [...(pasted.codes ?? []), ...typed];
  const truths = [["fingerprint", sha256(seed.text)], ...(record ? [["digest", digest(record)], ["digest", fullDigest(record)]] : [])];
  const byLength = [...codes].sort((a, b) => a.digits.length - b.digits.length);
  const right = truths.flatMap(([kind, value]) => byLength.flatMap((code) => (value.startsWith(code.digits) ? [{ kind, code }] : [])));
  const wrong = codes.filter((code) => !right.some((one) => one.code === code));
  const given = Object.fromEntries(right.map(({ kind, code }) => [kind, code.digits]));
  const isSwapped = right.some(({ kind, code }) => kind === "fingerprint" && code.label === "digest");
  for (const { digits, label } of wrong) {
    if (label) given[truths.find(([, value]) => isNear(digits, value))?.[0] ?? (isSwapped ? "digest" : label)] = digits;
  }
  const report = verify(pasted, given);
  if (isMended && report.verdict === "failed") throw new Unreadable(ALTERED);
  if (wrong.some(({ label }) => !label)) report.notes.push(UNLABELLED);
  if (isMended && report.claim !== "played") report.notes.push(MENDED);
  return report;
}
