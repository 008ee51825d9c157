/** What a student's game may say. Anything else ends its run. */
import * as v from "valibot";

/** @typedef {[kind: string, ...parts: any[]]} Shape as sitebuilder/parts/message_shapes.py writes it */

const MOST_ITEMS = 5000;
const MOST_DECLARED = 100;
const NUMBER = v.pipe(v.number(), v.finite());

/**
 * The engine's messages, from Python's own declaration of them.
 * @param {{message: Shape, records: Record<string, Record<string, Shape>>}} shapes
 * @returns {v.GenericSchema<import("../../bridge/messages.js").ToPage>}
 */
export function messageSchema({ message, records }) {
  /** @type {Record<string, v.GenericSchema>} */
  const made = {};
  /** @param {Shape} shape @returns {any} */
  function schemaOf([kind, ...parts]) {
    const makers = {
      string: v.string,
      number: () => NUMBER,
      boolean: v.boolean,
      null: v.null,
      unknown: v.unknown,
      literal: () => v.picklist(parts),
      union: () => v.union(parts.map(schemaOf)),
      tuple: () => v.tuple(parts.map(schemaOf)),
      list: () => v.pipe(v.array(schemaOf(parts[0])), v.maxLength(MOST_ITEMS)),
      dict: () => v.record(v.string(), schemaOf(parts[0])),
      record: () => v.lazy(() => made[parts[0]]),
    };
    return makers[/** @type {keyof typeof makers} */ (kind)]();
  }
  for (const [name, fields] of Object.entries(records)) {
    const entries = Object.entries(fields).map(([field, shape]) => [field, schemaOf(shape)]);
    made[name] = v.object(Object.fromEntries(entries));
  }
  const kinds = /** @type {any[]} */ (message.slice(1).map(([, name]) => made[name]));
  return /** @type {any} */ (v.variant("type", kinds));
}

/** @template {v.GenericSchema} Item @param {Item} item */
const few = (item) => v.pipe(v.array(item), v.maxLength(MOST_DECLARED));
/** @param {number} least @param {number} most */
const between = (least, most) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

const WORD = v.pipe(v.string(), v.maxLength(200));
const VALUE = v.union([v.boolean(), NUMBER, WORD]);
const NEEDS = v.record(WORD, few(VALUE));
const OPTION = v.object({
  kind: WORD,
  name: WORD,
  initial: VALUE,
  live: v.boolean(),
  cosmetic: v.boolean(),
  hidden: v.boolean(),
  personal: v.boolean(),
  needs: NEEDS,
  unless: v.nullable(NEEDS),
  values: v.optional(few(WORD)),
  built_in: v.optional(few(WORD)),
  low: v.optional(NUMBER),
  high: v.optional(NUMBER),
  longest: v.optional(NUMBER),
  icon: v.nullish(WORD),
  place: v.optional(WORD),
  keys: v.optional(few(WORD)),
});
const RANKING = v.object({ unit: WORD, best: v.picklist(["least", "most"]), target: NUMBER, needs: NEEDS });
const TONE = v.object({
  wave: v.picklist(["sine", "square", "sawtooth", "triangle", "noise"]),
  from: between(1, 20_000),
  to: v.optional(between(1, 20_000)),
  at: v.optional(between(0, 5)),
  lasts: between(0.001, 5),
  volume: between(0.001, 1),
});

export const DECLARED = v.object({
  game: v.object({
    id: WORD,
    turns: v.boolean(),
    listsMoves: v.boolean(),
    ranking: RANKING,
    otherRankings: few(RANKING),
    options: few(OPTION),
    presets: few(v.object({ name: WORD, values: v.record(WORD, VALUE) })),
    opensOnPresets: v.boolean(),
    controls: few(
      v.object({
        name: WORD,
        keys: few(WORD),
        icon: v.nullable(WORD),
        place: v.nullable(WORD),
        needs: NEEDS,
      }),
    ),
    status: few(WORD),
    statusNeeds: v.record(WORD, NEEDS),
    music: v.nullable(WORD),
  }),
  texts: v.record(WORD, v.union([v.string(), few(v.string())])),
  sounds: v.record(WORD, v.object({ tones: few(TONE) })),
});
