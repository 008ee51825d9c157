// ESLint has one job here: nothing in the page may be newer than the oldest browsers. Biome does the rest.
import css from "@eslint/css";
import compat from "eslint-plugin-compat";

// As in sitebuilder/toolchain/bundles.py, where esbuild holds the syntax to them.
const OLDEST_BROWSERS = ["chrome 103", "firefox 113", "safari 16.4"];
const USED_IF_PRESENT = ["navigator.deviceMemory", "navigator.keyboard", "VideoFrame"];

// They have all that every browser had by 2021. What is allowed beyond that, they either have too, or
// ignore without harm. Anything else goes inside `@supports`.
const OLDEST_CSS = {
  available: 2021,
  allowAtRules: ["page"],
  allowMediaConditions: ["forced-colors"],
  allowProperties: [
    "accent-color",
    "appearance",
    "color-scheme",
    "font-synthesis-weight",
    "forced-color-adjust",
    "outline",
    "overscroll-behavior",
    "resize",
    "text-size-adjust",
    "user-select",
  ],
  allowPropertyValues: { "break-after": ["avoid"], overflow: ["clip"], "overflow-wrap": ["anywhere"] },
  allowSelectors: ["backdrop", "focus-visible", "marker"],
};

export default [
  {
    files: ["web/**/*.js"],
    plugins: { compat },
    settings: { targets: OLDEST_BROWSERS, lintAllEsApis: true, polyfills: USED_IF_PRESENT },
    rules: { "compat/compat": "error" },
  },
  {
    files: ["web/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", OLDEST_CSS] },
  },
];
