/** Offers names as the student types. What is in a library is asked of real Python. */

import { ifNotIn } from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import * as v from "valibot";
import { askSpare } from "../sandbox/spare.js";
import {
  attributeNames,
  classAround,
  classOf,
  importsOf,
  membersOfClass,
  modulesOf,
  ownModule,
  topLevelNames,
} from "./names.js";

/** @import { Completion, CompletionContext, CompletionSource } from "@codemirror/autocomplete" */
/** @import { Library } from "./names.js" */

const KEYWORDS =
  `and as assert async await break class continue def del elif else except finally for from global
  if import in is lambda nonlocal not or pass raise return self try while with yield`.split(/\s+/);
const NOT_CODE = ["String", "FormatString", "Comment", "Number"];
const WORD = /[\p{L}\p{N}_]*$/u;
const WHOLE_WORD = /^[\p{L}\p{N}_]*$/u;
const DOTTED = /[\p{L}\p{N}_.]*\.[\p{L}\p{N}_]*$/u;
const NEW_NAME = /\b(def|class|as|for) +[\p{L}\p{N}_]*$/u;
const MEMBERS = v.array(v.object({ label: v.string(), detail: v.string() }));

/** @type {Map<string, Promise<Completion[]>>} */
const answers = new Map();

/** @param {string} name of a module or class, in full */
function askMembers(name) {
  const ask = async () => {
    const members = await askSpare("members", { name }, MEMBERS);
    if (!members) answers.delete(name);
    return members ?? [];
  };
  const answer = answers.get(name) ?? ask();
  answers.set(name, answer);
  return answer;
}

/** @param {string[]} names @returns {Completion[]} */
function offers(names) {
  return [...new Set(names)].map((label) => ({ label, boost: label.startsWith("_") ? -1 : undefined }));
}

/** @param {string} name dotted, as it is written in the text @param {string} text @param {Library} library */
async function membersOfImported(name, text, library) {
  const [first, ...rest] = name.split(".");
  const full = [importsOf(text).named.get(first) ?? first, ...rest].join(".");
  const own = ownModule(full, library);
  return own === undefined ? askMembers(full) : offers(topLevelNames(own));
}

/** @param {string} owner what stands before the dot @param {string} text @param {number} at @param {Library} library */
async function membersOf(owner, text, at, library) {
  const own = [text, ...modulesOf(library).map(([, module]) => module)];
  const kind = owner === "self" ? classAround(text, at) : classOf(text, owner);
  const { names, foreign } = membersOfClass(kind ?? owner, [...own, ...library.engine.values()]);
  const isReachable = (/** @type {string} */ name) =>
    /^(builtins|pygame)\./.test(name) || importsOf(text).named.has(name.split(".")[0]);
  const imported = foreign.filter(isReachable).map((name) => membersOfImported(name, text, library));
  const known = [...offers(names), ...(await Promise.all(imported)).flat()];
  return known.length ? known : offers(own.flatMap(attributeNames));
}

/**
 * @param {string} path the file's
 * @param {() => Library} getLibrary
 * @returns {CompletionSource[]}
 */
export function completionSources(path, getLibrary) {
  const otherFiles = () => {
    const library = getLibrary();
    return { ...library, files: new Map([...library.files].filter(([each]) => each !== path)) };
  };

  /** @param {CompletionContext} context */
  async function afterDot(context) {
    const dotted = context.matchBefore(DOTTED);
    if (!dotted || /^\d/.test(dotted.text)) return null;
    const dot = dotted.text.lastIndexOf(".");
    const from = dotted.from + dot + 1;
    // Without the half-typed name, which would otherwise offer itself.
    const text = context.state.sliceDoc(0, from) + context.state.sliceDoc(context.pos);
    const options = await membersOf(dotted.text.slice(0, dot), text, from, otherFiles());
    return { from, options, validFor: WHOLE_WORD };
  }

  /** @param {(text: string) => Completion[] | Promise<Completion[]>} find @returns {CompletionSource} */
  const wordSource = (find) => async (context) => {
    const word = context.matchBefore(WORD);
    if (!word || (!word.text && !context.explicit)) return null;
    return { from: word.from, options: await find(context.state.doc.toString()), validFor: WHOLE_WORD };
  };

  const elsewhere = wordSource((text) => {
    const defined = modulesOf(otherFiles()).flatMap(([, module]) => topLevelNames(module));
    return offers([...KEYWORDS, ...importsOf(text).named.keys(), ...defined]);
  });

  const starred = wordSource(async (text) => {
    const members = importsOf(text).starred.map((module) => membersOfImported(module, "", otherFiles()));
    return (await Promise.all(members)).flat();
  });

  /** Its snippets are in English, and surprise a beginner. @type {CompletionSource} */
  async function builtins(context) {
    const found = await globalCompletion(context);
    return found && { ...found, options: found.options.filter((option) => !option.apply) };
  }

  /** @param {CompletionSource} source @returns {CompletionSource} */
  const forPlainName = (source) => (context) =>
    context.matchBefore(DOTTED) || context.matchBefore(NEW_NAME) ? null : source(context);

  const sources = [afterDot, ...[localCompletionSource, elsewhere, starred, builtins].map(forPlainName)];
  return sources.map((source) => ifNotIn(NOT_CODE, source));
}
