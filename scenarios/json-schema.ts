import { z } from "zod";
import { allRulesets } from "../sim/rulesets/index.js";
import { settingSchema } from "../sim/schema.js";
import type { Settings } from "../sim/settings.js";
import { commonSchema } from "./scenario.js";

/** Settings nested by the steps of their paths. Objects stay open, for dotted keys and a scenario's own classes. */
function nested(settings: Settings, prefix: string): z.ZodType {
  const below = Object.keys(settings).filter((path) => path.startsWith(prefix));
  const steps = new Set(below.map((path) => path.slice(prefix.length).split(".")[0]));
  const shape = [...steps].map((step) => {
    const setting = settings[prefix + step];
    if (!setting) return [step, nested(settings, `${prefix}${step}.`).optional()];
    const description = `${setting.meaning.en} (${setting.origin}) / ${setting.meaning.ja}`;
    return [step, settingSchema(setting).optional().meta({ description, default: setting.default })];
  });
  return z.looseObject(Object.fromEntries(shape));
}

/** A JSON Schema of scenario files, for editors' completion. */
export function scenarioJsonSchema(): Record<string, unknown> {
  const variants = allRulesets().flatMap((ruleset) => {
    const rules = nested(ruleset.settings(), "").optional();
    return Object.entries(ruleset.kinds).map(([id, kind], i) =>
      kind.schema.extend({
        ...commonSchema.shape,
        ruleset: z.literal(ruleset.id),
        kind: i === 0 ? z.literal(id).optional() : z.literal(id),
        rules,
        ...(kind.schema.shape.roster && {
          roster: kind.schema.shape.roster.or(z.string().describe("A file of sheets: text, CSV, TSV or xlsx.")),
        }),
      }),
    );
  });
  return z.toJSONSchema(z.union(variants).meta({ title: "seihai scenario" }), {
    io: "input",
    target: "draft-7",
    reused: "ref",
  });
}
