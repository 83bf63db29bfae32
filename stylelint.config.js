// Holds the style sheets to the browsers in package.json.

import autoprefixer from "autoprefixer";
import postcss from "postcss";
import stylelint from "stylelint";

// A font with a fallback, gestures on a screen without touch, and cursors on one without a mouse.
const HARMLESS = ["extended-system-fonts", "css-touch-action", "css3-cursors-newer"];

const ruleName = "dominolab/needs-prefix";

/** There is no build step, so the source must have each prefix that Autoprefixer would add. */
const needsPrefix = stylelint.createPlugin(ruleName, () => async (root, result) => {
  const written = new Set();
  const copy = root.clone();
  copy.walkDecls((node) => void written.add(node));
  await postcss([autoprefixer]).process(copy, { from: undefined });
  copy.walkDecls((node) => {
    const message = `add "${node.prop}: ${node.value}"`;
    if (!written.has(node)) stylelint.utils.report({ ruleName, result, node, message });
  });
});

export default {
  plugins: ["stylelint-no-unsupported-browser-features", needsPrefix],
  rules: {
    [ruleName]: true,
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: HARMLESS }],
    // Too new, and unknown to that plugin.
    "function-disallowed-list": ["color-mix", "light-dark"],
    "at-rule-disallowed-list": ["container"],
  },
};
