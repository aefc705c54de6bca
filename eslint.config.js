import js from "@eslint/js";
import typescriptParser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", ".tools"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["*.js", "crates/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node.js, and send functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // The oldest browsers in package.json's `browserslist` have all that every browser had by the
    // end of 2022. With types, the rule also knows whose method is being called.
    files: ["www/**/*.js"],
    ignores: ["www/boot.js"],
    languageOptions: {
      parser: typescriptParser,
      parserOptions: {
        project: ["tsconfig.json", "www/tsconfig.workers.json"],
        // Else it would check the file on disk in place of the text that it is given.
        disallowAutomaticSingleRunInference: true,
      },
    },
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available: 2022,
          includeWebApis: { preset: "auto" },
          includeJsBuiltins: { preset: "auto" },
          // These came later, or only in part, but each of those browsers has what we use of them.
          ignoreFeatures: ["abortsignal-timeout", "user-activation", "web-audio"],
        },
      ],
    },
  },
  {
    files: ["www/**/*.js"],
    ignores: ["www/sw.js", "www/boot-*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    // This must parse in an old browser, to tell it that it is too old.
    files: ["www/boot.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2020 },
  },
  {
    files: ["www/boot-*.js"],
    languageOptions: { globals: globals.worker },
  },
  {
    files: ["www/sw.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, BUILD: false } },
  },
];
