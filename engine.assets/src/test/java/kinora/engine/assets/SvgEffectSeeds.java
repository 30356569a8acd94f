package kinora.engine.assets;

import java.util.List;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.svg.Svg;

/** Small drawings with markers, masks, patterns and filters. */
final class SvgEffectSeeds {
  static final String REFERENCES =
      """
      <svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">
       <linearGradient id="g"><stop stop-color="#fff"/><stop offset="1" stop-color="#08f"/></linearGradient>
       <marker id="a" viewBox="0 0 4 4" refX="center" refY="2" markerWidth="3" orient="auto-start-reverse">
        <path d="M0 0 4 2 0 4z" fill="context-stroke"/>
       </marker>
       <marker id="b" markerUnits="userSpaceOnUse" orient="30deg" overflow="visible"><circle r="2" fill="url(#p)"/></marker>
       <pattern id="p" width="4" height="3" patternUnits="userSpaceOnUse" patternTransform="rotate(20) skewX(10)">
        <rect width="2" height="3" fill="url(#q)"/>
       </pattern>
       <pattern id="q" width=".5" height=".5" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></pattern>
       <pattern id="r" href="#p" x="1" patternContentUnits="objectBoundingBox"/>
       <mask id="m" maskContentUnits="objectBoundingBox" mask="url(#n)"><rect width="1" height="1" fill="url(#g)"/></mask>
       <mask id="n" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="2" width="28"><circle cx="16" cy="16" r="15"/></mask>
       <rect width="30" height="30" fill="url(#p)" stroke="url(#r)" mask="url(#m)"/>
       <path d="M4 4l9 2q5 9 9 0a5 4 0 1 1 4 20z" fill="none" stroke="url(#g)" paint-order="markers"
             marker-start="url(#a)" marker-mid="url(#b)" marker-end="url(#a)" style="mix-blend-mode:screen"/>
      </svg>
      """;

  static final String FILTERS =
      """
      <svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">
       <filter id="a" x="-.5" y="-50%" width="2" height="2">
        <feFlood flood-color="#048" flood-opacity=".5" result="f"/>
        <feColorMatrix in="SourceAlpha" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0" result="h"/>
        <feOffset dx="1" dy="2"/><feGaussianBlur stdDeviation="2 1" x="1" width="28"/>
        <feComposite in2="h" operator="arithmetic" k2="-1" k3="1"/><feComposite in="f" operator="out" result="s"/>
        <feBlend mode="multiply" in2="SourceGraphic"/>
        <feMerge><feMergeNode in="s"/><feMergeNode/></feMerge>
       </filter>
       <filter id="b" href="#a" primitiveUnits="objectBoundingBox" color-interpolation-filters="linearRGB">
        <feGaussianBlur stdDeviation=".2"/><feDropShadow dx=".1" dy=".1" stdDeviation=".1"/>
        <feColorMatrix type="hueRotate" values="40"/>
        <feComponentTransfer><feFuncR type="table" tableValues="1 0"/><feFuncG type="gamma" exponent="2"/></feComponentTransfer>
       </filter>
       <filter id="c"><feMorphology in="SourceAlpha" operator="dilate" radius="2"/><feMorphology radius="1 1"/></filter>
       <g filter="url(#c)"><rect width="9" height="7" rx="2" stroke="red" opacity=".5"/><path d="M9 9h9l-4 9z" transform="scale(1.2)"/></g>
       <circle cx="12" cy="12" r="8" fill="#f80" filter="url(#a)"/>
       <rect x="9" y="9" width="12" height="9" fill="red" stroke="blue" transform="scale(1 1.5)" filter="url(#b)"/>
       <path d="M2 30h9l-4-9z" style="filter:blur(1px) drop-shadow(1px 2px 3px rgb(0, 0, 90))"/>
      </svg>
      """;

  private SvgEffectSeeds() {}

  static List<FuzzTarget> in(Fixture files) {
    files.with("svg-references.svg", REFERENCES).with("svg-filters.svg", FILTERS);
    return List.of(target("svg-references.svg"), target("svg-filters.svg"));
  }

  private static FuzzTarget target(String path) {
    return new FuzzTarget(
        path,
        true,
        assets -> {
          Node node = assets.load(path, Svg.DECODER).node();
          return Node.group(node, node.translated(-16, 16).scaled(9, 5).rotated(1));
        });
  }
}
