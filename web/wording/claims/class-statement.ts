// What the sentences about a class statement claim.
import type * as words from "../en/topics/class-statement.ts";
import type { ClaimsOf } from "./claims.ts";

export const steps: ClaimsOf<typeof words.steps> = {
  class: ["real.name.startswith(said.name.rstrip('…'))", "same(bases, real.bases)"],
  "class-verdict": ["is_class(real.answer)"],
  "no-class-verdict": ["not is_class(real.answer)"],
  "metaclass-start": ["target is (real.metaclass or type_of(real.bases[0]))"],
  "metaclass-base": [
    "type_of(subject) is detail",
    "detail in mro(target) if outcome else detail not in mro(target) and target not in mro(detail)",
  ],
  "layout-base": ["detail in mro(subject)", "outcome == (not layouts_clash(detail, target))"],
  "merge-head": [
    "outcome == (not any(subject in rest[1:] for rest in lists))",
    "outcome or any(comes_before(blocker, subject, order) for order in [*map(mro, real.bases), real.bases])",
    "not outcome or real.error or subject in mro(real.answer) or provider(type_of(real.answer), 'mro') is not TYPE",
  ],
  "merge-stuck": ["all(any(head in rest[1:] for rest in lists) for head in heads)", "real.errors_seen"],
};

export const reasons: ClaimsOf<typeof words.reasons> = {
  "no-class-made": ["not is_class(real.answer)", "type_of(real.answer) is type"],
  "class-made": ["type_of(real.answer) is owner", "same(mro(real.answer)[1:], names)"],
};

export const findings: ClaimsOf<typeof words.findings> = {
  "py2-metaclass": ["'__metaclass__' in own(owner)", "type_of(owner) is metaclass"],
  "classic-class": ["type_of(owner) is TYPE"],
  "metaclass-conflict": [
    "'metaclass conflict' in str(real.error)",
    "metaclasses[0] not in mro(metaclasses[1]) and metaclasses[1] not in mro(metaclasses[0])",
    "type_of(bases[1]) is metaclasses[1]",
  ],
  "metaclass-conflict twins": [
    "'metaclass conflict' in str(real.error)",
    "metaclasses[0] is not metaclasses[1] and name_of(metaclasses[0]) == name_of(metaclasses[1])",
  ],
  "mro-conflict": [
    "all(comes_before(each['before'], each['after'], mro(each['by']) if 'by' in each else real.bases) for each in demands)",
    "all(each['after'] is following['before'] for each, following in zip(demands, demands[1:] + demands))",
    "has_no_mro(bases)",
  ],
  "mro-conflict parent-first": ["parent in mro(child)[1:]", "comes_before(parent, child, real.bases)"],
  "layout-conflict": ["layouts_clash(*layouts)", "all(layout in mro(base) for layout, base in zip(layouts, bases))"],
};
