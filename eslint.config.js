import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", ".tools"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["*.js", "crates/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node.js, and send functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["www/**/*.js"],
    ignores: ["www/sw.js", "www/boot-worker.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    // This must parse in an old browser, to tell it that it is too old.
    files: ["www/boot.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2020 },
  },
  {
    files: ["www/boot-worker.js"],
    languageOptions: { globals: globals.worker },
  },
  {
    files: ["www/sw.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, BUILD: false } },
  },
];
