/**
 * A game's declaration, as game/engine/describe.py writes it.
 *
 * @typedef {boolean | number | string} Value
 * @typedef {Record<string, Value>} Options
 * @typedef {Record<string, Value[]>} Needs
 *
 * @typedef {object} Option
 * @property {string} kind
 * @property {string} name
 * @property {Value} initial
 * @property {boolean} live
 * @property {boolean} cosmetic
 * @property {boolean} hidden
 * @property {boolean} personal
 * @property {Needs} needs
 * @property {Needs | null} unless
 * @property {string[]} [values]
 * @property {number} [low]
 * @property {number} [high]
 * @property {number} [longest]
 * @property {string | null} [icon]
 * @property {string} [place]
 * @property {string[]} [keys]
 *
 * @typedef {{name: string, keys: string[], icon: string | null, place: string | null, needs: Needs}} Control
 * @typedef {{name: string, values: Options}} Preset
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {boolean} turns
 * @property {boolean} listsMoves
 * @property {{unit: string, best: "least" | "most", target: number}} ranking
 * @property {(Game["ranking"] & {needs: Needs})[]} otherRankings
 * @property {Option[]} options
 * @property {Preset[]} presets
 * @property {boolean} opensOnPresets
 * @property {Options[]} [daily] a student's game has none
 * @property {Control[]} controls
 * @property {string[]} status
 * @property {Record<string, Needs>} statusNeeds
 * @property {string | null} music
 *
 * @typedef {{title: string, name: string, file: string}} Added a student's program that the site was built with
 */
export {};
