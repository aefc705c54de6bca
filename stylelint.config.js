// Holds the styles to the oldest browsers in package.json's `browserslist`.

/** A browser that lacks one of these only goes without a little polish. */
const OPTIONAL_PROPERTIES = [
  "-webkit-tap-highlight-color",
  "content-visibility",
  "field-sizing",
  "forced-color-adjust",
  "overflow-anchor",
  "resize",
  "scrollbar-width",
  "text-size-adjust",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: OPTIONAL_PROPERTIES.map((name) => `properties.${name}`), partialImplementation: true } },
    ],
    // The rest is too new for those browsers, and the plugin does not see it.
    "declaration-property-value-disallowed-list": { content: [/\/\s*"/], "/.*/": [/\(\s*from\s/, /\bsubgrid\b/] },
    "function-disallowed-list": ["light-dark", "mod", "rem", "round"],
    "max-nesting-depth": 0,
  },
};
